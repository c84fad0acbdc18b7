// A weapon on one line: `1d8 piercing, finesse`, or with printed totals `+4 2d4+2 slashing + 1d6 fire`.
import { parseDice } from '../../dice/parse';
import { keyOf } from '../../record/names';
import { capitalised } from '../../record/prose';
import { tagsIn } from '../common/damage';
import { whyUnknown } from '../common/unknown-figures';
import { addendsOf, type Addend } from '../contract/addend';
import type { Field } from '../contract/fields';
import { itemsIn } from '../contract/wording';
import { damageWord } from '../language/damage-types';
import { withSides } from '../language/formula';
import type { Vocabulary } from '../language/vocabulary';

export interface WeaponText {
  /** The whole bonus to hit. With one, its damage is whole too. */
  readonly total?: number;
  readonly damage: readonly Addend[];
  /** Its damage, where that reads its wielder's values. */
  readonly formula?: string;
  readonly tags: readonly string[];
}

const TOTAL = /^([-+−]\s?\d+)(?![\dd])(?: to hit)?\s*(.*)$/i;

/** Marks a mistake on the field. */
export function readWeaponText(text: string, field: Field, { values }: Vocabulary): WeaponText {
  const why = whyUnknown(field, 'this attack');
  if (why !== undefined) field.error(capitalised(why));
  const [first = '', ...items] = itemsIn(text);
  const [, total, rest = first] = TOTAL.exec(first) ?? [];
  const isDice = (item: string): boolean => /\d/.test(item) || values.includes(keyOf(item));
  let isFormula = false;
  const standIn = (name: string): number | undefined =>
    values.includes(name) ? ((isFormula = true), 6) : undefined;
  const all = [rest, ...items].filter(Boolean);
  const dice = all
    .filter(isDice)
    .join(' + ')
    .replace(/ damage\b/gi, '');
  const parsed = dice === '' ? undefined : parseDice(withSides(dice, standIn), { values: standIn });
  if (parsed && 'fault' in parsed) {
    const word = dice.slice(parsed.fault.start, parsed.fault.end);
    field.error(parsed.fault.message, { word });
  }
  const damage = parsed && 'sum' in parsed ? addendsOf(parsed.sum, 'The weapon') : [];
  return {
    total: total === undefined ? undefined : Number(total.replace('−', '-').replace(' ', '')),
    damage,
    formula: isFormula ? dice : undefined,
    tags: [...tagsIn(damage), ...all.filter((item) => !isDice(item)).map(damageWord)],
  };
}
