// Improvements: a weapon, a piece of armour or a spell does more at a higher DV.
import { pool } from '../../../dice/expression';
import { percent } from '../../../record/prose';
import { addendsOf, printAddends, type Addend } from '../../contract/addend';
import { Refusal, type Args, type Plan } from '../../contract/plan';
import { attempt, chanceOf, effortPlan, reachOf } from './effort';
import type { Hero } from './hero';
import type { Power, Reach, Skill } from './skills';

/** The steps bought of each improvement. */
export interface Rung {
  readonly dice: number;
  readonly range: number;
  readonly radius: number;
  /** The DV added for an off hand, or for armour that does not fit. */
  readonly awkward: number;
}

export const LOWEST: Rung = { dice: 0, range: 0, radius: 0, awkward: 0 };

const MOST_STEPS = 1_000;
const MOST_ROWS = 30;

export function powerOf({ name, power }: Skill): Power {
  if (!power) throw new Refusal(`${name} is not a weapon, armour or a spell.`);
  return power;
}

function dvOf({ dv, perDie = 0, range, radius }: Power, rung: Rung): number {
  return (
    dv +
    rung.awkward +
    rung.dice * perDie +
    rung.range * (range?.price ?? 0) +
    rung.radius * (radius?.price ?? 0)
  );
}

/** Bought dice join the power's own d6, so that a record shows one handful. */
export function diceAt({ dice }: Power, rung: Rung, label?: string): Addend[] {
  const [first, ...rest] = addendsOf(dice, 'Its dice').map((addend) => ({
    label,
    ...addend,
    ...(label ? { label } : {}),
  }));
  const own =
    typeof first?.amount === 'object' && first.amount.kind === 'pool' ? first.amount : undefined;
  if (first && own?.sides === 6 && typeof own.count === 'number' && !own.selections)
    return [{ ...first, amount: { ...own, count: own.count + rung.dice } }, ...rest];
  const bought =
    rung.dice > 0 ? [{ amount: pool(rung.dice, 6), label, reason: 'Bought with DV' }] : [];
  return [...(first ? [first] : []), ...rest, ...bought];
}

export function describeRung(power: Power, rung: Rung): string {
  const feet = (reach: Reach | undefined, steps: number, word: string): string[] =>
    reach ? [`${reach.feet + steps * (reach.by ?? 0)} ft${word}`] : [];
  const dice = diceAt(power, rung);
  return [
    ...(dice.length > 0 ? [printAddends(dice)] : []),
    ...feet(power.range, rung.range, ''),
    ...feet(power.radius, rung.radius, ' radius'),
  ].join(', ');
}

/** The steps that reach a distance in feet. */
export function stepsTo(reach: Reach | undefined, feet: number): number {
  return Math.max(0, Math.ceil((feet - (reach?.feet ?? 0)) / (reach?.by || 1)));
}

/** A DV that the request names buys as many dice as it can, unless the dice are named too. */
export function chooseRung(skill: Skill, asked: Partial<Rung>, dv?: number): Rung {
  const power = powerOf(skill);
  const prices = { dice: power.perDie, range: power.range?.price, radius: power.radius?.price };
  for (const kind of ['dice', 'range', 'radius'] as const) {
    const steps = asked[kind] ?? 0;
    if (steps !== 0 && prices[kind] === undefined)
      throw new Refusal(`${skill.name} cannot be given more ${kind}.`);
    if (steps < 0 || steps > MOST_STEPS)
      throw new Refusal(`An improvement is bought in steps, from +1 to +${MOST_STEPS}.`);
  }
  const rung = {
    dice: asked.dice ?? 0,
    range: asked.range ?? 0,
    radius: asked.radius ?? 0,
    awkward: asked.awkward ?? 0,
  };
  const spare = (dv ?? Infinity) - dvOf(power, rung);
  if (spare < 0)
    throw new Refusal(`${skill.name} needs DV ${dvOf(power, rung)} for this, not ${dv}.`);
  if (dv === undefined || asked.dice !== undefined || !power.perDie) return rung;
  return { ...rung, dice: Math.min(MOST_STEPS, Math.floor(spare / power.perDie)) };
}

/** Every DV in reach, each with the choice that gives it the most dice. */
function ladder(hero: Hero, skill: Skill, chosen: Rung, own: number, args?: Args): Plan['table'] {
  const power = powerOf(skill);
  const lowest = { ...LOWEST, awkward: chosen.awkward };
  const rungs = new Map([[dvOf(power, lowest), lowest]]);
  const reach = Math.min(reachOf(hero, skill, args), dvOf(power, lowest) + MOST_STEPS);
  for (let dv = dvOf(power, lowest); dv <= reach && rungs.size < MOST_ROWS; dv++) {
    const below = rungs.get(dv);
    for (const kind of below ? (['dice', 'radius', 'range'] as const) : []) {
      const next = below && { ...below, [kind]: below[kind] + 1 };
      const at = next ? dvOf(power, next) : dv;
      if (next && at > dv && at <= reach && next.dice > (rungs.get(at)?.dice ?? -1))
        rungs.set(at, next);
    }
  }
  rungs.set(own, chosen);
  const rows = [...rungs]
    .sort(([a], [b]) => a - b)
    .map(([dv, rung]) => {
      const each = attempt(hero, skill, dv, args);
      return [
        dv === own ? `▸ ${dv}` : String(dv),
        describeRung(power, rung),
        String(each.cost),
        percent(chanceOf(each)),
      ];
    });
  return { headings: ['DV', 'Effect', 'Stamina', 'Chance'], rows };
}

/** The check for a power at the chosen rung, with its ladder. */
export function rungPlan(
  hero: Hero,
  skill: Skill,
  rung: Rung,
  dv: number | undefined,
  args?: Args,
): Plan {
  const power = powerOf(skill);
  // The author's tables write an improvement as "+1d6", so it must not pass for a circumstance.
  const meant = args
    ?.dice('bonus')
    ?.terms.some(({ value, label }) => !label && value.kind === 'pool' && value.sides === 6);
  if (meant) {
    const more =
      skill.kind === 'armour' || skill.kind === 'shield'
        ? `with ${skill.name}`
        : power.heals
          ? 'healing'
          : 'damage';
    throw new Refusal(
      `Write "${more} +1" to buy a die with DV. Dice on the check need a label, as in "+1d6 luck".`,
    );
  }
  const target = dv ?? dvOf(power, rung);
  const effect = describeRung(power, rung);
  return {
    ...effortPlan(hero, skill, target, args),
    title: `${skill.name}${effect && ` (${effect})`}, DV ${target}`,
    table: ladder(hero, skill, rung, target, args),
  };
}
