import assert from 'node:assert/strict';
import { ring } from './cast';

async function fight(counts = { Troll: 20, Ann: 15, Bo: 15, Guard: 5 }) {
  const notes = ring();
  for (const [name, count] of Object.entries(counts))
    await notes.say(`${name}: initiative => ${count}`);
  await notes.say('Troll: take 30 damage');
  await notes.say('next turn');
  return notes;
}

async function turns(notes, count) {
  const names = [];
  while (names.length < count) names.push(/\+turn \[(\w+)\]/.exec(await notes.say('next turn'))[1]);
  return names.join(' ');
}

describe('Delay and ready', () => {
  it('hand the turn on, and come back to it without starting it twice', async () => {
    const notes = await fight();
    assert.match(await notes.say('Troll: delay until 10'), /\+turn \[Bo\]/);
    assert.equal(await turns(notes, 3), 'Ann Troll Guard');
    await notes.has('Troll', { nonlethal: 25 });
    assert.equal(await turns(notes, 3), 'Bo Ann Troll');
    await notes.has('Troll', { nonlethal: 20 });
  });

  it('part a tie', async () => {
    const notes = await fight();
    await notes.say('Troll: delay until after Bo');
    assert.equal(await turns(notes, 5), 'Troll Ann Guard Bo Troll');
  });

  for (const waiting of ['delay', 'ready an attack if the guard moves'])
    it(`go ahead of whoever is acting, after "${waiting}"`, async () => {
      const notes = await fight();
      await notes.say(`Troll: ${waiting}`);
      await turns(notes, 3);
      assert.match(await notes.say('Troll: act'), /acts before Guard.*initiative \[6\]/);
      assert.equal(await turns(notes, 4), 'Bo Ann Troll Guard');
      await notes.refuses('Troll: act', /has not delayed/);
    });

  it('need a place in the fight, and end with it', async () => {
    const notes = await fight({ Troll: 20, Ann: 15 });
    await notes.refuses('Bo: delay', /no place/);
    await notes.say('Ann: delay');
    await notes.say('end battle');
    assert.deepEqual(await notes.conditions('Ann'), []);
  });
});
