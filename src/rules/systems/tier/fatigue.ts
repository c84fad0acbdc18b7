// The second check of a casting, and the penalty that it leaves.
import { distributionOf } from '../../../dice/distribution';
import { pool } from '../../../dice/expression';
import { SECONDS_IN } from '../../../record/duration';
import { count, counted } from '../../../record/effect';
import { unlessZero } from '../../contract/addend';
import { together, type Consequence, type Outcome, type Plan } from '../../contract/plan';
import type { TableEvent } from '../../contract/system';
import type { Build } from './build';

/** The time already served toward the next point, so that short waits add up. */
export const RECOVERY = 'recovery minutes';
const MINUTES_A_POINT = 8 * 60;

export interface Strain {
  readonly sides: number;
  /** Why the dice are that size. */
  readonly caster: string;
  readonly spellLevel: number;
  /** The declared power level, and metamagic that does a power level's work. */
  readonly power: number;
}

export function fatigueOf({ tally }: Build): number {
  return Math.max(0, tally.count('fatigue'));
}

function thresholds(
  { rules }: Build,
  { spellLevel, power }: Strain,
): [works: number, free: number] {
  const isBoth = rules.options['free cast'] === 'twice both';
  return [spellLevel + power, 2 * spellLevel + (isBoth ? 2 : 1) * power];
}

/** Of the fatigue check alone. */
export function fatigueChances(build: Build, strain: Strain): { works: number; tires: number } {
  const { totals, chances, min, max } = distributionOf(pool(build.tier, strain.sides));
  const atLeast = (least: number): number => {
    const need = least + fatigueOf(build);
    if (need <= min || need > max) return Number(need <= min);
    return Math.min(
      1 - Number.EPSILON,
      chances.reduce(
        (sum, chance, at) => sum + ((totals[at] ?? 0) >= need ? chance : 0),
        Number.MIN_VALUE,
      ),
    );
  };
  const [works = 0, free = 0] = thresholds(build, strain).map(atLeast);
  return { works, tires: (build.rules.options['fizzles tire'] ? 1 : works) - free };
}

/** `working` is what follows if the spell holds: nothing, when the casting check has failed. */
export function fatiguePlan(build: Build, strain: Strain, working: Consequence | undefined): Plan {
  const [works, free] = thresholds(build, strain);
  const tiring = [count('fatigue', 1)];
  return {
    title: `Fatigue check vs ${works}`,
    topic: { kind: 'fatigue' },
    sum: [
      { amount: pool(build.tier, strain.sides), reason: `A die a tier, as ${strain.caster}` },
      ...unlessZero(
        -fatigueOf(build),
        'fatigue',
        'From earlier spells; a point goes every 8 hours',
      ),
    ],
    target: works,
    notes: [`Under ${works} the spell fizzles, and from ${free} it leaves no fatigue.`],
    settle({ total }): Outcome {
      if (total < works)
        return {
          verdict: 'failure',
          text: 'fizzles',
          effects: build.rules.options['fizzles tire'] ? tiring : [],
        };
      const cost = total >= free ? 'no fatigue' : 'tiring';
      return {
        verdict: 'success',
        ...together(
          {
            text: `${working ? 'works' : 'miscast'}, ${cost}`,
            effects: total >= free ? [] : tiring,
          },
          working,
        ),
      };
    },
  };
}

/** A point goes every eight hours, whatever the caster is doing. */
export function recoverFatigue(build: Build, event: TableEvent): Consequence {
  const [fatigue, served] = [fatigueOf(build), build.tally.count(RECOVERY)];
  if (event.kind !== 'time' || fatigue === 0) return {};
  const minutes = served + Math.floor(event.seconds / SECONDS_IN.minute);
  const points = Math.max(0, Math.min(fatigue, Math.floor(minutes / MINUTES_A_POINT)));
  const carried = points === fatigue ? 0 : minutes - points * MINUTES_A_POINT;
  return { effects: [...counted('fatigue', -points), ...counted(RECOVERY, carried - served)] };
}
