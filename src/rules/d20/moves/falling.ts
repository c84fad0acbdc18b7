import { pool } from '../../../dice/expression';
import { harmOf, hitPlan } from '../../common/health';
import type { Plan, Verb } from '../../contract/plan';
import type { CreatureParts } from '../character/numbers';

const MOST_DICE = 20;

/** A d6 for each whole 10 ft. */
export function diceOfFall(feet: number): number {
  return Math.min(MOST_DICE, Math.floor(feet / 10));
}

export function fallVerbs(creature: CreatureParts): Verb[] {
  return [
    {
      pattern: 'fall <n> [ft|feet]',
      plan(args): Plan {
        const feet = args.number('n') ?? 0;
        const [title, dice] = [`Fall ${feet} ft`, diceOfFall(feet)];
        if (dice === 0) return { title, sum: [], settle: () => ({ text: 'unhurt' }) };
        const sum = [{ amount: pool(dice, 6), reason: '1d6 for each 10 ft, up to 20d6' }];
        return { ...hitPlan(creature, sum), title };
      },
    },
    {
      pattern: 'fall [for] <dice> [damage]',
      plan: (args) => ({
        ...hitPlan(creature, harmOf(args, creature.health.countsNonlethal)),
        title: 'Fall',
      }),
    },
  ];
}
