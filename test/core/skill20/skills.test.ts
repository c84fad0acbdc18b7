import assert from 'node:assert/strict';
import { character } from '../fixture';
import { ann, annUnder, earned, FACES, hoverOn, priceOf } from './heroes';

const climber = (...lines) => ann('skills: { Climb: 4 }', ...lines);
const climbs = (notes, terms, ...faces) =>
  earned(notes, 'climb hashes', `Ann: Climb ${terms}`, ...faces);

describe('Skill20 skill hashes', () => {
  it('are 1 for a success on 15 to 19 and 2 on a 20: 0.35 a check', async () => {
    for (const dc of [10, 19]) {
      const all = [];
      for (const face of FACES) all.push(await climbs(climber(), `vs ${dc}`, face));
      assert.deepEqual(all, [...Array(14).fill(0), 1, 1, 1, 1, 1, 2]);
    }
  });

  for (const [why, terms, faces, hashes] of [
    ['+4 against DC 9 is trivial, even on a 20', 'vs 9', [20], 0],
    ['a circumstance can make a check trivial', '+2 rope vs 11', [20], 0],
    ['a penalty can make it count', '-1 rain vs 9', [20], 2],
    ['a rolled bonus counts as it falls, high', '+1d4 vs 12', [20, 3], 0],
    ['a rolled bonus counts as it falls, low', '+1d4 vs 12', [20, 2], 2],
    ['a high die that fails earns nothing', 'vs 25', [20], 0],
    ['taking 10 earns nothing', 'take 10 vs 14', [], 0],
    ['taking 20 earns nothing', 'take 20 vs 24', [], 0],
    ['a check with no target earns nothing', '', [20], 0],
  ]) {
    it(why, async () => assert.equal(await climbs(climber(), terms, ...faces), hashes));
  }

  it('go to a skill that the block does not list, and to its speciality', async () => {
    const notes = ann();
    await notes.say('Ann: Craft (pots) vs 15', 20);
    await notes.has('Ann', { 'craft (pots) hashes': 2, 'craft hashes': 0 });
  });

  it('are earned by first aid', async () => {
    const notes = ann();
    await notes.say('Mira: take 9 damage');
    assert.equal(await earned(notes, 'heal hashes', 'Ann: first aid Mira', 15), 1);
  });
});

describe('Skill20 ranks', () => {
  it('cost 20, then 10 up to the tenth, then 20', async () => {
    const prices = [];
    for (const ranks of [0, 1, 9, 10, 30])
      prices.push(await priceOf(ann(`skills: { Climb: ${ranks} }`), 'Climb'));
    assert.deepEqual(prices, [20, 10, 10, 20, 20]);
  });

  for (const [int, hashes] of [
    [10, 110],
    [18, 70],
    [8, 120],
  ]) {
    it(`cost ${hashes} hashes from none to ten at Intelligence ${int}`, async () => {
      const notes = ann(`int: ${int}`);
      await notes.say(`Ann: award ${hashes - 1} hashes to Climb`);
      await notes.has('Ann', { climb: 9 });
      await notes.say('Ann: award 1 hash to Climb');
      await notes.has('Ann', { climb: 10, 'climb hashes': 0, str: 11 });
    });
  }

  for (const [race, learning] of [
    ['human', 2],
    ["Nef'Ausher", 3],
    ['nef’ausher', 3],
    ['elf', 1],
  ]) {
    it(`are ${learning} cheaper for ${race} with Intelligence 12`, async () => {
      const notes = climber(`race: ${race}`, 'int: 12');
      await notes.has('Ann', { 'learning modifier': learning });
      assert.equal(await priceOf(notes, 'Climb'), 10 - learning);
      assert.equal(await priceOf(notes, 'Strength'), 10);
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it("take a race's bonus from the campaign block", async () => {
    const house = 'races: { kobold: { learning: 3 }, human: { learning: 0 } }';
    await annUnder(house, 'race: kobold').has('Ann', { 'learning modifier': 3 });
    await annUnder(house, 'race: human').has('Ann', { 'learning modifier': 0 });
  });

  it('heed lasting Intelligence only', async () => {
    const notes = climber();
    await notes.say('Ann: take 4 int damage');
    assert.equal(await priceOf(notes, 'Climb'), 10);
    await notes.say('Ann: adjust int +2');
    assert.equal(await priceOf(notes, 'Climb'), 9);
  });

  it('are never free', async () => {
    assert.equal(await priceOf(climber('int: 40'), 'Climb'), 1);
    const notes = annUnder('options: { least rank price: 4 }', 'int: 40', 'skills: { Climb: 4 }');
    assert.equal(await priceOf(notes, 'Climb'), 4);
  });
});

describe('Skill20 trainers', () => {
  it('double the hashes with five more ranks, and not with four', async () => {
    const taught = (notes, face) => climbs(notes, 'vs 12 taught by Mira', face);
    assert.equal(await taught(climber(), 14), 0);
    assert.equal(await taught(climber(), 15), 2);
    assert.equal(await taught(climber(), 20), 4);
    assert.equal(await taught(ann('skills: { Climb: 5 }'), 15), 1);
    assert.match(
      await hoverOn(ann('skills: { Climb: 5 }'), 'Climb vs 12 taught by Mira'),
      /Mira has 9 ranks, and needs 10/,
    );
  });

  it('add nothing to a trivial check', async () => {
    assert.equal(await climbs(climber(), 'trained by Mira vs 9', 20), 0);
  });

  it('can make every success pay', async () => {
    const notes = annUnder('options: { trainer: every success }', 'skills: { Climb: 4 }');
    const all = [];
    for (const face of [7, 8, 15, 20]) all.push(await climbs(notes, 'vs 12 taught by Mira', face));
    assert.deepEqual(all, [0, 2, 2, 4]);
    assert.equal(await climbs(notes, 'vs 9 taught by Mira', 15), 0);
    assert.equal(await climbs(notes, 'vs 12', 8), 0);
  });

  it('open a skill that needs training', async () => {
    const notes = ann();
    assert.match(await notes.say('Ann: Open Lock vs 15'), /^refused: Open Lock needs training/);
    assert.match(await notes.say('Ann: Open Lock vs 15 taught by Mira', 15), /hashes \+2/);
  });

  it('still count in a tiebreak', async () => {
    const notes = climber();
    const line = 'Ann: Climb taught by Mira vs Ogre: Spot +2';
    assert.equal(await earned(notes, 'climb hashes', line, 15, 15, 16, 12), 2);
  });

  it('may be a monster, whose printed total counts as ranks', async () => {
    assert.equal(await climbs(climber(), 'vs 12 taught by Ogre', 15), 2);
  });

  it('need ranks, and must be someone else', async () => {
    const notes = climber();
    notes.write(
      notes.text() +
        character('name: Dim', 'system: use', 'classes: { rogue: 9 }', 'skills: { Climb: expert }'),
    );
    assert.match(await hoverOn(notes, 'Climb vs 12 taught by Dim'), /not counted in ranks/);
    assert.match(await notes.say('Ann: Climb vs 12 taught by Ann'), /^refused: .*someone else/);
  });
});
