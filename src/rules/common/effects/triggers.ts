// The steps that a character's rules add when something happens to them.
import { atTable, printDuration, seconds, SECONDS_IN } from '../../../record/duration';
import { end, type Effect } from '../../../record/effect';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { bonusOf, isRolled, printAddends } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { together, unlessRefused, type Consequence } from '../../contract/plan';
import type { TableEvent } from '../../contract/system';
import type { ActiveEffect } from '../../contract/tally';
import { termsOfFormula } from '../../language/formula';
import { nameOfHolding, type Holding } from '../../language/holding';
import { ENDS_IT } from '../../language/kinds/trigger';
import { A_BATTLE, printLasting } from '../../language/lasting';
import { THE_BATTLE, type Trigger, type TriggerEvent } from '../../language/rule';
import type { Held } from '../../language/rule-set';
import { Scope, type Bearer } from '../../language/scope';
import { wearUndone } from '../../language/wearing-out';
import { expiryOf, isTimer } from '../temporary-hp';
import { sourceOf, type EffectHolder } from './active-effects';
import { refillUses } from './uses';

/** A long wait plays no more than this many turns of one trigger. */
const MOST_TURNS = 100;

export function stepOf(
  { action, amount, what: written, duration: lasts }: Trigger,
  scope: Scope,
  holding: Holding,
  times = 1,
): FollowUp[] {
  const values = scope.valuesFor(holding);
  const what = written === ENDS_IT ? `ends ${nameOfHolding(holding)}` : written;
  const duration = lasts && printLasting(lasts, values);
  const terms = amount === undefined ? undefined : termsOfFormula(amount, values);
  if (amount !== undefined && (!terms || (!isRolled(terms) && bonusOf(terms) <= 0))) return [];
  const once = (sum?: string | number): FollowUp =>
    step(action, sum, what, duration && `for ${duration}`);
  // Fixed healing comes to the same in one step.
  if (terms && action === 'regain' && !isRolled(terms))
    return times > 0 ? [once(times * bonusOf(terms))] : [];
  return Array.from({ length: Math.min(terms ? MOST_TURNS : 1, times) }, () =>
    once(terms && printAddends(terms)),
  );
}

export function hasTriggerOn({ rules }: Bearer, event: TriggerEvent): boolean {
  return rules.under('trigger').some(({ rule }) => rule.event === event);
}

/** The steps of the triggers that hold in a scope. `times` says how often each fires, if at all. */
export function triggered(
  scope: Scope,
  times: (held: Held<'trigger'>) => number | boolean,
  roundsLeft: (holding: Holding) => number = () => 0,
): FollowUp[] {
  return scope.applying('trigger').flatMap((held) => {
    const { rule, holding } = held;
    const count = Number(times(held));
    const steps = rule.reads?.includes('rounds left')
      ? Array.from({ length: Math.min(MOST_TURNS, count) }, (_, at) =>
          stepOf(rule, scope, { ...holding, roundsLeft: roundsLeft(holding) - at }),
        ).flat()
      : stepOf(rule, scope, holding, count);
    return steps.map((each) => stepFor(scope.bearer.name, each));
  });
}

/** Those of one definition as it begins or ends. Its tests see the state before that. */
export function triggersOf(
  { bearer }: EffectHolder,
  holding: Holding,
  event: TriggerEvent,
): { rule: Trigger; steps: FollowUp[] }[] {
  const scope = new Scope(bearer);
  return holding.definition.rules.flatMap((rule) =>
    rule.kind === 'trigger' && rule.event === event && scope.holds({ rule, holding })
      ? {
          rule,
          steps: stepOf(rule, scope, holding).map((each) => stepFor(bearer.name, each)),
        }
      : [],
  );
}

