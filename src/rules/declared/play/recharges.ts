// Powers that are spent until a die or a lull brings them back.
import { end } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { step, stepFor } from '../../contract/action';
import { together, type Consequence } from '../../contract/plan';
import type { Holding } from '../../language/holding';
import { partsOfAction } from '../../language/roles';
import type { Definition } from '../../language/rule';
import type { Roller } from './roller';

type Holder = Roller & { readonly usable: readonly Holding[] };

export const recharging = ({ name }: Definition): string => `${name} recharging`;

/** One that `spends` a power with a recharge shares that recharge, as a dragon's two breaths do. */
export function rechargedWith({ usable }: Holder, own: Definition): Definition {
  const spent = partsOfAction(own, 'spends').map(({ word = '' }) => keyOf(word));
  const isShared = (each: Definition): boolean =>
    spent.includes(keyOf(each.name)) && partsOfAction(each, 'recharge').length > 0;
  return usable.map(({ definition }) => definition).find(isShared) ?? own;
}

/** A spent power is rolled for as each turn begins, and is ready after any lull. */
export function rechargesAt(user: Holder, isTurn: boolean): Consequence {
  const spent = user.usable.filter(
    ({ definition }) =>
      partsOfAction(definition, 'recharge').some(({ lasts }) => !lasts) &&
      user.activeEffects.find(recharging(definition)),
  );
  return together(
    ...spent.map(({ definition }) =>
      isTurn
        ? { follows: [stepFor(user.name, step('recharge', definition.name))] }
        : { effects: [end(recharging(definition))] },
    ),
  );
}
