import { NEGLIGIBLE, type Work } from './work';

/** The chance of `first` hits, of one more, and so on. */
interface Hits {
  readonly first: number;
  readonly chances: readonly number[];
}

/**
 * How many of some tries hit, when a hit and a miss have these weights. It works outward from the
 * likeliest number, since the chance of none may be too small for a float.
 */
export function binomial(tries: number, hit: number, miss: number, work: Work): Hits {
  if (hit === 0 || miss === 0) return { first: hit === 0 ? 0 : tries, chances: [1] };
  const likeliest = Math.min(tries, Math.floor(((tries + 1) * hit) / (hit + miss)));
  const side = (found: number, others: number, odds: number): number[] => {
    const weights: number[] = [];
    for (let weight = 1; others > 0; others--) {
      weight *= (odds * others) / ++found;
      if (weight < NEGLIGIBLE) break;
      weights.push(weight);
    }
    return weights;
  };
  const fewer = side(tries - likeliest, likeliest, miss / hit).reverse();
  const weights = [...fewer, 1, ...side(likeliest, tries - likeliest, hit / miss)];
  work.spend(300 + 40 * weights.length);
  if (weights.length <= tries) work.cut = true;
  const sum = weights.reduce((a, b) => a + b, 0);
  return { first: likeliest - fewer.length, chances: weights.map((weight) => weight / sum) };
}
