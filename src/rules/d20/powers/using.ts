// The line on which a power is used: what it costs, whom it is for, and the one roll that they share.
import { unitOf } from '../../../record/duration';
import { begin } from '../../../record/effect';
import { lowered } from '../../../record/names';
import { capitalised, listed } from '../../../record/prose';
import { partsRolled, printParts, tagsIn, withDamageTypes } from '../../common/damage';
import { forRolledTime, gainPlan } from '../../common/effects/gain';
import { unmetNeed } from '../../common/effects/needs';
import { costOf } from '../../common/effects/uses';
import { step, stepFor } from '../../contract/action';
import { addendsOf, bonusOf, isRolled } from '../../contract/addend';
import { happeningTo } from '../../contract/crossing';
import {
  also,
  Refusal,
  together,
  type Args,
  type Consequence,
  type Plan,
  type Roll,
  type Verb,
} from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { asCast } from '../../language/as-cast';
import { describeDefinition } from '../../language/describe';
import { nameOfHolding, type Holding } from '../../language/holding';
import { printLasting } from '../../language/lasting';
import { acts, begins, isSustained, namesFoe, partsOfAction } from '../../language/roles';
import type { Definition } from '../../language/rule';
import { Scope, type Bearer } from '../../language/scope';
import type { CreatureParts } from '../character/numbers';
import { afterUse, blastOf, diceOfBlast, halved, takesHalf } from './outcomes';
import { ownCheck } from './own-check';
import { reaching, saveAgainst } from './stages';
import {
  beyondHitDice,
  figureLacked,
  hitDiceShared,
  targetsOf,
  tooMany,
  useOn,
  withChoiceAndAmount,
} from './targets';
import { keptByUser, termsOfUse, whyIdle } from './untargeted';
import {
  bearerNamed,
  amountOfPart,
  isRolledPart,
  partOf,
  remindersOf,
  scopeOfUse,
  TOLD,
  toldIn,
  useNamed,
  useOf,
  type Use,
} from './use';

/** The words of a pattern that name its targets. */
export const TARGETS = '[[vs|versus|against|on|at|to] <who...>]';

/** The sum and the outcome of a use, for a plan that adds its own cost. Throws a `Refusal`. */
export function takingEffect(game: GameView, asked: Use, named: readonly string[]): Plan {
  const use = withChoiceAndAmount(asked);
  const { holding } = use;
  const { definition } = holding;
  const scope = scopeOfUse(use);
  const names = targetsOf(game, use, named);
  const times = amountOfPart(scope, holding, 'times');
  // Someone who is named twice gets two shares.
  const shareOf = (name: string): number =>
    times === undefined
      ? 1
      : Array.from({ length: times }, (_, at) => names[at % names.length]).filter(
          (each) => each === name,
        ).length;
  const targets = [...new Set(names)].map((name) => bearerNamed(game, name));
  const save = saveAgainst(use, scope);
  const blasts = new Set(
    targets.length === 0
      ? [isSustained(definition) && !use.isPaid ? undefined : blastOf(use, scope, times)]
      : targets.map((each) => blastOf(use, scopeOfUse(use, each))),
  );
  blasts.delete(undefined);
  const isShared =
    targets.length === 0 ||
    (times === undefined &&
      !partOf(scope, holding, 'touch') &&
      !partOf(scope, holding, 'to hit') &&
      (save !== undefined ||
        targets.length > 1 ||
        partOf(scope, holding, 'half damage') !== undefined));
  const dice = withDamageTypes(
    addendsOf(isShared && blasts.size === 1 ? diceOfBlast([...blasts][0]) : undefined),
    use.user,
  );
  const hitDice = hitDiceShared(use, scope);
  const sum = [dice, hitDice ?? []].find(isRolled) ?? [];
  const reach = (roll?: Roll): Consequence => {
    const total = roll && sum === hitDice ? roll.total : hitDice && bonusOf(hitDice);
    const spared = total === undefined ? [] : beyondHitDice(use, targets, total);
    const parts = roll && sum === dice ? partsRolled(sum, roll) : undefined;
    return together(
      { follows: keptByUser(use, scope, targets.length > 0) },
      ...targets.map((target, at) => {
        const guess = happeningTo(target.name, { text: figureLacked(use, target) });
        if (spared.includes(target))
          return together(guess, happeningTo(target.name, { text: 'too many Hit Dice' }));
        const own = useOn(game, use, target, at === 0);
        const whole = parts ? printParts(parts, tagsIn(sum)) : use.rolled;
        const rolled = takesHalf(own, scopeOfUse(own, target))
          ? halved(whole ?? blastOf(own, scopeOfUse(own, target)))
          : whole;
        return together(
          guess,
          reaching({ ...own, rolled }, target, 'resistance', shareOf(target.name)),
        );
      }),
    );
  };
  const unrolled = reach();
  const reminders = remindersOf(use, scope);
  const isIdle = sum.length === 0 && !unrolled.text && unrolled.follows?.length === 0;
  const text =
    (targets.length === 0 ? termsOfUse(use, scope) : undefined) ??
    (isIdle ? whyIdle(use, scope) : undefined);
  const cast = asCast(holding);
  return {
    title: `${capitalised(nameOfHolding(holding))}${named.length > 0 ? ` on ${listed([...new Set(named)], 'and')}` : ''}`,
    sum,
    needsFaces:
      new Set(
        sum.filter(({ amount }) => typeof amount !== 'number').map(({ damageType }) => damageType),
      ).size > 1
        ? true
        : undefined,
    notes: [
      `${capitalised(describeDefinition({ ...cast, rules: cast.rules.filter(({ kind }) => kind !== 'reminder') }))}.`,
    ].filter((note) => note !== '.'),
    reasons: () => reminders,
    isArea: partOf(scope, holding, 'targets')?.word === 'area',
    forbidden: tooMany(use, named),
    settle: (roll) =>
      together({ text }, sum.length > 0 ? reach(roll) : unrolled, { follows: afterUse(use) }),
  };
}

