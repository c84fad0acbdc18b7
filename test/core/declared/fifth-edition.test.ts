// Expected values are worked out from the rules of SRD 5.1.
import assert from 'node:assert/strict';
import { campaign, character, fence, near, Notes } from '../fixture';

const ANN = character(
  ...['name: Ann', 'level: 5', 'hit die: d10', 'ac: 16', 'saves: [str, con]'],
  'abilities: { str: 16, dex: 13, con: 14, wis: 9 }',
  'skills: [Athletics, Stealth (expertise)]',
  'weapons: [longsword, rapier, longbow]',
);
const MIRA = character('name: Mira', 'level: 5', 'hp: 30', 'int: 18', 'slots: [2, 1, 1]');
const DRAKE = character(
  ...[
    'name: Drake',
    'challenge: 1/2',
    'ac: 15 (natural armor)',
    'hp: 60 (8d10+16)',
    'saves: { dex: +4 }',
  ],
  'resist: [cold, slashing when weapon is not magic]',
  ...['immune: [poison, poisoned]', 'vulnerable: [thunder]', 'full attack: Bite, 2 Claw'],
  'weapons: { Bite: +6 1d10+4 piercing + 1d4 acid, Claw: +6 1d6+4 slashing }',
  'actions:',
  '  Breath: { targets: area, deals: 2d6 acid, save: dex half, save dc: 13, recharge: 5-6 }',
);
const SPELLS = fence(
  'rules',
  'spells:',
  '  Bless: { level: 1, lasts: 1 minute, kept up by: concentration, saves: +1d4 }',
  '  Hold: { level: 2, save: wis negates, gives: paralyzed for 1 minute, save ends: yes, kept up by: concentration }',
  '  Burst: { level: 1, targets: area, deals: (slot)d6 cold, save: con half }',
);
const table = () => new Notes(campaign('system: 5e') + ANN + MIRA + DRAKE + SPELLS);

