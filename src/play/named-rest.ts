import { printDuration } from '../record/duration';
import type { Planning } from './planning';

const NAMED_REST = /\p{L} rest$/iu;

/** A rest that only some of a mixed party know by its name, as they all know it: by its time. */
export function asTimedRest(
  phrase: string,
  names: readonly string[],
  planFor: (name: string) => Planning,
): string | undefined {
  if (!NAMED_REST.test(phrase)) return undefined;
  const [takes] = names
    .map(planFor)
    .flatMap(
      (planning) => ('plan' in planning && planning.plan.rests && planning.plan.takes) || [],
    );
  return takes && `rest ${printDuration(takes)}`;
}
