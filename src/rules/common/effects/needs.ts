// Why someone may not use a feature, or name an option on an attack.
import { lowered } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { Refusal } from '../../contract/plan';
import { describeTest } from '../../language/describe-test';
import type { Holding } from '../../language/holding';
import { partsOfAction, roleOf } from '../../language/roles';
import { amountOf, Scope } from '../../language/scope';
import type { EffectHolder } from './active-effects';

/** The first `needs` of a definition that does not hold in a scope, as a sentence. */
export function unmetNeed(scope: Scope, holding: Holding): string | undefined {
  const { definition } = holding;
  const unmet = partsOfAction(definition, 'needs').find(
    (rule) => rule.test && scope.holds({ rule, holding }) && !scope.passes(rule.test, holding),
  );
  return (
    unmet?.test && `${capitalised(definition.name)} is only for when ${describeTest(unmet.test)}.`
  );
}

/** An option that they lack, or more of it than they may take. Throws a `Refusal` if its amount is missing. */
export function obstacleToOption(holder: EffectHolder, holding: Holding): string | undefined {
  const { definition, amount } = holding;
  const isOwn =
    definition.section === 'situations' ||
    holder.usable?.some((each) => each.definition === definition);
  if (!isOwn) return `${holder.name} does not have ${definition.name}.`;
  const rule = partsOfAction(definition, 'option').find(({ word }) => word === 'up to');
  if (!rule) return undefined;
  const most = amountOf({ rule, holding, owner: new Scope(holder.bearer) });
  if (amount === undefined)
    throw new Refusal(
      `By how much? Write it as "${lowered(definition.name)} ${Math.max(1, most)}".`,
    );
  return amount > most ? `${holder.name}'s ${definition.name} can be ${most} at most.` : undefined;
}

/** What stands in the way of beginning it. A stance's needs are looked at in each attack. */
export function obstacleToUsing(holder: EffectHolder, holding: Holding): string | undefined {
  return roleOf(holding.definition) === 'option'
    ? obstacleToOption(holder, holding)
    : unmetNeed(new Scope(holder.bearer), holding);
}
