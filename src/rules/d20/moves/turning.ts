// Turning and rebuking undead: the check, the damage, and who flees or falls.
import { pool } from '../../../dice/expression';
import { begin, count, ownedBy, type Effect } from '../../../record/effect';
import { listed } from '../../../record/prose';
import { costOf } from '../../common/effects/uses';
import { step } from '../../contract/action';
import { addendsOf, bonusOf, unlessZero, type Addend } from '../../contract/addend';
import {
  also,
  Refusal,
  type Args,
  type Consequence,
  type Plan,
  type Verb,
} from '../../contract/plan';
import { immunityTo } from '../../language/protections';
import { Body } from '../character/body';
import { checkPlan, D20, TERMS } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { DESTROYED_AT_0, NEGATIVE_LEVELS, PATHFINDER } from '../character/vocabulary';

export const TURNING = 'turning';

const [FEATURE, GREATER] = ['Turn Undead', 'Greater Turning'];
const TURN = '[use] [greater] turning|turn|rebuke|rebuking [undead]';
const LASTS = { amount: 10, unit: 'round' } as const;

/** 0 for someone who cannot. With the feature and neither class, every level counts. */
function turningLevel(body: Body): number {
  const own = (body.value('cleric') ?? 0) + Math.max(0, (body.value('paladin') ?? 0) - 3);
  const level = own || (body.has(FEATURE) ? Math.max(1, body.value('level') ?? 1) : 0);
  const changes = bonusOf(body.bonuses('turning level')) - (body.value(NEGATIVE_LEVELS) ?? 0);
  return level === 0 ? 0 : Math.max(1, level + changes);
}

/** The most Hit Dice that one creature may have. */
function reachOf(level: number, check: number): number {
  return level + Math.max(-4, Math.min(4, Math.ceil(check / 3) - 4));
}

/** USE has no ranks and Pathfinder no synergies, so neither has this. */
function synergyOf(creature: CreatureParts): Addend[] {
  const skill = creature.skills.find('Knowledge (religion)');
  const sum = skill && !creature.body.scope.is(PATHFINDER) ? creature.skillCheck(skill).sum : [];
  const ranks = bonusOf(sum.filter(({ label }) => label === 'ranks'));
  return unlessZero(ranks >= 5 ? 2 : 0, 'synergy', 'Five ranks in Knowledge (religion)');
}

interface Undead {
  readonly name: string;
  /** With its turn resistance. */
  readonly dice: number;
  /** Why no turning affects it. */
  readonly spared?: string;
  readonly destruction: Effect;
}

function undeadNamed({ game }: CreatureParts, name: string): Undead {
  const actor = game.actor(name);
  const { bearer: body } = actor;
  const hp = actor.inDice('hp') ?? 0;
  const destruction = begin('destroyed');
  if (!(body instanceof Body) || !body.scope.is('undead'))
    return { name, dice: 0, destruction, spared: 'not undead' };
  const { scope } = body;
  const dice = body.value('hit dice');
  if (dice === undefined)
    throw new Refusal(`${name} has no Hit Dice. Give them in its block, as in "hit dice: 4d12".`);
  return {
    name,
    dice: dice + bonusOf(body.bonuses('turn resistance')),
    destruction: hp > 0 && scope.is(DESTROYED_AT_0) ? count('hp', -hp) : destruction,
    spared: immunityTo(scope, 'turned')
      ? 'immune'
      : ['dead', 'turned', 'rebuked', 'commanded'].some((each) => scope.is(each))
        ? 'passed over'
        : undefined,
  };
}

interface Turning {
  readonly level: number;
  readonly reach: number;
  readonly rebukes: boolean;
  readonly isGreater: boolean;
  /** The nearest first. */
  readonly targets: readonly Undead[];
}

function fatesOf(
  { level, reach, rebukes, isGreater, targets }: Turning,
  total: number,
  before: readonly Effect[] = [],
): Consequence {
  const [fates, effects] = [new Map<string, string[]>(), [] as Effect[]];
  let left = total;
  for (const { name, dice, spared, destruction } of targets) {
    // A re-roll must count again those whom the first roll has dealt with.
    const isCounted = before.some(({ owner }) => owner === name);
    const unmoved =
      (isCounted ? undefined : spared) ??
      (dice > reach ? 'too strong' : dice > left ? 'too many' : undefined);
    const isMastered = level >= 2 * dice || (isGreater && !rebukes);
    const fate =
      unmoved ??
      (isMastered ? (rebukes ? 'commanded' : 'destroyed') : rebukes ? 'rebuked' : 'turned');
    // The record says by itself who is destroyed.
    if (fate !== 'destroyed') fates.set(fate, [...(fates.get(fate) ?? []), name]);
    if (unmoved) continue;
    left -= dice;
    const lasting = begin(fate, { duration: isMastered ? undefined : LASTS });
    effects.push(...ownedBy(name, [fate === 'destroyed' ? destruction : lasting]));
  }
  const text = [...fates].map(([fate, names]) => `${fate}: ${listed(names, 'and')}`).join('; ');
  return { text: text || undefined, effects };
}

