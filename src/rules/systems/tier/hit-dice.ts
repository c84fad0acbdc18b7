// A hit die for each tier. Each starts at d4, and Hard to Kill raises it a step.
import { pool } from '../../../dice/expression';
import { plural } from '../../../record/prose';
import type { Addend } from '../../contract/plan';
import { HIT_DIE_SIZES, listedDice } from '../../d20/character/levels';
import { taken, type Build } from './build';
import { HARD_TO_KILL } from './house';

const stepsOf = (sides: number): number => HIT_DIE_SIZES.indexOf(sides);

/** A block that lists no dice gets its feats spent on one die at a time. */
function usualDice({ tier, rules }: Build, feats: number, most: number): number[] {
  const shared = rules.options['hard to kill'] === 'all dice';
  return Array.from(
    { length: tier },
    (_, at) => HIT_DIE_SIZES[Math.max(0, Math.min(most, shared ? feats : feats - at * most))] ?? 4,
  );
}

export function readHitDice(build: Build): number[] {
  const { name, block, tier, levels, rules } = build;
  const feats = taken(build, HARD_TO_KILL).length;
  const hardy = [...levels].reduce(
    (sum, [{ hitDie }, level]) => sum + (hitDie >= 12 ? level : 0),
    0,
  );
  const most = hardy >= tier ? 4 : 3;
  const field = block.get('hit dice');
  if (!field.present) return usualDice(build, feats, most);

  const listed = listedDice(field).map(({ sides, field: item }) => {
    if (sides === 12 && hardy < tier)
      item.warn(
        `A d12 needs as many barbarian levels as tiers: ${name} has ${hardy} of ${tier}. It rolls as a d10.`,
      );
    return sides;
  });
  if (listed.length > tier)
    field.warn(
      `${listed.length} hit dice are listed, and tier ${tier} has ${tier}. Only the first ${tier} count.`,
      { on: 'key' },
    );
  const dice = Array.from({ length: tier }, (_, at) => listed[at] ?? 4);
  const steps = dice.map(stepsOf);
  const needed =
    rules.options['hard to kill'] === 'all dice'
      ? Math.max(...steps)
      : steps.reduce((a, b) => a + b);
  if (needed > feats)
    field.warn(
      `These dice take ${HARD_TO_KILL} ${plural(needed, 'time')}, and ${name} has it ${plural(feats, 'time')}.`,
      { on: 'key' },
    );
  return dice.map((sides) => Math.min(sides, HIT_DIE_SIZES[most] ?? 4));
}

/** Like dice that stand together are rolled as one handful. */
export function asAddends(dice: readonly number[]): Addend[] {
  return dice.flatMap((sides, at) => {
    if (dice[at - 1] === sides) return [];
    const run = dice.slice(at).findIndex((other) => other !== sides);
    return { amount: pool(run < 0 ? dice.length - at : run, sides), reason: 'Hit dice' };
  });
}
