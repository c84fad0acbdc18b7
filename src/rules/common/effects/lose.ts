// Ending an effect, or parting with a thing.
import { counted, end } from '../../../record/effect';
import { keyOf, nearest } from '../../../record/names';
import { listed, plural } from '../../../record/prose';
import { didYouMean, findName } from '../../contract/fields';
import { Refusal, together, type Plan } from '../../contract/plan';
import type { ActiveEffect } from '../../contract/tally';
import { nameOfHolding } from '../../language/holding';
import { FLAT_FOOTED } from '../initiative';
import { unenchanted, type EffectHolder } from './active-effects';
import { afterEffect } from './triggers';
import { poolOf } from './uses';

/** `lose asleep` means the Sleep that has brought it. */
function spellGiving(
  { activeEffects, bearer }: EffectHolder,
  condition: string,
): ActiveEffect | undefined {
  const meant = activeEffects.names.definition(condition);
  const giver = bearer.rules.holdings.find(({ definition }) => definition === meant)?.grantedBy;
  return giver?.section === 'spells' ? activeEffects.find(giver.name) : undefined;
}

/** The `ring` of `Ring of Protection +1`, and the `pearl` of `100 gp pearl`. */
function nounOf(name: string): string {
  const head = keyOf(unenchanted(name)).replace(/ ?\(.*| of .*/, '');
  return head.slice(head.lastIndexOf(' ') + 1);
}

/** The things that a word may stand for: `ring`, or the `sword` of `longsword`. */
function thingsCalled({ activeEffects }: EffectHolder, typed: string): string[] {
  const { held, gear, names } = activeEffects;
  const word = keyOf(typed).replace(/^(?:an?|the|his|her|their) /, '');
  if (names.known(typed) || word.length < 3) return [];
  const items = held.filter((each) => nounOf(each.name) === word && activeEffects.isItem(each));
  return [...items.map(({ name }) => name), ...gear.filter((name) => keyOf(name).endsWith(word))];
}

/** Charges go with an item. A record cannot say what is left of a day's uses. */
function withUsesLeft(holder: EffectHolder, name: string): Plan['asGiven'] {
  const holding = holder.activeEffects.names.holding(name);
  const pool = holding?.definition.section === 'items' ? poolOf(holder, holding) : undefined;
  if (!pool || pool.left === pool.max) return undefined;
  return () => {
    if (pool.per !== 'ever')
      throw new Refusal(
        `Some uses of ${name} are spent, and it would arrive with all of them. Give it once they are back.`,
      );
    return {
      name: `${nameOfHolding(pool.holding)} (${plural(pool.left, 'charge')})`,
      effects: counted(pool.value, holder.tally.missing(pool.value)),
    };
  };
}

export function losePlan(holder: EffectHolder, typed: string): Plan {
  const { name, activeEffects } = holder;
  const { held, gear, names } = activeEffects;
  const isExact = activeEffects.find(typed) !== undefined || findName(typed, gear) !== undefined;
  const [whole = typed, ...others] = isExact ? [] : thingsCalled(holder, typed);
  if (others.length > 0)
    throw new Refusal(`Which? ${name} has ${listed([whole, ...others], 'and')}.`);
  const effect = activeEffects.find(whole) ?? spellGiving(holder, typed);
  const found =
    effect?.name ??
    (holder.game.awaitsFirstTurn(name) ? findName(typed, [FLAT_FOOTED]) : undefined) ??
    findName(names.known(typed)?.name ?? unenchanted(typed), gear) ??
    findName(whole, gear);
  const fix = nearest(typed, [...held.map((each) => each.name), ...gear]);
  return {
    title: `Lose ${found ?? typed}`,
    sum: [],
    slip: found || !fix ? undefined : { typed, meant: fix },
    asGiven: effect && withUsesLeft(holder, effect.name),
    isMoot: !found && names.known(typed) !== undefined,
    forbidden: found ? undefined : `${name} does not have "${typed}".${didYouMean(fix)}`,
    settle: () =>
      together({ effects: [end(found ?? typed)] }, effect && afterEffect(holder, effect)),
  };
}
