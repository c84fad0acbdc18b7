// A hit die for each tier. Each starts at d4, and Hard to Kill raises it a step.
import { pool } from '../../../dice/expression';
import { plural } from '../../../record/prose';
import type { Addend } from '../../contract/addend';
import type { Field } from '../../contract/fields';
import { HIT_DIE_SIZES, listedDice } from '../../d20/character/levels';
import { taken, type Derived } from './build';
import { HARD_TO_KILL } from './house';

const stepsOf = (sides: number): number => HIT_DIE_SIZES.indexOf(sides);

/** A block that lists no dice gets its feats spent on one die at a time. */
function usualDice({ tier, rules }: Derived, feats: number, most: number): number[] {
  const shared = rules.options['hard to kill'] === 'all dice';
  return Array.from(
    { length: tier },
    (_, at) => HIT_DIE_SIZES[Math.max(0, Math.min(most, shared ? feats : feats - at * most))] ?? 4,
  );
}

function hardyLevels({ levels }: Derived): number {
  return [...levels].reduce((sum, [{ hitDie }, level]) => sum + (hitDie >= 12 ? level : 0), 0);
}

export function hitDiceOf(build: Derived): number[] {
  const {
    tier,
    written: { hitDice },
  } = build;
  const most = hardyLevels(build) >= tier ? 4 : 3;
  if (!hitDice) return usualDice(build, taken(build, HARD_TO_KILL).length, most);
  return Array.from({ length: tier }, (_, at) =>
    Math.min(hitDice[at] ?? 4, HIT_DIE_SIZES[most] ?? 4),
  );
}

export function checkHitDice(build: Derived, field: Field): void {
  const { name, tier, rules } = build;
  const [feats, hardy, listed] = [
    taken(build, HARD_TO_KILL).length,
    hardyLevels(build),
    listedDice(field),
  ];
  for (const { sides, field: item } of listed)
    if (sides === 12 && hardy < tier)
      item.warn(
        `A d12 needs as many barbarian levels as tiers: ${name} has ${hardy} of ${tier}. It rolls as a d10.`,
      );
  if (listed.length > tier)
    field.warn(
      `${listed.length} hit dice are listed, and tier ${tier} has ${tier}. Only the first ${tier} count.`,
      { on: 'key' },
    );
  const steps = listed.slice(0, tier).map(({ sides }) => stepsOf(sides));
  const needed =
    rules.options['hard to kill'] === 'all dice'
      ? Math.max(0, ...steps)
      : steps.reduce((a, b) => a + b, 0);
  if (needed > feats)
    field.warn(
      `These dice take ${HARD_TO_KILL} ${plural(needed, 'time')}, and ${name} has it ${plural(feats, 'time')}.`,
      { on: 'key' },
    );
}

/** Like dice that stand together are rolled as one handful. */
export function asAddends(dice: readonly number[]): Addend[] {
  return dice.flatMap((sides, at) => {
    if (dice[at - 1] === sides) return [];
    const run = dice.slice(at).findIndex((other) => other !== sides);
    return { amount: pool(run < 0 ? dice.length - at : run, sides), reason: 'Hit dice' };
  });
}
