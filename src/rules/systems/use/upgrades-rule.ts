// `upgrades: { Jump: 1 }`: the steps by which an item or a spell raises a rank.
import type { SkillList } from '../../d20/character/skills';
import { plainAmount } from '../../language/read-test';
import type { Definition, Modifier, Rule } from '../../language/rule';
import { oneOfWords, type RuleKind } from '../../language/vocabulary';

const SUFFIX = ' upgrades';

export const upgradesKind: RuleKind = {
  keys: ({ skills }) => [
    {
      key: 'upgrades',
      about: "In USE, raises a skill's rank by some steps.",
      example: 'Jump 1',
      words: skills,
    },
  ],
  read(rule): Modifier {
    const [, typed = rule.text, steps = '1'] =
      /^(.+)(?:: |(?<![:(,\d/*+-]) (?=\+?\d+$))(.+)$/.exec(rule.text) ?? [];
    const { vocabulary } = rule;
    const skill = vocabulary.isSkill(typed)
      ? typed
      : oneOfWords(typed, vocabulary.skills, 'a skill');
    return { kind: 'modifier', number: skill + SUFFIX, amount: plainAmount(rule, steps) };
  },
};

/** The skill of a number such as `Jump` or `Jump upgrades`. */
export function skillIn(number: string, skills: SkillList): string | undefined {
  return skills.find(number.endsWith(SUFFIX) ? number.slice(0, -SUFFIX.length) : number)?.name;
}

/** The skill that a rule raises, if it is one of these or an item's or a spell's bonus to a skill. */
export function upgradedBy(
  rule: Rule,
  definition: Definition,
  skills: SkillList,
): string | undefined {
  if (rule.kind !== 'modifier') return undefined;
  if (rule.number.endsWith(SUFFIX)) return skillIn(rule.number, skills);
  const isMagic =
    ['items', 'spells', 'armour properties'].includes(definition.section) &&
    isMagical(rule, definition);
  // A spell with a level or a school needs no type on its bonus, but its size is no magic.
  const isSpell = definition.spell && rule.type !== 'size' && !String(rule.amount).startsWith('-');
  return isMagic || isSpell ? skills.find(rule.number)?.name : undefined;
}

/** A bonus is a step for each 10, rounded up. */
export function stepsIn({ number }: Modifier, amount: number): number {
  return number.endsWith(SUFFIX) ? amount : Math.ceil(amount / 10);
}

export function isMagical(rule: Modifier, { type }: Definition): boolean {
  return ['competence', 'enhancement'].includes(rule.type ?? type ?? '');
}