describe('Fifth edition', () => {
  it('works out a character', async () => {
    const notes = table();
    assert.deepEqual(await notes.problems(), []);
    await notes.has('Ann', { hp: 10 + 2 + 4 * (6 + 2), proficiency: 3, athletics: 6, stealth: 7 });
    await notes.has('Ann', {
      'con save': 5,
      'wis save': -1,
      'passive perception': 9,
      'hit dice': 5,
    });
    await notes.has('Mira', { 'save dc': 15, 'spell attack': 7, ac: 10, 'level 1 slots': 2 });
    await notes.has('Drake 2', { hp: 60, ac: 15, 'dex save': 4 });
  });

  it('gives the odds of advantage and disadvantage, which cancel', async () => {
    const notes = table();
    near(await notes.chance('Ann: Wis save vs 15'), 0.25);
    near(await notes.chance('Ann: Wis save vs 15 with advantage'), 1 - 0.75 ** 2);
    near(await notes.chance('Ann: Wisdom saving throw with disadvantage DC 15'), 0.25 ** 2);
    near(await notes.chance('d20 vs 16 with advantage'), 1 - 0.75 ** 2);
    await notes.say('Ann: gain poisoned');
    near(await notes.chance('Ann: Athletics vs 17'), 0.25);
    near(await notes.chance('Ann: Athletics vs 17 with advantage'), 0.5);
    near(await notes.chance('Ann: Wis save vs 15'), 0.25);
  });

  it('hits on a 20 and misses on a 1, and doubles only the dice of a critical', async () => {
    const notes = table();
    near(await notes.chance('Ann: attack rapier vs 40'), 0.05);
    near(await notes.chance('Ann: attack rapier vs 2'), 0.95);
    near(await notes.chance('Ann: attack longbow vs Drake with half cover'), 0.4);
    await notes.say('Drake: attack Bite vs Ann', 20, 3, 4, 1, 2);
    await notes.has('Ann', { hp: 44 - (3 + 4 + 4 + 1 + 2) });
  });

  it('gives advantage on a prone target from beside it, and disadvantage from afar', async () => {
    const notes = table();
    await notes.say('Drake: gain prone');
    near(await notes.chance('Ann: attack rapier vs Drake'), 1 - 0.4 ** 2);
    near(await notes.chance('Ann: attack longbow vs Drake'), 0.5 ** 2);
  });

  for (const [damage, lost] of Object.entries({
    '9 cold': 4,
    '9 slashing': 4,
    '9 magic slashing': 9,
    '9 poison': 0,
    '9 thunder': 18,
    '9 cold + 9 necrotic': 13,
  }))
    it(`takes ${lost} of ${damage}`, async () => {
      const notes = table();
      await notes.say(`Drake: take ${damage} damage`);
      await notes.has('Drake', { hp: 60 - lost });
    });

  it('plays Multiattack as a full attack, and recharges a breath on a 5', async () => {
    const notes = table();
    assert.equal((await notes.say('Drake: full attack vs Ann', 2, 3, 4)).split('\n').length, 3);
    await notes.say('Drake: Breath vs Ann, Mira', 4, 5, 12, 12);
    await notes.has('Ann', { hp: 44 - 4 });
    await notes.has('Mira', { hp: 30 - 9 });
    assert.match(await notes.say('Drake: Breath vs Ann'), /has not recharged/);
    await notes.say('round', 4);
    assert.match(await notes.say('Drake: Breath vs Ann'), /has not recharged/);
    await notes.say('round', 5);
    assert.deepEqual(await notes.conditions('Drake'), []);
  });

  const deaths = [
    [
      [10, 10, 10],
      ['unconscious', 'stable'],
    ],
    [[9, 10, 9, 9], ['dead']],
    [[1, 9], ['dead']],
    [[9, 9, 20], []],
  ];
  for (const [faces, conditions] of deaths)
    it(`ends death saves of ${faces} as [${conditions}]`, async () => {
      const notes = table();
      assert.match(await notes.say('Mira: take 30 damage'), /falls, dying/);
      for (const face of faces) await notes.say('Mira: death save', face);
      assert.deepEqual(await notes.conditions('Mira'), conditions);
      if (conditions[0] !== 'dead')
        await notes.has('Mira', {
          'death failures': 0,
          'death successes': 0,
          hp: Number(faces.includes(20)),
        });
    });

  it('counts damage at 0 as failures, and kills outright by the maximum', async () => {
    const notes = table();
    await notes.say('Mira: take 59 damage');
    await notes.say('Drake: attack Claw vs Mira', 10, 10, 1, 1);
    await notes.has('Mira', { 'death failures': 2 });
    await notes.say('Mira: regain 1');
    await notes.has('Mira', { 'death failures': 0, hp: 1 });
    assert.match(await notes.say('Mira: take 31 damage'), /Mira is dead/);
    assert.match(await notes.say('Drake: take 60 damage'), /Drake is dead/);
  });

  it('spends slots, and scales a spell by the one that is used', async () => {
    const notes = table();
    await notes.say('Mira: cast Burst at level 3 vs Ann', 1, 2, 3, 9);
    await notes.has('Ann', { hp: 44 - 6 });
    for (let cast = 0; cast < 2; cast++) await notes.say('Mira: cast Burst', 1);
    await notes.say('Mira: cast Burst', 1, 1);
    assert.match(await notes.say('Mira: cast Burst'), /has no level 1 slots left/);
  });

  it('saves for concentration against 10 or half the damage, and ends the spell with it', async () => {
    const notes = table();
    await notes.say('Mira: cast Bless on Ann');
    assert.match(await notes.say('Mira: take 3 damage', 10), /concentration vs 10 .* success/);
    assert.deepEqual(await notes.conditions('Ann'), ['bless']);
    assert.match(await notes.say('Mira: take 25 damage', 11), /concentration vs 12 .* failure/);
    assert.deepEqual([await notes.conditions('Ann'), await notes.conditions('Mira')], [[], []]);
  });

  it('keeps up one spell at a time, and lets its target save each turn', async () => {
    const notes = table();
    await notes.say('Mira: cast Bless on Ann');
    await notes.say('Mira: cast Hold on Drake', 14);
    assert.deepEqual(
      [await notes.conditions('Ann'), await notes.conditions('Drake')],
      [[], ['paralyzed']],
    );
    near(await notes.chance('Drake: Dex save vs 2'), 0);
    assert.match(await notes.say('Drake: attack Claw vs Ann'), /^refused/);
    await notes.say('round');
    await notes.say('round', 15);
    assert.deepEqual(await notes.conditions('Drake'), []);
  });

  for (const [lines, values] of [
    [['dex: 18', 'armor: studded leather armor'], { ac: 16 }],
    [['dex: 18', 'armour: half plate', 'shield: yes'], { ac: 19 }],
    [['dex: 8', 'items: [plate]'], { ac: 18 }],
    [['dex: 14', 'armour: [chain mail, shield]', 'ac: 19'], { ac: 19 }],
    [['class: Fighter 3 / Rogue 6'], { level: 9, proficiency: 4 }],
    [['classes: { wizard: 5 }', 'spell slots: { 1: 4, 3: 2 }'], { level: 5, 'level 3 slots': 2 }],
  ])
    it(`reads ${lines.join(', ')}`, async () => {
      const notes = new Notes(character('name: Bo', 'system: 5e', ...lines));
      assert.deepEqual(await notes.problems(), []);
      await notes.has('Bo', values);
    });

  it('asks a save of someone from the d20 game in their own words', async () => {
    const notes = table();
    notes.write(
      notes.text() + character('name: Orc', 'system: srd', 'hp: 20', 'saves: { ref: +1 }'),
    );
    assert.match(await notes.say('Drake: Breath vs Orc', 4, 5, 12), /Orc: Ref vs Drake's Breath/);
    await notes.has('Orc', { hp: 16 });
  });

  it('halves the maximum at four levels of exhaustion, and takes only what no longer fits', async () => {
    const notes = table();
    await notes.say('Ann: take 30 damage');
    for (const name of ['Ann', 'Mira']) await notes.say(`${name}: gain 4 levels of exhaustion`);
    await notes.has('Ann', { 'max hp': 22, hp: 14 });
    await notes.has('Mira', { 'max hp': 15, hp: 15 });
    await notes.say('Mira: lose exhaustion');
    await notes.has('Mira', { 'max hp': 30, hp: 15 });
    assert.match(await notes.say('Ann: gain exhaustion 2'), /Ann is dead/);
  });

  it('takes a skill with another ability, a DC that comes first, and real dice at 0 hit points', async () => {
    const notes = table();
    near(await notes.chance('Ann: Constitution (Athletics) vs 16'), 0.5);
    near(await notes.chance('Ann: DC 15 Wis save'), 0.25);
    await notes.say('Mira: take 30 damage');
    assert.match(await notes.say('Mira: attack vs Ann'), /Mira is unconscious/);
    for (const face of [4, 20]) await notes.say(`Mira: death save => [${face}]`);
    await notes.has('Mira', { hp: 1, 'death failures': 0 });
  });

  it('leaves things as they were when a contest is tied', async () => {
    near(await table().chance('Mira: Stealth vs Drake: Perception'), 190 / 400);
  });

  it('rests', async () => {
    const notes = table();
    await notes.say('Ann: take 40 damage');
    await notes.say('Ann: gain 2 exhaustion');
    await notes.say('Mira: spend 1 level 2 slot');
    await notes.say('short rest');
    await notes.say('Ann: spend a hit die', 3);
    await notes.say('Ann: spend 3 hit dice', 3, 3, 3);
    await notes.has('Ann', { hp: 4 + 4 * 5, 'hit dice': 1, exhaustion: 2 });
    await notes.has('Mira', { 'level 2 slots': 0 });
    await notes.say('long rest');
    await notes.has('Ann', { hp: 44, 'hit dice': 3, exhaustion: 1 });
    await notes.has('Mira', { 'level 2 slots': 1 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('takes a long rest in a party that mixes systems', async () => {
    const notes = new Notes(
      campaign('system: 5e') +
        ANN +
        character('name: Hild', 'system: use', 'classes: { fighter: 2 }'),
    );
    await notes.say('Ann: take 9 damage');
    assert.match(await notes.say('long rest'), /Hild: rest 8 hours/);
    await notes.has('Ann', { hp: 44 });
  });
});
