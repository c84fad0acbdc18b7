import assert from 'node:assert/strict';
import { ann, annUnder, earned, hoverOn, priceOf } from './heroes';

const WIZARD = ['int: 12', 'caster levels: { wizard: 1 }'];

describe('Skill20 caster levels', () => {
  it('take 10, 10, 15, 15 … castings: 590 from 1 to 20', async () => {
    const prices = [];
    for (let level = 1; level < 20; level++)
      prices.push(await priceOf(ann('int: 19', `caster levels: { wizard: ${level} }`), 'Wizard'));
    assert.deepEqual(prices.slice(0, 6), [10, 10, 15, 15, 20, 20]);
    assert.equal(
      prices.reduce((sum, price) => sum + price),
      590,
    );
  });

  it('go by the spells that the score allows, and are 5 with none', async () => {
    assert.equal(await priceOf(ann('int: 11', 'caster levels: { wizard: 9 }'), 'Wizard'), 10);
    assert.equal(await priceOf(ann('wis: 14', 'caster levels: { paladin: 1 }'), 'Paladin'), 5);
  });

  for (const [name, ability] of [
    ['wizard', 'int'],
    ['druid', 'wis'],
    ['sorcerer', 'cha'],
  ]) {
    it(`give a ${name} more slots and a hash of ${ability}`, async () => {
      const notes = ann(
        `${ability}: 11`,
        `caster levels: { ${name}: 1 }`,
        `hashes: { ${name}: 9 }`,
      );
      const slots = `level 1 ${name} slots`;
      const before = (await notes.character('Ann')).values[slots];
      assert.match(await notes.say('Ann: cast Light level 0'), /caster level rises to 2/);
      await notes.has('Ann', {
        [name]: 2,
        [`${name} hashes`]: 0,
        [`${ability} hashes`]: 1,
        [slots]: before + 1,
      });
    });
  }

  it('credit the class whose slot paid', async () => {
    const notes = ann('int: 12', 'wis: 12', 'caster levels: { wizard: 1, cleric: 1 }');
    assert.match(await notes.say('Ann: cast Light'), /^refused: .*"as wizard" or "as cleric"/);
    assert.match(await hoverOn(notes, 'cast Light as cleric'), /Cleric caster level has 0 of 10/);
    await notes.say('Ann: cast Light level 0 as cleric');
    await notes.has('Ann', { 'cleric hashes': 1, 'wizard hashes': 0 });
  });

  it('count cantrips unless told not to, and never items', async () => {
    const hashes = (notes, spell) => earned(notes, 'wizard hashes', `Ann: cast ${spell}`);
    const strict = annUnder('options: { cantrips count: no }', ...WIZARD);
    assert.equal(await hashes(ann(...WIZARD), 'Light level 0'), 1);
    assert.equal(await hashes(strict, 'Light level 0'), 0);
    assert.equal(await hashes(strict, 'Sleep level 1'), 1);
    assert.equal(await hashes(ann(...WIZARD), 'Sleep from wand'), 0);
  });

  it("stop with the day's slots, until a night's rest", async () => {
    const notes = ann(...WIZARD, 'spells: { Sleep: 1 }');
    await notes.say('Ann: cast Sleep');
    await notes.say('Ann: cast Sleep');
    assert.match(await notes.say('Ann: cast Sleep'), /^refused: Ann has used all 2/);
    await notes.say('Ann: rest 8 hours');
    await notes.say('Ann: cast Sleep');
    await notes.has('Ann', { 'wizard hashes': 3 });
  });
});
