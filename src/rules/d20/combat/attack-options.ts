// The words that a line adds to an attack: situations, and the feats and features that are options.
import { atTable } from '../../../record/duration';
import { begin, end, type Effect } from '../../../record/effect';
import { obstacleToOption, unmetNeed } from '../../common/effects/needs';
import { costOf } from '../../common/effects/uses';
import { bonusOf } from '../../contract/addend';
import type { Aim } from '../../contract/crossing';
import { also, type Args, type Plan } from '../../contract/plan';
import { nameOfHolding, type Holding } from '../../language/holding';
import { termsOfLasting } from '../../language/lasting';
import type { Bearer, Scope } from '../../language/scope';
import type { CreatureParts } from '../character/numbers';

export const BLOW =
  '[touch] [flat-footed] [<measured> [for] <amount:n>] [<measured> <amount:signed>] [<measured> [for] <amount:n>] [<once>] [<bonus>] [damage <added:bonus>] [<situation...>] [<situation...>] [<situation...>]';

/** Each option on a line, with its amount after it. */
export function optionsIn(args: Args): string[] {
  const amounts = args.list('amount');
  return [
    ...args.list('lead').map((name) => `${name} ${args.number('leadAmount') ?? ''}`.trim()),
    ...args.list('measured').map((name, at) => `${name} ${Math.abs(Number(amounts[at]))}`),
    ...args.list('once'),
    ...args.list('situation'),
  ];
}

/** What a line says of the attack. */
export function aimOf(args: Args, target: Bearer | undefined): Aim {
  return {
    target,
    thrown: args.has('thrown'),
    touch: args.has('touch'),
    flatFooted: args.has('flat-footed'),
    situations: optionsIn(args),
    typed: args.dice('bonus')?.terms.flatMap(({ label }) => label ?? []),
  };
}

/** The attack, with what its options cost, need and leave in force until the next turn. */
export function withOptions(
  plan: Plan,
  creature: CreatureParts,
  options: readonly Holding[],
  scope: Scope,
): Plan {
  if (options.length === 0) return plan;
  const costs = options.map((each) => costOf(creature, each));
  const lasting = options.flatMap((holding): Effect[] => {
    const { lasts } = holding.definition;
    const held = creature.activeEffects.find(holding.definition.name);
    // A stance that is kept up must not be cut short.
    if (!lasts || (held && held.until === undefined)) return [];
    const amount = bonusOf(termsOfLasting(lasts, scope.valuesFor(holding)) ?? []);
    const name = nameOfHolding(holding);
    const duration = { amount, unit: atTable(lasts.unit, creature.game.roundUnit) };
    return [...(held && held.name !== name ? [end(held.name)] : []), begin(name, { duration })];
  });
  const obstacles = options.map(
    (each, at) =>
      obstacleToOption(creature, each) ?? costs[at]?.forbidden ?? unmetNeed(scope, each),
  );
  return {
    ...also(plan, () => ({ effects: [...costs.flatMap(({ effects }) => effects), ...lasting] })),
    notes: [...(plan.notes ?? []), ...costs.flatMap(({ notes }) => notes)],
    forbidden: plan.forbidden ?? obstacles.find(Boolean),
  };
}
