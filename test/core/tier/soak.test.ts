import assert from 'node:assert/strict';
import { near } from '../fixture';
import { everyTotal, hoverOn, kara, share, tam, tamUnder } from './heroes';

describe('A Tier soak', () => {
  it('shrugs off less damage than it rolls, for one wound that hampers the next', async () => {
    const notes = kara();
    await notes.writes(
      'Kara: take 11 damage',
      [4, 3, 3],
      '[4] + [3, 3] + 2 fort = 12 success "shrugged off" {wounds +1}',
    );
    await notes.writes(
      'Kara: soak 10',
      [4, 3, 3],
      '[4] + [3, 3] + 2 fort - 1 wounds = 11 success "shrugged off" {wounds +1}',
    );
    await notes.has('Kara', { wounds: 2 });
  });

  for (const [short, result, states] of [
    [0, 'injured', []],
    [4, 'injured', []],
    [5, 'disabled', ['disabled']],
    [9, 'disabled', ['disabled']],
    [10, 'dying', ['disabled', 'dying']],
    [40, 'dying', ['disabled', 'dying']],
  ] as const) {
    it(`that is ${short} short leaves two wounds, an injury, and the hero ${result}`, async () => {
      const notes = kara();
      assert.match(
        await notes.say(`Kara: take ${5 + short} damage`, 1, 1, 1, 4),
        new RegExp(`= 5 failure "${result}".*\n  injury => \\[4\\]`),
      );
      await notes.has('Kara', { wounds: 2, str: 8 });
      assert.deepEqual((await notes.conditions('Kara')).toSorted(), states);
    });
  }

  it('passes 84.4% of the time with 3d4+2 against 7, or 93.8% where ties pass', async () => {
    const block = ['tier: 3', 'con: 12'];
    near(await tam(...block).chance('Tam: soak 7'), 54 / 64);
    near(await tamUnder('soak ties: pass', ...block).chance('Tam: soak 7'), 60 / 64);
  });

  it('is not needed for no damage, and follows damage that is rolled', async () => {
    const notes = kara();
    await notes.writes('Kara: take 0 damage', [], '0');
    assert.match(
      await notes.say('Kara: take 2d6 damage', 2, 3, 6, 4, 4),
      /\n {2}take 5 damage => .* "shrugged off"/,
    );
    await notes.has('Kara', { wounds: 1 });
  });

  it('takes a circumstance', async () => {
    assert.match(await kara().say('Kara: soak 6 damage +2 ward', 1, 1, 1), /\+ 2 ward = 7 success/);
    assert.match(
      await kara().say('Kara: take 1d6 damage +2 ward', 6, 1, 1, 1),
      /\+ 2 ward = 7 success/,
    );
    await kara().refuses('Kara: soak 6 +2 ward', /more damage, or a bonus/);
  });

  for (const request of [
    'take 7 damage critical',
    'take 7 critical damage',
    'soak 7 critical',
    'soak 7 crit',
  ]) {
    it(`adds an injury even when it passes, for "${request}"`, async () => {
      const notes = kara();
      await notes.say(`Kara: ${request}`, 6, 4, 4, 5);
      await notes.has('Kara', { wounds: 1, dex: 12 });
    });
  }

  it('gives two injuries when it fails against a critical', async () => {
    const notes = kara();
    await notes.say('Kara: take 7 damage critical', 1, 1, 1, 4, 5);
    await notes.has('Kara', { wounds: 2, str: 8, dex: 12 });
  });

  it('says so when the outcome is certain', async () => {
    assert.match(await hoverOn(kara(), 'Kara: soak 4'), /Whatever the dice show: shrugged off/);
    assert.match(await hoverOn(kara(), 'Kara: soak 26'), /Whatever the dice show: dying/);
    assert.doesNotMatch(await hoverOn(kara(), 'Kara: soak 25'), /Whatever/);
  });

  it('shows the chance of each outcome, as every fall of the dice gives it', async () => {
    for (const wounds of [0, 3]) {
      for (const damage of [6, 11, 15, 20]) {
        const notes = kara();
        if (wounds > 0) await notes.say(`Kara: adjust wounds +${wounds}`);
        const short = everyTotal(6, 4, 4).map((dice) => damage - (dice + 2 - wounds));
        const expected = Object.entries({
          'shrugged off': share(short, (by) => by < 0),
          injured: share(short, (by) => by >= 0 && by < 5),
          disabled: share(short, (by) => by >= 5 && by < 10),
          dying: share(short, (by) => by >= 10),
        }).filter(([, chance]) => chance > 0);
        const hover = await hoverOn(notes, `Kara: take ${damage} damage`);
        for (const [outcome, chance] of expected) {
          const shown = new RegExp(`([\\d.]+)%\\*\\* \\| ${outcome} `).exec(hover);
          assert.ok(shown, `${outcome} is not in ${hover}`);
          near(Number(shown[1]), 100 * chance, 0.051);
        }
      }
    }
  });
});
