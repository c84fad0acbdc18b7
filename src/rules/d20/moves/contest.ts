// The roll that decides a move, and the touch attack that comes before some.
import { capitalised } from '../../../record/prose';
import { missChanceVerb } from '../../common/miss-chance';
import { opposed } from '../../common/opposed';
import { step, type FollowUp } from '../../contract/action';
import { bonusOf, partsOf, type Addend } from '../../contract/addend';
import { meets, type Consequence, type Outcome, type Plan } from '../../contract/plan';
import { missChanceIn } from '../../language/protections';
import { D20, decisive } from '../character/checks';
import { aimOf } from '../combat/attack-options';
import { UNARMED } from '../library/equipment';
import { typedIn, type Bout } from './bout';
import { meleeWeapons } from './held-weapons';
import { defenceAgainst, isManoeuvre, manoeuvreBonus } from './manoeuvres';

export interface Contest extends Partial<Pick<Plan, 'title' | 'topic' | 'forbidden' | 'steps'>> {
  readonly notes?: readonly string[];
  /** What each side adds to a d20 in 3.5. */
  own(): readonly Addend[];
  theirs(): readonly Addend[];
  /** What else is added to a CMB. */
  readonly manoeuvre?: readonly Addend[];
  /** A whole roll, die and all, in place of the usual one in either game. */
  readonly instead?: readonly Addend[];
  won(margin: number): Consequence;
  /** Only in 3.5 can the other side answer. */
  readonly lost?: string;
  /** In Pathfinder, what a failure by 10 costs. */
  readonly botched?: Consequence;
}

const BOTCH = 10;

export function contestPlan(bout: Bout, contest: Contest): Plan {
  const { move, own, foe, args } = bout;
  const { title = capitalised(move), forbidden, steps, notes = [], instead } = contest;
  const topic = contest.topic ?? { kind: 'attack', name: move, scope: own.body.scope };
  const base = { title, topic, forbidden, steps };
  if (!isManoeuvre(bout))
    return opposed(
      { ...base, notes, sum: instead ?? [D20, ...contest.own()], settle: () => ({}) },
      foe.name,
      { title: 'their check', sum: [D20, ...contest.theirs()], settle: () => ({}) },
      (isWon, { total, against = 0 }) =>
        isWon ? contest.won(total - against) : { text: contest.lost },
    );

  const defence = defenceAgainst(foe, move);
  const target = bonusOf(defence);
  const terms = partsOf(defence).map(({ amount, reason }) => `${amount} (${reason})`);
  return {
    ...base,
    title: `${title} vs ${foe.name}, CMD ${target}`,
    sum: instead ?? [
      D20,
      ...manoeuvreBonus(own, move),
      ...(contest.manoeuvre ?? []),
      ...typedIn(args),
    ],
    target,
    notes: [`CMD ${target}: ${terms.join(' ').slice(1)}.`],
    settle(roll): Outcome {
      const verdict = meets(instead ? roll.total : decisive(roll), target);
      const margin = roll.total - target;
      if (verdict === 'success') return { verdict, ...contest.won(Math.max(0, margin)) };
      return { verdict, ...(margin <= -BOTCH ? contest.botched : {}) };
    },
  };
}

/** A monster with no base attack bonus reaches out with its first weapon. */
function reachOf({ own }: Bout): string {
  const isPrinted = own.actor.inDice('bab') === undefined;
  return (isPrinted ? meleeWeapons(own.body)[0]?.name : undefined) ?? UNARMED;
}

/** `next` is the check that a touch leads to. */
export function touchPlan(bout: Bout, next: FollowUp, forbidden: string | undefined): Plan {
  const { move, creature, args, foe } = bout;
  const weapon = creature.weapon(args.text('weapon') ?? reachOf(bout), {
    ...aimOf(args, foe.actor.bearer),
    touch: true,
  });
  const { sum, remark: text } = foe.actor.defence(weapon.guard);
  const target = bonusOf(sum);
  const missing = missChanceIn(weapon.guard.scope);
  return {
    title: `${capitalised(move)}: touch vs ${foe.name}, touch AC ${target}`,
    topic: { kind: 'attack', name: weapon.name, scope: weapon.scope },
    sum: [D20, ...weapon.attack, ...typedIn(args)],
    target,
    forbidden,
    notes: ['A touch leads to an opposed check. A natural 20 hits and a 1 misses.'],
    settle: (roll) =>
      decisive(roll) >= target
        ? { verdict: 'hit', text, follows: [missing ? step('miss', 'chance') : next] }
        : { verdict: 'miss', text },
    steps: () => [missChanceVerb(missing, () => [next])],
  };
}
