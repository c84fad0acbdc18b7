import { table } from './cast';

describe('Things of one type', () => {
  it('leave only the worse fatigue, and the lesser when that ends', async () => {
    const notes = table();
    await notes.say('Ann: gain exhausted for 1 hour');
    await notes.say('Ann: gain fatigued');
    await notes.has('Ann', { str: 16 - 6 });
    await notes.say('wait 1 hour');
    await notes.has('Ann', { str: 16 - 2 });
  });

  it('count fear once, and sickness beside it', async () => {
    const notes = table();
    await notes.say('Ann: gain shaken, frightened, panicked, sickened');
    await notes.has('Ann', { will: 2 - 2 - 2 });
  });

  it('give the greatest bonus, with any penalty and any dodge bonus', async () => {
    const notes = table([
      'items:',
      '  Belt: { str: +2, type: enhancement }',
      '  Might: { str: +4, type: Enhancement }',
      '  Drain: { str: -1, type: enhancement }',
      '  Haste: { ac: +1, type: dodge }',
      '  Weave: { ac: +1, type: dodge }',
    ]);
    await notes.say('Ann: gain Might, Belt, Drain, Haste, Weave');
    await notes.has('Ann', { str: 16 + 4 - 1, ac: 18 + 2 });
  });
});
