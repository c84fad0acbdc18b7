// `cannot: act`
import type { Prohibition } from '../rule';
import { oneOfWords, type RuleKind } from '../vocabulary';

/** Each deed that can be forbidden, in the words that follow "cannot". */
export const DEEDS: Readonly<Record<string, string>> = {
  act: 'act',
  think: 'notice or recall anything',
  attack: 'attack',
  'full attack': 'make a full attack',
  cast: 'cast spells',
  charge: 'charge',
};

export const prohibitionKind: RuleKind = {
  keys: () => [
    {
      key: 'cannot',
      about: 'The deed is refused, unless the line ends in "anyway".',
      example: 'attack',
      words: Object.keys(DEEDS),
    },
  ],
  read: ({ text }): Prohibition => ({
    kind: 'prohibition',
    deed: oneOfWords(text, Object.keys(DEEDS), 'a deed that can be forbidden'),
  }),
};
