// One request put to several characters.
import { keyOf } from '../record/names';
import { asTyped, step, stepFor } from '../rules/contract/action';
import { isRolled } from '../rules/contract/addend';
import type { Outcome, Plan } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import type { ScriptLine } from './script-line';

export interface Member {
  readonly name: string;
  readonly plan: Plan;
  /** Their own request, where the line says how an amount is shared. */
  readonly share?: string;
}

/** A rival rolls once against them all, so a member meets the total that a fellow has met. */
export function againstOneRoll(
  plan: Plan,
  line: ScriptLine | undefined,
  fellows: readonly ScriptLine[],
): Plan {
  const first = fellows.find(
    ({ record, phrase }) => record?.against && keyOf(phrase) === keyOf(line?.phrase ?? ''),
  );
  const amount = first?.record?.against?.total;
  if (amount === undefined || first === line || !isRolled(plan.against ?? [])) return plan;
  return {
    ...plan,
    against: [{ amount, reason: 'Rolled once, against them all' }],
    settle(roll, before): Outcome {
      const outcome = plan.settle(roll, before);
      // The rival has paid for that roll, or earned by it, already.
      return { ...outcome, effects: outcome.effects?.filter(({ owner }) => owner === undefined) };
    },
  };
}

/** The dead stay in the party, and would leave a line that cannot be played under each rest. */
export function withoutTheDead(members: readonly Member[], game: GameState): readonly Member[] {
  const able = members.filter(
    ({ name, plan }) => plan.forbidden === undefined || game.loaded(name).fall !== 'dead',
  );
  return able.length > 0 ? able : members;
}

/** Each member gets a line of their own. What they share is rolled and spent once, on this one. */
export function groupPlan(members: readonly Member[], phrase: string, anyway: boolean): Plan {
  const { shared, takes, rests } = members[0]?.plan ?? {};
  return {
    title: phrase,
    isGroup: members.some(({ plan }) => plan.sum.length > 0),
    topic: shared && { kind: 'harm' },
    sum: shared?.sum ?? [],
    takes,
    rests,
    needsFaces: members.find(({ plan }) => plan.shared?.needsFaces)?.plan.shared?.needsFaces,
    settle(roll): Outcome {
      const follows = members.map(({ name, share = phrase }) => {
        const { verb, args } = shared?.request(roll) ?? asTyped(share);
        return stepFor(name, step(verb, ...args, anyway && 'anyway'));
      });
      return { follows };
    },
  };
}
