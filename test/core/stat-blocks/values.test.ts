import assert from 'node:assert/strict';
import { DIMWIT, Notes } from '../fixture';
import { mudgrub } from './creatures';

const grub = (changes = {}) => new Notes(`${mudgrub(changes)}\n${DIMWIT}`);
const armed = (full, single = undefined) => grub({ Attack: single, 'Full Attack': full });
const mean = async (notes, request) =>
  (await notes.forecast(`Mudgrub: ${request}`)).odds.distribution.mean;
const bonus = async (notes, request) => Math.round((await mean(notes, request)) - 10.5);
const bonuses = (played) =>
  [...played.matchAll(/\[2\].* = (-?\d+) miss/g)].map(([, total]) => Number(total) - 2);

describe("A stat block's attacks", () => {
  for (const [single, full, weapon, expected] of [
    ['Claw +5 melee (1d6)', '2 claws +5 melee (1d6) and bite –1 melee (1)', 'claw', [5, 5, -1]],
    ['Hoof +4 melee (1d4)', 'Two hooves +4 melee* (1d4)', 'hoof', [4, 4]],
    ['+1 icy maul +11 melee (1d10)', '+1 icy maul +11/+6 melee (1d10)', 'maul', [11, 6]],
    ['Bite +7 melee (2d6)', 'Bite +7 melee (2d6), bite+6 melee (1d8)', 'bite', [7, 6]],
    ['Axe +9 melee (1d8)', 'Axe +7/+2 melee (1d8) and gore +3 melee (1d6)', 'axe', [7, 2, 3]],
    [
      '',
      'Slam +3 melee (1d6)); or composite longbow (+2 Str bonus) +8/+3 ranged (1d8+2',
      'longbow',
      [8, 3],
    ],
    ['', '3 blades +5 melee (1d6+2, 1d6+1),and 1d4 spines +1 melee (1)', 'blade', [5, 5, 5, 1]],
    ['', 'Longbow (+3 Str) +7/+2 (1d8+3/x3 plus poison (DC 14))', 'longbow', [7, 2]],
    ['', 'Slam +3 melee (1d6 and 2 wings +1 melee (1d4)', 'slam', [3, 1, 1]],
    ['Axe +9 melee (1d8)', 'Huge axe +9/+4 melee (1d8)', 'axe', [9, 4]],
    ['Fin +9 (2d6) melee', '2 fins +9 (2d6) melee, 1 horn +4 (1d8) melee', 'fin', [9, 9, 4]],
    ['', '2 barbs +3 ranged (1d4) (40 ft. range increment)', 'barb', [3, 3]],
    ['', 'Slam+2 melee, (1d6+1) or club +2 melee (1d6+1)', 'slam', [2]],
    ['', 'Claw x2 +5 melee (1d4) and feelers (3) +1 melee (1)', 'claw', [5, 5, 1, 1, 1]],
    ['', 'Composite longbow, mighty 2 +6/+1 ranged (1d8+2)', 'longbow', [6, 1]],
    ['Fang +5 melee (1d6)', 'Fang +5 melee (1d6); 2 fins +0 melee (1)', 'fang', [5, 0, 0]],
    ['Fang +5 melee (1d6)', 'Fang +5 melee (1d6); dart +1 ranged (1)', 'fang', [5]],
    [
      'Axe +5 melee (1d6) or maul +4 melee (1)',
      'Axe +5 melee (1d6); maul +4 melee (1)',
      'axe',
      [5],
    ],
    ['Fang +5 melee', 'Fang +5 melee (1d6) and fin +0 melee (1)', 'fang', [5, 0]],
    ['', 'Sling (+1 Str bonus) (1d8/19–20) +6/+1ranged (1d4)', 'sling', [6, 1]],
  ]) {
    it(`make a full attack of "${full}"`, async () => {
      const request = `Mudgrub: attack ${weapon} full vs 40`;
      const played = await armed(full, single).say(request, ...expected.map(() => 2));
      assert.deepEqual(bonuses(played), expected, played);
    });
  }

  it('keep the bonus of a single attack, and of a throw', async () => {
    const notes = armed('Dagger +2 melee (1d4)', 'Dagger +4 melee (1d4) or dagger +6 ranged (1d4)');
    assert.equal(await bonus(notes, 'attack dagger'), 4);
    assert.equal(await bonus(notes, 'attack dagger thrown'), 6);
  });

  it('share a name and a damage between "melee or ranged"', async () => {
    const notes = armed('Dagger +4 melee or +6 ranged (1d4+2)');
    assert.match(await notes.say('Mudgrub: attack dagger vs 5', 5, 3), /= 9 hit\n.*= 5$/);
    assert.match(await notes.say('Mudgrub: attack dagger thrown vs 5', 5, 3), /= 11 hit\n.*= 5$/);
  });

  it('are against touch AC for a touch, and not for a ghost touch weapon', async () => {
    const notes = armed('Ghost touch mace +3 melee (1d8) or ray +3 (1d6) ranged touch');
    assert.match(await notes.say('Mudgrub: attack mace vs Mudgrub 2', 5), /= 8 miss$/);
    assert.match(await notes.say('Mudgrub: attack ray vs Mudgrub 2', 5, 1), /= 8 hit\n/);
  });

  it('name the text that spoils a full attack', async () => {
    const notes = armed('Claw +5 melee (1d6) and tail +2 melee (1d+3)');
    assert.match(await notes.say('Mudgrub: full attack'), /tail attack cannot be read from/);
  });

  for (const damage of [
    '1d8+2 plus 1d6 fire; 19-20x3',
    '1d8+2/19–20/×3 plus 1d6 fire',
    '1d8+2 plus 1d6 fire and poison, 19-20/x3',
  ]) {
    it(`multiply only the weapon's part of "${damage}"`, async () => {
      const notes = armed(`Pick +5 melee (${damage})`);
      const played = await notes.say('Mudgrub: attack pick vs 10', 19, 10, 1, 2, 3, 4);
      assert.match(played, /damage => \[1, 2, 3\] \+ 6 \+ \[4\] fire = 16$/);
    });
  }

  for (const damage of ['(1d8+2)/x3', '(1d8+2/\ufffd3)', '(1d8+2/\uf0b43)']) {
    it(`find the multiplier in ${JSON.stringify(damage)}`, async () => {
      const notes = armed(`Pick +5 melee ${damage}`);
      const played = await notes.say('Mudgrub: attack pick vs 10', 20, 10, 1, 2, 3);
      assert.match(played, /damage => \[1, 2, 3\] \+ 6 = 12$/);
    });
  }

  it('take from the Full Attack a damage that the Attack leaves out', async () => {
    const notes = armed('Fang +5 melee (1d6+1)', 'Fang +5 melee');
    assert.match(await notes.say('Mudgrub: attack fang vs 5', 5, 3), /damage => .* = 4$/);
  });

  it('roll extra dice that are of one kind or another', async () => {
    const notes = armed('Horn +5 melee (1d6 plus 2d4 acid or 2d4 cold)');
    assert.match(await notes.say('Mudgrub: attack horn vs 5', 5, 1, 2, 3), /damage => .* = 6$/);
    assert.match((await notes.forecast('Mudgrub: attack horn')).notes.join(), /acid or cold/);
  });

  it('take no hit points for damage to an ability', async () => {
    const notes = armed(
      'Incorporeal touch +3 melee (1d4 Wisdom drain) or sting +3 melee (1d6 plus 1d4 Con)',
    );
    await notes.say('Mudgrub: attack incorporeal touch vs Mudgrub 2', 5, 3);
    await notes.say('Mudgrub: attack sting vs Mudgrub 2', 15, 6, 1);
    await notes.has('Mudgrub 2', { hp: 19 - 6 - 3, 'con damage': 1, wis: 7 - 3 });
  });

  it('need no roll from a swarm', async () => {
    const notes = armed('Swarm (2d6 plus poison)', 'Swarm (2d6 plus poison)');
    assert.equal(
      await notes.say('Mudgrub: attack swarm vs Mudgrub 2', 3, 4),
      'Mudgrub: attack swarm vs Mudgrub 2 => [3, 4] = 7 "yours to apply: poison" {Mudgrub 2: hp -7}',
    );
    assert.deepEqual(await notes.problems(), []);
  });
});

