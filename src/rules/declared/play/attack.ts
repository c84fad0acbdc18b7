// An attack in a declared system, and the damage that follows it.
import {
  againstProtections,
  partsRolled,
  protectionNotes,
  strike,
  tagsIn,
} from '../../common/damage';
import { step, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf, isRolled, type Addend } from '../../contract/addend';
import {
  together,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Roll,
} from '../../contract/plan';
import { ridersOf } from '../../d20/powers/riders';
import { reaching } from '../../d20/powers/stages';
import { useOf } from '../../d20/powers/use';
import { WEAPON } from '../../language/damage-types';
import { describeDefinition } from '../../language/describe';
import { Scope, type Bearer } from '../../language/scope';
import { CRITICAL } from '../words';
import type { Arm } from './arms';
import type { Judgement } from './roll';
import { withDiceChanged } from './situations';
import { type Attacker, scopeOfArm, attackRoll, damageOf } from './attacker';

/** A weapon as it is used in one attack. */
export interface Blow extends Arm {
  readonly isSpell?: boolean;
  /** What follows a hit, in place of its rider. */
  follows?(target: Bearer): Consequence;
}

export function attackPlan(
  attacker: Attacker,
  arm: Blow,
  args: Args,
  rest: readonly FollowUp[] = [],
): Plan {
  const { name, game, bearer } = attacker;
  const foe = args.list('who')[0];
  const target = foe === undefined ? undefined : game.actor(foe);
  const facing = (): Scope => {
    const scope = scopeOfArm(bearer, arm, args.has('thrown'));
    if (target?.bearer) scope.against(target.bearer);
    return scope;
  };
  const usualTarget = (scope: Scope): number | undefined =>
    target && bonusOf(target.defence({ scope: scope.rival }).sum);
  const { plan, judge, situations } = attackRoll(attacker, arm, facing(), { args, usualTarget });
  const strikes = facing()
    .applying('tag')
    .flatMap(({ rule }) => (rule.on === 'blows' ? rule.tag : []));
  const tags = [
    ...new Set([
      ...(arm.isSpell ? [] : [WEAPON]),
      ...arm.tags.filter((tag) => tag !== WEAPON),
      ...strikes,
    ]),
  ];
  const added = addendsOf(args.dice('added'));

  const riders = (scope: Scope): Consequence => {
    const victim = target?.bearer;
    if (!victim) return {};
    const own =
      arm.follows?.(victim) ??
      (arm.rider &&
        reaching(
          useOf(bearer, { definition: arm.rider, dc: attacker.figures.get('save dc') }),
          victim,
        ));
    return together(own, arm.isSpell ? undefined : ridersOf(scope, scope.rival));
  };
  const damagePlan = (
    { scope: after }: Judgement,
    typed: readonly Addend[],
    isCalled = false,
  ): Plan => {
    const critical = isCalled || after.is(CRITICAL);
    const { facts = [], values } = after.occasion;
    const scope = facing().with(
      {
        facts: [...facts, ...(critical ? [CRITICAL] : [])],
        values: { margin: 0, ...definedIn(values) },
        skill: ['damage'],
      },
      situations,
    );
    const { sum, notes } = withDiceChanged(
      damageOf(attacker, arm, scope, [...added, ...typed]),
      scope,
    );
    const kinds = [...tags, ...tagsIn(sum).filter((tag) => tag !== WEAPON && !tags.includes(tag))];
    return {
      title: `${critical ? 'Critical damage' : 'Damage'}: ${arm.name}`,
      topic: { kind: 'damage', name: arm.name, tags: kinds, rolls: ['damage'] },
      sum,
      notes,
      ...againstProtections(target?.bearer, sum, kinds),
      settle: (roll) =>
        together(
          roll.total > 0
            ? strike(game, foe, {
                parts: partsRolled(sum, roll),
                tags: kinds,
                source: name,
                critical,
              })
            : undefined,
          riders(after),
        ),
    };
  };
  const landing = (roll: Roll): Consequence => {
    const judged = judge(roll);
    if (judged.passes === false) return {};
    const damage = damagePlan(judged, []);
    if (isRolled(damage.sum)) return { follows: [step('damage')] };
    const total = bonusOf(damage.sum);
    return together(
      { text: foe === undefined && total > 0 ? `${total} damage` : undefined },
      damage.settle({ total }),
    );
  };
  return {
    ...plan,
    title: plan.title.replace(/^Attack(?: vs (\d+))?/, (_, total?: string) =>
      [
        arm.name === 'attack' ? 'Attack' : arm.name,
        (foe ?? total) && 'vs',
        foe && total ? `${foe},` : foe,
        total,
      ]
        .filter(Boolean)
        .join(' '),
    ),
    topic: plan.topic && {
      ...plan.topic,
      name: arm.name,
      deeds: rest.length > 0 ? ['full attack'] : [],
    },
    notes: [
      ...(plan.notes ?? []),
      ...(arm.rider ? [`On a hit: ${describeDefinition(arm.rider)}.`] : []),
    ],
    reasons: () =>
      protectionNotes(target?.bearer, damagePlan(judge({ total: plan.target ?? 0 }), []).sum, tags),
    settle(roll): Outcome {
      const outcome = plan.settle(roll);
      return {
        ...outcome,
        ...together({ ...outcome, follows: [] }, landing(roll), {
          follows: [...(outcome.follows ?? []), ...rest],
        }),
      };
    },
    steps: (result) => [
      {
        pattern: '[critical|crit] damage [<bonus>]',
        plan: (asked) => ({
          ...damagePlan(judge(result), addendsOf(asked.dice('bonus')), asked.has('critical')),
          forbidden: result.verdict === 'miss' ? 'The blow did not land.' : undefined,
        }),
      },
    ],
  };
}

function definedIn(
  values: Readonly<Record<string, number | undefined>> = {},
): Record<string, number | undefined> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
}
