// Spell-like abilities in play: no slot, no components, and so many uses a day.
import { SECONDS_IN } from '../../../record/duration';
import { counted, type Effect } from '../../../record/effect';
import { squash } from '../../contract/fields';
import type { Plan } from '../../contract/plan';
import type { TableEvent } from '../../contract/system';
import { usesValue } from '../../language/kinds/uses';
import type { CreatureParts } from '../character/numbers';
import type { AskedSpell } from './asked-spell';
import { Casting, castPlan } from './casting';
import { leastCasting } from './least-casting';
import { usualLevel } from './spell-facts';
import type { SpellLike } from './spell-like-text';

const DAYS: Readonly<Record<string, number>> = { day: 0, week: 7, month: 30, year: 365 };
const NIGHT = 8 * SECONDS_IN.hour;

/** Apart from a feature of the same name, such as rage. */
const counterOf = ({ name, holding }: SpellLike): string =>
  usesValue(holding?.definition.name ?? name);

export function usesLeft({ tally }: CreatureParts, ability: SpellLike): number {
  return ability.uses
    ? Math.max(0, ability.uses.max - tally.missing(counterOf(ability)))
    : Infinity;
}

export function spellLikeNamed(
  { body }: CreatureParts,
  { name }: AskedSpell,
): SpellLike | undefined {
  return body.build.magic.spellLike.find((each) => squash(each.name) === squash(name));
}

export function spellLikePlan(
  creature: CreatureParts,
  ability: SpellLike,
  asked: AskedSpell,
): Plan {
  const { body } = creature;
  const { uses, remark, name } = ability;
  const { definition } = asked.holding;
  const [level, left] = [usualLevel(definition) ?? 1, usesLeft(creature, ability)];
  const isSelfOnly = /^self\b/i.test(remark ?? '');
  const casting = new Casting(creature, asked, {
    source: 'spell-like',
    level,
    casterLevel:
      asked.args.number('casterLevel') ??
      ability.casterLevel ??
      body.value('hit dice') ??
      leastCasting(definition).casterLevel,
    dc: ability.dc ?? 10 + level + body.modifier('cha'),
    // A printed DC holds the creature's feats.
    isFixed: ability.dc !== undefined,
    targets: isSelfOnly ? [body.name] : undefined,
  });
  const count = uses ? `${left} of ${uses.max} a ${uses.per}` : 'at will';
  const reasons = [
    left === 0 && `${body.name} has no use of ${name} left.`,
    isSelfOnly &&
      casting.targets.some((each) => each !== body.name) &&
      `${body.name}'s ${name} is for itself only.`,
  ];
  return castPlan(casting, {
    brief: count,
    notes: [`A spell-like ability, ${count}${remark ? ` (${remark})` : ''}.`],
    forbidden: reasons.find((reason) => typeof reason === 'string'),
    pay: () => ({ effects: uses ? counted(counterOf(ability), -1) : [] }),
  });
}

export function spellLikeValues(creature: CreatureParts): Record<string, number> {
  const limited = creature.body.build.magic.spellLike.filter(({ uses }) => uses);
  return Object.fromEntries(limited.map((each) => [counterOf(each), usesLeft(creature, each)]));
}

/** A night's rest gives back the uses of a day, and those of a longer time once it has passed. */
export function refillSpellLike({ body, tally, game }: CreatureParts, event: TableEvent): Effect[] {
  if (event.kind !== 'time' || !event.rests || event.seconds < NIGHT) return [];
  return body.build.magic.spellLike.flatMap((ability) => {
    const [value, days] = [counterOf(ability), DAYS[ability.uses?.per ?? '']];
    const since = game.clock + event.seconds - (tally.when(value) ?? 0);
    return days !== undefined && since >= days * SECONDS_IN.day
      ? counted(value, tally.missing(value))
      : [];
  });
}
