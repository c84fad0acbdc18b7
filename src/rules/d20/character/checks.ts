// Skill checks, ability checks and saves: a d20 against a DC, or against someone else's.
import { pool } from '../../../dice/expression';
import { FOR_HALF } from '../../common/area-damage';
import { againstRival, RIVAL } from '../../common/opposed';
import { addendsOf, type Addend } from '../../contract/addend';
import {
  meets,
  Refusal,
  versus,
  type Args,
  type Plan,
  type Roll,
  type Topic,
} from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { ABILITY_NAMES, type Ability } from './abilities';
import type { Body } from './body';
import { OPPOSED_BY } from './skills';

export const D20: Addend = { amount: pool(1, 20), reason: 'The die' };

export interface Check extends Pick<
  Plan,
  'title' | 'sum' | 'notes' | 'reasons' | 'forbidden' | 'doomed'
> {
  readonly topic: Topic & { readonly name: string };
  /** What a rival rolls, where that is not what the request or the SRD says. */
  readonly rivalRolls?: string;
  /** A natural 20 succeeds and a natural 1 fails, whatever the total. */
  readonly automatic?: boolean;
}

/** What may follow the name of any check. */
export const TERMS = `[check] [take <taken:n>] [<bonus>] [<dc>] ${RIVAL}`;
export const SAVE_TERMS = `[save] [<bonus>] [<dc>] ${FOR_HALF}`;

/** The total as it counts where a natural 20 always succeeds and a natural 1 always fails. */
export function decisive({ total, natural }: Roll): number {
  return natural === 20 ? Infinity : natural === 1 ? -Infinity : total;
}

/** Why a roll that rests on an ability fails, where the creature has no such score. */
export function lackOf({ name, build }: Body, ability: Ability): string | undefined {
  return build.lacks.includes(ability) ? `${name} has no ${ABILITY_NAMES[ability]}` : undefined;
}

export function checkPlan(game: GameView, check: Check, args: Args): Plan {
  const taken = args.number('taken');
  if (taken !== undefined && taken !== 10 && taken !== 20)
    throw new Refusal(`A character can take 10 or take 20, but not ${taken}.`);
  const [die = D20, ...bonuses] = check.sum;
  const floor =
    typeof die.amount === 'object' && die.amount.kind === 'pool' ? (die.amount.min ?? 1) : 1;
  const lead =
    taken === undefined
      ? die
      : { amount: Math.max(taken, floor), label: 'taken', reason: `Taking ${taken}, with no die` };
  const target = args.number('dc');
  const plan: Plan = {
    ...check,
    title: check.title + versus(target),
    sum: [lead, ...bonuses, ...addendsOf(args.dice('bonus'), 'A circumstance')],
    target,
    settle: (roll) =>
      check.doomed
        ? { verdict: 'failure', text: check.doomed }
        : { verdict: meets(check.automatic ? decisive(roll) : roll.total, target) },
  };
  const { kind, name } = check.topic;
  const usual = kind === 'skill' ? OPPOSED_BY[name] : name;
  return againstRival(game, plan, args, check.rivalRolls ?? args.text('their') ?? usual);
}

export function savePlan(check: Check, target: number | undefined, args?: Args): Plan {
  return {
    ...check,
    title: check.title + versus(target),
    sum: [...check.sum, ...addendsOf(args?.dice('bonus'), 'A circumstance')],
    target,
    notes: [...(check.notes ?? []), 'A natural 20 succeeds and a 1 fails.'],
    settle: (roll) =>
      check.doomed
        ? { verdict: 'failure', text: check.doomed }
        : { verdict: meets(decisive(roll), target) },
  };
}
