// Ann has AC 10, 60 hit points, saves of +5, +2 and +2, and a grapple check of +6.
import assert from 'node:assert/strict';
import { character } from '../fixture';
import { hero, table } from '../library/party';
import { linesOf, recapPage } from '../recap-page';
import { lines } from './creatures';

const ANN = hero('fighter: 6', 'str: 10, con: 10');

function beast(attacks, paragraphs = [], rows = {}, ...blocks) {
  const stats = lines({
    'Hit Dice': '8d8+16 (52 hp)',
    'Armor Class': '15, touch 9, flat-footed 15',
    'Base Attack/Grapple': '+6/+14',
    'Full Attack': '2 claws +9 melee (1d6+4) and bite +4 melee (1d8+2)',
    'Special Attacks': attacks,
    Saves: 'Fort +8, Ref +6, Will +2',
    Abilities: 'Str 18, Dex 10, Con 14, Int 2, Wis 10, Cha 14',
    ...rows,
  });
  return table(
    `## Fenbeast\n\nLarge Magical Beast\n${stats}\n${paragraphs.join('\n\n')}\n\n## Others\n\n`,
    ANN,
    ...blocks,
  );
}

const STING = { 'Full Attack': 'Sting +9 melee (1d4 plus poison) and bite +4 melee (1d8)' };
const POISON =
  '**Poison (Ex):** Injury, Fortitude DC 16, initial damage 1d4 Dex, secondary damage 2d4 Str.';

