import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { play } from '../../../src/play/play';
import { character, near, Notes, roll } from '../fixture';
import { table } from './cast';

const foe = (name, ...lines) => character(`name: ${name}`, 'system: srd', 'ac: 14', ...lines);
const CAST = [
  foe('Rat', 'hp: 4', 'weapons: { 2 claws: +3 2 }', 'full attack: 2 claws'),
  foe('Wall', 'hp: 500'),
  foe('Bones', 'hp: 5', 'dr: 2/bludgeoning', 'resist: fire 1', 'immune: critical hits'),
  foe('Troll', 'hp: 5', 'regeneration: 5/fire'),
  foe('Imp', 'hp: 9', 'weapons: { sting: +5 1d3-2 plus 1d2 fire, fork: +5 1d2/19-20/x3 }'),
  character('name: Vi', 'system: pointbuy', 'abilities: { con: 3 }', 'vp: 1'),
  character('name: Ty', 'system: tier', 'classes: { wizard: 1 }', 'abilities: { con: 10 }'),
];
const notes = () => table([], ...CAST);

/** Plays the line with every face of every die, and reads the victim's sheet afterwards. */
async function bruteForce(cast: Notes, request: string, victim: string) {
  const { game } = (await cast.view())['page'].campaign;
  const [who, phrase] = request.split(/: (.*)/);
  const health = (state) => {
    const { hp = 0, vp = 0, wp = 0, nonlethal = 0 } = state.actor(victim).values();
    return hp + vp + wp - nonlethal;
  };
  const before = health(game);
  const sums = { damage: 0, fells: 0 };
  // Counts through the dice as an odometer does. A die that changes may change which follow it.
  const thrown: { face: number; highest: number }[] = [];
  do {
    let [at, chance] = [0, 1];
    const dice = (lowest, highest) => {
      chance /= highest - lowest + 1;
      return (thrown[at++] ??= { face: lowest, highest }).face;
    };
    const played = play([{ who, phrase, depth: 0 }], 0, game, { dice, stamps: () => 0 });
    if ('fault' in played) assert.fail(played.fault.message);
    sums.damage += chance * (before - health(played.game));
    sums.fells += chance * Number(played.game.fallOf(victim) !== undefined);
    while (thrown.length > 0 && ++thrown.at(-1).face > thrown.at(-1).highest) thrown.pop();
  } while (thrown.length > 0);
  return sums;
}

const oddsFor = async (cast: Notes, request, victim) =>
  (await cast.forecast(request)).blow.victims.find(({ name }) => name === victim);

describe('the hover of a blow, worked out in slices', () => {
  const REQUEST = 'Rat: full attack vs Bones';
  const typed = async () => {
    const cast = table([], ...CAST, roll(REQUEST));
    return { cast, view: await cast.view(), line: cast.lineOf(REQUEST) };
  };

  it('comes to the exact odds, however often it is put down', async () => {
    const { cast, view, line } = await typed();
    let [done, asked] = [undefined, 0];
    const everyOther = () => ++asked % 2 === 0;
    while (!done) done = await view.hovers.inSlices(line, 1, everyOther);
    const [{ damage, fells }] = done.value.content.blow.victims;
    const expected = await bruteForce(cast, REQUEST, 'Bones');
    near(damage, expected.damage, 1e-9);
    near(fells, expected.fells, 1e-9);
  });

  it('is worked out again once a block has been edited', async () => {
    const { cast, view, line } = await typed();
    await view.hovers.prepare(line, line, () => false);
    cast.write(cast.text().replace('dr: 2/bludgeoning', 'dr: 1/bludgeoning'));
    const [{ damage }] = (await cast.view()).hover(line, 1).content.blow.victims;
    near(damage, (await bruteForce(cast, REQUEST, 'Bones')).damage, 1e-9);
    assert.ok(damage > 0);
  });
});

