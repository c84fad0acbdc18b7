// What a system supplies to the one `cast` that all d20 systems share.
import type { Plan, Verb } from '../../contract/plan';
import type { SheetRow } from '../../contract/sheet';
import type { AskedSpell } from './asked-spell';
import type { Caster } from './casters';

export interface Spellcasting {
  readonly casters: readonly Caster[];
  /** Further optional words of a cast, in a verb's pattern, and the words that their slots take. */
  readonly terms?: string;
  readonly words?: Verb['words'];
  /** The cast at its cost. Throws a `Refusal`. */
  plan(asked: AskedSpell): Plan;
  verbs?(): readonly Verb[];
  values?(): Record<string, number>;
  /** What stands above the spells on the sheet, such as slots. */
  rows?(): readonly SheetRow[];
  /** A spell's row, with the system's own controls. */
  row?(usual: SheetRow, level: number | undefined): SheetRow;
}
