import assert from 'node:assert/strict';
import fc from 'fast-check';
import { distributionOf } from '../../../src/dice/distribution';
import type { Expression } from '../../../src/dice/expression';
import { meanOf } from '../../../src/dice/odds/chances';
import { estimatedChances } from '../../../src/dice/odds/estimate';
import { rollDice } from '../../../src/dice/roll';
import { seededSource } from '../../../src/dice/source';
import { near } from '../fixture';
import { FIGURES } from './odds-figures';
import { atLeast, bruteForce, dice } from './oracle';

function agreesWithBruteForce(expression: Expression) {
  const expected = bruteForce(expression);
  const { totals, chances, min, max, estimate } = distributionOf(expression);
  assert.equal(estimate, undefined);
  assert.deepEqual(
    [...totals],
    expected.map(([total]) => total),
  );
  expected.forEach(([, chance], at) => near(chances[at], chance));
  assert.deepEqual([min, max], [expected[0][0], expected.at(-1)[0]]);
}

describe('exact odds', () => {
  it('agree with Icepool', () => {
    for (const [text, mean, min, max, targets] of FIGURES) {
      const found = distributionOf(dice(text));
      assert.deepEqual(
        [text, found.min, found.max, found.estimate],
        [text, min, max ?? Infinity, undefined],
      );
      near(found.mean, mean, 1e-9);
      for (const [target, chance] of targets) near(atLeast(found, target), chance, 1e-9);
    }
  });

  it('agree with brute force on any small pool', () => {
    const between = (min, max) => fc.integer({ min, max });
    const comparison = fc.record({
      operator: fc.constantFrom('<', '<=', '=', '>=', '>'),
      value: between(0, 4),
    });
    const selection = fc.record({
      action: fc.constantFrom('keep', 'drop'),
      end: fc.constantFrom('highest', 'lowest'),
      count: between(0, 3),
    });
    const pools = fc
      .record(
        {
          kind: fc.constant('pool'),
          count: fc.oneof(between(0, 4), fc.constant(dice('1d3-1'))),
          sides: fc.constantFrom(1, 2, 3, 4, 'fate'),
          reroll: fc.record({
            when: fc.array(comparison, { minLength: 1, maxLength: 2 }),
            times: fc.constant(1),
          }),
          min: between(1, 2),
          max: between(2, 3),
          explode: fc.record({ when: comparison, compound: fc.boolean(), times: between(1, 2) }),
          selections: fc.array(selection, { minLength: 1, maxLength: 2 }),
          successes: comparison,
          failures: comparison,
        },
        { requiredKeys: ['kind', 'count', 'sides'] },
      )
      .chain((pool) =>
        fc
          .subarray(['reroll', 'min', 'max', 'successes'])
          .map((without) =>
            Object.fromEntries(Object.entries(pool).filter(([key]) => !without.includes(key))),
          ),
      )
      .filter(({ count, reroll, explode }) => {
        const throws = (typeof count === 'number' ? count : 2) * (reroll ? 2 : 1);
        return throws * (1 + (explode?.times ?? 0)) <= 6;
      });
    fc.assert(fc.property(pools, agreesWithBruteForce), { seed: 3, numRuns: 1500 });
  });

  it('agree with brute force on arithmetic', () => {
    const texts = [
      '2d6-1d4*3',
      '1d6*1000+1d4',
      '(1d6-3)*(1d4-2)',
      '(1d8-5)/2',
      '7/2*1d4',
      '1d20/1d4/2',
      'floor(1d6/4+1d6/4)',
      'ceil(1d10/3*1d4)',
      'round((1d8-4)/2)',
      'round(max(1d6/4,1d4/3)*2)',
      'abs(1d6-1d6)',
      'abs(1d2*2-3)',
      'min(1d6,1d8,1d4+1)',
      'max(2d4,1d10)-min(1d4,3)',
      'd66',
      '2d66kl1',
      '(1d3)d4kh2',
      '(1d4)d3',
      '6d4dl1dh2kh2',
    ];
    for (const text of texts) agreesWithBruteForce(dice(text));
  });

  it('match how the roller falls, where there is no end to enumerate', () => {
    const source = seededSource(7);
    const texts = [
      '4d6!kh3',
      '3d6!dl1',
      '4d6!=3kl2',
      '3d4!<2dh1',
      '5d10!kh3>=8',
      '3d6!!>=5>=8',
      '4d6r<3min4',
      '(2d4kh1)d6!',
      '6d10!=10>=6f=1',
    ];
    for (const text of texts) {
      const expression = dice(text);
      const found = distributionOf(expression);
      assert.equal(found.estimate, undefined, text);
      near(atLeast(found, -Infinity), 1);
      const rolls = Array.from({ length: 10_000 }, () => rollDice(expression, source).total);
      // Kolmogorov's bound: a fair roller strays further about once in a thousand seeds.
      for (const total of new Set(rolls))
        near(
          rolls.filter((each) => each >= total).length / rolls.length,
          atLeast(found, total),
          0.0195,
        );
    }
  });

  it('keep the true range when the ends are too rare to list', () => {
    const { min, max, mean, estimate } = distributionOf(dice('10000d6'));
    assert.deepEqual([min, max, estimate], [10_000, 60_000, undefined]);
    near(mean, 35_000, 1e-6);
  });
});

describe('an estimate', () => {
  it('takes over past the work budget, with the true range', () => {
    const cases = [
      ['10000d1000000', 5_000_005_000, 1e4, 1e10],
      // The upper half of a d1000 averages 750, less a little for the halves not being even.
      ['1000d1000kh500', 375_125, 500, 500_000],
      ['1d1000000*1d1000000', 500_000.5 ** 2, 1, 1e12],
      ['2d1000000kh1', 666_667, 1, 1e6],
      ['1d1000000r<=900000', 950_000.5, 900_001, 1e6],
    ] as const;
    for (const [text, mean, min, max] of cases) {
      const found = distributionOf(dice(text));
      assert.deepEqual([found.estimate, found.min, found.max], [true, min, max]);
      near(found.mean / mean, 1, 0.01);
    }
  });

  it('is near the exact odds, where both can be had', () => {
    const texts = [
      '200d6',
      '80d10kh40',
      '100d20kl3',
      '30d6!',
      '20d10!!kh5',
      '12d6!kh6',
      '60d10>=7f=1',
      '(4d10)d6',
      'max(1d5000,1d3000)',
      'ceil(9d8/1d4)',
      '20d6!>2',
    ];
    for (const text of texts) {
      const [exact, rough] = [distributionOf(dice(text)), estimatedChances(dice(text))];
      assert.equal(exact.estimate, undefined, text);
      near(meanOf(rough) / exact.mean, 1, 0.02);
      for (const total of exact.totals.filter((_, at) => at < 500 || at % 100 === 0))
        assert.ok(
          Math.abs(atLeast(rough, total) - atLeast(exact, total)) < 0.06,
          `${text} at ${total}`,
        );
    }
  });
});
