// What a character can do in a fight, as their own sheet declares it.
import { NOT_APPLIED, type Control, type SheetRow } from '../../rules/contract/sheet';
import type { Actor } from '../../rules/contract/system';

export interface Option {
  /** The label of its row on the sheet. Several options may share one. */
  readonly ability: string;
  readonly purpose: 'attack' | 'cast' | 'help' | 'act';
  /** The word before its target. */
  readonly joint: string;
  /** With no target. */
  readonly phrase: string;
  readonly isWeapon: boolean;
}

export interface Repertoire {
  readonly options: readonly Option[];
  /** What the sheet lists, and no rule plays. */
  readonly unplayed: readonly string[];
  /** How many further attacks felling a foe can bring in one turn. */
  readonly cleaves: number;
}

export const CLEAVE = 'Cleave';

/** What is tried where a control asks for an amount, and has no pool to go by. */
const AMOUNTS = [2, 4];

function optionsOf(row: SheetRow, own: Control): Option[] {
  const { purpose, phrase, afterAmount, unit = '', joint = purpose === 'help' ? 'on' : 'vs' } = own;
  if (purpose !== 'attack' && purpose !== 'cast' && purpose !== 'help' && purpose !== 'act')
    return [];
  const { label: ability, gauge, control } = row;
  if (own.isRuling ?? control?.isRuling) return [];
  // A lone choice is a circumstance, such as a storm for Call Lightning, which only the GM can give.
  if (own.choices && (purpose === 'act' || own.choices.length < 2)) return [];
  const amounts =
    own.choices?.map(({ label }) => label) ??
    (gauge ? [gauge.max, Math.ceil(gauge.max / 2)] : AMOUNTS);
  const phrases =
    afterAmount === undefined
      ? [phrase]
      : amounts.map((amount) => `${phrase}${amount}${unit}${afterAmount}`);
  // An option of a feat, such as a smite, can lead a full attack too.
  if (purpose === 'attack' && !control) phrases.push(`${phrase} full`);
  return phrases.map((each) => ({
    ability,
    purpose,
    joint,
    phrase: each,
    isWeapon: purpose === 'attack' && control !== undefined,
  }));
}

export function repertoireOf(actor: Actor): Repertoire {
  // What a sheet folds away is seldom needed: a trip, or a spell that was never listed.
  const rows = actor.sections().flatMap((section) => (section.folded ? [] : section.rows));
  const options = new Map<string, Option>();
  // A pool stands above the feature that it belongs to, and knows the amounts.
  const taken = new Set<string>();
  for (const row of rows)
    for (const control of [row.control ?? [], row.buttons ?? []].flat()) {
      if (taken.has(control.phrase)) continue;
      taken.add(control.phrase);
      for (const option of optionsOf(row, control)) options.set(option.phrase, option);
    }
  const rulings = rows.filter(({ buttons }) => buttons?.some(({ isRuling }) => isRuling));
  const weapons = rows.filter(({ control }) => control?.purpose === 'attack' && !control.isRuling);
  // Which weapons go together is for the rules to say.
  if (weapons.length !== 1)
    options.set('full attack', {
      ability: '',
      joint: 'vs',
      isWeapon: true,
      purpose: 'attack',
      phrase: weapons.length > 0 ? 'full attack' : 'attack',
    });
  const has = (name: string): boolean => rows.some(({ label }) => label === name);
  return {
    options: [...options.values()],
    cleaves: !has(CLEAVE) ? 0 : has(`Great ${CLEAVE}`) ? Infinity : 1,
    unplayed: [
      ...new Set(
        [...rows.filter(({ note }) => note === NOT_APPLIED), ...rulings].map(({ label }) => label),
      ),
    ],
  };
}
