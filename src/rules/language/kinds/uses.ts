// `uses: 1 + floor(barbarian / 4) a day`
import { plainAmount } from '../read-test';
import type { Uses } from '../rule';
import { Mistake, type RuleKind } from '../vocabulary';

export const usesKind: RuleKind = {
  keys: () => [
    {
      key: 'uses',
      about: 'How often it can be begun with "gain". A night\'s rest gives the uses back.',
      example: '3 a day',
    },
  ],
  read(rule): Uses {
    const amount = /^(.+?)(?:\s+times?)?(?:\s+(?:a|per|each)\s+|\s*\/\s*)day$/i.exec(
      rule.text,
    )?.[1];
    if (amount === undefined)
      throw new Mistake('Uses are counted by the day, as in "3 a day".', rule.text);
    return { kind: 'uses', amount: plainAmount(rule, amount) };
  },
};
