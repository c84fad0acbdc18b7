import assert from 'node:assert/strict';
import { character, near } from '../fixture';
import { kara } from './heroes';

const DEFEND = 'Kara: defend vs Ogre: greatclub';

describe('Tier players roll all the dice', () => {
  it('to defend against 10 + the attack, and win a tie', async () => {
    const notes = kara();
    await notes.writes(DEFEND, [14], '[14] + 2 dex + 2 bcb = 18 success');
    assert.match(
      await notes.say(DEFEND, 13, 1, 1, 6, 4, 4),
      /17 failure\n {2}damage => \[1, 1\] \+ 7 = 9\n {2}take 9 damage/,
    );
    await notes.has('Kara', { wounds: 1 });
  });

  it('so that +5 hits AC 15 45% of the time, 50% with an 11, and the usual 55% with a 12', async () => {
    const cast =
      character('name: Tam', 'ac: 15') +
      character('name: Orc', 'system: srd', 'hp: 5', 'ac: 13', 'weapons: { axe: +5 1d8 }');
    for (const [options, hits] of [
      ['', 0.45],
      ['npc roll: 11', 0.5],
      ['npc roll: 12', 0.55],
    ] as const)
      near(await kara(options, cast).chance('Tam: defend vs Orc'), 1 - hits);
    near(await kara('', cast).chance('Orc: attack vs Tam'), 0.55);
  });

  it('and a natural 1 threatens a critical, which a second failure confirms', async () => {
    const notes = kara();
    assert.match(
      await notes.say(DEFEND, 1, 2, 1, 1, 6, 4, 4, 4),
      /confirm .*failure\n.*= 9\n {2}take 9 damage critical/,
    );
    assert.doesNotMatch(await notes.say(DEFEND, 1, 19, 1, 1, 6, 4, 4), /critical/);
  });

  it('against each blow of a full attack', async () => {
    const knight = character(
      'name: Knight',
      'system: srd',
      'hp: 50',
      'ac: 18',
      'weapons: { sword: +9/+4 1d8 }',
    );
    assert.match(
      await kara('', knight).say('Kara: defend full vs Knight', 15, 10),
      /= 19 success\n.*defend second vs Knight .*= 14 success$/,
    );
  });

  it("to overcome a save with the casting's margin, unless the spell fizzles", async () => {
    const notes = kara();
    assert.match(
      await notes.say('Kara: cast Sleep power 1 on Ogre', 10, 5, 5, 5, 7),
      /overcome Ogre: Will vs Kara's Sleep .* DC 14 => \[7\] \+ 4 margin = 11 success "Ogre fails the save"/,
    );
    assert.match(
      await notes.say('Kara: cast Sleep power 1 vs Ogre: Fort', 10, 5, 5, 5, 11),
      /= 15 failure "Ogre saves"/,
    );
    assert.match(await notes.say('Kara: cast Sleep power 3 on Ogre', 10, 1, 1, 1), /"fizzles"$/);
  });

  it('against each later save that would end their spell', async () => {
    const notes = kara();
    await notes.say('Ogre: gain Hold Monster caster level 5 DC 14 by Kara');
    await notes.say('Ogre: initiative', 10);
    await notes.say('next turn');
    assert.match(
      await notes.say('next turn', 6),
      /Kara: overcome Ogre: Will vs 14 ends Hold Monster => \[6\] \+ 4 margin = 10 failure/,
    );
    assert.deepEqual(await notes.conditions('Ogre'), []);
  });

  it('in an opposed check, unless the rival is named first', async () => {
    const notes = kara();
    await notes.writes(
      'Kara: Stealth vs Ogre',
      [10],
      '[10] + 2 dex = 12 vs 10 taken + 2 spot = 12 success',
    );
    await notes.writes(
      'Ogre: Spot vs Kara',
      [15, 10],
      '[15] + 2 spot = 17 vs [10] + 2 dex = 12 success',
    );
  });
});
