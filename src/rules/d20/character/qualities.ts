// A creature's qualities as they are printed, such as "damage reduction 5/magic, scent".
import { itemsIn } from '../../contract/wording';

export interface Qualities {
  /** Keys and values of the rule language, such as `dr` and `5/magic`. */
  readonly rules: readonly (readonly [key: string, value: string])[];
  /** Each of the rest, as it is printed. */
  readonly others: readonly string[];
}

export function readQualities(text: string): Qualities {
  return { rules: [], others: itemsIn(text) };
}
