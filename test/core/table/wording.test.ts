import assert from 'node:assert/strict';
import { character } from '../fixture';
import { table } from './cast';

describe('A request in the words of a GM', () => {
  for (const [request, faces, record] of [
    ['Climb +2 rope vs 15 -1 rain', [8], '[8] + 6 level + 2 rope - 1 rain = 15 success'],
    ['Climb +2 rope, -1 rain vs 15', [7], '[7] + 6 level + 2 rope - 1 rain = 14 failure'],
    ['Climb +2 rope (DC 15)', [7], '[7] + 6 level + 2 rope = 15 success'],
    ['Climb vs. DC: 15', [9], '[9] + 6 level = 15 success'],
    ['Will vs fear DC 14', [12], '[12] + 2 base = 14 success'],
    ['Will +2 hero vs dragon fear vs 14', [9], '[9] + 2 base + 2 hero = 13 failure'],
  ] as const) {
    it(`plays ${request}`, () => table().writes(`Ann: ${request}`, faces, record));
  }

  it('asks whether a number after the DC is part of it', async () => {
    await table().refuses('Ann: Climb vs 10 + 5', /Write "15", or put "\+5" before the target/);
    await table().refuses('Ann: attack dagger vs 10-2', /Write "8"/);
    await table().writes('Ann: Climb vs 10 +5', [1], '[1] + 6 level + 5 = 12 success');
  });

  for (const weapon of ['ray of frost: 1d3', 'frost: 1d3 ranged touch']) {
    it(`aims "${weapon}" by Dexterity at the touch AC, and adds no Strength`, () =>
      table(
        [],
        character(
          'name: Cy',
          'classes: { wizard: 2 }',
          'abilities: { str: 16, dex: 12 }',
          `weapons: { ${weapon} }`,
        ),
      ).writes(
        'Cy: attack vs Ogre',
        [6, 2],
        '[6] + 1 bab + 1 dex = 8 hit',
        '  damage => [2] = 2 {Ogre: hp -2}',
      ));
  }

  it('spends a slot on a spell with "from" in its name, and none on an item', async () => {
    const notes = () =>
      table([], character('name: Cy', 'classes: { cleric: 3 }', 'abilities: { wis: 14 }'));
    await notes().writes(
      'Cy: cast Protection from Evil level 1 on Ann',
      [],
      '{level 1 cleric slots -1}',
      '  Ann: gain Protection from Evil caster level 3 by Cy => {+Protection from Evil [caster level 3 by Cy] for 3 minutes}',
    );
    for (const spell of ['Protection from Evil from wand', 'Bless from Dawnbringer'])
      assert.match(await notes().say(`Cy: cast ${spell}`), /^Cy: cast .* =>\s+\w+: gain /);
  });

  it('may have "attack" in a label', () =>
    table().writes(
      'Ann: attack greataxe -2 power attack damage +4 power attack vs Ogre',
      [9, 5],
      '[9] + 6 bab + 3 str - 2 power attack = 16 hit {+shield aside for 1 round}',
      '  damage => [5] + 4 str + 4 power attack = 13 {Ogre: hp -13}',
    ));

  for (const request of ['Dex save vs 12', 'level up quickly', 'str test']) {
    it(`does not take ${request} for a sum`, () => table().refuses(`Ann: ${request}`, /is not/));
  }
});

describe('A numbered round', () => {
  it('must be the next', async () => {
    const notes = table();
    await notes.writes('round 1', [], '{table: +battle, rounds +1}');
    await notes.refuses('round 1', /next round is 2, not 1/);
    await notes.refuses('round 5', /next round is 2, not 5.*"wait 3 rounds"/);
    await notes.say('wait 3 rounds');
    await notes.writes('round 5', [], '{table: rounds +1}');
    await notes.writes('end combat', [], '{table: -battle}');
  });
});

describe('Gaining and losing', () => {
  for (const [request, faces, record] of [
    ['shaken and prone', [], '{+shaken, +prone}'],
    ['shaken, prone for 2 rounds', [], '{+shaken for 2 rounds, +prone for 2 rounds}'],
    ['bow and arrows', [], '{+bow and arrows}'],
    ['shaken 3 rounds', [], '{+shaken for 3 rounds}'],
    ['shaken for 1d4+1 rounds', [3], '[3] + 1 = 4 {+shaken for 4 rounds}'],
    ['the Boots of Elvenkind', [], '{+Boots of Elvenkind}'],
    ['a +1 rapier', [], '{+"+1 rapier"}'],
    ['shaken, prone for d4 hours', [2], '[2] = 2 {+shaken for 2 hours, +prone for 2 hours}'],
    ['a rapier', [], '{+rapier}'],
    ['leather armor', [], '{+leather}'],
    ['light wooden shield', [], '{+light shield}'],
    ['Jump spell at caster level 5', [], '{+Jump spell [caster level 5] for 5 minutes}'],
  ] as const) {
    it(`gains ${request}`, () => table().writes(`Ann: gain ${request}`, faces, record));
  }

  it('does not let further words undo a condition', () =>
    table().refuses('Ann: gain prone until dawn', /would do nothing.*"prone"/));

  it('does not carry a feat about', () => table().refuses('Ann: gain Iron Will', /is a feat/));

  it('loses several at once', async () => {
    const notes = table();
    await notes.say('Ann: gain shaken and prone');
    await notes.writes('Ann: lose shaken, prone', [], '{-shaken, -prone}');
  });

  for (const name of ['<u>Rope</u>', '**Torch**', '[[Sun Blade]]']) {
    it(`gains and loses ${name}`, async () => {
      const notes = table();
      await notes.writes(`Ann: gain ${name}`, [], `{+"${name}"}`);
      await notes.writes(`Ann: lose ${name}`, [], `{-"${name}"}`);
    });
  }

  for (const name of ['50 ft. of rope', 'Rope, silk', 'Charm vs poison']) {
    it(`loses the item ${name}`, () =>
      table([], character('name: Cy', 'classes: fighter 1', `items: ["${name}"]`))
        .say(`Cy: lose ${name}`)
        .then((played) => assert.match(played, new RegExp(`=> \\{-"?${name}"?\\}$`))));
  }
});

describe('A list with "and"', () => {
  const cy = (...lines) => table([], character('name: Cy', 'classes: wizard 5', ...lines));

  for (const feats of [
    'Iron Will and Great Fortitude',
    'Run, Iron Will, and Great Fortitude',
    '[Craft Magic Arms and Armor, Iron Will & Great Fortitude]',
  ]) {
    it(`holds each feat of ${feats}`, async () => {
      const notes = cy(`feats: ${feats}`);
      await notes.has('Cy', { will: 4 + 2, fort: 1 + 2 });
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('holds each language', () =>
    cy('int: 16', 'languages: Orc and Literacy').has('Cy', {
      literate: 'yes',
      'language slots': 1,
    }));

  it('does not make two weapons one', () =>
    cy('weapons: dagger and club').onlyProblem(/comma between two weapons/));
});
