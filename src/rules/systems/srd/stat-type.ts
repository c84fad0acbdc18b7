// A creature's size, type and subtypes, as in `Medium Undead (Incorporeal)`.
import { capitalised } from '../../../record/prose';
import { SIZES } from '../../d20/character/races';
import type { Paragraph } from './stat-paragraphs';
import { isNothing } from './stat-text';
import { isTrueDragon } from './true-dragons';

const TYPES =
  'aberration|animal|construct|dragon|elemental|fey|giant|(?:monstrous )?humanoid|(?:magical )?beast|ooze|outsider|plant|undead|vermin|shapechanger|celestial|fiend|monstrosity|swarm of \\w+ \\w+';
const SIZE = `(?:${SIZES.join('|')})`;
/** Pathfinder puts the alignment first, and the fifth edition puts it last. */
const BEFORE =
  /^(?:(?:always|usually|often) )?(?:[LNC][GNE]|N|any(?: alignment)?) (?=\p{L}+ \p{L})/iu;
const AFTER = String.raw`,(?: (?:unaligned|any|non-\w+|alignment|typically|lawful|chaotic|neutral|good|evil|true|or|\(\d+ ?%\)))+`;
const SIZE_AND_TYPE = `${SIZE}(?:-sized?| or ${SIZE})? (?:${TYPES}|\\w+(?=(?: \\([^()]*\\))?${AFTER}))`;
const KIND = new RegExp(String.raw`^${SIZE_AND_TYPE} ?(?:\(.*|${AFTER})?$`, 'i');
export const KINDS = new RegExp(
  String.raw`\b(?:${BEFORE.source.slice(1)})?${SIZE_AND_TYPE}\b(?: ?\([^()]*\))?(?:${AFTER})?`,
  'giu',
);

export const isKind = (text: string): boolean => KIND.test(text.replace(BEFORE, ''));

export const alignmentIn = (kind: string): string => BEFORE.exec(kind)?.[0].trim() ?? '';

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
  const type =
    rows.get('type')?.replace(BEFORE, '') || inEntry?.text || (isTrueDragon(rows) ? 'Dragon' : '');
  const subtypes = (rows.get('subtype') ?? rows.get('subtypes') ?? '').replace(/[()]/g, '');
  if (isNothing(type)) return '';
  return sized(isNothing(subtypes) || type.includes('(') ? type : `${type} (${subtypes})`);
}
