import assert from 'node:assert/strict';
import { arena, statBlock } from './arena';

const LIVING = { Abilities: 'Str 12, Dex 14, Con 10, Int 10, Wis 10, Cha 10' };
const facing = (type, rows = {}, ...paragraphs) =>
  arena(
    statBlock(
      'Foe',
      type,
      { ...(/Undead|Construct/.test(type) ? {} : LIVING), ...rows },
      ...paragraphs,
    ),
  );

describe("A creature's type", () => {
  const CONDITIONS = ['asleep', 'paralyzed', 'stunned', 'shaken', 'fatigued'];
  for (const [type, held, critical, atZero] of [
    ['Medium Undead', [], false, ['destroyed', 'dead']],
    ['Large Construct', [], false, ['destroyed', 'dead']],
    ['Large Elemental (Earth)', ['shaken', 'fatigued'], false, ['disabled']],
    ['Large Plant', ['fatigued'], false, ['disabled']],
    ['Large Dragon', ['stunned', 'shaken', 'fatigued'], true, ['disabled']],
    ['Medium Vermin', ['asleep', 'paralyzed', 'stunned', 'fatigued'], true, ['disabled']],
    ['Large Giant', CONDITIONS, true, ['disabled']],
  ] as const) {
    it(`decides what befalls a ${type}`, async () => {
      const notes = facing(type);
      await notes.plays(...CONDITIONS.map((condition) => `Foe 1: gain ${condition}`));
      assert.deepEqual(await notes.conditions('Foe 1'), held);
      await notes.plays(`Ann: attack longsword vs Foe 2 # 19,15,5${critical ? ',5' : ''}`);
      await notes.has('Foe 2', { hp: critical ? 24 : 32 });
      await notes.plays('Foe 3: take 40 damage');
      assert.deepEqual(await notes.conditions('Foe 3'), atZero);
    });
  }

  for (const [type, request, values] of [
    ['Medium Undead', 'Foe: take 5 nonlethal damage', { nonlethal: 0 }],
    ['Medium Undead', 'Foe: take 4 str damage', { str: 12 }],
    ['Medium Undead', 'Foe: take 4 wis damage', { wis: 6 }],
    ['Medium Undead', 'Foe: take 4 wis drain', { wis: 10 }],
    ['Medium Undead', 'Foe: gain a negative level', { hp: 40 }],
    ['Medium Undead', 'Foe: take 9 negative energy damage', { hp: 40 }],
    ['Medium Undead', 'Foe: take 9 positive energy damage', { hp: 31 }],
    ['Medium Undead', 'Foe: Fort vs poison DC 30 negates 4 dex', { dex: 14 }],
    ['Large Construct', 'Foe: take 4 wis damage', { wis: 10 }],
    ['Large Giant (Fire)', 'Foe: take 9 fire + 10 cold damage', { hp: 25 }],
    ['Large Giant (Cold)', 'Foe: take 9 fire + 10 cold damage', { hp: 27 }],
    ['Tiny Animal (Swarm)', 'Ann: attack longsword vs Foe # 15,5', { hp: 36 }],
    ['Tiny Animal (Swarm)', 'Ann: attack heavy mace vs Foe # 15,5', { hp: 32 }],
    ['Fine Vermin (Swarm)', 'Ann: attack battleaxe vs Foe # 15,5,4', { hp: 36 }],
    ['Fine Vermin (Swarm)', 'Foe: Ref vs 30 half 10 fire # 5', { hp: 25 }],
    ['Medium Undead (Incorporeal)', 'Ann: attack longsword vs Foe # 15,5', { hp: 40 }],
    ['Medium Undead (Incorporeal)', 'Ann: attack battleaxe vs Foe # 15,50', { hp: 40 }],
    ['Medium Undead (Incorporeal)', 'Ann: attack battleaxe vs Foe # 15,51,5,4', { hp: 27 }],
    ['Medium Undead (Incorporeal)', 'Ann: attack rapier vs Foe # 15,5', { hp: 31 }],
    ['Large Ooze', 'Ann: attack longsword flanking vs Foe # 2', { hp: 40 }],
  ] as const) {
    it(`meets "${request}" as a ${type}`, async () => {
      const notes = facing(type);
      await notes.plays(request);
      await notes.has('Foe', values);
    });
  }

  it('gives the undead Charisma for Concentration', async () => {
    const notes = facing('Medium Undead', { Abilities: 'Str 9, Dex 9, Con —, Wis 10, Cha 16' });
    assert.match(await notes.plays('Foe: Concentration vs 10 # 9'), /\[9\] \+ 3 cha/);
  });

  for (const [request, ability] of [
    ['Str', 'Strength'],
    ['Con', 'Constitution'],
    ['Int', 'Intelligence'],
    ['Ref', 'Dexterity'],
  ]) {
    it(`fails ${request} with no ${ability} score`, async () => {
      const notes = facing('Large Construct', { Abilities: 'Str —, Dex —, Con —, Int —, Wis 9' });
      assert.match(
        await notes.plays(`Foe: ${request} vs 5 # 19`),
        new RegExp(`failure "Foe has no ${ability}"`),
      );
    });
  }
});

describe('A creature that turns to mist', () => {
  it('stops at 0 hit points, and neither heals nor fights there', async () => {
    const notes = facing(
      'Medium Undead',
      { 'Special Qualities': 'Fast healing 2' },
      '**Fast Healing (Ex):** It heals 2 points a round. At 0 hit points it flees in gaseous form.',
    );
    assert.match(await notes.plays('Foe: take 55 damage'), /turns to mist; Foe is down/);
    await notes.plays('Foe: take 5 damage', 'round');
    await notes.has('Foe', { hp: 0 });
    await notes.refuses('Foe: attack vs Ann', /gaseous/);
    await notes.plays('Foe: regain 1', 'round');
    await notes.has('Foe', { hp: 3 });
  });
});

describe('A quality that is not applied', () => {
  for (const [quality, paragraph, named] of [
    ['Stony calm', '', /stony calm/i],
    [
      'Regeneration 5',
      '**Regeneration (Ex):** It takes normal damage from fire. It regenerates only if it is wet.',
      /only if it is wet/,
    ],
    [
      'Fast healing 5',
      '**Fast Healing (Ex):** It mends each round. Wounds from chaotic weapons heal at the normal rate.',
      /exceptions to its fast healing/i,
    ],
    [
      'Immunity to magic',
      '**Immunity to Magic (Ex):** Few spells touch it. Lightning slows it, and fire heals it.',
      /exceptions to its immunity to magic/i,
    ],
  ] as const) {
    it(`is named on the sheet and in each hover that it bears on: ${quality}`, async () => {
      const notes = facing('Large Giant', { 'Special Qualities': quality }, paragraph);
      const rows = (await notes.character('Foe')).sheet.sections.flatMap(({ rows }) => rows);
      assert.equal(rows.find(({ label }) => named.test(label))?.note, 'yours to apply');
      for (const request of ['Ann: attack rapier vs Foe', 'Foe: Will vs 9', 'Foe: take 5 damage'])
        assert.match(await notes.explains(request), named);
    });
  }

  for (const request of ['Foe: Ref vs 15 half 6d6 fire', 'Foe: take 9 fire damage']) {
    it(`leaves the GM to say whether "${request}" is a spell`, async () => {
      const golem = facing('Large Construct', { 'Special Qualities': 'Immunity to magic' });
      assert.match(await golem.explains(request), /Immune to magic/);
      assert.match(
        await facing('Small Undead (Incorporeal)').explains(request),
        /half of the time/,
      );
    });
  }
});
