// `uses: 1 + floor(barbarian / 4) a day`, `uses: 50 charges`, `extra uses: +4 Turn Undead`
import { keyOf, lowered } from '../../../record/names';
import { plainAmount } from '../read-test';
import type { Modifier, Uses } from '../rule';
import { Mistake, type RuleKind } from '../vocabulary';

const COUNTED = /^(.+?)(?:\s+times?)?(?:(?:\s+(?:a|per|each)\s+|\s*\/\s*)(day|week)|\s+charges?)$/i;

/** The value that counts what is left of a definition's uses. */
export function usesValue(name: string): string {
  return `${lowered(name)} uses`;
}

export const usesKind: RuleKind = {
  keys: () => [
    {
      key: 'uses',
      about:
        "How often it can be used. A night's rest gives back the uses of a day, and charges never return.",
      example: '3 a day',
      words: ['a day', 'a week', 'charges'],
    },
    { key: 'extra uses', about: 'Adds to the uses of something else.', example: '+4 Turn Undead' },
  ],
  read(rule): Uses | Modifier {
    if (rule.key === 'extra uses') {
      const [, amount, name] = /^(\+?\d+) (.+)$/.exec(rule.text) ?? [];
      if (name === undefined)
        throw new Mistake('Give a number and a name, as in "+4 Turn Undead".');
      rule.refer('given', name);
      return { kind: 'modifier', number: usesValue(name), amount: Number(amount) };
    }
    const [, amount, period] = COUNTED.exec(rule.text) ?? [];
    if (amount === undefined)
      throw new Mistake('Write uses as in "3 a day", "1 a week" or "50 charges".', rule.text);
    const per = period === undefined ? 'ever' : keyOf(period) === 'day' ? 'day' : 'week';
    return { kind: 'uses', amount: plainAmount(rule, amount), per };
  },
};
