// Where a system's text is plain, and play once went against it.
import assert from 'node:assert/strict';
import { character, Notes } from '../fixture';

const ULF = character(
  'name: Ulf',
  'system: pointbuy',
  'abilities: { con: 16 }',
  'hit dice: [d8, d8, d8]',
  'vp: 20',
);

describe("Each system's text", () => {
  it('leaves a stunned hero only the checks that resist', async () => {
    const notes = new Notes(
      character(
        'name: Lo',
        'system: legendary',
        'abilities: { str: 4, dex: 5, rea: 4, pre: 4, con: 4 }',
        'skills: { Tinker: 5, Leather: 0 }',
      ),
    );
    await notes.say('Lo: gain stunned');
    for (const check of ['Tinker vs 15', 'Acrobatics vs 10', 'Stealth vs 10'])
      assert.match(await notes.say(`Lo: ${check}`), /^refused.*Lo is stunned/);
    for (const check of ['Will Power vs 10', 'Endure vs 10', 'Tinker vs 15 anyway'])
      assert.match(await notes.say(`Lo: ${check}`), /success/);
    assert.doesNotMatch(await notes.say('Lo: take 3 damage with Leather', 1), /^refused/);
  });

  it('lets banked stamina lift the limit on effort', async () => {
    const notes = new Notes(
      character(
        'name: Lo',
        'system: legendary',
        'abilities: { str: 4, dex: 5, rea: 4, pre: 4, con: 4 }',
        'skills: { Tinker: 0 }',
      ),
    );
    for (let burst = 0; burst < 3; burst++) await notes.say('round');
    assert.match(await notes.say('Lo: Tinker vs 20'), /= 20 success/);
  });

  it('keeps no debt of vitality when the maximum falls', async () => {
    const notes = new Notes(ULF);
    for (const request of ['take 20 damage', 'adjust con -10', 'rest 1 hour'])
      await notes.say(`Ulf: ${request}`);
    await notes.has('Ulf', { vp: 3, 'max vp': 5 });
    await notes.say('Ulf: regain 5');
    await notes.has('Ulf', { vp: 5 });
  });

  it('mends someone for the rest of the wait in which they stop bleeding', async () => {
    const notes = new Notes(ULF);
    await notes.say('Ulf: take 37 damage');
    await notes.say('wait 1 week', 5);
    await notes.has('Ulf', { wp: 1 });
    assert.deepEqual(await notes.conditions('Ulf'), []);
  });

  it('confirms with the base attack that the hit was made with', async () => {
    const notes = new Notes(
      character(
        'name: Al',
        'system: skill20',
        'bab: 5',
        'hashes: { bab: 9 }',
        'weapons: [longsword]',
      ),
    );
    assert.match(
      await notes.say('Al: attack vs 16', 19, 10, 4),
      /confirm => \[10\] \+ 5 bab = 15 miss/,
    );
  });

  it('swims with Constitution in Skill20', async () => {
    const notes = new Notes(
      character('name: Al', 'system: skill20', 'abilities: { str: 10, con: 18 }'),
    );
    assert.match(await notes.say('Al: Swim vs 15', 11), /\[11\] \+ 4 con = 15/);
  });

  it("rolls a monster's Hide for Stealth, and its Perception for Listen", async () => {
    const notes = new Notes(
      character('name: Imp', 'system: srd', 'skills: { Hide: +8, Perception: +6 }'),
    );
    assert.match(await notes.say('Imp: Stealth', 10), /= 18/);
    assert.match(await notes.say('Imp: Listen', 10), /= 16/);
  });
});
