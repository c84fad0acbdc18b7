import type { Plan, Verb } from '../rules/plan';
import type { Table, Thing } from '../rules/system';

/** The table, as far as planning needs more of it than a rule system does. */
export interface Stage extends Table {
  /** Whether any record exists. */
  readonly started: boolean;
  names(): readonly string[];
  /** Every system's requests that need no character. */
  readonly verbs: readonly Verb[];
  /** Those whom a table event reaches: the party, and anyone else whose records still count. */
  present(): readonly string[];
  /** Those whom a record has touched since monsters were last made whole. */
  inPlay(): readonly string[];
  /** The name that the last `next turn` of this round gave. */
  readonly turn: string | undefined;
  isStock(name: string): boolean;
  things(name: string): readonly Thing[];
  /** Why this plan of this character's is not safe to play: an error in their block. */
  spoiled(name: string, plan: Plan): string | undefined;
}
