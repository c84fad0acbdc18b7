import assert from 'node:assert/strict';
import { hal, ladderOf, pip, plays, refuses, table } from './heroes';

describe("A GM's own Legendary Heroes", () => {
  it('skills are learned and taught like any other, or are basic', async () => {
    const notes = table(
      'skills: { Lore: [rea, pre, con], Haggle: { abilities: [dex, rea, pre], basic: yes } }',
      pip(),
      hal('Lore: 0, Mentour (Lore): 0'),
    );
    await plays(notes, 'Pip: Haggle vs 10', [], '13 effort = 13 success');
    await refuses(notes, 'Pip: Lore vs 10', /not learned Lore/);
    await notes.say('Hal: teach Pip Lore 50 hours');
    await plays(notes, 'Pip: Lore vs 10', [], '11 effort = 11 success');
  });

  it('weapons have a ladder, and a built-in changes only as stated', async () => {
    const notes = table(
      'weapons:',
      '  Handaxe: { abilities: [str, dex, con], dv: 10, damage: 2d6, per die: 5, one-handed: yes }',
      '  Dagger: { off-hand: 2 }',
      pip('Handaxe: 0, Dagger: 0'),
    );
    assert.deepEqual(await ladderOf(notes, 'Pip: attack Handaxe off-hand'), [
      ['▸ 15', '2d6', '12', '66.7%'],
    ]);
    const [lowest] = await ladderOf(notes, 'Pip: attack Dagger off-hand');
    assert.deepEqual(lowest, ['▸ 7', '1d6', '7', '100%']);
  });

  it('armour and shields meet a hit together', async () => {
    const notes = table(
      'armour:',
      '  Chainmail: { abilities: [str, dex, con], dv: 12, dice: 2d6, per die: 6 }',
      '  Targe: { abilities: [str, dex, con], dv: 8, dice: 1d4, shield: yes }',
      pip('Chainmail: 0, Targe: 0'),
    );
    await notes.say('Pip: take 12 damage with Chainmail and Targe', 1, 2, 4);
    await notes.has('Pip', { hp: 10 });
  });

  it('spells may have no dice, and be countered', async () => {
    const notes = table(
      'spells: { Sleep: { abilities: [rea, pre, con], dv: 12, range: 30 ft, range step: +2 per 10 ft } }',
      pip('Sleep: 3'),
      hal(),
    );
    await plays(
      notes,
      'Pip: cast Sleep range 40 ft on Hal: Will Power',
      [2],
      '11 effort + 3 skill = 14 success',
      'counter => [2] + 11 effort = 13 failure',
    );
  });

  it('crafts make their own wares', async () => {
    const notes = table(
      'skills: { Craft (Pottery): { abilities: [dex, rea, pre], dv: 10, hours: 3, per dv: 1 } }',
      'crafts: { jug: { craft: pottery, hours: 9 } }',
      pip('Craft (Pottery): 0'),
    );
    assert.match(await notes.say('Pip: craft jug vs 12'), /"4 hours left"/);
  });

  it('items and conditions change skills and scores', async () => {
    const notes = table(
      'items: { Picks: { Tinker: +2 } }',
      'conditions: { drunk: { dex: -2 } }',
      pip('Tinker: 0', 'items: [Picks]'),
    );
    await notes.say('Pip: gain drunk');
    await plays(notes, 'Pip: Tinker vs 13', [], '11 effort + 2 picks = 13 success');
    await notes.has('Pip', { 'stamina per burst': 23 });
  });

  for (const [definition, problem] of [
    ['skills: { Lore: [rea, pre] }', /needs three abilities/],
    ['weapons: { Club: { abilities: [str, dex, con], dice: 1d6 } }', /needs its lowest DV/],
    ['spells: { Cure: { range step: far } }', /"\+3 per 10 ft"/],
    ['crafts: { jug: { craft: pottery, hours: 9 } }', /needs a known craft/],
  ] as const) {
    it(`fault is marked in ${definition}`, () => table(definition).onlyProblem(problem));
  }
});
