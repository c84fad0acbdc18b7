// The slot that a spell spends in a declared system.
import { keyOf, nearest } from '../../../record/names';
import { poolCost, type Cost } from '../../common/effects/uses';
import { Refusal, type Args, type Plan } from '../../contract/plan';
import { didYouMean } from '../../contract/fields';
import { usualLevel } from '../../d20/magic/spell-facts';
import type { Holding } from '../../language/holding';
import { spellingsOf } from './situations';
import type { Roller } from './roller';

/** The slot that a use spends: the one asked for, or else the lowest that is left and will do. */
export function slotFor(
  { index, figures, bearer }: Roller,
  holding: Holding,
  asked: number | undefined,
): (Cost & { level: number }) | undefined {
  const least = index.pools.some(({ level }) => level) ? usualLevel(holding.definition) : undefined;
  const { name } = holding.definition;
  if (!least && asked !== undefined)
    throw new Refusal(`${name} takes no slot, so leave out the level.`);
  if (!least) return undefined;
  const slots = index.pools.filter(({ level = 0 }) =>
    asked === undefined ? level >= least : level === asked,
  );
  const slot = slots.find((each) => figures.get(keyOf(each.name))) ?? slots[0];
  if (!slot?.level) throw new Refusal(`These rules have no slots of level ${asked ?? least}.`);
  const cost = poolCost(bearer, keyOf(slot.name), 1);
  return {
    ...cost,
    level: slot.level,
    forbidden:
      slot.level < least ? `${name} needs a slot of level ${least} or higher.` : cost.forbidden,
  };
}

/** A spell that no rule defines still spends its slot. */
export function undefinedSpell({ index, bearer }: Roller, args: Args): Plan {
  const [name = '', level] = [args.text('spell'), args.number('slot')];
  const fix = nearest(name, spellingsOf(bearer.rules.book.all(['spells'])));
  const slot = index.pools.find((each) => each.level === level);
  if (level === undefined)
    throw new Refusal(
      `No rule defines "${name}".${didYouMean(fix) || ' Give its slot, as in "at level 2", or define it under "spells" in a rules block.'}`,
    );
  if (!slot && level > 0) throw new Refusal(`These rules have no slots of level ${level}.`);
  const { effects, ...cost } = slot ? poolCost(bearer, keyOf(slot.name), 1) : { effects: [] };
  return {
    title: `Cast ${name}`,
    topic: { kind: 'cast', name },
    sum: [],
    ...cost,
    settle: () => ({ effects, text: 'yours to apply' }),
  };
}
