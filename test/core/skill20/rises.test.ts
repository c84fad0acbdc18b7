import assert from 'node:assert/strict';
import { ann, annUnder, earned, priceOf } from './heroes';

describe('Skill20 rises', () => {
  it('cascade from a rank to a score, and are announced', async () => {
    const notes = ann('skills: { Climb: 4 }', 'hashes: { Climb: 9, str: 9 }');
    const before = notes.text();
    assert.equal(
      await notes.say('Ann: Climb vs 18', 20),
      'Ann: Climb vs 18 => [20] + 4 ranks = 24 success "Climb rises to 5; Strength rises to 11" ' +
        '{Climb hashes +2, Climb hashes -10, Climb 4 -> 5, str hashes +1, str hashes -10, str 10 -> 11}',
    );
    await notes.has('Ann', { climb: 5, 'climb hashes': 1, str: 11, 'str hashes': 0 });
    assert.deepEqual(await notes.problems(), []);
    notes.write(before);
    await notes.has('Ann', { climb: 4, 'climb hashes': 9, str: 10, 'str hashes': 9 });
  });

  it('go on through Intelligence to a rank that has become cheap enough', async () => {
    const notes = ann(
      'int: 11',
      'skills: { Search: 1, Swim: 1 }',
      'hashes: { Search: 9, Intelligence: 9, Swim: 9 }',
    );
    await notes.say('Ann: Search vs 15', 15);
    await notes.has('Ann', { search: 2, int: 12, swim: 2, 'swim hashes': 0 });
    await notes.has('Ann', { 'str hashes': 0, 'con hashes': 1 });
  });

  it('count once when the GM also edits the rank in the block', async () => {
    const notes = ann('skills: { Jump: 4 }', 'hashes: { Jump: 9 }');
    await notes.say('Ann: Jump vs 18', 15);
    notes.write(notes.text().replace('Jump: 4', 'Jump: 5'));
    await notes.has('Ann', { jump: 5, 'jump hashes': 0 });
  });

  it('get a warning when the hashes that paid for them are gone', async () => {
    const notes = ann('skills: { Jump: 4 }', 'hashes: { Jump: 9 }');
    await notes.say('Ann: Jump vs 18', 15);
    notes.write(notes.text().replace('Jump: 9', 'Jump: 3'));
    assert.match((await notes.problems()).join(), /edited-value "3".*leaves -6 Jump hashes/);
  });
});

describe('Skill20 abilities', () => {
  it('cost 10 hashes up to 20, and 20 after', async () => {
    assert.equal(await priceOf(ann('str: 19'), 'Strength'), 10);
    assert.equal(await priceOf(ann('str: 20'), 'Strength'), 20);
  });

  it('earn a hash from any check that is not trivial, pass or fail', async () => {
    const wis = (request, face) => earned(ann(), 'wis hashes', `Ann: ${request}`, face);
    assert.equal(await wis('Wis vs 6', 1), 1);
    assert.equal(await wis('Wisdom check vs 6', 20), 1);
    assert.equal(await wis('Wis vs 5', 20), 0);
    assert.equal(await wis('Spot vs 15', 20), 0);
    assert.equal(await earned(ann(), 'dex hashes', 'Ann: initiative', 20), 0);
  });
});

describe('Skill20 saves', () => {
  for (const [dc, face, hashes] of [
    [12, 12, 1],
    [12, 11, 0],
    [12, 20, 2],
    [12, 1, 2],
    [30, 20, 2],
    [5, 20, 0],
    [5, 1, 0],
  ]) {
    it(`earn ${hashes} on a ${face} against DC ${dc}`, async () => {
      assert.equal(await earned(ann(), 'will hashes', `Ann: Will vs ${dc}`, face), hashes);
    });
  }

  it('earn their hash against damage too', async () => {
    const notes = ann('hp: 20');
    await notes.say('Ann: Ref vs 12 half 2d6', 12, 4, 4);
    await notes.has('Ann', { 'ref hashes': 1, hp: 16, 'hits taken': 1 });
  });

  for (const [save, title, ability] of [
    ['fort', 'Fortitude', 'con'],
    ['ref', 'Reflex', 'dex'],
    ['will', 'Will', 'wis'],
  ]) {
    it(`give ${ability} a hash when ${title} rises`, async () => {
      const notes = ann(`${ability}: 14`, `saves: { ${save}: 2 }`, `hashes: { ${save}: 9 }`);
      assert.match(
        await notes.say(`Ann: ${save} vs 15`, 11),
        new RegExp(`"base ${title} rises to \\+3"`),
      );
      await notes.has('Ann', { [`base ${save}`]: 3, [save]: 5, [`${ability} hashes`]: 1 });
    });
  }

  it('cost 10 up to +10 and 20 after, or what the options say', async () => {
    const prices = async (options) => {
      const notes = annUnder(`options: { ${options} }`, 'saves: { ref: 9, will: 10 }');
      return [await priceOf(notes, 'Reflex'), await priceOf(notes, 'Will')];
    };
    assert.deepEqual(await prices(''), [10, 20]);
    assert.deepEqual(await prices('save hashes: 6, high save hashes: 10'), [6, 10]);
  });
});

describe("A Skill20 GM's grants", () => {
  for (const [request, name] of [
    ['award 3 hashes to Climb', 'climb'],
    ['award 3 Strength hashes', 'str'],
    ['award 3 to Reflex', 'ref'],
    ['award 3 hashes in BAB', 'bab'],
    ['award 3 hashes to wizard', 'wizard'],
    ['award 3 hashes to Craft (hats)', 'craft (hats)'],
    ['adjust Climb hashes +3', 'climb'],
  ]) {
    it(request, async () => {
      const notes = ann('int: 12', 'caster levels: { wizard: 1 }');
      await notes.say(`Ann: ${request}`);
      await notes.has('Ann', { [`${name} hashes`]: 3 });
    });
  }

  it('give a rank, a base save or a first caster level outright', async () => {
    const notes = ann('cha: 12');
    for (const what of ['Climb +2', 'base will +1', 'sorcerer +1'])
      await notes.say(`Ann: adjust ${what}`);
    await notes.has('Ann', { climb: 2, will: 1, sorcerer: 1, 'str hashes': 0, 'cha hashes': 0 });
    assert.match(await notes.say('Ann: cast Sleep level 1'), /sorcerer hashes \+1/);
    assert.deepEqual(await notes.problems(), []);
  });

  it('hold no XP', async () => {
    assert.equal(await ann().say('Ann: award 300 xp'), 'Ann: award 300 xp => "Skill20 has no XP"');
  });

  for (const [request, message] of [
    ['award 3 hashes', /"award 3 hashes to Climb"/],
    ['award 3 to bard', /"adjust bard \+1"/],
    ['award 3 to Clmb', /Did you mean "Climb"/],
    ['award 3 to Climb (trees)', /no specialities/],
    ['award 5000 to Climb', /1,000 hashes at most/],
    ['adjust Climb -1', /cannot go below 0/],
  ]) {
    it(`refuse "${request}"`, async () => {
      const played = await ann().say(`Ann: ${request}`);
      assert.match(played, /^refused/);
      assert.match(played, message);
    });
  }
});
