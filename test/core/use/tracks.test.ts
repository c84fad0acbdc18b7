import assert from 'node:assert/strict';
import { campaign, Notes } from '../fixture';
import { ann, withAnn } from './heroes';

describe('USE base attack and saves', () => {
  for (const [classes, pooled, classic] of [
    ['wizard: 1, sorcerer: 1', [1, 0, 0, 3], [0, 0, 0, 4]],
    // Shatner's text gives 4/2/4 for these saves, against his own rule.
    ['fighter: 2, sorcerer: 3, cleric: 1, rogue: 1', [4, 4, 4, 5], [3, 6, 3, 5]],
    ['fighter: 2, sorcerer: 3, cleric: 1, rogue: 1, barbarian: 1', [5, 5, 4, 5], [4, 8, 3, 5]],
    // His sum for this attack bonus leaves out the second rogue level.
    ['fighter: 2, sorcerer: 3, cleric: 1, rogue: 2, barbarian: 1', [6, 5, 5, 5], [5, 8, 4, 5]],
    ['cleric: 3, monk: 2', [3, 4, 4, 4], [3, 6, 4, 6]],
    ['monk: 5', [3, 4, 4, 4], [3, 4, 4, 4]],
  ]) {
    it(`pool the levels of ${classes}, with the classic figures in the hover`, async () => {
      const notes = withAnn(classes, 'weapons: { club: 1d6 }');
      const [bab, fort, ref, will] = pooled;
      await notes.has('Ann', { bab, fort, ref, will });
      const requests = ['attack club', 'Fort', 'Ref', 'Will'];
      notes.write(
        `${notes.text()}\`\`\`roll\n${requests.map((each) => `Ann: ${each}\n`).join('')}\`\`\`\n`,
      );
      for (const [at, request] of requests.entries())
        assert.ok((await notes.hover(request)).includes(`classic 3.5: +${classic[at]}`), request);
    });
  }

  for (const [name, value, row] of [
    ['fighter', 'bab', [1, 2, 3, 4, 5, 6, 7, 20]],
    ['cleric', 'bab', [0, 1, 2, 3, 3, 4, 5, 15]],
    ['wizard', 'bab', [0, 1, 1, 2, 2, 3, 3, 10]],
    ['fighter', 'fort', [2, 3, 3, 4, 4, 5, 5, 12]],
    ['fighter', 'ref', [0, 0, 1, 1, 1, 2, 2, 6]],
  ]) {
    it(`give a ${name}'s ${value} at levels 1 to 7, and 20`, async () => {
      for (const [at, level] of [1, 2, 3, 4, 5, 6, 7, 20].entries())
        await withAnn(`${name}: ${level}`).has('Ann', { [value]: row[at] });
    });
  }

  it("pool a GM's own class with the rest", async () => {
    const notes = new Notes(
      campaign(
        'classes:',
        '  duelist: { hit die: d10, bab: fast, good saves: [ref], skill points: 4 }',
      ) + ann('rogue: 3, duelist: 1'),
    );
    await notes.has('Ann', { bab: 3, fort: 1, ref: 4, will: 1, 'upgrades earned': 4 + 6 + 1 });
  });

  it('add the better of Wisdom and Charisma to Will', async () => {
    for (const [wis, cha, working] of [
      [8, 16, '3 cha = 15'],
      [14, 12, '2 wis = 14'],
    ]) {
      const notes = withAnn('wizard: 1', `abilities: { wis: ${wis}, cha: ${cha} }`);
      assert.equal(await notes.say('Ann: Will', 10), `Ann: Will => [10] + 2 base + ${working}`);
    }
    await withAnn('wizard: 1', 'abilities: { wis: 6, cha: 8 }').has('Ann', { will: 1 });
  });

  it('keep the physical abilities as the SRD has them', async () => {
    const notes = withAnn(
      'fighter: 1',
      'abilities: { str: 16, dex: 14, con: 12 }',
      'weapons: { longsword: 1d8 }',
    );
    await notes.has('Ann', { fort: 3, ref: 2, ac: 12, 'max hp': 11 });
    assert.match(
      await notes.say('Ann: attack longsword vs 10', 10, 4),
      /1 bab \+ 3 str = 14 hit\n.*3 str = 7/,
    );
    assert.equal(await notes.say('Ann: Climb', 10), 'Ann: Climb => [10] + 0 half level = 10');
  });
});