/** Those that spend one pool, such as a dragon's two breaths, recharge together. */
const recharging = ({ definition }: Holding): string =>
  `${partsOfAction(definition, 'spends')[0]?.word ?? definition.name} recharging`;

/** With the amount that the line gives, or else the usual one. Throws a `Refusal` if it needs one. */
function withAmount(user: Bearer, holding: Holding, said: number | undefined): Holding {
  const { definition } = holding;
  const scope = new Scope(user);
  const usual = isRolledPart(scope, holding, 'amount')
    ? undefined
    : amountOfPart(scope, holding, 'amount');
  const amount = said ?? usual ?? holding.amount;
  if (
    amount === undefined &&
    partsOfAction(definition, 'spends').some((rule) => rule.amount === 'amount')
  )
    throw new Refusal(`How much? Write it as "${lowered(definition.name)} 5".`);
  return { ...holding, amount };
}

const isForTheDead = (definition: Definition): boolean =>
  partsOfAction(definition, 'needs').some(
    ({ test }) => test?.test === 'bearer' && test.tag === 'dead',
  );

/** A use of something that the creature has, at its cost. */
export function powerPlan(creature: CreatureParts, held: Holding, args: Args): Plan {
  const { body, game, activeEffects } = creature;
  const holding = withAmount(
    body,
    { ...held, choice: args.text('aside') ?? held.choice },
    args.number('amount'),
  );
  const { definition } = holding;
  const [targets, topic] = [
    args.list('who'),
    // Death throes are for those who can do nothing else.
    { kind: 'power', name: definition.name, deeds: isForTheDead(definition) ? [] : ['act'] },
  ];
  if (!acts(definition) && begins(definition) && (targets.length === 0 || namesFoe(definition))) {
    const choice = targets.join(', ') || holding.choice;
    if (namesFoe(definition) && choice === undefined)
      throw new Refusal(`Against whom? Write it as "${lowered(definition.name)} Ogre".`);
    return {
      ...gainPlan(
        creature,
        nameOfHolding({ definition, choice, amount: args.number('amount') }),
        args,
      ),
      topic,
    };
  }
  const use = useOf(body, holding, toldIn(args));
  const [effect, cost, scope] = [
    ownCheck(use, scopeOfUse(use), args) ?? takingEffect(game, use, targets),
    costOf(creature, holding),
    scopeOfUse(use),
  ];
  const recharge = partOf(scope, holding, 'recharge')?.lasts;
  const wait = recharge && printLasting(recharge, scope.valuesFor(holding));
  const isSpent = activeEffects.find(recharging(holding)) !== undefined;
  return {
    ...also(effect, () => ({
      effects: cost.effects,
      follows: wait ? [stepFor(body.name, step('recharge', definition.name, wait))] : [],
    })),
    topic: effect.topic ?? topic,
    notes: [...(effect.notes ?? []), ...cost.notes],
    forbidden:
      cost.forbidden ??
      (isSpent ? `${body.name}'s ${definition.name} has not recharged yet.` : undefined) ??
      unmetNeed(scope, holding) ??
      effect.forbidden,
  };
}

function rechargePlan({ body, game }: CreatureParts, args: Args): Plan {
  const named = args.text('power');
  const holding =
    named === undefined
      ? body.usable.find(({ definition }) => partsOfAction(definition, 'recharge').length > 0)
      : body.power(named);
  if (!holding) throw new Refusal(`${body.name} has nothing that recharges.`);
  return forRolledTime(
    recharging(holding),
    addendsOf(args.dice('dice')),
    unitOf(args.text('rounds') ?? '') ?? 'round',
    game,
    (duration) => ({
      title: `${capitalised(holding.definition.name)} recharges`,
      sum: [],
      settle: () => ({ effects: [begin(recharging(holding), { duration })] }),
    }),
  );
}

export function powerVerbs(creature: CreatureParts): Verb[] {
  const { body } = creature;
  const words = { power: body.powerNames };
  return [
    {
      pattern: `[use|activate] [a|the] <power> [<aside>] [<amount:n>] ${TARGETS} [for <duration>] ${TOLD}`,
      words,
      plan(args): Plan {
        const holding = body.power(args.text('power') ?? '');
        if (!holding) throw new Refusal(`${body.name} does not have that.`);
        return powerPlan(creature, holding, args);
      },
    },
    {
      pattern: `<power> [check] [<bonus>] ${TARGETS} [<dc>]`,
      words,
      when: (args) =>
        body
          .power(args.text('power') ?? '')
          ?.definition.rules.some((rule) => rule.kind === 'action' && rule.part === 'check') ===
        true,
      plan: (args) =>
        powerPlan(
          creature,
          useNamed(creature.game.actor(body.name), args.text('power') ?? '', {}).holding,
          args,
        ),
    },
    {
      pattern: 'recharge [<power>] [in|for] <dice> rounds|round|minutes|minute|hours|hour|days|day',
      words,
      plan: (args) => rechargePlan(creature, args),
    },
  ];
}
