// Spell-like abilities as print gives them: `At will—darkness; 3/day—scare (DC 12). Caster level 7th.`
import { capitalised } from '../../../record/prose';
import type { Holding } from '../../language/holding';
import type { RuleBook } from '../../language/rule-book';
import { spellNamed } from './spell-facts';

export interface SpellLike {
  readonly name: string;
  /** Absent when no rule defines it. */
  readonly holding?: Holding;
  /** Absent for one that is used at will. */
  readonly uses?: { readonly max: number; readonly per: string };
  readonly dc?: number;
  readonly casterLevel?: number;
  /** What its brackets say besides, such as `self only`. */
  readonly remark?: string;
}

const FREQUENCY =
  /\b(?:at will|always active|constant|(\d+|once|twice)(?: ?\/ ?| (?:times )?(?:a|per) )(day|week|month|year)(?: each)?) ?[—–:-] */gi;
const CASTER_LEVEL = /\b(?:caster level|CL):? (\d+)(?:st|nd|rd|th)?/i;
const TIMES: Readonly<Record<string, number>> = { once: 1, twice: 2, three: 3, four: 4, five: 5 };
const BRACKETS = /\(([^()]*)\)/g;
/** In words. Anything longer that is no spell is prose. */
const LONGEST_NAME = 5;

/** The same text with all that stands in brackets blanked, so that its places still hold. */
const outsideBrackets = (text: string): string =>
  text.replace(BRACKETS, (all) => '_'.repeat(all.length));

function partsOf(text: string, separator: RegExp): string[] {
  let from = 0;
  const parts = [...outsideBrackets(text).matchAll(separator)].map(({ 0: mark, index }) => {
    const part = text.slice(from, index);
    from = index + mark.length;
    return part;
  });
  return [...parts, text.slice(from)].map((part) => part.trim()).filter(Boolean);
}

const bare = (item: string): string =>
  item
    .replace(BRACKETS, '')
    .replace(/^(?:and|or) |[*†]/g, '')
    .trim();

/** The longest start of the words that is a spell: `detect evil` in `detect evil within 60 feet`. */
function spellAtStart(text: string, book: RuleBook): Holding | undefined {
  const words = text.split(' ').slice(0, 8);
  const isWhole = (length: number): boolean =>
    length === words.length || /^(?:as|at|for|in|on|to|within|only)$/.test(words[length] ?? '');
  return words
    .map((_, at) => words.length - at)
    .filter(isWhole)
    .map((length) => spellNamed(book, words.slice(0, length).join(' ')))
    .find(Boolean);
}

function itemsOf(list: string, book: RuleBook): string[] {
  // Print sometimes leaves out the comma after a bracket.
  const [sentence = ''] = partsOf(
    list.replace(/\) +(?!and |or |caster )(?=\p{Ll})/gu, '), '),
    /\.(?= |$)|\b(?=caster level)|; (?=these |the )/gi,
  );
  // `Create food and water` is one spell.
  return partsOf(sentence, /[,;]/g).flatMap((item) =>
    spellNamed(book, bare(item)) ? item : partsOf(item, / (?:and|or) /g),
  );
}

function figureIn(text: string, pattern: RegExp): number | undefined {
  const found = pattern.exec(text)?.[1];
  return found === undefined ? undefined : Number(found);
}

const HOW_OFTEN =
  /,? ?\b(?:at will|(\d+|once|twice|three|four|five)(?: ?\/ ?| (?:times )?(?:a|per|each) )(day|week|month|year))\b,?/i;
const CAN_USE = /\b(?:can|may)(?: also)? (?:use|cast) (?:.*following[^:]*: )?(.+)/i;

interface SpellList {
  readonly list: string;
  readonly uses: SpellLike['uses'];
}

function usesOf(max: string | undefined, per = ''): SpellLike['uses'] {
  return max === undefined
    ? undefined
    : { max: TIMES[max.toLowerCase()] ?? Number(max), per: per.toLowerCase() };
}

/** `Twice a day it can use fog cloud`. Any other text is a plain list of what can be used at will. */
function listsInProse(text: string): SpellList[] {
  const lists = partsOf(text, /\.(?= |$)/g).flatMap((sentence) => {
    const clauses = partsOf(sentence, /;|(?<=\b(?:at will|day|week|month|year)),? and /g);
    const isEachTimed = clauses.length > 1 && clauses.every((each) => HOW_OFTEN.test(each));
    return (CAN_USE.test(sentence) ? (isEachTimed ? clauses : [sentence]) : []).map((clause) => {
      const [, max, per] = HOW_OFTEN.exec(clause) ?? [];
      const list = CAN_USE.exec(clause)?.[1] ?? clause;
      return { list: list.replace(HOW_OFTEN, ''), uses: usesOf(max, per) };
    });
  });
  return lists.length > 0
    ? lists
    : [{ list: text.replace(/^.*following[^:]*: /, ''), uses: undefined }];
}

/** The text, if it is prose that may say more than was read from it. */
export function spellLikeProse(written: string, read: readonly SpellLike[]): string | undefined {
  const isProse =
    written.search(FREQUENCY) < 0 && (read.length === 0 || /\b(?:can|may)\b/.test(written));
  return isProse && written !== '' ? written : undefined;
}

export function readSpellLike(written: string, book: RuleBook): SpellLike[] {
  if (written === '') return [];
  const text = written.replace(/\s+/g, ' ');
  const usualLevel =
    figureIn(outsideBrackets(text), CASTER_LEVEL) ?? figureIn(text.slice(0, 30), CASTER_LEVEL);
  const heads = [...outsideBrackets(text).matchAll(FREQUENCY)];
  const lists =
    heads.length === 0
      ? listsInProse(text)
      : heads.map(({ 0: head, 1: max, 2: per, index }, at) => ({
          list: text.slice(index + head.length, heads[at + 1]?.index),
          uses: usesOf(max, per),
        }));
  return lists.flatMap(({ list, uses }) =>
    itemsOf(list, book).flatMap((item): SpellLike[] => {
      const asides = [...item.matchAll(BRACKETS)].map(([, aside]) => aside).join('; ');
      const holding = spellAtStart(bare(item), book);
      if (!holding && (heads.length === 0 || !/^\p{L}[\p{L}'’/ -]*$/u.test(bare(item)))) return [];
      if (!holding && bare(item).split(' ').length > LONGEST_NAME) return [];
      const remark = asides
        .replace(/\bDC \d+/i, '')
        .replace(CASTER_LEVEL, '')
        .replace(/^[\s,;]+|[\s,;]+$/g, '');
      return [
        {
          name: holding?.definition.name.replace(/ spell$/, '') ?? capitalised(bare(item)),
          holding,
          uses,
          dc: figureIn(asides, /\bDC (\d+)/i),
          casterLevel: figureIn(asides, CASTER_LEVEL) ?? usualLevel,
          remark: remark || undefined,
        },
      ];
    }),
  );
}
