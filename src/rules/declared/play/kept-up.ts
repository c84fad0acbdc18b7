// Powers that last only while their user keeps something up, as concentration does.
import { atTable } from '../../../record/duration';
import { begin, type Effect } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { bonusOf } from '../../contract/addend';
import type { ActiveEffect } from '../../contract/tally';
import { partOf, scopeOfUse, type Use } from '../../d20/powers/use';
import { termsOfLasting } from '../../language/lasting';
import type { Roller } from './roller';

const KEPT_ON = /^on (.+)$/;

/** The steps that take a power off its targets, once what kept it up has ended. */
export function released(
  { activeEffects, game, bearer }: Roller,
  effect: ActiveEffect,
): FollowUp[] {
  const names = KEPT_ON.exec(effect.detail ?? '')?.[1]?.split(', ') ?? [];
  const power =
    names.length > 0
      ? bearer.rules.book.find(activeEffects.names.holding(effect.name)?.choice ?? '')
      : undefined;
  if (!power) return [];
  const given = power.rules.flatMap((rule) =>
    rule.kind === 'trigger' && rule.action === 'gain' && rule.event === 'use'
      ? (rule.what ?? [])
      : [],
  );
  const isIts = ({ name }: ActiveEffect): boolean =>
    [power.name, ...given].some(
      (each) => keyOf(each) === keyOf(activeEffects.names.definition(name)?.name ?? name),
    );
  return names
    .filter((name) => game.find(name) !== undefined)
    .flatMap((name) =>
      game
        .activeEffects(name)
        .filter(isIts)
        .map((each) => stepFor(name, step('lose', each.name))),
    );
}

/** Whatever was kept up before ends, since one thing keeps up one power. */
export function keepingUp(user: Roller, use: Use, targets: readonly string[]): Effect[] {
  const scope = scopeOfUse(use);
  const { definition } = use.holding;
  const word = partOf(scope, use.holding, 'kept up by')?.word;
  if (word === undefined) return [];
  const { activeEffects, game } = user;
  const keeper = activeEffects.names.definition(word)?.name ?? word;
  const { lasts } = definition;
  const amount =
    lasts && !lasts.isBattle
      ? bonusOf(termsOfLasting(lasts, scope.valuesFor(use.holding)) ?? [])
      : 0;
  const duration =
    lasts && amount > 0 ? { amount, unit: atTable(lasts.unit, game.roundUnit) } : undefined;
  const detail = `on ${(targets.length > 0 ? targets : [user.name]).join(', ')}`;
  return [
    ...activeEffects.ending(keeper),
    begin(`${keeper} (${definition.name})`, { detail, duration }),
  ];
}
