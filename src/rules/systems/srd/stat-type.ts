// A creature's size, type and subtypes, as in `Medium Undead (Incorporeal)`.
import { capitalised } from '../../../record/prose';
import { SIZES } from '../../d20/character/races';
import type { Paragraph } from './stat-paragraphs';
import { isNothing } from './stat-text';
import { isTrueDragon } from './true-dragons';

const TYPES =
  'aberration|animal|construct|dragon|elemental|fey|giant|(?:monstrous )?humanoid|(?:magical )?beast|ooze|outsider|plant|undead|vermin';
const KIND = new RegExp(`^(?:${SIZES.join('|')})(?:-size)? (?:${TYPES}) ?(?:\\(.*)?$`, 'i');

export const isKind = (text: string): boolean => KIND.test(text);

/** Where the stat block has no such row, a line of its entry may say it, as `Dragon (Fire)` does. */
export function typeOf(
  rows: ReadonlyMap<string, string>,
  paragraphs: readonly Paragraph[],
  size: string,
): string {
  const sized = (text: string): string =>
    !isKind(text) && isKind(`Large ${text}`) ? capitalised(`${size} ${text}`.trim()) : text;
  const inEntry = paragraphs.find(
    ({ name, text }) => /^(?:type)?$/.test(name) && (isKind(text) || isKind(`Large ${text}`)),
  );
  const type = rows.get('type') || inEntry?.text || (isTrueDragon(rows) ? 'Dragon' : '');
  const subtypes = (rows.get('subtype') ?? rows.get('subtypes') ?? '').replace(/[()]/g, '');
  if (isNothing(type)) return '';
  return sized(isNothing(subtypes) || type.includes('(') ? type : `${type} (${subtypes})`);
}