describe('The odds of a whole blow', () => {
  for (const [request, victim, ...before] of [
    ['Ann: attack dagger vs Rat', 'Rat'],
    ['Ann: attack dagger damage +1d2 fire vs Bones', 'Bones'],
    ['Imp: attack fork damage +1d2 fire vs Troll', 'Troll', 'Troll: take 2 damage'],
    ['Imp: attack sting vs Rat', 'Rat'],
    ['Rat 2: attack claws +8 vs Rat', 'Rat', 'Rat: gain invisible', 'Rat: take 1'],
    ['Imp: attack fork vs Rat', 'Rat', 'Rat: gain 2 temporary hp'],
    ['Rat: full attack vs Rat 2', 'Rat 2', 'Rat 2: take 1 damage'],
    ['Rat: full attack vs Vi', 'Vi'],
    ['Rat 1-2: attack claws vs Bo', 'Bo', 'Bo: take 17 damage'],
    ['Bo: Ref vs 14 half 2d4 fire', 'Bo', 'Bo: take 15 damage'],
    ['Ann, Bo: Ref vs 14 half 1d4', 'Ann', 'Ann: take 38 damage'],
  ]) {
    it(`agree with playing every face of ${request}`, async () => {
      const cast = notes();
      for (const line of before) assert.doesNotMatch(await cast.say(line), /^refused/);
      const [odds, truth] = [
        await oddsFor(cast, request, victim),
        await bruteForce(cast, request, victim),
      ];
      assert.ok(truth.damage > 0);
      near(odds.damage, truth.damage, 1e-9);
      near(odds.fells, truth.fells, 1e-9);
    }).timeout(60_000);
  }

  // +9 hits AC 14 on 5 or more, and +4 on 10 or more. 1d8+3 averages 7.5, and threatens on 19.
  const [first, second] = [0.8, 0.55].map((hit) => 7.5 * (hit + 0.1 * hit));

  it('add up the attacks of a full attack', async () => {
    const { damage, fells } = await oddsFor(notes(), 'Ann: full attack longsword Wall', 'Wall');
    near(damage, first + second, 1e-9);
    assert.equal(fells, 0);
  });

  it('give the damage alone against an AC', async () => {
    const { damage, fells } = await oddsFor(notes(), 'Ann: attack longsword vs 14', undefined);
    near(damage, first, 1e-9);
    assert.equal(fells, undefined);
  });

  it('count the damage that a Tier character must soak', async () => {
    const { blow } = await notes().forecast('Rat: attack claws vs Ty');
    // +3 hits AC 10 on 7 or more, and a critical hit on Ty multiplies nothing.
    near(blow.victims[0].damage, 0.7 * 2, 1e-9);
    assert.equal(blow.estimate, undefined);
  });

  it('are an estimate where exact ones would take too long', async () => {
    const { blow } = await notes().forecast('Wall: take 1d1000000');
    assert.equal(blow.estimate, true);
    near(blow.victims[0].damage, 500_000, 50_000);
  });

  it('are left out of a check', async () =>
    assert.equal((await notes().forecast('Ann: Hide vs Ogre')).blow, undefined));
});

describe('The hover of an attack', () => {
  it('begins with the answer, and says what the defences take off', async () => {
    const request = 'Ann: attack dagger damage +1d2 fire vs Bones';
    const hover = await table([], ...CAST, roll(request)).hover(request);
    // 80% of (1d4+3 - 2) + (1d2 - 1). Only a 4 and a 2 take Bones below 0.
    assert.match(
      hover,
      /^\*\*80%\*\* to hit\s+\*\*3\.2\*\* damage on average, \*\*10%\*\* to fell Bones/,
    );
    assert.match(
      hover,
      /1d4\+3 [a-z/]*piercing[a-z/]* \+ 1d2 fire\. On average defences take off 2\.4/,
    );
  });
});

describe('A skill with its own pool of re-rolls', () => {
  it('hovers as the skill', async () => {
    const party = readFileSync('examples/use/party.md', 'utf8');
    const hover = await new Notes(party.replace('  Move Silently:', '  Move$0 Silently:')).hover();
    assert.match(hover, /^\*\*Mira: Move Silently \+\d+/);
  });
});
