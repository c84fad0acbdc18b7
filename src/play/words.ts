// Finds the words of a list, such as someone's weapons, in a phrase.
import { onceEach } from '../record/once-each';
import { squash } from '../rules/contract/fields';
import { names, tokenise, type Token } from './tokens';

interface Index {
  readonly bySquashed: ReadonlyMap<string, string>;
  /** Those with a mark that would end a name, as in `longbow (+2 Str)`. They are found as they are written. */
  readonly marked: readonly { readonly word: string; readonly keys: readonly string[] }[];
}

const HAS_ODD_MARK = /[^\p{L}\p{M}\p{N} '()/:.&-]|-(?!\p{L})|^[(.']|[.']$/u;

const indexOf = onceEach((words: readonly string[]): Index => ({
  bySquashed: new Map(words.map((word) => [squash(word), word])),
  marked: words
    .filter((word) => HAS_ODD_MARK.test(word))
    .map((word) => ({ word, keys: tokenise(word).map(({ key }) => key) })),
}));

/** The words that the tokens from `at` spell, longest first, each with the token after it. */
export function readWord(
  words: readonly string[],
  tokens: readonly Token[],
  at: number,
): [string, number][] {
  const { bySquashed, marked } = indexOf(words);
  const found: [string, number][] = [];
  for (const [name, next] of names(tokens, at)) {
    const word = bySquashed.get(name);
    if (word !== undefined) found.unshift([word, next]);
  }
  for (const { word, keys } of marked)
    if (
      at + keys.length > (found[0]?.[1] ?? at) &&
      keys.every((key, by) => tokens[at + by]?.key === key)
    )
      found.unshift([word, at + keys.length]);
  return found;
}
