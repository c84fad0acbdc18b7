// Using an action, a feature or a spell: its cost, its slot, its recharge, and what keeps it up.
import { pool } from '../../../dice/expression';
import { unitOf } from '../../../record/duration';
import { begin, end } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { forRolledTime, gainPlan } from '../../common/effects/gain';
import { unmetNeed } from '../../common/effects/needs';
import { costOf } from '../../common/effects/uses';
import { step, stepFor } from '../../contract/action';
import { addendsOf } from '../../contract/addend';
import {
  also,
  meets,
  Refusal,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Verb,
} from '../../contract/plan';
import { amountOfPart, partOf, scopeOfUse, useOf, type Use } from '../../d20/powers/use';
import { TARGETS, takingEffect } from '../../d20/powers/using';
import { holdingNamed, nameOfHolding, type Holding } from '../../language/holding';
import { printLasting } from '../../language/lasting';
import { acts, begins, partsOfAction } from '../../language/roles';
import type { Definition } from '../../language/rule';
import { Scope } from '../../language/scope';
import { rechargedWith, recharging } from './recharges';
import type { Roller } from './roller';
import { situationWords, spellingsOf, WITH } from './situations';
import { keepingUp } from './kept-up';
import { slotFor, undefinedSpell } from './spell-slots';

/** The value that is the DC of any power which gives none. */
const SAVE_DC = 'save dc';
export interface PowerUser extends Roller {
  readonly usable: readonly Holding[];
  /** Plays a power that has `to hit`, where the system has attacks. */
  attackWith?(use: Use, args: Args): Plan;
}

/** One that they have, or any action or spell of the rules. */
export function powerNamed(
  { usable, bearer, figures }: PowerUser,
  name: string,
  more: readonly Definition[] = [],
): Holding | undefined {
  const own = [...usable.map(({ definition }) => definition), ...more];
  const holding = holdingNamed(
    name,
    (each) =>
      own.find((definition) =>
        spellingsOf([definition]).some((spelt) => keyOf(spelt) === keyOf(each)),
      ) ?? bearer.rules.book.find(each, ['actions', 'spells']),
  );
  const held = usable.find(({ definition }) => definition === holding?.definition);
  return (
    holding && {
      ...held,
      ...holding,
      amount: holding.amount ?? held?.amount,
      dc: figures.get(SAVE_DC),
    }
  );
}

function spentOn({ index }: PowerUser, args: Args): string | undefined {
  return index.pool(args.text('pool') ?? '')?.spentOn;
}

function powerPlan(user: PowerUser, args: Args): Plan {
  const { name, bearer, game, activeEffects, usable } = user;
  const held = powerNamed(user, args.text('power') ?? spentOn(user, args) ?? '');
  if (!held) throw new Refusal(`${name} does not have that.`);
  const { definition } = held;
  const slot = slotFor(user, held, args.number('slot'));
  const readsSlot = definition.rules.some(({ reads }) => reads?.includes('slot'));
  const amount =
    (readsSlot ? slot?.level : undefined) ??
    args.number('amount') ??
    amountOfPart(new Scope(bearer), held, 'amount') ??
    held.amount;
  const holding = { ...held, amount, choice: args.text('aside') ?? held.choice };
  if (
    amount === undefined &&
    partsOfAction(definition, 'spends').some((rule) => rule.amount === 'amount')
  )
    throw new Refusal(`How much? Write it as "${definition.name} 5".`);
  const targets = args.list('who');
  const isSpell = definition.section === 'spells';
  const topic = { kind: isSpell ? 'cast' : 'power', name: definition.name, deeds: ['act'] };
  if (!acts(definition) && begins(definition) && targets.length === 0)
    return { ...gainPlan(user, nameOfHolding(holding), args), topic };

  const use = useOf(bearer, holding, { dc: args.number('dc') });
  const [scope, cost] = [scopeOfUse(use), costOf(user, holding)];
  const attack =
    partsOfAction(definition, 'to hit').length > 0 ? user.attackWith?.(use, args) : undefined;
  if (!attack && args.has('situation'))
    throw new Refusal(
      `${definition.name} makes no roll that "${args.text('situation') ?? ''}" could change.`,
    );
  const effect = attack ?? takingEffect(game, use, targets);
  const source = rechargedWith(user, definition);
  const recharge =
    source === definition
      ? partOf(scope, holding, 'recharge')
      : partsOfAction(source, 'recharge')[0];
  const wait = recharge?.lasts && printLasting(recharge.lasts, scope.valuesFor(holding));
  const spent: Consequence = {
    effects: [
      ...cost.effects,
      ...(slot?.effects ?? []),
      ...(recharge && !wait ? [begin(recharging(source))] : []),
      ...keepingUp(user, use, targets),
    ],
    follows: wait ? [stepFor(name, step('recharge', source.name, 'in', wait))] : [],
  };
  const knows =
    !isSpell ||
    usable.some((each) => each.definition === definition) ||
    !usable.some((each) => each.definition.section === 'spells');
  return {
    ...also(effect, () => spent),
    topic: attack?.topic ? { ...attack.topic, deeds: isSpell ? ['cast'] : [] } : topic,
    notes: [...(effect.notes ?? []), ...cost.notes, ...(slot?.notes ?? [])],
    forbidden:
      (knows ? undefined : `${name}'s block does not list ${definition.name} under "spells".`) ??
      cost.forbidden ??
      slot?.forbidden ??
      (activeEffects.find(recharging(source))
        ? `${name}'s ${source.name} has not recharged yet.`
        : undefined) ??
      unmetNeed(scope, holding) ??
      effect.forbidden,
  };
}