function damagePlan({ body }: CreatureParts, args: Args, turning?: Turning): Plan {
  const level = turningLevel(body);
  return {
    title: 'Turning damage',
    topic: { kind: 'feature', name: 'turning damage' },
    sum: [
      { amount: pool(2, 6), reason: 'The dice' },
      ...unlessZero(level, 'level', 'The turning level'),
      ...body.abilityBonus('cha'),
      ...body.bonuses('turning damage'),
      ...addendsOf(args.dice('bonus'), 'A circumstance'),
    ],
    forbidden: level === 0 ? `${body.name} cannot turn undead.` : undefined,
    notes: ['The Hit Dice that are affected in all, in the order in which the line names them.'],
    settle: ({ total }, before) =>
      turning?.targets.length
        ? fatesOf(turning, total, before?.effects)
        : { text: `${Math.max(0, total)} Hit Dice in all` },
  };
}

function turningPlan(creature: CreatureParts, args: Args): Plan {
  const { name, body, game } = creature;
  const [level, isGreater, word = ''] = [
    turningLevel(body),
    args.has('greater'),
    args.text('turning'),
  ];
  const rebukes = word.startsWith('rebuk') || (body.scope.is('evil') && !isGreater);
  const targets = [...new Set(args.list('targets'))].map((each) => undeadNamed(creature, each));
  const costs = [FEATURE, ...(isGreater ? [GREATER] : [])].flatMap((each) => {
    const definition = body.catalogue.book.find(each, ['features']);
    return definition ? costOf(creature, { definition }) : [];
  });
  // A cleric's block that names no domains may have any.
  const lacksSun =
    !body.has(GREATER) && (body.build.magic.domains.length > 0 || !body.value('cleric'));
  const check = checkPlan(
    game,
    {
      title: `${isGreater ? 'Greater turning' : rebukes ? 'Rebuking' : 'Turning'} check`,
      topic: { kind: 'feature', name: TURNING, deeds: ['act'] },
      sum: [
        D20,
        ...body.abilityBonus('cha'),
        ...synergyOf(creature),
        ...body.bonuses('checks', TURNING),
      ],
      notes: [
        `At turning level ${level}, it reaches undead of ${level - 4} to ${level + 4} Hit Dice, within 60 ft.`,

        ...costs.flatMap(({ notes }) => notes),
      ],
      forbidden:
        level === 0
          ? `${name} cannot turn undead.`
          : isGreater && lacksSun
            ? `Greater turning needs the Sun domain. List it under "domains" in ${name}'s block.`
            : costs.find((each) => each.forbidden)?.forbidden,
    },
    args,
  );
  // A bare check, with no word of undead, is only that.
  const goesOn = targets.length > 0 || (args.has('undead') && !args.has('dc') && !check.against);
  const open = targets.filter(({ spared }) => !spared);
  const turning = (total: number): Turning => ({
    level,
    reach: reachOf(level, total),
    rebukes,
    isGreater,
    targets,
  });
  const plan: Plan = {
    ...check,
    settle(roll, before) {
      const now = turning(roll.total);
      const text = `undead of up to ${Math.max(0, now.reach)} Hit Dice`;
      const outcome = check.settle(roll, before);
      if (!goesOn) return check.against ? outcome : { ...outcome, text };
      if (targets.length === 0) return { text, follows: [step(TURNING, 'damage')] };
      return open.some(({ dice }) => dice <= now.reach)
        ? { verdict: 'success', text, follows: [step(TURNING, 'damage')] }
        : { verdict: 'failure', text: `${text}; ${fatesOf(now, 0).text ?? ''}` };
    },
    steps: (result) => [
      ...(check.steps?.(result) ?? []),
      {
        pattern: 'turning damage [<bonus>]',
        plan: (more) => damagePlan(creature, more, turning(result.total)),
      },
    ],
  };
  return also(plan, () => ({ effects: costs.flatMap(({ effects }) => effects) }));
}

export function turningVerbs(creature: CreatureParts): Verb[] {
  const plan = (args: Args): Plan => turningPlan(creature, args);
  return [
    {
      pattern: 'turning|turn|rebuking damage [<bonus>]',
      plan: (args) => damagePlan(creature, args),
    },
    {
      pattern: `${TURN} [check] [<bonus>] [vs|versus|against|on|at] <targets:who...> [<bonus>]`,
      plan,
    },
    { pattern: `${TURN} ${TERMS}`, plan },
  ];
}