/** What follows an effect's end. A successor that would have run out since is passed over. */
export function afterEffect(holder: EffectHolder, effect: ActiveEffect, ago = 0): Consequence {
  if (isTimer(effect)) return { effects: expiryOf(holder.tally, effect) };
  const { names } = holder.activeEffects;
  const holding = names.holdingOf(effect);
  const ends = holding ? triggersOf(holder, holding, 'end') : [];
  return together(
    { effects: wearUndone(holding, holder.tally) },
    ...ends.map(({ rule, steps }): Consequence => {
      if (rule.duration?.isBattle && ago >= seconds(A_BATTLE)) return {};
      const next =
        rule.action === 'gain' && rule.duration === undefined
          ? names.definition(rule.what ?? '')
          : undefined;
      const { amount, unit = 'round' } = next?.lasts ?? {};
      if (!next || typeof amount !== 'number' || ago === 0) return { follows: steps };
      const left = seconds({ amount, unit: atTable(unit, holder.game.roundUnit) }) - ago;
      if (left <= 0) return afterEffect(holder, { name: next.name }, -left);
      const time = printDuration(
        left % SECONDS_IN.minute === 0
          ? { amount: left / SECONDS_IN.minute, unit: 'minute' }
          : { amount: left, unit: 'second' },
      );
      return { follows: [stepFor(holder.name, step('gain', next.name, 'for', time))] };
    }),
  );
}

/** What was to last for the battle or until a next turn, which now never comes. */
function endingWithBattle({ activeEffects, game }: EffectHolder): Effect[] {
  const isBrief = ({ name, until = Infinity }: ActiveEffect): boolean =>
    until <= game.clock + SECONDS_IN[game.roundUnit] &&
    ['situations', 'actions', 'feats'].includes(
      activeEffects.names.definition(name)?.section ?? '',
    );
  return activeEffects.held
    .filter((each) => each.detail === THE_BATTLE || isBrief(each))
    .map(({ name }) => end(name));
}

/** A save that would end a spell, as whoever rolls it under its caster's rules plays it. */
function asRolled({ activeEffects, game }: EffectHolder, line: FollowUp): FollowUp {
  const ended = /^ends (.+)$/.exec(String(line.args.at(-1)))?.[1];
  const effect = ended === undefined ? undefined : activeEffects.find(ended);
  const caster = effect && sourceOf(effect);
  return (caster ? unlessRefused(() => game.actor(caster))?.rollsSave?.(line) : undefined) ?? line;
}

/** What a turn, a wait or a rest brings. */
export function effectsAt(holder: EffectHolder, event: TableEvent): Consequence {
  const { bearer, game } = holder;
  if (event.kind === 'end battle') return { effects: endingWithBattle(holder) };
  const hours = event.kind === 'time' && event.rests ? event.seconds / SECONDS_IN.hour : 0;
  const times = ({
    rule,
    holding: { definition, until = Infinity },
  }: Held<'trigger'>): number | boolean => {
    if (event.kind === 'turn start' || event.kind === 'turn end')
      return (
        rule.event === event.kind && !findName(definition.name, event.without ?? []) && event.times
      );
    if (event.kind !== 'time') return false;
    if (rule.hours !== undefined) {
      if (until <= game.clock + event.seconds) return false;
      if (rule.event === 'rest') return hours >= rule.hours;
      const period = rule.hours * SECONDS_IN.hour;
      const held = game.clock - (holder.tally.when(definition.name) ?? game.clock);
      return (held % period) + event.seconds >= period;
    }
    return (
      rule.event.startsWith('turn') &&
      Math.floor(Math.min(event.seconds, until - game.clock) / SECONDS_IN[game.roundUnit])
    );
  };
  const scope = new Scope(bearer);
  const reminders =
    event.kind === 'turn start'
      ? scope
          .applying('reminder')
          .filter(
            ({ rule, holding }) =>
              rule.roll === 'turn' && !findName(holding.definition.name, event.without ?? []),
          )
      : [];
  return {
    text: reminders.map(({ rule }) => rule.text.replace(/\.$/, '')).join('; ') || undefined,
    follows: triggered(scope, times, ({ until = game.clock }) =>
      Math.ceil((until - game.clock) / SECONDS_IN[game.roundUnit]),
    ).map((line) => asRolled(holder, line)),
    effects: hours > 0 ? refillUses(holder, hours) : [],
  };
}
