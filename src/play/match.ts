// The one matcher from phrase to verb. Where it fails, it knows what could have stood there.
import type { Args, Verb } from '../rules/contract/plan';
import type { Actor } from '../rules/contract/system';
import type { GameState } from '../state/game-state';
import { argsOf, type Fillings } from './args';
import { compile } from './pattern';
import type { Reader } from './reader';
import { tokenise, type Token } from './tokens';
import { walkPattern, type Expectation } from './walk';

/** Where a request names someone. */
export interface Naming {
  readonly start: number;
  readonly end: number;
}

export interface Match {
  readonly verb: Verb;
  readonly args: Args;
  readonly namings: readonly Naming[];
}

export interface Mismatch {
  readonly tokens: readonly Token[];
  readonly expected: readonly Expectation[];
}

interface Phrase {
  readonly phrase: string;
  readonly tokens: readonly Token[];
  readonly game: GameState;
  readonly actor: Actor | undefined;
}

/** A phrase that has been read before: its tokens, and what it has put in the patterns that it fits. */
interface Known {
  readonly tokens: readonly Token[];
  readonly readings: {
    readonly verb: Pick<Verb, 'pattern' | 'words'>;
    readonly filled: Fillings;
  }[];
}

/** Kept for as long as the names of the characters stay the same. */
const phrases = new WeakMap<readonly string[], Map<string, Known>>();
const [MOST_PHRASES, MOST_READINGS] = [2_000, 16];

function knownPhrase(phrase: string, game: GameState): Known {
  const all = phrases.get(game.names()) ?? new Map<string, Known>();
  let known = all.get(phrase);
  if (!known) {
    if (all.size >= MOST_PHRASES) all.clear();
    known = { tokens: tokenise(phrase), readings: [] };
    phrases.set(game.names(), all.set(phrase, known));
  }
  return known;
}

function readerOf(
  { phrase, tokens, game, actor }: Phrase,
  verb: Verb,
  expected?: Expectation[],
  readsSheet = (): void => undefined,
): Reader {
  return {
    phrase,
    tokens,
    game,
    actor,
    readsSheet,
    keywords: compile(verb.pattern).keywords,
    isPlainDice: verb.pattern.startsWith('<dice:roll>'),
    isAttack: verb.pattern.includes('<added:bonus>'),
    reject: (at, fault) => void expected?.push({ at, words: [], fault }),
  };
}

function hasSameWords({ words: a = {} }: Pick<Verb, 'words'>, { words: b = {} }: Verb): boolean {
  for (const slot in b) if (a[slot] !== b[slot]) return false;
  return true;
}

/** A reading holds again unless it read a sheet or a time, or a name in it has come to mean another. */
function fillingsOf(asked: Phrase, { readings }: Known, verb: Verb): Fillings | undefined {
  const { phrase, game } = asked;
  const kept = readings.find(
    (each) => each.verb.pattern === verb.pattern && hasSameWords(each.verb, verb),
  );
  if (
    kept?.filled.every(
      ([, value, start, end, isName]) => !isName || game.find(phrase.slice(start, end)) === value,
    )
  )
    return kept.filled;
  let isLasting = !kept;
  const filled = walkPattern(
    verb,
    readerOf(asked, verb, undefined, () => (isLasting = false)),
  );
  if (filled && isLasting && !filled.some(([name]) => name === 'duration')) {
    readings.unshift({ verb: { pattern: verb.pattern, words: verb.words }, filled });
    readings.splice(MOST_READINGS);
  }
  return filled;
}

/** The first verb that takes the phrase. */
export function match(
  phrase: string,
  verbs: Iterable<Verb>,
  game: GameState,
  actor: Actor | undefined,
): Match | undefined {
  const known = knownPhrase(phrase, game);
  const asked = { phrase, tokens: known.tokens, game, actor };
  const first = known.tokens[0]?.key ?? '';
  for (const verb of verbs) {
    if (compile(verb.pattern).leads?.some((lead) => lead.startsWith(first)) === false) continue;
    const filled = fillingsOf(asked, known, verb);
    if (!filled) continue;
    const args = argsOf(filled, phrase);
    if (verb.when?.(args) === false) continue;
    return {
      verb,
      args,
      namings: filled
        .filter(([, , , , isName]) => isName)
        .map(([, , start, end]) => ({ start, end })),
    };
  }
  return undefined;
}

/**
 * All that could stand at each token. For a phrase that no verb takes it says why; unless it
 * `mayEnd`, it also says how a whole phrase could go on.
 */
export function expectations(
  phrase: string,
  verbs: Iterable<Verb>,
  game: GameState,
  actor: Actor | undefined,
  mayEnd = false,
): Mismatch {
  const asked = { phrase, tokens: tokenise(phrase), game, actor };
  const expected: Expectation[] = [];
  for (const verb of verbs)
    if (!verb.when) walkPattern(verb, readerOf(asked, verb, expected), expected, mayEnd);
  return { tokens: asked.tokens, expected };
}
