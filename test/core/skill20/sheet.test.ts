import assert from 'node:assert/strict';
import { ann, sheetRow } from './heroes';

describe('A Skill20 sheet', () => {
  it('shows the way to each next rise', async () => {
    const notes = ann(
      'race: human',
      'int: 12',
      'bab: 2',
      'skills: { Climb: 4 }',
      'caster levels: { wizard: 1 }',
      'hashes: { Climb: 7, Knowledge: { nature: 2 }, str: 12, will: 1, bab: 4, wizard: 6, damage dealt: 23, hits taken: 25, hp gained: 13 }',
    );
    for (const [label, text] of [
      ['Climb hashes', '7 of 8 for rank 5'],
      ['Knowledge (nature) hashes', '2 of 18 for rank 1'],
      ['Strength hashes', '12 of 10 for a score of 11, due with the next hash'],
      ['Will hashes', '1 of 10 for a base of +1'],
      ['BAB hashes', '4 of 10 for +3'],
      ['Wizard hashes', '6 of 10 for caster level 2'],
      ['Damage dealt', '3 of 10 for a Strength hash'],
      ['Hits taken', '5 of 20 for a Constitution hash'],
      ['Hit points gained', '3 of 10 for the Constitution bonus'],
      ['Learning modifier', '+2 off the price of a rank'],
    ]) {
      const { value, note } = await sheetRow(notes, label);
      assert.equal(`${value} ${note}`, text);
    }
  });

  for (const [lines, level] of [
    [[], 1],
    [['bab: 3', 'skills: { Climb: 5 }'], 3],
    [['bab: 3', 'skills: { Climb: 9 }'], 6],
    [['bab: 3', 'caster levels: { bard: 4 }'], 4],
    [['bab: 3', 'level: 7'], 7],
  ]) {
    it(`makes level ${level} of [${lines}], which a night's rest heals`, async () => {
      const notes = ann('hp: 20', ...lines);
      await notes.say('Ann: take 10 damage');
      await notes.say('Ann: rest 8 hours');
      await notes.has('Ann', { level, hp: 10 + level });
    });
  }

  it("marks Rollbook's own values, until the block gives them", async () => {
    const reasons = async (notes, label) => JSON.stringify((await sheetRow(notes, label)).parts);
    await ann('con: 14').has('Ann', { 'max hp': 10 });
    for (const label of ['HP', 'Level', 'Will hashes'])
      assert.match(await reasons(ann(), label), /Rollbook's own/);
    for (const label of ['HP', 'Level'])
      assert.doesNotMatch(await reasons(ann('hp: 9', 'level: 2'), label), /Rollbook's own/);
  });
});

describe('A Skill20 block', () => {
  for (const [line, problem] of [
    ['hashes: { Clmb: 3 }', /^error.*Did you mean "Climb"/],
    ['caster levels: { fighter: 1 }', /^error.*A fighter casts no spells/],
    ['classes: { wizard: 3 }', /^warning.*Skill20 has no classes/],
    ['feats: [Power Attack]', /^warning.*Power Attack/],
  ]) {
    it(`is marked for "${line}"`, () => ann(line).onlyProblem(problem));
  }

  it('has no cap on ranks', async () => {
    assert.deepEqual(await ann('skills: { Climb: 40 }').problems(), []);
  });
});
