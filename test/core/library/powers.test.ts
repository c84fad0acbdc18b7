import assert from 'node:assert/strict';
import { character, fence } from '../fixture';
import { hero, table } from './party';

const RULES = fence(
  'rules',
  'features:',
  '  Cinder Breath: { targets: area, save: ref half, save dc: 15, deals: 4d6 fire, recharge: 1d4 rounds }',
  '  Venom:',
  '    on hit: weapon is natural',
  '    counts as: poison',
  '    save: fort negates',
  '    save dc: 14',
  '    deals: [1d4 str when not again, 2d4 str when again]',
  '    repeats: 1 minute when not again',
  '  Dread: { counts as: fear, save: will partial, save dc: 13, gives: [frightened for 2 rounds, shaken for 1 round when saved] }',
  '  Darts: { times: 3, deals: 1d4 + 1 force, checks sr: yes }',
  '  Beam: { touch: ranged, deals: 2d6 cold, affects: not target undead }',
);
const DRAKE = character(
  'name: Drake',
  'system: srd',
  'hp: 40',
  'ac: 15',
  'bab: +4',
  'sr: 15',
  'abilities: { str: 14, dex: 10 }',
  'weapons: { bite: +9 1d4 }',
  'features: [Cinder Breath, Venom, Dread, Beam]',
);
const game = (...keys) => table(RULES, DRAKE, hero('fighter: 6, wizard: 3', 'str: 16', ...keys));

describe("a GM's own powers", () => {
  it('rolls a blast once, saves each target, and must recharge', async () => {
    const at = game();
    await at.plays('round', 'Drake: cinder breath vs Ann, Orc 1-2 # 3,3,3,4,2,19,2,2');
    await at.has('Ann', { hp: 60 - 13 });
    await at.has('Orc 1', { hp: 100 - 6 });
    await at.has('Orc 2', { hp: 100 - 13 });
    await at.refuses('Drake: cinder breath vs Ann', /has not recharged/);
    await at.plays('round', 'round', 'Drake: cinder breath # 1,1,1,1,1');
  });

  it('follows a hit with its poison, and again a minute later', async () => {
    const at = game();
    await at.plays('Drake: attack vs Ann # 10,2,2,3');
    await at.has('Ann', { hp: 58, str: 13 });
    await at.plays('wait 1 minute # 2,4,4');
    await at.has('Ann', { str: 5 });
    await at.plays('wait 1 minute');
  });

  it('carries no poison on a blow that is stopped, nor to the immune', async () => {
    await game('dr: 5/-').plays('Drake: attack vs Ann # 10,4');
    assert.match(await game().plays('Drake: attack vs Ghoul # 10,4'), /immune to poison/);
  });

  it('gives one thing on a failed save, and another on a passed one', async () => {
    const at = game();
    await at.plays('Drake: dread at Orc, Giant, Ghoul # 2,19');
    assert.deepEqual(
      [await at.conditions('Orc'), await at.conditions('Giant'), await at.conditions('Ghoul')],
      [['frightened'], ['shaken'], []],
    );
  });

  it('plays a save that is typed alone', async () => {
    const at = game();
    await at.plays("Orc: Ref vs Drake's Cinder Breath # 19,3,3,3,3");
    await at.has('Orc', { hp: 94 });
  });

  it('shares missiles out, and checks spell resistance once for each target', async () => {
    const at = game('features: [Darts]');
    await at.plays('Ann: darts at Drake, Orc # 12,1,1,4', 'Ann: darts at Drake # 11');
    await at.has('Drake', { hp: 40 - 4 });
    await at.has('Orc', { hp: 95 });
  });

  it('needs a touch, which can be a critical hit', async () => {
    const at = game();
    assert.deepEqual(await at.totals('Drake: beam vs Orc # 20,7,1,1,1,1'), [24, 11, 4]);
    assert.match(await at.plays('Drake: beam vs Ghoul'), /not affected/);
  });
});

describe('a save with a sequel', () => {
  it('plays what follows "or" only on a failure', async () => {
    const at = game();
    await at.plays(
      'Orc, Giant: Will DC 19 or shaken 4d6 rounds # 2,1,1,1,1,20',
      'Orc: Fort DC 15 or 1d6 con # 2,3',
      'Orc: Ref vs 15 or 2d6 fire # 2,3,3',
    );
    assert.deepEqual([await at.conditions('Orc'), await at.conditions('Giant')], [['shaken'], []]);
    await at.has('Orc', { con: 11, hp: 100 - 16 - 6 });
  });

  it('knows that being shaken is fear', async () => {
    assert.deepEqual(await game('race: halfling').totals('Ann: Will DC 5 or shaken # 10'), [
      10 + 5 + 2,
    ]);
  });

  it('is undone by a re-roll that passes', async () => {
    const at = game();
    await at.plays('new session', 'Ann: Will DC 19 or shaken # 2');
    await at.click('Re-roll', 'Ann: Will DC 19', 20);
    assert.deepEqual(await at.conditions('Ann'), []);
  });

  it('refuses a slip after "or"', () => game().refuses('Ann: Will DC 19 or shakn', /shaken/));
});
