// What can happen to a body that has vitality and wounds: harm, cures, bleeding and rest.
import { printDuration, seconds, SECONDS_IN } from '../../../record/duration';
import { restVerb } from '../../common/health';
import { step } from '../../contract/action';
import { ownValue } from '../../contract/options';
import { together, type Consequence, type Plan, type Verb } from '../../contract/plan';
import type { TableEvent } from '../../contract/system';
import type { Health } from '../../d20/character/numbers';
import { bleeding, stabiliseVerb } from '../../d20/combat/bleeding';
import { mendAbilities } from '../../d20/combat/natural-healing';
import { cureVerbs, d8sIn } from './cures';
import { hazardVerbs } from './hazards';
import type { Preparation } from './preparing';
import { recover, woundsAWeek } from './recovery';
import type { Vitality } from './vitality';

/** The points themselves come back as the time passes, in `recover`. */
function rest(vitality: Vitality, preparation: Preparation, beyondHelp?: string): Verb {
  const { build, vp, wp } = vitality;
  const { name, body, level, rules } = build;
  return restVerb((each) => ({
    effects: [...mendAbilities(body, each), ...(each.nights > 0 ? preparation.refill() : [])],
    notes: [
      vitality.isDown
        ? 'Until wounds are above 0, each pool regains 1 a day.'
        : `An hour restores ${level} VP, and a week ${woundsAWeek(vitality)} WP.`,
      `Care makes wounds mend ${rules.options['care factor']} times as fast: ${ownValue('care factor')}.`,
      ...(vp.drain + wp.drain > 0
        ? [`Rest clears ${rules.options['rest clears']}: ${ownValue('rest clears')}.`]
        : []),
    ],
    forbidden:
      beyondHelp ??
      (vitality.isBleeding ? `${name} is bleeding, and must be stable to rest.` : undefined),
  }));
}

/** The bleeding is settled within a minute, and whoever lives mends for the rest of a wait. */
function restOfWait(event: TableEvent): Consequence {
  const hours = event.kind === 'time' ? Math.floor(event.seconds / SECONDS_IN.hour) : 0;
  return hours > 0
    ? { follows: [step('recover', 'over', printDuration({ amount: hours, unit: 'hour' }))] }
    : {};
}

export function healthOf(vitality: Vitality, preparation: Preparation): Health {
  const { name } = vitality.build;
  const beyondHelp = vitality.isDead ? `${name} is dead.` : undefined;
  return {
    beyondHelp,
    suffer: ({ lethal, nonlethal }) => ({ effects: vitality.suffer(lethal + nonlethal) }),
    heal: (amount, sum) => ({ effects: vitality.cure(amount, d8sIn(sum)) }),
    at(event, { regenerated, healed }) {
      const mended = regenerated + healed > 0 ? vitality.cure(regenerated + healed, 0) : [];
      if (mended.length > 0) return { effects: mended };
      if (vitality.isBleeding) return together(bleeding(event), restOfWait(event));
      return event.kind === 'time' && !vitality.isDead
        ? { effects: recover(vitality, event.seconds, event.rests) }
        : {};
    },
    verbs: () => [
      stabiliseVerb(
        name,
        'wp',
        () => vitality.wp.left,
        vitality.isBleeding,
        () => vitality.owed(),
      ),
      ...hazardVerbs(vitality),
      ...cureVerbs(vitality, beyondHelp),
      rest(vitality, preparation, beyondHelp),
      {
        pattern: 'recover [over] <duration>',
        plan(args): Plan {
          const time = args.duration('duration');
          const effects =
            time && !vitality.isDead && !vitality.isBleeding
              ? recover(vitality, seconds(time), undefined)
              : [];
          const text = effects.length === 0 ? 'nothing mends' : undefined;
          return {
            title: 'Mend over time that has passed',
            sum: [],
            settle: () => ({ text, effects }),
          };
        },
      },
    ],
    conditions: () => vitality.conditions(),
    values: () => vitality.values(),
    rows: () => vitality.rows(),
  };
}
