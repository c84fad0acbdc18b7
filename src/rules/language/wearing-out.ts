// A protection that ends once it has stopped so much damage. A counter keeps what it has stopped.
import { counted, end, type Effect } from '../../record/effect';
import { keyOf } from '../../record/names';
import type { Tally } from '../contract/tally';
import { nameOfHolding, type Holding } from './holding';
import { partsOfAction } from './roles';
import { amountOf, type Bearer, type Scope } from './scope';

export interface Wear {
  readonly holding: Holding;
  /** Whose it is. */
  readonly bearer: Bearer;
  /** The damage that it can still stop, or the images that are left. */
  readonly left: number;
  readonly whole: number;
}

function counterOf({ definition, choice }: Holding): string {
  return `${keyOf([choice, definition.name].filter(Boolean).join(' '))} used`;
}

export function wearOf(holding: Holding, owner: Scope): Wear | undefined {
  const [rule] = partsOfAction(holding.definition, 'wears out after');
  if (!rule) return undefined;
  const used = owner.bearer.value(counterOf(holding)) ?? 0;
  const whole = amountOf({ rule, holding, owner });
  return { holding, bearer: owner.bearer, whole, left: Math.max(0, whole - used) };
}

/** What makes it whole, as it begins or ends. */
export function wearUndone(holding: Holding | undefined, tally: Tally): Effect[] {
  return holding && partsOfAction(holding.definition, 'wears out after').length > 0
    ? counted(counterOf(holding), -tally.count(counterOf(holding)))
    : [];
}

export function wornBy({ holding, bearer, left }: Wear, amount: number): Effect[] {
  return amount < left
    ? counted(counterOf(holding), amount)
    : [
        end(nameOfHolding(holding)),
        ...counted(counterOf(holding), -(bearer.value(counterOf(holding)) ?? 0)),
      ];
}
