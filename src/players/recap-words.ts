// Finds the numbers in words that the GM wrote, for a recap to leave out.

export interface Shown {
  readonly dcs: boolean;
  readonly monsters: boolean;
}

const word = (words: string): string => String.raw`(?<![\p{L}\p{N}])(?:${words})(?!\p{L})`;

const DIFFICULTY = word(
  String.raw`d\.?[cv]s?|a\.?cs?|tn|difficulty(?:\s+(?:class|value))?|armou?r\s+class|target(?:\s+number)?`,
);
const VERSUS = word('vs|versus|against');
/** What may stand between a word and its number, Markdown's emphasis included. */
const GAP = String.raw`(?:[\s:=.*_~${'`'}(\[|]|${word('of|is|an?')}){0,12}`;
const NUMBER = String.raw`[-+−–]?\s?(?!\d+(?:st|nd|rd|th)\b)\p{N}+(?:(?:[,./–-]|\s(?:or|to)\s|d)\p{N}+)*`;
/** In `2d6ro<3` and `1d10!>=9`, it only picks faces. */
const COMPARISON = String.raw`(?<!\d(?:!+|r[ro]?)(?:\{\d+\})?)(?:[<>]=?|[≥≤])\s?`;
const LEAD = String.raw`(?:${VERSUS}${GAP})?${DIFFICULTY}${GAP}|${VERSUS}${GAP}|${COMPARISON}`;

export const TARGET = new RegExp(String.raw`,?\s?(?:${LEAD})${NUMBER}`, 'giu');
/** Prose has more ways to put it than a request has: "Ref 15", "touch 8", "a 15 DC". */
const TARGET_IN_TEXT = new RegExp(
  String.raw`(${LEAD}|${word('fort|fortitude|ref|reflex|will|save|touch|flat-footed')}[\s:(]{1,3}(?=\p{N}))${NUMBER}|\p{N}+(?=\s?${word('dc|dv|ac')}(?!${GAP}${NUMBER}))`,
  'giu',
);
const HEALTH = word(String.raw`hp|hit\s+points?`);
const HEALTH_IN_TEXT = new RegExp(
  String.raw`(${HEALTH}[\s:]{0,3})\p{N}+|(?<=[(,]\s?)\p{N}+(?=\s?${HEALTH})`,
  'giu',
);

const SPELT = word(
  'five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:-\\p{L}+)?',
);
const FIGURE = new RegExp(
  String.raw`(?:\bd(?=\d))?\p{N}+(?:(?:[,./–-]|\s?[+×*x]\s?|d)\p{N}+)*|${SPELT}`,
  'giu',
);
const UNIT =
  /^(?:st|nd|rd|th|[\s-]?(?:[cegps]p|gold|silver|copper|platinum|coins?|ft|feet|foot|yards?|miles?|lbs?|pounds?|(?:round|minute|hour|day|week|month|year)s?))(?!\p{L})/iu;
const PLURAL = /^ (?!(?:hps|points|pts|plus|minus|vs|is|as)\b)\p{L}+s(?!\p{L})/iu;
const THING = /^ (?!(?:or|to|and|on|hp|hit|hd|ac|dc|dv|damage|needed)\b)\p{L}/iu;
const NUMBERED = /\b(?:day|night|week|watch|room|round|turn|wave) $/i;

/** HTML's comments and Obsidian's, which the GM has hidden even from a preview. */
const ASIDE = /<!--[^]*?(?:-->|$)|%%[^]*?(?:%%|$)/g;

export const withoutAsides = (text: string): string => text.replace(ASIDE, '');

/** Full-width letters and unseen marks read as a DC in a request, so they must here too. */
export const plain = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?<=[ -~])\p{Cf}+/gu, '');

/** A link names the note that it leads to, so only its own words stay. */
export const unlinked = (text: string): string =>
  text
    .replace(/!?\[\[(?:[^[\]]*[#^|])?([^[\]#^|]*)\]\]/g, '$1')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1');

const blank = (_: string, lead: string | undefined): string => `${lead ?? ''}?`;

/** Leaves "DC 15" as "DC ?", and keeps any number that has no such word beside it. */
export function withoutNamedFigures(text: string, { dcs, monsters }: Shown): string {
  const words = unlinked(withoutAsides(text));
  const rest = dcs ? words : plain(words).replace(TARGET_IN_TEXT, blank);
  return monsters ? rest : rest.replace(HEALTH_IN_TEXT, blank);
}

/**
 * For words that the GM has not asked to show, where "Search 20" is as good as a DC.
 * A number stays only if it is plainly an amount, or is named as something that is to be shown.
 */
export function withAmountsOnly(text: string, shown: Shown): string {
  const words = withoutNamedFigures(text, shown);
  if (shown.dcs && shown.monsters) return words;
  const named = [
    ...(shown.dcs ? words.matchAll(TARGET_IN_TEXT) : []),
    ...(shown.monsters ? words.matchAll(HEALTH_IN_TEXT) : []),
  ];
  return words.replace(FIGURE, (figure: string, at: number) => {
    const isNamed = named.some(({ index, 0: found }) => index <= at && at < index + found.length);
    const [before, after] = [words.slice(0, at), words.slice(at + figure.length)];
    return isNamed || isAmount(before, figure, after) ? figure : '?';
  });
}

/** True of `2d6 silver` and `1d4 wolves`, and not of `4d8+11 hp` or bare dice. */
export function rollsAnAmount(request: string): boolean {
  const label = /\s\p{L}{2}.*/u.exec(request)?.[0] ?? '';
  return UNIT.test(label) || PLURAL.test(label);
}

function isAmount(before: string, figure: string, after: string): boolean {
  if (UNIT.test(after) || NUMBERED.test(before)) return true;
  if (/d\d/i.test(figure)) return PLURAL.test(after);
  return before === '' ? THING.test(after) : before.endsWith(' and ') && PLURAL.test(after);
}
