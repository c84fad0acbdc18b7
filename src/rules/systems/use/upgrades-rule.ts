// `upgrades: { Jump: 1 }`: the steps by which an item or a spell raises a rank.
import type { SkillList } from '../../d20/character/skills';
import { plainAmount } from '../../language/read-test';
import type { Modifier, Rule } from '../../language/rule';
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

/** The skill that a rule raises, if it is one of these. */
export function upgradedBy(rule: Rule, skills: SkillList): string | undefined {
  return rule.kind === 'modifier' && rule.number.endsWith(SUFFIX)
    ? skills.find(rule.number.slice(0, -SUFFIX.length))?.name
    : undefined;
}