describe("A stat block's special attacks", () => {
  it('poison with the weapon that prints it, and again a minute later whatever the first save', async () => {
    const at = beast('Poison', [POISON], STING);
    await at.plays('Fenbeast: attack bite vs Ann # 10,3');
    assert.doesNotMatch(
      await at.plays('Fenbeast: attack sting vs Ann # 10,2,11'),
      /yours to apply/,
    );
    await at.has('Ann', { hp: 55, dex: 10 });
    await at.plays('wait 1 minute # 10,3,4', 'wait 1 minute');
    await at.has('Ann', { dex: 10, str: 3 });
  });

  it('do not name a masked creature to the players', async () => {
    const at = beast('Poison, rend 1d4', [POISON], {
      'Full Attack': 'Claw +9 melee (1d4 plus poison)',
    });
    await at.plays('reveal Fenbeast as Shape', 'Fenbeast: attack claw vs Ann # 10,1,19');
    const told = linesOf(await recapPage(at, ['monsters'])).join('\n');
    assert.match(told, /Shape's Poison/);
    assert.doesNotMatch(told, /Fenbeast|Rend|16/);
  });

  it('keep the time of each dose apart', async () => {
    const at = beast('Poison', [POISON], STING);
    await at.plays(
      'Fenbeast: attack sting vs Ann # 10,1,10,2',
      'Fenbeast: attack sting vs Ann # 10,1,19',
    );
    await at.plays('wait 1 minute # 2,1,1,2,2,1');
    await at.has('Ann', { dex: 8, str: 5 });
    await at.plays('Fenbeast: attack sting vs Ann # 10,1,19', 'Ann: lose poison', 'wait 1 minute');
  });

  it('take a DC and dice from the row of a table for their size', async () => {
    const paragraph =
      '**Poison (Ex):** See the table. The damage is both initial and secondary damage.';
    const grid =
      '| Size | Fort DC | Damage |\n|---|---|---|\n| Small | 11 | 1 Con |\n| Large | 18 | 1d6 Wis |';
    const at = beast('Poison', [paragraph, grid], STING);
    await at.plays('Fenbeast: attack sting vs Ann # 10,1,12,5');
    await at.has('Ann', { wis: 5, con: 10 });
  });

  it('incubate a disease, and end it after two saves in a row, however long the wait', async () => {
    const at = beast('Bog ague', [
      '**Bog Ague (Ex):** Bite, Fortitude DC 14, incubation period 1d3 days, damage 1d4 Int.',
    ]);
    await at.plays('Fenbeast: attack bite vs Ann # 10,1,9', 'wait 3 days');
    await at.plays('Fenbeast: attack bite vs Ann # 10,1,8,2', 'wait 1 day');
    await at.has('Ann', { int: 10 });
    await at.plays('wait 1 day # 3', 'wait 9 days # 9,8,2,9,9', 'wait 3 days');
    await at.has('Ann', { int: 5 });
  });

  it('are cured by whatever removes a disease', async () => {
    const healer = character('name: Bea', 'classes: { paladin: 6 }');
    const at = beast(
      'Disease',
      ['**Disease (Ex):** Bite, Fortitude DC 14, incubation period 1 day, damage 1d4 Int.'],
      {},
      healer,
    );
    await at.plays(
      'Fenbeast: attack bite vs Ann # 10,1,2',
      'Bea: cure disease on Ann',
      'wait 2 days',
    );
    await at.has('Ann', { int: 10 });
  });

  it('drain levels, feed the drainer, and allow a save for each level a day later', async () => {
    const at = beast('Energy drain', [
      '**Energy Drain (Su):** Whoever is hit by its bite gains two negative levels. A DC 15 Fortitude save removes one.',
    ]);
    await at.plays('Fenbeast: attack bite vs Ann # 10,1');
    await at.has('Ann', { 'negative levels': 2 });
    await at.has('Fenbeast', { 'temporary hp': 10 });
    assert.match(await at.plays('wait 25 hours # 12,10'), /failure "yours to apply"/);
    await at.has('Ann', { 'negative levels': 1 });
    await at.plays('Fenbeast 2: attack bite vs Ghoul # 15,1');
    await at.has('Fenbeast 2', { 'temporary hp': 0 });
  });

  it('rend once when two claws hit one target in a round', async () => {
    const at = beast('Rend 2d6+6');
    await at.plays(
      'Fenbeast: full attack vs Ann # 10,1,1,1',
      'Fenbeast: full attack vs Ann # 1,10,1,1',
    );
    await at.has('Ann', { hp: 50 });
    await at.plays(
      'round',
      'Fenbeast: attack claws vs Orc # 10,1',
      'Fenbeast: attack claws vs Ann # 10,1',
    );
    await at.plays(
      'Fenbeast: attack claws vs Ann # 10,1,3,3',
      'Fenbeast: attack claws vs Ann # 10,1',
    );
    await at.has('Ann', { hp: 50 - 15 - 12 });
  });

  it('grab the smaller, and constrict with each won check', async () => {
    const at = beast('Improved grab, constrict 2d4+6', [
      '**Improved Grab (Ex):** It must hit with its bite.',
    ]);
    await at.plays(
      'Fenbeast: attack claws vs Ann # 10,1',
      'Fenbeast: attack bite vs Fenbeast 2 # 15,1',
    );
    await at.plays(
      'Fenbeast: attack bite vs Ann # 10,1,5,12,2,2',
      'Fenbeast: constrict Ann # 10,10,1,1',
    );
    await at.has('Ann', { hp: 60 - 5 - 3 - 10 - 8 });
    assert.deepEqual(await at.conditions('Ann'), ['grappling']);
  });

  it('swallow whoever is held, and digest them each round', async () => {
    const at = beast('Improved grab, swallow whole', [
      '**Improved Grab (Ex):** It must hit with its bite.',
      '**Swallow Whole (Ex):** It can swallow a Medium or smaller foe.',
      'The foe takes 1d6 points of crushing damage and 4 points of acid damage per round.',
    ]);
    await at.refuses('Fenbeast: swallow whole Ann', /grappling/);
    await at.plays(
      'Fenbeast: attack bite vs Ann # 10,1,10,10',
      'Fenbeast: swallow whole Ann # 10,10,1',
    );
    await at.plays('round # 6', 'Fenbeast: release Ann', 'round');
    await at.has('Ann', { hp: 60 - 3 - 3 - 10 });
  });

  it('trip after a bite, with no answer', async () => {
    const at = beast('Trip');
    assert.doesNotMatch(await at.plays('Fenbeast: attack bite vs Ann # 10,1,2,19'), /trip back/);
    await at.plays(
      'Fenbeast: attack bite vs Ann # 10,1,10,10',
      'Fenbeast: attack bite vs Ann # 10,1',
    );
    assert.deepEqual(await at.conditions('Ann'), ['prone']);
  });

  it('pounce with every weapon and both rakes, which else need a grapple', async () => {
    const at = beast('Pounce, rake 1d4+2', ['**Rake (Ex):** Attack bonus +7 melee, damage 1d4+2.']);
    assert.deepEqual(await at.totals('Fenbeast: charge Orc # 2,2,2,2,2'), [13, 13, 8, 11, 11]);
    await at.refuses('Fenbeast 2: attack rakes vs Ann', /cannot attack/);
    assert.deepEqual(await beast('-').totals('Fenbeast: charge Orc # 2'), [13]);
  });

  it('trample the smaller, at a DC that is worked out if none is printed', async () => {
    const at = beast('Trample 2d6+6');
    assert.match(await at.plays('Fenbeast: trample Ann, Orc, Fenbeast 2 # 4,4,16,16'), /DC 18/);
    await at.has('Ann', { hp: 53 });
    await at.has('Orc', { hp: 86 });
    await at.has('Fenbeast 2', { hp: 52 });
  });

  it('breathe for half, and recharge', async () => {
    const at = beast('Breath weapon', [
      '**Breath Weapon (Su):** 30-foot cone, once every 1d4 rounds, damage 3d6 cold, Reflex DC 16 half.',
    ]);
    await at.plays('Fenbeast: breathe on party # 5,5,5,14,1');
    await at.has('Ann', { hp: 53 });
    await at.refuses('Fenbeast: breath weapon vs party', /not recharged/);
  });

  it('read the figures that a row gives in brackets', async () => {
    const at = beast(
      'breath weapon (20-ft. line, 2d8 acid, Reflex DC 15 half, usable every 1d4 rounds), rend (2 claws, 1d6+6)',
    );
    await at.plays(
      'Fenbeast: breath weapon vs Ann # 4,4,12,2',
      'Fenbeast: full attack vs Ann # 10,1,10,1,1,1',
    );
    await at.has('Ann', { hp: 60 - 8 - 10 - 7 });
  });

  it('poison each round until a save, where a frequency is printed', async () => {
    const at = beast(
      '-',
      [
        '**Poison (Ex)** Sting—injury; save Fort DC 14; frequency 1/round for 3 rounds; effect 1d2 Str; cure 1 save.',
      ],
      STING,
    );
    await at.plays(
      'Fenbeast: attack sting vs Ann # 10,1,2,1',
      'round # 2,1',
      'round # 2,1',
      'round',
    );
    await at.plays('Fenbeast: attack sting vs Ann # 10,1,2,1', 'round # 19', 'round');
    await at.has('Ann', { str: 6 });
  });

  it('paralyse by a touch, but for those whom the entry spares', async () => {
    const elf = character('name: Bea', 'race: elf', 'classes: { wizard: 9 }');
    const at = beast(
      'Paralysis',
      [
        '**Paralysis (Ex):** Those hit by its claw must succeed on a DC 13 Fortitude save or be paralyzed for 1d4+1 rounds. Elves have immunity to it.',
      ],
      {},
      elf,
    );
    await at.plays('Fenbeast: attack claws vs Bea # 10,1');
    assert.match(
      await at.plays('Fenbeast: attack claws vs Ann # 10,1,7,2'),
      /\+paralyzed for 3 rounds/,
    );
  });

  it('spare for a day whoever saves against an aura, and the blind from a gaze', async () => {
    const at = beast('Fear aura, stony gaze', [
      '**Fear Aura (Su):** All near it must succeed on a DC 14 Will save or be affected as though by a fear spell (caster level 5th). Whoever saves cannot be affected again by the same aura for 24 hours.',
      '**Stony Gaze (Su):** Turn to stone, 30 feet, Fortitude DC 12 negates.',
    ]);
    assert.match(
      await at.plays('Fenbeast: fear aura vs Ann, Orc, Ghoul # 12,13'),
      /\+panicked for 5 rounds/,
    );
    await at.plays(
      'Fenbeast: fear aura vs Ann',
      'Ann: gain blinded',
      'Fenbeast: stony gaze vs Ann, Giant # 9',
    );
    assert.deepEqual(await at.conditions('Giant'), ['petrified']);
  });

  it('deal once the damage that comes before a save', async () => {
    const at = beast('Soot', [
      '**Soot (Ex):** Those near it instantly take 2d6 points of damage. They must also succeed on a DC 15 Fortitude save or be sickened for 2 rounds.',
    ]);
    await at.plays('Fenbeast: soot vs Ann, Orc # 3,4,19,2');
    await at.has('Ann', { hp: 53 });
    await at.has('Orc', { hp: 93 });
    assert.deepEqual([await at.conditions('Ann'), await at.conditions('Orc')], [[], ['sickened']]);
  });

  it('poison, and grab, as a Pathfinder block prints them', async () => {
    const at = table(
      [
        '## Fenbeast',
        'N Large magical beast',
        '**Init** +1',
        '**AC** 15, touch 9, flat-footed 15',
        '**hp** 52 (8d10+8)',
        '**Fort** +8, **Ref** +6, **Will** +2',
        '**Melee** bite +9 (1d8+4 plus grab), sting +9 (1d4 plus poison)',
        '**Special Attacks** constrict (1d8+4)',
        '**Str** 18, **Dex** 10, **Con** 12, **Int** 2, **Wis** 10, **Cha** 4',
        '**Base Atk** +8; **CMB** +13 (+17 grapple); **CMD** 23',
        '**Poison (Ex)** Sting—injury; *save* Fort DC 15; *frequency* 1/round for 6 rounds; *effect* 1d2 Dex; *cure* 2 consecutive saves.',
        '## Others',
        '',
      ].join('\n\n'),
      ANN,
    );
    await at.plays('Fenbeast: attack sting vs Ann # 10,1,2,2', 'round # 19', 'round # 19', 'round');
    await at.plays('Fenbeast: attack bite vs Ann # 10,1,10,1');
    await at.has('Ann', { dex: 8, hp: 60 - 1 - 5 - 5 });
  });

  it('write all that a long wait brings at one depth', async () => {
    const at = beast('Spores, bog ague', [
      '**Spores (Ex):** They deal 1d8 points of damage. They then deal an additional 1d4 points of damage each round for 3 rounds.',
      '**Bog Ague (Ex):** Bite, Fortitude DC 14, incubation period 1 day, damage 1d4 Int.',
    ]);
    const wait = await at.plays('Fenbeast: spores vs Ann # 8', 'wait 1 hour # 1,2,3');
    assert.deepEqual(
      wait
        .split('\n')
        .slice(1)
        .map((line) => line.split(' =>')[0]),
      Array(3).fill('  Ann: take 1d4 damage'),
    );
    const days = await at.plays(
      'Fenbeast: attack bite vs Ann # 10,1,2',
      'wait 9 days # 1,2,1,2,1,19,19',
    );
    assert.doesNotMatch(days, /^ {5}|\bgain/m);
    await at.has('Ann', { int: 7, hp: 60 - 14 - 3 });
  });

  it('summon by chance, with one pool for every choice', async () => {
    const at = beast('Summon kin', [
      '**Summon Kin (Sp):** Once per day it can summon 2d4 imps with a 40% chance of success, or another fenbeast with a 10% chance of success.',
    ]);
    assert.match(await at.plays('Fenbeast: summon kin # 40,3,4'), /success[^]*imps = 7/);
    await at.refuses('Fenbeast: summon kin (fenbeast)', /no use/);
    assert.match(await at.plays('Fenbeast 2: summon kin (fenbeast) # 11'), /failure/);
  });

  it('hurt whoever strikes them, and may bear the name of an attack option', async () => {
    const at = beast(
      'Smite',
      [
        '**Smite (Su):** All near it must succeed on a DC 14 Will save or be dazed for 2 rounds.',
        '**Barbed Defense (Su):** Any creature striking it with handheld or natural weapons takes 1d8 points of piercing damage.',
      ],
      { 'Special Qualities': 'Barbed defense' },
    );
    await at.plays('Orc: attack Fenbeast # 15,1,6');
    await at.has('Orc', { hp: 94 });
    assert.match(await at.plays('Fenbeast: smite Ann # 2'), /\+dazed/);
  });

  it('remind on the line of what they cannot read', async () => {
    const at = beast(
      'Hex, howl',
      [
        '**Hex (Su):** The victim forgets their name.',
        '**Howl (Su):** All must succeed on a DC 14 Will save or bark.',
      ],
      { 'Full Attack': 'Bite +9 melee (1d8 plus hex)' },
    );
    assert.match(await at.plays('Fenbeast: attack bite vs Ann # 10,1'), /"yours to apply: hex"/);
    assert.match(await at.plays('Fenbeast: hex Ann'), /"yours to apply"/);
    assert.match(await at.hover('hex Ann'), /forgets their name/);
    assert.match(await at.plays('Fenbeast: howl at Ann # 2'), /failure "yours to apply"/);
  });

  it("take no save that is a thing's for the victim's", async () => {
    const at = beast('Rot', [
      '**Rot (Ex):** Armor that its bite hits must succeed on a DC 15 Reflex save or be dissolved.',
    ]);
    await at.plays('Fenbeast: attack bite vs Ann # 10,1');
  });
});

describe('A dragon in a table by age', () => {
  const wyrm = () =>
    table(
      `## Tin Dragon

| Age | Size | Hit Dice (hp) | Str | AC | Attack | Fort Save | Breath Weapon (DC) | Frightful Presence DC |
|---|---|---|---|---|---|---|---|---|
| Young | M | 7d12+7 (52) | 15 | 16 | +9 | +6 | 3d6 (14) | — |
| Young adult | L | 8d12+8 (60) | 19 | 18 | +11 | +7 | 5d6 (16) | 15 |

**Breath Weapon (Su):** It has two types of breath weapon, a line of lightning and a cone of sleep. Those in the cone must succeed on a Will save or fall asleep for 1d6 rounds plus 1 round per age category.

## Others

`,
      ANN,
    );

  it('has the dice of its age, and two breaths that recharge as one', async () => {
    const at = wyrm();
    assert.match(
      await at.plays('Young Tin Dragon: breath weapon vs Ann # 1,2,3,11,2'),
      /DC 14 half 6 electricity/,
    );
    await at.refuses('Young Tin Dragon: sleep breath vs Ann', /not recharged/);
    assert.match(
      await at.plays('Young Adult Tin Dragon: sleep breath vs Ann # 13,2,1'),
      /\+asleep for 7 rounds/,
    );
  });

  it('shakes those of fewer Hit Dice, once it is old enough', async () => {
    const at = wyrm();
    await at.refuses('Young Tin Dragon: frightful presence vs Ann', /frightful/);
    const played = await at.plays(
      'Young Adult Tin Dragon: frightful presence vs Ann, Orc # 12,1,1,1,1',
    );
    assert.match(played, /Orc: not affected[^]*\+shaken for 4 rounds/);
  });
});

describe("A block's own special attacks", () => {
  const viper = (...attacks) =>
    table(
      character(
        'name: Viper',
        'system: srd',
        'hp: 9',
        'weapons: { fangs: +5 1d4 }',
        'special attacks:',
        ...attacks,
      ),
      ANN,
    );

  it('are rules that may name its weapons', async () => {
    const at = viper(
      '  Numbing: { on hit: weapon is fangs, save: fort negates, save dc: 13, gives: dazed for 1 round }',
    );
    assert.match(await at.plays('Viper: attack vs Ann # 10,1,7'), /\+dazed/);
    assert.deepEqual(await at.problems(), []);
  });

  it('may be written as a stat block prints them', async () => {
    const at = viper('  Poison: Fangs, Fortitude DC 13, initial and secondary damage 1d6 Con');
    await at.plays('Viper: attack vs Ann # 10,1,7,4');
    await at.has('Ann', { con: 6 });
  });

  it('mark a mistake where it stands, and still play', async () => {
    const at = viper('  Numbing: { on hit: weapon is fnags, gives: dazed }');
    await at.onlyProblem(/^warning .*"fnags".*Did you mean "fangs"/);
    await at.plays('Viper: attack vs Ann # 10,1');
  });
});