describe("A stat block's figures", () => {
  for (const [printed, hp, average] of [
    ['1/2 d8+1 (3 hp)', 3, 3],
    ['2d8+2 plus 1d12+1 (18 hp)', 18, 18.5],
    ['40d12+1,000 (1,260 hp)', 1260, 1260],
    ['2d8+2', 11, 11],
  ]) {
    it(`give ${hp} hit points for "${printed}"`, async () => {
      const notes = grub({ 'Hit Dice': printed });
      await notes.has('Mudgrub', { hp });
      assert.ok(Math.abs((await mean(notes, 'roll hp')) - average) < 1e-6);
    });
  }

  it('go on taking blows when only the plain AC is given', async () => {
    const notes = grub({ 'Armor Class': '14 (+4 natural)' });
    const played = await notes.say('Mudgrub: attack claw vs Mudgrub 2', 10, 2);
    assert.match(played, /= 15 hit\n.*\{Mudgrub 2: hp -5\}$/);
    await notes.has('Mudgrub 2', { hp: 14 });
    assert.equal(await bonus(notes, 'Fort'), 5);
  });

  it('find the touch AC beyond ghost touch armour', async () => {
    const ac = '17 (+7 ghost touch mail), touch 10, flat-footed 17';
    await grub({ 'Armor Class': ac }).has('Mudgrub', { touch: 10 });
  });

  for (const [printed, ac, touch, flat] of [
    ['AC 14 (+4 natural), touch 10, flat-footed 14', 14, 10, 14],
    ['18 (–1 size, +2 Dex, +1 deflection, +4 natural, +2 heavy shield)', 18, 12, 16],
    ['13 (–1 Dex, +4 natural)', 13, 9, 13],
    ['15 (+1 Dex, +4 natural), touch 11, flat-footed — (see text)', 15, 11, 15],
  ]) {
    it(`give three ACs for "${printed}"`, async () => {
      await grub({ 'Armor Class': printed }).has('Mudgrub', { ac, touch, 'flat-footed': flat });
    });
  }

  it('give a skill that has lost its sign, and each of a choice of skills', async () => {
    const notes = grub({
      Skills: 'Craft or Profession (any one) +4, Spot 6, Hide +1, Hide +5 in mud',
    });
    await notes.has('Mudgrub', { spot: 6, hide: 1, 'profession (any one)': 4 });
  });

  it('show no score where the creature has none', async () => {
    await grub().has('Mudgrub', { int: undefined, wis: 7 });
  });

  it('halve the damage of a failed save for improved evasion', async () => {
    const notes = grub({ 'Special Qualities': 'Improved evasion, scent' });
    await notes.say('Mudgrub: Ref vs 15 half 2d6', 3, 4, 4);
    await notes.has('Mudgrub', { hp: 15 });
  });

  it('pass over links, footnotes and bonuses for one situation', async () => {
    const notes = grub({
      'Armor Class': '14 (+4 natural) or 16 (+2 shield) touch 10, flat- footed 13',
      Saves: 'Fort +5 (+9 against poison, disease), Ref +0†, Will –1',
      Skills: '[[Skills#Spot\\|Spot]] +4\\* Listen +6<sup>1</sup>, Knowledge (arcana, nature) +3;',
    });
    await notes.has('Mudgrub', { ac: 14, 'flat-footed': 13, fort: 5, ref: 0, spot: 4, listen: 6 });
    await notes.has('Mudgrub', { 'knowledge (nature)': 3 });
    assert.match(JSON.stringify((await notes.character('Mudgrub')).sheet), /\+9 against poison/);
  });

  for (const [changes, request, message] of [
    [
      { 'Armor Class': 'varies' },
      'DimWit: attack unarmed vs Mudgrub',
      /AC cannot be read from "varies"/,
    ],
    [
      { 'Armor Class': '14, touch low' },
      'DimWit: attack unarmed touch vs Mudgrub',
      /touch AC cannot be read/,
    ],
    [{ Skills: 'Spot +2, Spot +5' }, 'Mudgrub: Spot', /read from "Spot \+2 and Spot \+5"/],
    [{ Initiative: 'last' }, 'Mudgrub: initiative', /initiative cannot be read from "last"/],
    [{ Saves: 'Fort +5, Ref +1O' }, 'Mudgrub: Ref', /Reflex save cannot be read from "\+1O"/],
    [{ Abilities: 'Str l7, Dex 8' }, 'Mudgrub: Str', /Strength cannot be read from "l7"/],
    [{ Abilities: undefined }, 'Mudgrub: Jump', /Strength is not given/],
    [{ Skills: 'Climb +7, Spot +x' }, 'Mudgrub: Spot', /Spot cannot be read from "Spot \+x"/],
    [{ Skills: 'as its master' }, 'Mudgrub: Spot', /Spot cannot be read from "as its master"/],
    [{ Attack: 'Tail +2 melee (1d+3)' }, 'Mudgrub: attack tail', /tail attack cannot be read/],
    [{ 'Hit Dice': 'many (19 hp)' }, 'Mudgrub: roll hp', /hit dice cannot be read/],
    [{ 'Hit Dice': 'as host' }, 'Mudgrub: take 3 damage', /hit dice cannot be read from .*as host/],
  ]) {
    it(`report ${JSON.stringify(changes)} at "${request}", and play on`, async () => {
      const notes = grub(changes);
      assert.deepEqual(await notes.problems(), []);
      assert.match(await notes.say(request), message);
      assert.equal(await bonus(notes, 'Fort'), 5);
      assert.equal(await bonus(notes, 'attack claw'), 5);
      await notes.character('Mudgrub');
    });
  }
});
