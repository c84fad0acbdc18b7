// `is: helpless`, `grants: Evasion`, `strikes as: silver`
import { BLOW_TAGS, damageWord } from '../damage-types';
import type { Tag } from '../rule';
import { oneOfWords, type RuleKind } from '../vocabulary';

export const tagKind: RuleKind = {
  keys: ({ tags }) => [
    {
      key: 'is',
      about:
        'Gives a tag that other rules can test. The name of a definition brings its rules too.',
      example: 'helpless',
      words: tags,
    },
    { key: 'grants', about: 'Gives the rules of another definition.', example: 'Evasion' },
    {
      key: 'strikes as',
      about: 'Blows count as this against damage reduction and regeneration.',
      example: 'silver',
      words: BLOW_TAGS,
    },
  ],
  read(rule): Tag {
    const { key, text } = rule;
    if (key === 'strikes as')
      return {
        kind: 'tag',
        on: 'blows',
        tag: oneOfWords(damageWord(text), BLOW_TAGS, 'a kind of blow'),
      };
    rule.refer('given', text);
    return { kind: 'tag', on: 'bearer', tag: text };
  },
};
