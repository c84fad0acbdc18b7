// What can happen to a body that has vitality and wounds: harm, cures, bleeding and rest.
import { restVerb } from '../../common/health';
import { ownValue } from '../../contract/options';
import type { Verb } from '../../contract/plan';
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
      if (vitality.isBleeding) return bleeding(event);
      return event.kind === 'time' && !vitality.isDead
        ? { effects: recover(vitality, event.seconds, event.rests) }
        : {};
    },
    verbs: () => [
      stabiliseVerb(name, 'wp', vitality.wp.left, vitality.isBleeding, () => vitality.owed()),
      ...hazardVerbs(vitality),
      ...cureVerbs(vitality, beyondHelp),
      rest(vitality, preparation, beyondHelp),
    ],
    conditions: () => vitality.conditions(),
    values: () => vitality.values(),
    rows: () => vitality.rows(),
  };
}
