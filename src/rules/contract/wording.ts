// The other ways in which GMs word a block's keys, numbers and pairs.
import { keyOf } from '../../record/names';

const OTHER_KEYS: Readonly<Record<string, string>> = {
  abilities: 'ability scores, attributes, stats',
  ac: 'armor class, armour class',
  bab: 'base attack, base attack bonus',
  features: 'class features',
  'flat-footed': 'flat-footed ac',
  fort: 'fort save, fortitude save',
  'hit dice': 'hd',
  hp: 'hit points, max hp',
  level: 'lvl, character level',
  ref: 'ref save, reflex save',
  saves: 'saving throws',
  touch: 'touch ac',

  weapons: 'weapon',
  will: 'will save',
  xp: 'exp, experience, experience points',
};

/** Each other name of a block's own key, and that key. */
export const SYNONYMS = Object.entries(OTHER_KEYS).flatMap(([key, others]) =>
  others.split(', ').map((other) => [other, key] as const),
);

const UNIT = /(?<=\d) ?(?:ft\.?|feet|[hvx]p|ranks?|points?|(?:st|nd|rd|th)(?:[ -]level)?)$/;
/** `(Dex)`, `(6d8+12)` or `(+9 in forests)`. Any other number in brackets may be the one meant. */
const REMARK =
  / ?\((?:\D*|\d+d\d+[-+\d d]*|[-+]\d+ (?:in|on|vs\.?|against|when|while|with) [^()]*)\)$/;

export function wholeNumber(text: string): number | undefined {
  const digits = keyOf(text)
    .replace(REMARK, '')
    .replace(UNIT, '')
    .replace(/(?<=\d)[, ](?=\d{3}\b)|(?<=^[-+]) /g, '')
    .replace(/^--/, '-');
  return /^[-+]?\d{1,12}$/.test(digits) ? Number(digits) + 0 : undefined;
}

/** The items of a list that is written as one text. A comma in brackets divides nothing. */
export function itemsIn(text: string): string[] {
  if (/^\s*(?:none|[-‐-―−]+)\s*$/i.test(text)) return [];
  const items: string[] = [];
  let [depth, end] = [0, text.length];
  for (const { 0: mark, index } of [...text.matchAll(/[(),;，、،]/g)].reverse()) {
    if (mark === ')' || mark === '(') depth = Math.max(0, depth + (mark === ')' ? 1 : -1));
    else if (depth === 0) [items[items.length], end] = [text.slice(index + 1, end), index];
  }
  return [text.slice(0, end), ...items.reverse()].flatMap(
    (item, at) => (at > 0 ? item.replace(/^\s*and\s/i, '') : item).trim() || [],
  );
}

/** The two sides of each `and` that is outside brackets. */
export function joinedIn(text: string): string[] {
  return text.replace(/^and\s+/i, '').split(/\s+(?:and|&)\s+(?![^(]*\))/i);
}

export type Pair = readonly [key: string, value: string];

/** `greataxe 1d12`, `greataxe: 1d12`, or several with `/` or `;` between them. */
export function pairsIn(text: string): Pair[] {
  return text.split(/(?<=\d)\s*[/;]\s*(?=\p{L}{2})/u).map((pair) => {
    const [, key = pair, value = ''] =
      /^([^:(]+?):?\s*\(([^()]*\dd\d[^()]*)\)$/i.exec(pair) ??
      /^([^:]+):\s+([-+‐-―−]?\d.*)$/.exec(pair) ??
      /^(.*?\p{L}.*?):?\s+([-+‐-―−]?\d*d?\d.*)$/u.exec(pair) ??
      [];
    return [key, value];
  });
}

const BETWEEN_FIGURES =
  /\s*;\s*(?![^(]*\))|(?<=\d\)?)(?:\s*[/|]\s*|\s+(?:and\s+)?(?=[^\d/|]*\d))(?=\p{L}{2})(?!ranks?\b|level\b)(?![^(]*\))/iu;
const FIGURE_FIRST = /^(?:level\s+)?(\d+)(?:st|nd|rd|th)?[\s-]+(?:level\s+)?(\p{L}\D*)$/iu;
const FIGURE_LAST =
  /^(\D*?[\p{L}\p{M})])\.?\s*[:=]?\s*(?:level\s+)?(?:\((\d+)\)|([-+‐-―−]*\s?\d.*|[-‐-―−]+))$/iu;

/** The same where no name holds a digit, so less need part them: `Str 18 Dex 12`, `Ftr2/Rog1`. */
export function figuresIn(text: string): Pair[] {
  const pairs = FIGURE_FIRST.test(text) ? [text] : text.split(BETWEEN_FIGURES);
  return pairs.filter(Boolean).map((pair) => {
    const [, figure, name] = FIGURE_FIRST.exec(pair) ?? [];
    if (figure && name) return [name, figure];
    const [, key = pair, bracketed, value = bracketed ?? ''] =
      FIGURE_LAST.exec(pair) ?? /^(.+):\s*(.+)$/.exec(pair) ?? [];
    return [key, value];
  });
}
