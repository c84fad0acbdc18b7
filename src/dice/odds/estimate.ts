// For dice whose exact odds would take too long: a seeded sample, the same every time.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { boundsOf } from '../bounds';
import type { Expression } from '../expression';
import { rollDice } from '../roll';
import type { FaceSource } from '../source';
import { isRounding, rounded } from '../rounding';
import { gathered, type Chances } from './chances';
import { operation } from './exact';
import { roughPool } from './rough-pool';

const SAMPLES = 4096;
/** The samples, and the faces that stand for a large die, are shared out among this many pools or more. */
const POOLS_IN_FULL = 3;
const FACES = 1024;

function poolsIn(part: Expression): number {
  const among = (parts: readonly Expression[]): number =>
    parts.reduce((sum, each) => sum + poolsIn(each), 0);
  switch (part.kind) {
    case 'constant':
      return 0;
    case 'pool':
      return 1 + (typeof part.count === 'number' ? 0 : poolsIn(part.count));
    case 'sum':
      return among(part.terms.map(({ value }) => value));
    case 'product':
      return among([part.left, part.right]);
    case 'call':
      return among(part.args);
  }
}

export function estimatedChances(expression: Expression): Chances {
  const share = Math.max(1 / 16, Math.min(1, POOLS_IN_FULL / poolsIn(expression)));
  const size = Math.ceil(SAMPLES * share);
  const generator = xoroshiro128plus(20);
  const random = (): number => ((generator.next() >>> 0) + 0.5) / 2 ** 32;

  /** Evenly spaced shares in a random order, which miss less than random ones would. */
  const strata = (): Float64Array => {
    const shares = new Float64Array(size);
    for (let at = 0; at < size; at++) {
      const other = uniformInt(generator, 0, at);
      shares[at] = shares[other] ?? 0;
      shares[other] = (at + 0.5) / size;
    }
    return shares;
  };
  const zip = (
    a: Float64Array,
    b: Float64Array,
    join: (x: number, y: number) => number,
  ): Float64Array => a.map((x, at) => join(x, b[at] ?? 0));

  const sample = (part: Expression | number, fractions: boolean): Float64Array => {
    if (typeof part === 'number') return new Float64Array(size).fill(part);
    switch (part.kind) {
      case 'constant':
        return sample(part.value, fractions);
      case 'pool': {
        if (part.unique) {
          const source: FaceSource = (low, high) => uniformInt(generator, low, high);
          return Float64Array.from({ length: size }, () => rollDice(part, source).total);
        }
        const [draw, { min, max }] = [
          roughPool(part, Math.ceil(FACES * share), random),
          boundsOf(part),
        ];
        return zip(sample(part.count, false), strata(), (count, lead) =>
          Math.min(max, Math.max(min, draw(count, lead))),
        );
      }
      case 'sum':
        return part.terms.reduce(
          (sum, { sign, value }) => zip(sum, sample(value, fractions), (x, y) => x + sign * y),
          sample(0, fractions),
        );
      case 'product':
        return zip(
          sample(part.left, fractions),
          sample(part.right, fractions),
          operation(part.operator, fractions),
        );
      case 'call': {
        const { name } = part;
        const all = part.args.map((arg) => sample(arg, fractions || isRounding(name)));
        if (name === 'min' || name === 'max')
          return all.reduce((a, b) => zip(a, b, (x, y) => Math[name](x, y)));
        const [inner = sample(0, fractions)] = all;
        return inner.map((total) => (name === 'abs' ? Math.abs(total) : rounded(name, total) + 0));
      }
    }
  };
  return gathered(sample(expression, false), sample(1 / size, false));
}
