// What follows a hit unasked: the save against a sting's poison, a grab, a rend.
import { begin, end, type Effect } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { listed } from '../../../record/prose';
import { isHitCount } from '../../common/effects/active-effects';
import { together, type Consequence } from '../../contract/plan';
import { tagsTestedBy } from '../../language/check-definitions';
import type { Holding } from '../../language/holding';
import { partsOfAction } from '../../language/roles';
import type { Bearer, Scope } from '../../language/scope';
import { afterUse } from './outcomes';
import { reaching, whyUntouched } from './stages';
import { amountOfPart, hazardsOf, heldUse, partOf, scopeOfUse, useOf, type Use } from './use';

const GRAPPLE = 'grapple';

/** Those that follow a hit with the weapon of this scope. A grapple's damage carries only what names it. */
function ridersIn(scope: Scope): Holding[] {
  const isGrapple = scope.occasion.weapon?.[0] === GRAPPLE;
  return scope
    .applying('action')
    .filter(
      ({ rule: { part, test }, holding }) =>
        part === 'on hit' &&
        (!test || scope.passes(test, holding)) &&
        (!isGrapple || tagsTestedBy(test).includes(GRAPPLE)),
    )
    .map(({ holding }) => holding);
}

/** Whether a free grab or trip has anything to take hold of. */
function canTry({ user, holding }: Use, scope: Scope, target: Scope): boolean {
  const move = partOf(scope, holding, 'opposed')?.word;
  if (move === undefined) return true;
  const isHeld = user.activeEffects?.held.some(({ detail }) =>
    detail?.split('; ').includes(`holds ${target.bearer.name}`),
  );
  const isTooLarge = (target.bearer.value('size') ?? Infinity) > (user.value('size') ?? 0) + 1;
  const isDone = move === GRAPPLE ? isHeld : target.is('prone');
  return !(isDone || isTooLarge || target.is('swarm') || target.is('incorporeal'));
}

/** The hits so far are kept as an effect on the attacker, until their next turn. */
function countHit(use: Use, scope: Scope, target: Bearer): { isDue: boolean; effects: Effect[] } {
  const needed = amountOfPart(scope, use.holding, 'hits');
  if (needed === undefined) return { isDue: true, effects: [] };
  const name = `${use.holding.definition.name} hits on ${target.name}`;
  const before = use.user.activeEffects?.held.find((each) => each.name === name)?.detail;
  const hits = (Number(before) || 0) + 1;
  const duration = { amount: 1, unit: 'round' } as const;
  return {
    isDue: hits === needed,
    effects: [begin(name, { detail: String(hits), duration })],
  };
}

/** A new full attack counts its hits afresh, even where nobody has marked a new round. */
export function hitsForgotten({ activeEffects }: Bearer): Effect[] {
  return (activeEffects?.held ?? []).filter(isHitCount).map(({ name }) => end(name));
}

/** The parts of what a weapon prints after its damage, such as `poison and disease`, that no rule plays. */
export function unplayedOf(scope: Scope, printed = ''): string[] {
  const parts = printed.split(/ (?:and|plus) /).filter(Boolean);
  if (parts.length === 0) return [];
  const isNamed = (part: string, holding: Holding): boolean =>
    [...hazardsOf(holding), ...(holding.definition.aliases ?? [])].some((name) =>
      keyOf(part).includes(keyOf(name)),
    );
  const riders = scope.bearer.rules.holdings.filter(
    ({ definition }) => partsOfAction(definition, 'on hit').length > 0,
  );
  return parts.filter((part) => !riders.some((holding) => isNamed(part, holding)));
}

/** A spell has had its first coming already, when it was cast. */
function useAfterHit(user: Bearer, holding: Holding): Use {
  return holding.definition.section === 'spells'
    ? heldUse(user, holding, { again: 1 })
    : useOf(user, holding);
}

/** What the target's own rules do to whoever has hit it. */
function answersTo(attacker: Scope, target: Scope): Consequence {
  return together(
    ...target
      .applying('action')
      .filter(
        ({ rule: { part, test }, holding }) =>
          part === 'on being hit' && (!test || target.passes(test, holding)),
      )
      .map(({ holding }) =>
        reaching(heldUse(target.bearer, holding, { again: 1 }), attacker.bearer),
      ),
  );
}

/** The lines that follow a hit in this scope. `unplayed` is what the GM must be reminded of. */
export function ridersOf(
  scope: Scope,
  target: Scope | undefined,
  unplayed: readonly string[] = [],
): Consequence {
  const reminder = {
    text: unplayed.length > 0 ? `yours to apply: ${listed(unplayed, 'and')}` : undefined,
  };
  if (!target) return reminder;
  const foe = target.bearer;
  return together(
    ...ridersIn(scope).map((holding): Consequence => {
      const use = useAfterHit(scope.bearer, holding);
      const own = scopeOfUse(use, foe);
      if (!canTry(use, own, target)) return {};
      const { isDue, effects } = countHit(use, own, foe);
      if (!isDue) return { effects };
      // The hit was its touch.
      const from = partOf(own, holding, 'touch') ? 'opposed' : 'resistance';
      const follows = whyUntouched(use, own, foe) ? [] : afterUse(use, foe);
      return together({ effects }, reaching(use, foe, from), { follows });
    }),
    answersTo(scope, target),
    reminder,
  );
}
