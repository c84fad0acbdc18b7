// Rolls that are not skill checks, so a re-roll adds nothing to them.
import { castingOf } from '../../common/effects/active-effects';
import { meets, Refusal, type Plan, type Verb } from '../../contract/plan';
import { checkPlan, D20, TERMS } from '../../d20/character/checks';
import type { Build } from './build';
import { GLIBNESS } from './house';

export const BARDIC_KNOWLEDGE = 'bardic knowledge';

export function classChecks({ name, body, levels, game }: Build): Verb[] {
  const levelIn = (...classes: string[]): number =>
    [...levels].reduce((sum, [each, level]) => sum + (classes.includes(each.name) ? level : 0), 0);
  return [
    {
      pattern: `bardic knowledge ${TERMS}`,
      plan(args): Plan {
        const sum = [
          D20,
          { amount: levelIn('bard'), label: 'bard', reason: 'Bard levels' },
          ...body.abilityBonus('int'),
        ];
        const forbidden =
          levelIn('bard') > 0 || body.has(BARDIC_KNOWLEDGE) ? undefined : `${name} is no bard.`;
        return checkPlan(
          game,
          {
            title: 'Bardic knowledge',
            topic: { kind: 'feature', name: BARDIC_KNOWLEDGE, deeds: ['think'] },
            sum,
            forbidden,
          },
          args,
        );
      },
    },
    {
      pattern: '[face] truth magic caster level <n>',
      plan(args): Plan {
        const glibness = body.activeEffects.find(GLIBNESS);
        const level = glibness && castingOf(glibness).casterLevel;
        if (level === undefined)
          throw new Refusal(
            `Truth magic is rolled only against Glibness, as in "gain ${GLIBNESS} caster level 7".`,
          );
        const target = 15 + level;
        return {
          title: `Truth magic against ${GLIBNESS} vs ${target}`,
          sum: [
            D20,
            { amount: args.number('n') ?? 0, label: 'caster level', reason: 'Of the truth magic' },
          ],
          target,
          settle: ({ total }) => ({
            verdict: meets(total, target),
            text: total >= target ? 'the magic works' : 'the magic is fooled',
          }),
        };
      },
    },
  ];
}
