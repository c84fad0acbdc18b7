// What a request put in the slots of a verb's pattern.
import { sumOf, type Sum } from '../dice/expression';
import type { Duration } from '../record/duration';
import type { Args } from '../rules/contract/plan';
import type { Filling } from './slots';

/** Each slot or word that was read, its value, and where it stands in the phrase. */
export type Fillings = readonly (readonly [
  name: string,
  value: Filling,
  start: number,
  end: number,
  isName?: boolean,
])[];

export function argsOf(filled: Fillings, phrase = ''): Args {
  const all = (slot: string): unknown[] =>
    filled.filter(([name]) => name === slot).flatMap(([, value]): unknown => value);
  const last = (slot: string): Fillings[number] | undefined => {
    for (let at = filled.length - 1; at >= 0; at--) if (filled[at]?.[0] === slot) return filled[at];
    return undefined;
  };
  return {
    has: (name) => last(name) !== undefined,
    text(slot) {
      const value = last(slot)?.[1];
      return (Array.isArray(value) ? value.at(-1) : value) as string | undefined;
    },
    typed(slot) {
      const [, , start, end] = last(slot) ?? [];
      return start === undefined ? undefined : phrase.slice(start, end);
    },
    list: (slot) => all(slot) as string[],
    // A slot may share its name with a word of the pattern, as in `<hours:n> hours`.
    number: (slot) => all(slot).findLast((value) => typeof value === 'number'),
    dice(slot): Sum | undefined {
      const sums = all(slot) as Sum[];
      return sums.length > 1 ? sumOf(sums.flatMap(({ terms }) => terms)) : sums[0];
    },
    duration: (slot) => last(slot)?.[1] as Duration | undefined,
    rewritten: (changes) =>
      filled
        .reduceRight(
          (text, [name, , start, end]) =>
            name in changes ? text.slice(0, start) + changes[name] + text.slice(end) : text,
          phrase,
        )
        .replace(/\s+/g, ' ')
        .trim(),
  };
}
