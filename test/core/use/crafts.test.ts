import assert from 'node:assert/strict';
import { withAnn } from './heroes';

describe('USE crafts', () => {
  for (const [half, other] of [
    ['alchemy', 'poison'],
    ['combat equipment', 'non-combat equipment'],
  ]) {
    it(`give the Skilled ${half} alone, and an Expert ${other} too`, async () => {
      const notes = withAnn('rogue: 2', `skills: { Craft (${half}): skilled }`);
      const ranks = (a, b) => ({ [`craft (${half})`]: a, [`craft (${other})`]: b });
      await notes.has('Ann', ranks('skilled', 'untrained'));
      await notes.say(`Ann: upgrade Craft (${other})`);
      await notes.has('Ann', { ...ranks('expert', 'expert'), 'upgrades spent': 2 });
      assert.match(await notes.say(`Ann: upgrade Craft (${half})`), /cannot go past Expert/);
      await withAnn('rogue: 2', `skills: { Craft (${half}): expert }`).has(
        'Ann',
        ranks('expert', 'expert'),
      );
    });
  }

  it('forbid untrained alchemy and poison', async () => {
    const notes = withAnn('rogue: 2', 'skills: { Craft (alchemy): skilled }');
    assert.match(await notes.say('Ann: Craft (poison) vs 15'), /nobody may try untrained/);
    assert.match(await notes.say('Ann: Craft (alchemy) vs 15', 13), /2 level = 15 success/);
  });

  it('allow untrained equipment at three times the cost, but no masterwork', async () => {
    const notes = withAnn('rogue: 2');
    assert.match(
      await notes.say('Ann: Craft (weaponsmithing) masterwork vs 20'),
      /cannot make a masterwork/,
    );
    notes.write(`${notes.text()}\`\`\`roll\nAnn: Craft (combat equipment) vs 12\n\`\`\`\n`);
    assert.match(await notes.hover('Craft'), /three times as much/);
    assert.match(await notes.play('Craft', 11), /1 half level = 12 success/);
  });

  it("name the four halves when asked for one of the SRD's other crafts", async () => {
    for (const craft of ['Craft', 'Craft (pottery)'])
      assert.match(
        await withAnn('rogue: 2').say(`Ann: ${craft} vs 10`),
        /one of Craft \(alchemy\), .* or Craft \(non-combat equipment\)/,
      );
  });

  it('ask a Skilled crafter which half', () =>
    withAnn('rogue: 2', 'skills: { Craft (alchemy/poison): skilled }').onlyProblem(
      /has one half of this skill/,
    ));
});