function rechargePlan(user: PowerUser, args: Args): Plan {
  const definition = powerNamed(user, args.text('power') ?? '')?.definition;
  const [rule] = definition ? partsOfAction(definition, 'recharge') : [];
  if (!definition || !rule) throw new Refusal(`${args.text('power') ?? 'That'} does not recharge.`);
  const [spent, title] = [recharging(definition), `${capitalised(definition.name)} recharges`];
  if (args.has('dice'))
    return forRolledTime(
      spent,
      addendsOf(args.dice('dice')),
      unitOf(args.text('rounds') ?? '') ?? 'round',
      user.game,
      (duration) => ({
        title,
        sum: [],
        settle: () => ({ effects: [begin(spent, { duration })] }),
      }),
    );
  if (typeof rule.amount !== 'number')
    throw new Refusal(`${definition.name} recharges with time, and not on a roll.`);
  const target = rule.amount;
  return {
    title: `${title} on ${target} or more`,
    sum: [{ amount: pool(1, 6), reason: 'The die' }],
    target,
    forbidden: user.activeEffects.find(spent)
      ? undefined
      : `${user.name}'s ${definition.name} is ready.`,
    settle: ({ total }): Outcome => ({
      verdict: meets(total, target),
      effects: total >= target ? [end(spent)] : [],
    }),
  };
}

export function powerVerbs(user: PowerUser): Verb[] {
  const { book } = user.bearer.rules;
  const power = spellingsOf([
    ...new Set([
      ...user.usable.map(({ definition }) => definition),
      ...book.all(['actions', 'spells']),
    ]),
  ]);
  const unknown: Verb[] = user.index.pools.some(({ level }) => level)
    ? [
        {
          pattern: `cast <spell:text> [[at] [slot] level <slot:n>] ${TARGETS}`,
          when: () => true,
          plan: (args) => undefinedSpell(user, args),
        },
      ]
    : [];
  if (power.length === 0) return unknown;
  const words = { power, situation: situationWords(book) };
  return [
    {
      pattern: `[use|cast|activate] [a|the] <power> [<aside>] [<amount:n>] [[at] [slot] level <slot:n>] [<bonus>] ${WITH} ${TARGETS} [for <duration>] [<dc>]`,
      words,
      plan: (args) => powerPlan(user, args),
    },
    {
      pattern: `attack [with] <power> [<bonus>] ${WITH} ${TARGETS} [<dc>]`,
      words: {
        ...words,
        power: spellingsOf(
          user.usable
            .map(({ definition }) => definition)
            .filter((each) => partsOfAction(each, 'to hit').length > 0),
        ),
      },
      plan: (args) => powerPlan(user, args),
    },
    {
      pattern: 'recharge <power> [in <dice> rounds|round|minutes|minute|hours|hour|days|day]',
      words,
      plan: (args) => rechargePlan(user, args),
    },
    {
      pattern: `spend|roll [a|an] [<amount:n>] <pool> ${TARGETS}`,
      words: { pool: user.index.poolWords },
      when: (args) => spentOn(user, args) !== undefined,
      plan: (args) => powerPlan(user, args),
    },
    ...unknown,
  ];
}
