import { nearest } from '../record/names';
import { listed } from '../record/prose';
import { didYouMean } from '../rules/contract/fields';
import type { Plan } from '../rules/contract/plan';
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
  /** Where the line has several meanings, the text for each of the others. */
  readonly otherFixes?: readonly string[];
  readonly slip?: Plan['slip'];
  /** The name that nobody has. */
  readonly name?: string;
}

const MOST_LISTED = 5;
const ARTICLE = /^(?:an?|the|one)$/;

/** Explains the attempt that read furthest into the phrase. */
export function explain(phrase: string, { tokens, expected }: Mismatch, who?: string): LineFault {
  const at = Math.max(0, ...expected.map((each) => each.at));
  const here = expected.filter((each) => each.at === at);
  const exact = here.find(({ fault }) => fault)?.fault;
  if (exact) return { code: 'bad-dice', part: 'phrase', ...exact };

  const kinds = [...new Set(here.flatMap(({ what }) => what ?? []))];
  const verbs = [...new Set(here.flatMap(({ what, words }) => (what ? [] : words)))].filter(
    (word) => !ARTICLE.test(word),
  );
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
const MARKED_UP =
  /\[\[(?!\/|\d+d[\d%])(?:[^[\]|]*\|)?([^[\]|]+)\]\]|\[([^[\]]+)\]\([^()]*\)|\*+(\p{L}[^*]*)\*+/gu;

/** The name that a link or emphasis holds. */
export function withoutMarkup(name: string): string {
  return name.replace(MARKED_UP, '$1$2$3');
}

function isJoined(tokens: Mismatch['tokens'], at: number): boolean {
  return tokens[at]?.end === tokens[at + 1]?.start;
}

function isPartOfName(key: string | undefined): boolean {
  return key !== undefined && /^(?!(?:vs|dc|dv)$)(?:\p{L}|[()'])/u.test(key);
}

/** In a fight these may take in the foes, so they are not read as the party unasked. */
const EVERYONE = /^(?:every(?:one|body)|all|(?:the )?(?:group|heroes|pcs|players))$/i;

export function unknownName(name: string, nearby: string | undefined): LineFault {
  const fix = EVERYONE.test(name) ? 'party' : nearby;
  const message = `Nobody is named "${name}".${didYouMean(fix) || ' A character block gives a name.'}`;
  return { code: 'unknown-name', part: 'who', message, fix, name };
}
