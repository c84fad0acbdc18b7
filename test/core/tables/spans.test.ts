import assert from 'node:assert/strict';
import { fence, near, Notes } from '../fixture';
import { GEMS, hoverOn, rollAt } from './tables';

describe('Dice in running text', () => {
  for (const [text, min, max, mean] of [
    ['`dice: 2d6+3`', 5, 15, 10],
    ['`dice+:2d6+3`', 5, 15, 10],
    ['`dice-: 2d6 + 3`', 5, 15, 10],
    ['`dice-mod: 2d6+3`', 5, 15, 10],
    ['`dice:2d6+4|noform|noparens|avg|text(11)`', 6, 16, 11],
    ['`dice: 1d6!`', 1, 12, 3.5 + 3.5 / 6],
    ['`dice: 1d2!3`', 1, 8, 1.5 * (1 + 1 / 2 + 1 / 4 + 1 / 8)],
    ['`dice: 1d2!i`', 1, 202, 3],
    ['`dice: 1d2r`', 1, 2, 2 - 1 / 4],
    ['`dice: 1d2r2`', 1, 2, 2 - 1 / 8],
    ['`dice: 2d`', 2, 200, 101],
    ['`dice: 2d[3,5]`', 6, 10, 8],
    ['`dice: 1d66%`', 11, 66, 38.5],
    ['`dice: 1d66`', 1, 66, 33.5],
    ['`dice: 1d234%`', 111, 234, 150 + 20 + 2.5],
    ['`dice: 1d[1,3,5]`', 1, 5, 3],
    ['`dice: 2d[0, 0, 9]kh`', 0, 9, 9 * (1 - 4 / 9)],
    ['`dice: 1d[3-5]`', 3, 5, 4],
    ['`dice: 2d6r<2>5`', 2, 12, 7],
    ['`dice: 1d4!=1=4`', 2, 8, 2.5 + 2.5 / 2],
    ['`dice: 1d2!=!2`', 2, 3, 1.5 + 1.5 / 2],
    ['`dice: 4d6=!3`', 0, 4, (4 * 5) / 6],
    ['`dice: 3d6<2>5`', 0, 3, 1],
    ['`dice: 6d6>=5-=1`', -6, 6, 1],
    ['`dice: 6d6 =>5 =-1`', -6, 6, 1],
    ['`dice: 1d20>=16`', 0, 1, 0.25],
    ['`dice: 3d4u`', 6, 9, 7.5],
    ['`dice: 3d4sd`', 3, 12, 7.5],
    ['`dice: 1d6/2*2`', 1, 6, 3.5],
    ['`dice: 1d4/2|ceil`', 1, 2, 1.5],
    ['`dice: 1d4`×10', 10, 40, 25],
    ['2d6+3.', 5, 15, 10],
    ['1d8 – 1 damage', 0, 7, 3.5],
    ['2d4×10 gp', 20, 80, 50],
    ['1d6 x 1,000 cp', 1000, 6000, 3500],
    ['d20, or so', 1, 20, 10.5],
  ] as const) {
    it(`gives the odds of ${text}`, async () => {
      const notes = new Notes(`Then ${text}\n`);
      const { distribution } = (await hoverOn(notes, text)).content.odds;
      assert.deepEqual([distribution.min, distribution.max], [min, max]);
      near(distribution.mean, mean, 1e-6);
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('labels the record with the thing counted, and keeps the hover to the dice', async () => {
    const notes = new Notes('Then 2d4 goblins leap out.\n');
    assert.doesNotMatch(await notes.hover('2d4'), /goblins/);
    assert.equal(await rollAt(notes, '2d4', 1, 2), '2d4 goblins => [1, 2] goblins = 3');
  });

  it('lists what a link can give, and no average', async () => {
    const hover = await new Notes(`${GEMS}\`dice: 2[[#^gems]]|Gem\`\n`).hover('dice:');
    assert.match(hover, /2 times from Gems[^]*75%.*Agate[^]*25%.*Ruby/);
    assert.doesNotMatch(hover, /Average/);
  });

  it('explains in the hover, and never with a mark, what cannot be rolled', async () => {
    const notes = new Notes('`dice: 2d6+` `dice: [[Inn]]` `dice: #npc` `dice: [[Gone^x]]`\n');
    assert.deepEqual(await notes.problems(), []);
    assert.equal((await hoverOn(notes, '2d6+')).request, undefined);
    for (const text of ['Inn', '#npc']) assert.match(await notes.hover(text), /with a block id/);
    assert.match(await notes.hover('Gone'), /No note is named "Gone"/);
  });

  for (const [span, reason] of [
    ['1d20 + [[Mira]].dex', /Dataview field/],
    ['1d20 + dex', /"dex" may be a Dataview field/],
    ['2^1d4', /powers/],
    ['1dS', /stunt dice/],
    ['1d20>1d10', /not with other dice/],
  ] as const) {
    it(`gives the true reason why dice: ${span} is not rolled`, async () => {
      assert.match(await new Notes(`\`dice: ${span}\`\n`).hover('dice:'), reason);
    });
  }

  it('finds a span in an admonition', async () => {
    assert.equal(
      await rollAt(new Notes(fence('ad-note', '`dice-mod: 1d6`')), '1d6', 4),
      '1d6 => [4] = 4',
    );
  });

  for (const [span, faces, results] of [
    ['[[Hoard^gems]]|Gem', [4], ['Ruby']],
    ['[[hoard#^gems|alias]]|Gem|noform', [4], ['Ruby']],
    ['[](tables/Hoard.md#^gems)|Worth', [1], ['10']],
    ['3[[Hoard^gems]]|Gem', [1, 4, 2], ['Agate', 'Ruby', 'Agate']],
    ['2d[[Hoard^gems]]|Gem', [1, 4], ['Agate', 'Ruby']],
    ['1d4[[Hoard^gems]]|Gem', [2, 4, 4], ['Ruby', 'Ruby']],
    ['[[Hoard^gems]]|Gem|lookup=1d2+2', [2], ['Ruby']],
  ] as const) {
    it(`draws for dice: ${span}`, async () => {
      const notes = new Notes(`//- tables/Hoard.md\n${GEMS}//- inn.md\n\`dice: ${span}\`\n`);
      const text = await rollAt(notes, 'dice:', ...faces);
      assert.deepEqual(text.match(/(?<=")\w+(?=")/g), results);
      assert.deepEqual(await notes.problems(), []);
    });
  }
});
