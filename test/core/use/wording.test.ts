import assert from 'node:assert/strict';
import { character } from '../fixture';
import { table } from '../table/cast';

describe('USE in the words of a GM', () => {
  for (const request of ['level up to rogue', 'level up as a rogue', 'gain a level in rogue']) {
    it(`plays ${request}`, async () => {
      const notes = table();
      await notes.say('Ann: award 3');
      await notes.say(`Ann: ${request}`, 4);
      await notes.has('Ann', { level: 7, rogue: 1, hp: 40 + 4 + 1 });
    });
  }

  it('plays lose 1 level', async () => {
    const notes = table();
    await notes.say('Ann: lose 1 level');
    await notes.has('Ann', { level: 5 });
  });

  it('ties the re-roll of a feature that is named with its dice', async () =>
    assert.match(
      await table().say('Ann: elo rogue feature sneak attack +1d6'),
      /elo rerolls \+1 \[damage\]/,
    ));

  it('hides under Greater Invisibility, for a round a level', async () => {
    const notes = table();
    assert.match(await notes.say('Bo: gain greater invisibility cl 7'), /for 7 rounds/);
    await notes.writes('Bo: Hide', [3], '[3 as 20] + 4 level = 24');
  });

  it('casts as the only class that has slots', () =>
    table(
      [],
      character('name: Cy', 'classes: paladin 2 / cleric 1', 'wis: 12', 'spells: Bless 1'),
    ).writes(
      'Cy: cast Bless on Ann',
      [],
      '{level 1 cleric slots -1}',
      '  Ann: gain Bless caster level 1 by Cy => {+Bless [caster level 1 by Cy] for 1 minute}',
    ));
});
