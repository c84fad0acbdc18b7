import assert from 'node:assert/strict';
import fc from 'fast-check';
import { hoverOn, kara, tam, tamUnder } from './heroes';

async function prices(notes, classes) {
  const paid = [];
  for (const name of classes) {
    const [, price] = /"for ([\d,]+) XP"/.exec(await notes.say(`Tam: buy ${name}`));
    paid.push(Number(price.replaceAll(',', '')));
  }
  return paid;
}

const rich = (...lines) => tam('xp: 9000000', ...lines);
const sum = (all) => all.reduce((a, b) => a + b, 0);

describe('Tier class levels', () => {
  it('cost 55,000 XP for five of one class, at any tier', async () => {
    const notes = rich();
    assert.deepEqual(await prices(notes, Array(5).fill('rogue')), [1000, 4000, 9000, 16000, 25000]);
    await notes.has('Tam', { rogue: 5, xp: 9000000, 'xp spent': 55000, tier: 1, bcb: 0, ref: 0 });
  });

  it('cost half as much again under one higher class', async () => {
    assert.deepEqual(
      await prices(rich('classes: { wizard: 5 }'), Array(3).fill('rogue')),
      [1500, 6000, 13500],
    );
  });

  it('cost more for each new class, and no more for a tied one', async () => {
    assert.deepEqual(
      await prices(rich(), ['rogue', 'bard', 'monk', 'bard']),
      [1000, 1500, 2000, 4000],
    );
  });

  it('cost 23,500 XP for levels of 3, 2 and 1', async () => {
    await tam('classes: { monk: 1, rogue: 3, bard: 2 }').has('Tam', { 'xp spent': 23500 });
  });

  it('cost the same in any order of purchase', async () => {
    const orders = fc
      .array(fc.constantFrom('rogue', 'bard', 'monk', 'wizard'), { minLength: 2, maxLength: 9 })
      .chain((order) =>
        fc.tuple(fc.constant(order), fc.shuffledSubarray(order, { minLength: order.length })),
      );
    await fc.assert(
      fc.asyncProperty(orders, async ([one, other]) => {
        const notes = rich();
        const paid = sum(await prices(notes, one));
        assert.equal(sum(await prices(rich(), other)), paid);
        await notes.has('Tam', { 'xp spent': paid });
      }),
      { seed: 5, numRuns: 20 },
    );
  });

  it('are refused until the XP is there', async () => {
    const notes = kara();
    await notes.refuses('Kara: buy fighter', /costs 6,000 XP, and Kara has 4,500 unspent/);
    await notes.writes('Kara: award 4000', [], '{xp +4000}');
    await notes.writes('Kara: buy fighter', [], '"for 6,000 XP" {fighter 1 -> 2}');
    await notes.has('Kara', { xp: 24000, 'xp spent': 21500 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('are bought one at a time, by any usual wording', async () => {
    const notes = rich();
    for (const request of ['buy a level of rogue', 'buy rogue 2', 'level up rogue'])
      await notes.say(`Tam: ${request}`);
    await notes.refuses('Tam: buy rogue 5', /next is rogue 4/);
  });
});

describe('Tier XP', () => {
  it('raises the tier at 90,000 times its square, only where the campaign asks', async () => {
    for (const [at, xp] of [90_000, 360_000, 810_000, 1_440_000, 2_250_000].entries()) {
      const block = [`tier: ${at + 1}`, `xp: ${xp - 2}`];
      const notes = tamUnder('tier by xp: yes', ...block);
      assert.doesNotMatch(await notes.say('Tam: award 1'), /tier/);
      assert.match(await notes.say('Tam: award 1'), new RegExp(`tier ${at + 1} -> ${at + 2}`));
      await notes.has('Tam', { tier: at + 2 });
      assert.doesNotMatch(await tam(...block).say('Tam: award 2'), /tier/);
    }
  });

  it("earns feats by Rollbook's own table, or by the campaign's", async () => {
    for (const thousands of [5, 15, 35, 75, 155, 315, 635, 1300, 2550]) {
      const notes = tam(`xp: ${thousands * 1000 - 2}`);
      assert.doesNotMatch(await notes.say('Tam: award 1'), /feat/);
      assert.match(await notes.say('Tam: award 1'), /"earns a feat"/);
    }
    assert.match(await hoverOn(tam('xp: 4999'), 'Tam: award 1'), /Rollbook's own; "feat xp"/);
    assert.match(
      await tamUnder('feat xp: [0, 2000]', 'xp: 1999').say('Tam: award 1'),
      /earns a feat/,
    );
  });

  it('sends a new feat to the block', async () => {
    await tam().refuses('Tam: gain Hard to Kill', /under "feats"/);
  });
});
