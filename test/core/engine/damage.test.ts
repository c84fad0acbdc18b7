import assert from 'node:assert/strict';
import { arena, brute } from './arena';

describe('A blow on a creature with defences', () => {
  // A die of 5 and Ann's Strength make 8. Each row: keys, weapon, faces, lethal and nonlethal damage.
  for (const [keys, weapon, faces, lethal, nonlethal = 0] of [
    ['dr: 5/magic', 'longsword', '15,5', 3],
    ['dr: 10/magic', 'longsword', '15,5', 0],
    ['dr: 5/magic', 'rapier', '15,5', 9],
    ['dr: 5/epic', 'rapier', '15,5', 4],
    ['dr: 5/-', 'warhammer', '15,5', 3],
    ['dr: 5/adamantine', 'warhammer', '15,5', 8],
    ['dr: 5/bludgeoning', 'heavy mace', '15,5', 8],
    ['dr: 5/piercing', 'morningstar', '15,5', 8],
    ['dr: 5/slashing', 'morningstar', '15,5', 3],
    ['dr: 5/silver or good', 'dagger', '15,4', 6],
    ['dr: 5/silver and good', 'dagger', '15,4', 1],
    ['dr: 5/cold iron and good', 'scimitar', '15,5', 9],
    ['dr: [5/magic, 3/-]', 'longsword', '15,5', 3],
    ['dr: [5/magic, 3/-]', 'rapier', '15,5', 6],
    ['dr: 5/magic', 'longsword', '19,15,5,5', 16 - 5],
    ['dr: 15/adamantine', 'battleaxe', '15,5,4', 4],
    ['dr: 15/adamantine', 'battleaxe', '20,15,5,5,5,4', 27 - 15 + 4],
    ['dr: 10/magic', 'longsword damage +2d6 sneak', '15,5,3,3', 4],
    ['resist: fire 5', 'battleaxe', '15,5,4', 9],
    ['vulnerable: fire', 'battleaxe', '15,5,5', 9 + 7],
    ['immune: critical hits', 'longsword', '19,15,5', 8],
    ['immune: critical hits', 'longsword damage +2d6 sneak', '15,5,3,3', 8],
    ['immune: [slashing, piercing]', 'morningstar', '15,5', 8],
    ['takes half: slashing', 'longsword', '15,6', 4],
    ['regeneration: 5', 'longsword', '15,5', 0, 8],
    ['regeneration: 5', 'battleaxe', '15,5,4', 4, 9],
    ['regeneration: 2/silver or good; alignment: LE', 'scimitar', '15,5,3,3', 15],
    ['regeneration: 5/good and cold iron; alignment: LE', 'scimitar', '15,5,3,3', 15],
    ['regeneration: 5/good and silver; alignment: LE', 'scimitar', '15,5,3,3', 0, 15],
    ['regeneration: 5; dr: 5/magic', 'longsword', '15,5', 0, 3],
    ['miss chance: 20%', 'longsword', '15,20', 0],
    ['miss chance: 20%', 'longsword', '15,21,5', 8],
    ['miss chance: 20%', 'longsword total concealment', '15,50', 0],
    ['miss chance: 20%', 'longsword total concealment', '15,51,5', 8],
  ] as const) {
    it(`deals ${lethal} and ${nonlethal} nonlethal: ${weapon} [${faces}] on ${keys}`, async () => {
      const notes = arena(brute(...keys.split('; ')));
      await notes.plays(`Ann: attack ${weapon} vs Brute # ${faces}`);
      await notes.has('Brute', { hp: 30 - lethal, nonlethal });
    });
  }

  it('shows the reduction in the record, and its reason in the hover', async () => {
    const notes = arena(brute('dr: 5/magic'));
    const request = 'Ann: attack longsword vs Brute';
    assert.match(await notes.explains(request), /5\/magic comes off this blow, which is slashing/);
    assert.match(await notes.plays(`${request} # 15,5`), /8 less 5 reduction/);
  });
});

describe('Typed damage', () => {
  for (const [key, request, lost] of [
    ['dr: 5/magic', 'take 12 fire damage', 12],
    ['dr: 5/magic', 'take 12 slashing damage', 7],
    ['dr: 5/magic', 'take 12 magic slashing damage', 12],
    ['dr: 5/magic', 'take 12 damage', 12],
    ['resist: electricity 10', 'take 12 lightning damage', 2],
    ['resist: [fire 10, fire 5]', 'take 12 fire damage', 2],
    ['resist: fire 10', 'take 4 fire + 9 cold damage', 9],
    ['resist: fire 10', 'Ref vs 10 half 25 fire # 15', 2],
    ['resist: fire 10', 'Ref vs 10 half 25 fire # 2', 15],
    ['vulnerable: cold', 'take 11 cold damage', 16],
    ['vulnerable: cold', 'Ref vs 10 half 11 cold # 15', 7],
    ['immune: acid', 'take 2d6+3 acid damage # 4,4', 0],
  ] as const) {
    it(`costs ${lost}: ${request} with ${key}`, async () => {
      const notes = arena(brute(key));
      await notes.plays(`Brute: ${request}`);
      await notes.has('Brute', { hp: 30 - lost });
    });
  }

  it('says why reduction takes nothing off damage of no type', async () =>
    assert.match(
      await arena(brute('dr: 5/magic')).explains('Brute: take 12 damage'),
      /5\/magic comes only off a weapon's damage/,
    ));
});

