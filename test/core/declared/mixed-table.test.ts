import assert from 'node:assert/strict';
import { character, fence, near, THEN_ONES } from '../fixture';
import { table } from '../table/cast';
import { kara } from '../tier/heroes';

const DRAKE = character(
  'name: Drake',
  'system: 5e',
  'challenge: 2',
  'ac: 13',
  'hp: 40',
  'weapons: { Bite: +5 1d10+3 piercing, Claw: +3 1d4 slashing }',
  'full attack: Bite, Claw',
  'actions:',
  '  Gust: { targets: area, save: str negates, save dc: 13, gives: prone }',
  '  Fume: { targets: area, save: con half, save dc: 30, deals: 1d4 fire }',
  '  Lure: { targets: area, save: cha negates, save dc: 13, gives: stunned for 1 round }',
);

const REEFS =
  fence(
    'system',
    'name: Reefs',
    'stats: { scores: { each: [dex, wis], usual: 1 } }',
    'pools: { hp: { max: 20 } }',
    'checks: { tests: { each: scores, roll: d20 + stat } }',
    'attack: { roll: 2d6 + dex, vs: 7, damage: weapon }',
    'weapons: { spear: 1d6 }',
    'health: { pool: hp }',
  ) + character('name: Diver', 'system: Reefs', 'weapons: [spear]');

describe('A declared system at a mixed table', () => {
  it("is defended against by a Tier hero, at 10 + the attack's bonus", async () => {
    const notes = kara('', DRAKE);
    near(await notes.chance('Kara: defend vs Drake: Bite'), 0.5);
    near(await notes.chance('Kara: defend vs Drake: Bite with advantage'), 0.25);
    await notes.writes('Kara: defend vs Drake: Bite', [11], '[11] + 2 dex + 2 bcb = 15 success');
    assert.match(
      await notes.say('Kara: defend vs Drake: Bite', 10, 2, 6, 4, 4),
      /= 14 failure\n {2}damage => \[2\].* = 5\n {2}Kara: take 5 .*damage/,
    );
    assert.deepEqual(await notes.problems(), []);
  });

  it('has its critical hit on a natural 1, and a defence for each blow', async () => {
    const notes = kara('', DRAKE);
    assert.match(
      await notes.say('Kara: defend full vs Drake', 15, 9),
      /= 19 success.*\n {2}Kara: defend vs Drake: Claw .*= 13 success$/,
    );
    assert.match(
      await notes.say('Kara: defend vs Drake: Claw', 1, 1, 1, 6, 4, 4, 4),
      /damage => \[1, 1\].* = 2\n {2}Kara: take 2 .*critical/,
    );
  });

  it('rolls its own attack where that is no d20', async () => {
    assert.match(
      await kara('', REEFS).say('Kara: defend vs Diver', 1, 1),
      /Diver rolls their own dice"\n {2}Diver: attack vs Kara => \[1, 1\].* miss/,
    );
  });

  it('has a mean damage that is not cut off at the health left', async () => {
    const imp = character('name: Imp', 'system: 5e', 'challenge: 0', 'ac: 16', 'hp: 2');
    const { blow } = await table([], DRAKE, imp).forecast('Drake: attack Bite vs Imp');
    // It hits on 11 or more, and a 20 rolls the die twice.
    near(blow.victims[0].damage, 0.45 * 8.5 + 0.05 * 14);
    near(blow.victims[0].stopped, 0);
  });

  it('asks a Legendary hero for the skill that stands in for a save', async () => {
    const notes = table(
      [],
      DRAKE,
      character(
        'name: Pip',
        'system: legendary',
        'abilities: { str: 4, dex: 5, rea: 4, pre: 4, con: 3 }',
      ),
    );
    const played = await notes.say('Drake: Gust vs Pip', THEN_ONES);
    assert.match(played, /Pip: Fort vs Drake's Gust DC 13 => .* failure/);
    assert.deepEqual(await notes.conditions('Pip'), ['prone']);
    assert.match(await notes.say('Drake: Fume vs Pip', 4, THEN_ONES), /failure.*(?:hp -4|take 4)/s);
  });

  it('asks for the nearest save that the target has, both ways', async () => {
    const wizard = character('name: Mira', 'classes: { wizard: 7 }', 'int: 18');
    const notes = table([], DRAKE, REEFS, wizard);
    assert.match(await notes.say('Drake: Gust vs Ann', 7), /Ann: Fort vs .*= 13 success/);
    assert.match(await notes.say('Drake: Lure vs Ann', 11), /Ann: Will vs .*= 13 success/);
    assert.match(await notes.say('Drake: Lure vs Diver', 12), /Diver: Wis vs .*= 13 success/);
    assert.match(await notes.say('Mira: cast Grease at Diver', 14), /Diver: Dex vs .*= 15 success/);
    assert.match(await notes.say('Mira: cast Slow at Drake', 17), /Drake: Will vs .*= 17 success/);
  });
});
