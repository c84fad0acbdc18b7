import { counted, type Effect } from '../../../record/effect';
import { restVerb, type Rest } from '../../common/health';
import { together, type Verb } from '../../contract/plan';
import { ABILITIES } from '../character/abilities';
import type { Body } from '../character/body';
import type { CreatureParts } from '../character/numbers';
import { NO_NATURAL_HEALING } from '../character/vocabulary';
import type { SpellSlots } from '../magic/slots';

/** A whole day in bed is worth two nights, and care doubles either. */
function worth({ days, nights, care }: Rest): number {
  return (days + nights) * (care ? 2 : 1);
}

/** Ability damage mends by a point a night. */
export function mendAbilities(body: Body, rest: Rest): Effect[] {
  return ABILITIES.flatMap((ability) =>
    counted(`${ability} damage`, -Math.min(body.damageTo(ability), worth(rest))),
  );
}

/** `rest` for those who have hit points. `night` is what one night heals, and `why` says how. */
export function naturalHealing(
  { body, health, tally }: CreatureParts,
  night: number,
  why: string,
  slots?: SpellSlots,
): Verb {
  return restVerb((rest) => {
    const amount = body.scope.is(NO_NATURAL_HEALING)
      ? 0
      : Math.min(tally.missing('hp'), night * worth(rest));
    const refilled = rest.nights > 0 ? (slots?.refill() ?? []) : [];
    return {
      ...together(
        amount > 0 ? health.heal(amount, []) : {},
        {
          effects: [...mendAbilities(body, rest), ...refilled],
        },
        health.rested?.(amount, rest.hours),
      ),
      notes: [
        `A night of 8 hours heals ${night}: ${why}. A whole day doubles it, and so does care.`,
      ],
      forbidden:
        health.beyondHelp ??
        (health.conditions().includes('dying')
          ? `${body.name} is dying, and must be stable to rest.`
          : undefined),
    };
  });
}
