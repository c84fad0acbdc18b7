// `attack: +2 morale`, `damage: +1d6 fire`, `dex: becomes 0`
import { keyOf, nearest } from '../../../record/names';
import { didYouMean, findName, type Field } from '../../contract/fields';
import { damageTypeIn, ENERGY_TYPES, PRECISION } from '../damage-types';
import { plainAmount } from '../read-test';
import type { Modifier } from '../rule';
import { Mistake, type RuleKind, type Vocabulary } from '../vocabulary';

/** Dice can be added to a roll, and not to a fixed number such as AC. */
const ROLLED =
  /(?:attack|damage)$|^(?:turning|saves|fort|ref|will|checks|skills|initiative|confirm|all rolls)$/;

const TYPE_SPELLINGS: Readonly<Record<string, string>> = {
  armor: 'armour',
  natural: 'natural armour',
  'natural armor': 'natural armour',
  race: 'racial',
};

/** A type that is not known still keeps its bonuses from stacking, but is most likely a slip. */
export function readBonusType(typed: string, field: Field, { bonusTypes }: Vocabulary): string {
  const word = keyOf(typed).replace(/ (?:bonus|penalty)$/, '');
  const known =
    findName(word, bonusTypes) ?? (Object.hasOwn(TYPE_SPELLINGS, word) && TYPE_SPELLINGS[word]);
  if (known) return known;
  const fix = nearest(word, bonusTypes);
  const hint = didYouMean(fix) || ' It stacks with every type but itself.';
  field.warn(`"${typed}" is not a type of bonus.${hint}`, {
    code: 'unknown-key',
    word: typed,
    fix,
  });
  return word;
}

export const modifierKind: RuleKind = {
  keys: ({ numbers, skills, bonusTypes }) =>
    [...Object.entries(numbers), ...skills.map((skill) => [skill, `${skill} checks`] as const)].map(
      ([key, about]) => ({
        key,
        about: `Changes ${about}.`,
        example: '+2',
        words: [...bonusTypes, ...(key === 'damage' ? [...ENERGY_TYPES, PRECISION] : [])],
      }),
    ),
  claims(key, vocabulary) {
    const { numbers, spellings } = vocabulary;
    return (
      spellings[findName(key, Object.keys(spellings)) ?? ''] ??
      findName(key, Object.keys(numbers)) ??
      (vocabulary.isSkill(key) ? key : undefined)
    );
  },
  read(rule): Modifier {
    const { key: number, text, field, vocabulary } = rule;
    const replacement = /^becomes\s+(.*)$/is.exec(text)?.[1];
    if (replacement !== undefined) {
      if (number === 'weapon dice')
        return {
          kind: 'modifier',
          number,
          amount: rule.formula(replacement, 'dice allowed').amount,
          becomes: true,
        };
      if (!vocabulary.abilities.includes(number) && number !== 'multiplier')
        throw new Mistake(
          'Only an ability score, "multiplier" or "weapon dice" can be replaced.',
          'becomes',
        );
      return { kind: 'modifier', number, amount: plainAmount(rule, replacement), becomes: true };
    }
    if (number === 'weapon dice')
      throw new Mistake('Write the new dice, as in "becomes 1d8".', text, `becomes ${text}`);
    const takesDice = ROLLED.test(number) || vocabulary.isSkill(number);
    const { amount, label } = rule.formula(text, takesDice ? 'dice allowed' : undefined);
    if (text === '0' && vocabulary.abilities.includes(number))
      field.warn('This adds 0, and so does nothing. To replace the score, write "becomes 0".', {
        code: 'bad-value',
        fix: 'becomes 0',
      });
    const damageType = number.endsWith('damage')
      ? damageTypeIn(label, vocabulary.damageTypes)
      : undefined;
    const type = label && !damageType ? readBonusType(label, field, vocabulary) : undefined;
    return { kind: 'modifier', number, amount, type, damageType };
  },
};