describe('A called total of mixed damage', () => {
  const called = async (key, typed) => {
    const notes = arena(brute(key));
    await notes.plays('Ann: attack battleaxe vs Brute => [15]');
    notes.write(notes.text().replace(/ {2}damage\n/, `  damage => ${typed}\n`));
    return { notes, played: await notes.play('damage =>') };
  };

  for (const key of ['dr: 5/magic', 'resist: cold 10', 'regeneration: 5/acid']) {
    it(`is taken whole by a creature with ${key}`, async () =>
      assert.match((await called(key, 13)).played, /Brute: (?:hp -|nonlethal \+)13/));
  }

  for (const [key, hp] of [
    ['resist: fire 3', 30 - 9 - 1],
    ['dr: 10/-', 30 - 4],
    ['regeneration: 5', 30 - 4],
  ] as const) {
    it(`needs its faces against ${key}`, async () => {
      assert.match((await called(key, 13)).played, /^refused: .*each face/);
      await (await called(key, '[5, 4]')).notes.has('Brute', { hp });
    });
  }
});

describe('Healing that comes by itself', () => {
  for (const [key, harms, time, values] of [
    ['regeneration: 5', ['12'], 'round', { hp: 30, nonlethal: 7 }],
    ['regeneration: 5', ['12 fire'], 'round', { hp: 18, nonlethal: 0 }],
    ['regeneration: 5', ['45'], 'wait 3 rounds', { hp: 30, nonlethal: 30 }],
    ['fast healing: 5', ['12'], 'round', { hp: 23 }],
    ['fast healing: 5', ['12', '3 nonlethal'], 'round', { hp: 20, nonlethal: 0 }],
    ['fast healing: 5', ['12'], 'wait 1 minute', { hp: 30 }],
    ['fast healing: 5', ['40'], 'round', { hp: -10 }],
  ] as const) {
    it(`with ${key} after ${harms.join(' and ')} damage and "${time}"`, async () => {
      const notes = arena(brute(key));
      await notes.plays(...harms.map((harm) => `Brute: take ${harm} damage`), time);
      await notes.has('Brute', values);
    });
  }
});

describe('Temporary hit points', () => {
  const [SHORT, LONG] = ['gain 5 temporary hp for 1 minute', 'gain 8 temporary hp for 1 hour'];
  for (const [requests, hp, left] of [
    [['gain 8 temporary hit points', 'take 6 damage'], 40, 2],
    [['gain 8 temporary hp', 'take 11 damage', 'regain 9'], 40, 0],
    [['take 9 damage', SHORT, 'take 2 damage', 'wait 1 minute'], 31, 0],
    [[SHORT, LONG, 'wait 1 minute'], 40, 8],
    [[LONG, SHORT, 'take 4 damage', 'wait 1 minute'], 40, 8],
    [[SHORT, LONG, 'take 7 damage', 'wait 1 minute'], 40, 6],
    [[SHORT, LONG, 'take 4 damage', 'wait 1 hour'], 40, 0],
    [[SHORT, 'take 5 damage', 'gain 3 temporary hp', 'wait 1 minute'], 40, 3],
  ] as const) {
    it(`are ${left} after: ${requests.join(', ')}`, async () => {
      const notes = arena();
      await notes.plays(...requests.map((each) => (/^wait/.test(each) ? each : `Ann: ${each}`)));
      await notes.has('Ann', { hp, 'temporary hp': left });
      assert.deepEqual(await notes.conditions('Ann'), []);
    });
  }
});

describe('Harm to abilities and levels', () => {
  for (const [ability, score, condition] of [
    ['str', 16, 'helpless'],
    ['dex', 14, 'paralyzed'],
    ['con', 12, 'dead'],
    ['wis', 10, 'unconscious'],
  ] as const) {
    it(`leaves someone ${condition} with no ${ability}`, async () => {
      const notes = arena();
      await notes.plays(`Ann: take ${score - 1} ${ability} damage`);
      assert.deepEqual(await notes.conditions('Ann'), []);
      await notes.plays(`Ann: take 1 ${ability} drain`);
      assert.deepEqual(await notes.conditions('Ann'), [condition]);
      await notes.refuses('Ann: attack longsword vs 10', new RegExp(condition));
    });
  }

  for (const [name, request, values] of [
    ['Ann', 'take 4 con damage', { hp: 40 - 12, 'max hp': 28, fort: 4 }],
    ['Brute', 'take 4 con damage', { hp: 30 - 8, 'max hp': 22, fort: 5 }],
    ['Brute', 'take 15 con damage', { hp: 4, 'max hp': 4 }],
    ['Brute', 'take 6 dex damage', { ac: 14, ref: 1 }],
    ['Ann', 'gain 2 negative levels', { hp: 30, 'max hp': 30, will: 0 }],
    ['Brute', 'gain a negative level', { hp: 25, fort: 6 }],
  ] as const) {
    it(`changes what follows: ${name}: ${request}`, async () => {
      const notes = arena(brute());
      await notes.plays(`${name}: ${request}`);
      await notes.has(name, values);
    });
  }

  it("mends a point of damage with a night's rest, and no drain", async () => {
    const notes = arena();
    await notes.plays('Ann: take 3 str damage', 'Ann: take 2 str drain', 'Ann: rest 8 hours');
    await notes.has('Ann', { str: 16 - 2 - 2 });
  });
});
