// What a spell that works does to those whom it names.
import { step, stepFor, type FollowUp } from '../../contract/action';
import type { Verb } from '../../contract/plan';
import { SAVE_NAMES, saveOf } from '../../d20/character/abilities';
import type { Build } from './build';
import { isPlayer, overcome } from './players-roll';

const CURES = ['light', 'moderate', 'serious', 'critical'];

interface Landing {
  readonly follows: readonly FollowUp[];
  readonly steps: readonly Verb[];
}

/** The SRD's dice for a Cure spell, with the power level as its caster level. */
function cureDice(spell: string, power: number): string | undefined {
  const [, mass, grade = ''] = /^(mass )?cure (\w+)(?: wounds)?$/.exec(spell.toLowerCase()) ?? [];
  const dice = CURES.indexOf(grade) + 1;
  return dice > 0 ? `${dice}d8+${Math.min(power, 5 * (dice + (mass ? 4 : 0)))}` : undefined;
}

/** A player rolls their own save. Anyone else's is a fixed number, which the caster rolls against. */
export function landing(
  build: Build,
  spell: string,
  targets: readonly string[],
  written: string | undefined,
): (margin: number, power: number) => Landing {
  const known = saveOf(written);
  const save = known ? SAVE_NAMES[known] : written;
  const foes = targets.flatMap((name) =>
    save === undefined || isPlayer(build, name) ? [] : { name, plan: overcome(build, name, save) },
  );
  return (margin, power) => {
    const cure = cureDice(spell, power);
    const follows = targets.flatMap((name) => {
      if (save === undefined) return cure ? stepFor(name, step('regain', cure)) : [];
      if (isPlayer(build, name)) return stepFor(name, step(save, 'vs', 10 + margin));
      return step('overcome', targets.length > 1 && name);
    });
    const steps = foes.map(({ name, plan }) => ({
      pattern: 'overcome [<foe>]',
      words: { foe: [name] },
      plan: () => plan(margin),
    }));
    return { follows, steps };
  };
}
