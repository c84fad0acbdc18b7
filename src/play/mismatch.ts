import { nearest } from '../record/names';
import { listed } from '../record/prose';
import { didYouMean } from '../rules/contract/fields';
import type { Mismatch } from './match';

/** Why a line cannot be played. Its span counts from the start of the part at fault. */
export interface LineFault {
  readonly code:
    | 'unknown-name'
    | 'bad-request'
    | 'bad-dice'
    | 'bad-result'
    | 'refused'
    | 'forbidden'
    | 'waiting';
  readonly message: string;
  readonly part: 'who' | 'phrase' | 'result';
  readonly start?: number;
  readonly end?: number;
  /** Text to put in the span's place. */
  readonly fix?: string;
  /** The name that nobody has. */
  readonly name?: string;
}

const MOST_LISTED = 5;

/** Explains the attempt that read furthest into the phrase. */
export function explain(phrase: string, { tokens, expected }: Mismatch, who?: string): LineFault {
  const at = Math.max(0, ...expected.map((each) => each.at));
  const here = expected.filter((each) => each.at === at);
  const exact = here.find(({ fault }) => fault)?.fault;
  if (exact) return { code: 'bad-dice', part: 'phrase', ...exact };

  const kinds = [...new Set(here.flatMap(({ what }) => what ?? []))];
  const verbs = [...new Set(here.flatMap(({ what, words }) => (what ? [] : words)))];
  const choices = at === 0 ? [...kinds, 'a verb'] : [...kinds, ...verbs.map((word) => `"${word}"`)];
  const wanted = listed(choices.slice(0, MOST_LISTED), 'or');
  const first = tokens[at];
  if (!first) {
    const message = `This request is not finished: ${wanted} should follow.`;
    return { code: 'bad-request', part: 'phrase', message };
  }

  const second = tokens[at + 1];
  if (first.key === 'vs' && here.some(({ words }) => words.includes('vs'))) {
    const message = `A number must follow "vs" here${second ? `, not "${phrase.slice(second.start)}"` : ''}.`;
    if (!second || second.kind !== 'number')
      return {
        code: 'bad-request',
        part: 'phrase',
        start: first.start,
        end: phrase.length,
        message,
      };
  }

  let last = at;
  while (last < at + 5 && isPartOfName(tokens[last + 1]?.key)) last++;
  // A word that is already there is no mend, as with the "vs" of a target that has no number.
  const words = here.flatMap((each) => each.words).filter((word) => word !== first.key);
  const typedTo = (index: number): string => phrase.slice(first.start, tokens[index]?.end);
  let fix: string | undefined;
  for (let index = last; index >= at && fix === undefined; index--) {
    fix = nearest(typedTo(index), words);
    if (fix !== undefined) last = index;
  }

  // The `1d` of `1d4` is shown whole.
  while (fix === undefined && tokens[last + 1]?.kind === 'number' && isJoined(tokens, last)) last++;
  const typed = typedTo(last);
  const span = { part: 'phrase', start: first.start, end: first.start + typed.length } as const;
  if (here.some(({ what }) => what === 'a character')) {
    return { ...unknownName(typed, fix), ...span };
  }
  const whose = at === 0 && who ? ` that ${who} has` : '';
  const message = wanted
    ? `"${typed}" is not ${wanted}${whose}.`
    : `The request should end before "${typed}".`;
  return { code: 'bad-request', ...span, message: message + didYouMean(fix), fix };
}

/** `[[Ann]]`, `[[party#Ann|Ann]]`, `[Ann](ann.md)` or `**Ann**`. The one group that matches is the name. */
const MARKED_UP = /\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]|\[([^[\]]+)\]\([^()]*\)|\*+(\p{L}[^*]*)\*+/gu;
const UNMARKED = '$1$2$3';

/** The name that a link or emphasis holds. */
export function withoutMarkup(name: string): string {
  return name.replace(MARKED_UP, UNMARKED);
}

/** How a GM may put a request, and how Rollbook takes it. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [MARKED_UP, UNMARKED],
  [/^(?:rolls?|makes?) (?:an? )?/i, ''],
  [/\(((?:cl|caster level) \d+)\)/i, '$1'],
  [/^(?:heals?|recovers?|regains) (?=\d|d\d)/i, 'regain '],
  [/^takes? (.*?\d)(?: hit points?)?$/i, 'take $1 damage'],
  [/^takes? (.*) points of (.*)$/i, 'take $1 $2'],
  [/^take \d.* (?:\p{L}{3}|nonlethal)$/iu, '$& damage'],
  [/^save (\p{L}+)/iu, '$1'],
  [/ saving throw\b/i, ''],
  [/ half of /i, ' half '],
  [/ (\d*d\d\S*) (?:for )?half$/i, ' half $1'],
  [/\bdamage (?=\d|d\d)/i, 'damage +'],
  [/\b(skills?|feats?|features?):/gi, '$1'],
  [/( vs .+?)['’]s /i, '$1: '],
  [/^(?=\p{L}{3}.* vs )/iu, 'attack '],
];

/** The fault in `heal 5` or `greataxe vs Ogre`, which would read in other words. */
export function reworded(
  phrase: string,
  reads: (phrase: string) => boolean,
): LineFault | undefined {
  const fix = REWORDINGS.map(([form, usual]) => phrase.replace(form, usual)).find(
    (meant) => meant !== phrase && reads(meant),
  );
  if (fix === undefined) return undefined;
  const message = `Write this as "${fix}".`;
  return { code: 'bad-request', part: 'phrase', start: 0, end: phrase.length, message, fix };
}

/** The fault in `attack Ogre` or `Jump 15`, which would read with a "vs" where the reading stopped. */
export function missingVersus(
  phrase: string,
  { tokens, expected }: Mismatch,
  reads: (phrase: string) => boolean,
): LineFault | undefined {
  const target = tokens[Math.max(0, ...expected.map(({ at }) => at))];
  if (!target || target.start === 0 || target.kind === 'mark') return undefined;
  const { start } = target;
  const fix = `vs ${phrase.slice(start)}`;
  const meant = phrase.slice(0, start) + fix;
  if (!reads(meant)) return undefined;
  const message = `A target needs "vs" before it, as in "${meant}".`;
  return { code: 'bad-request', part: 'phrase', start, end: phrase.length, message, fix };
}

function isJoined(tokens: Mismatch['tokens'], at: number): boolean {
  return tokens[at]?.end === tokens[at + 1]?.start;
}

function isPartOfName(key: string | undefined): boolean {
  return key !== undefined && /^(?!(?:vs|dc|dv)$)(?:\p{L}|[()'])/u.test(key);
}

/** The fault in `[[Ann]]: Spot`, whose first word does not read as a name. */
export function linkedName(
  phrase: string,
  isKnown: (name: string) => boolean,
): LineFault | undefined {
  const [link = ''] = phrase.split(':');
  const fix = withoutMarkup(link);
  if (fix === link || link === phrase || !isKnown(fix)) return undefined;
  const message = `A name in a roll block is not a link. Write "${fix}".`;
  return { code: 'bad-request', part: 'phrase', start: 0, end: link.length, message, fix };
}

/** The mend for `Ann and Bo`. */
export function withCommas(names: string, isKnown: (name: string) => boolean): string | undefined {
  const each = names.replace(/^and /i, '').split(/ (?:and|&) /i);
  return each.every(isKnown) ? each.join(', ') : undefined;
}

export function unknownName(name: string, fix: string | undefined): LineFault {
  const message = `Nobody is named "${name}".${didYouMean(fix) || ' A character block gives a name.'}`;
  return { code: 'unknown-name', part: 'who', message, fix, name };
}
