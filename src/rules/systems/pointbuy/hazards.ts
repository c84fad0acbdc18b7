// Damage that does not wait for vitality to run out.
import { pool } from '../../../dice/expression';
import { receive, type Harm } from '../../common/damage';
import { harmOf, harmPlan, hitPlan, type Victim } from '../../common/health';
import type { Addend } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { Refusal, type Args, type Consequence, type Plan, type Verb } from '../../contract/plan';
import { diceOfFall } from '../../d20/moves/falling';
import type { Vitality } from './vitality';

const VITALITY_DICE = 2;

export const VP = 'vp|vitality';
export const WP = 'wp|wounds|wound';

/** In "2 vp + 1 wp", the last word would claim all three points. */
export function ofOnePool(sum: readonly Addend[]): readonly Addend[] {
  if (sum.some(({ label = '' }) => findName(label, `${VP}|${WP}`.split('|'))))
    throw new Refusal('Give vitality and wounds a line each.');
  return sum;
}

/** What is left after protections and temporary hit points goes partly to wounds. */
function split(vitality: Vitality, toWounds: (left: number) => number): Victim {
  const { body, tally } = vitality.build;
  const suffer = ({ lethal }: Harm): Consequence => ({
    effects: vitality.suffer(lethal - toWounds(lethal), toWounds(lethal)),
  });
  return {
    bearer: body,
    hit: (hit) =>
      receive(body, tally, hit, (harm) =>
        suffer({ ...harm, lethal: harm.lethal + harm.nonlethal }),
      ),
  };
}

function fall(vitality: Vitality, feet: number): Plan {
  const dice = diceOfFall(feet);
  const sum = [
    {
      amount: pool(Math.min(dice, VITALITY_DICE), 6),
      label: 'vitality',
      reason: 'The first 20 ft',
    },
    { amount: pool(dice - VITALITY_DICE, 6), label: 'wounds', reason: 'Each 10 ft after that' },
  ].filter(({ amount }) => Number(amount.count) > 0);
  return {
    title: `Fall ${feet} ft`,
    topic: { kind: 'harm' },
    sum,
    needsFaces: sum.length > 1 || undefined,
    settle({ total, parts: [, wounds = 0] = [] }) {
      const hit = { parts: [{ amount: total }], tags: [] };
      return total > 0
        ? split(vitality, (left) => Math.min(left, wounds)).hit(hit)
        : { text: 'unhurt' };
    },
  };
}

/** A fall as any d20 table words it: a d6 stands for each 10 ft. */
function fallingDamage(vitality: Vitality, args: Args): Plan {
  const sum = harmOf(args);
  const [{ amount } = { amount: 0 }] = sum;
  if (
    sum.length === 1 &&
    typeof amount === 'object' &&
    amount.kind === 'pool' &&
    amount.sides === 6 &&
    typeof amount.count === 'number'
  )
    return fall(vitality, 10 * amount.count);
  return {
    ...hitPlan(
      split(vitality, () => 0),
      sum,
    ),
    forbidden: 'A fall of more than 20 ft goes partly to wounds, so give its height: "fall 30 ft".',
  };
}

/** These take the place of the falls that other d20 systems share. */
export function fallVerbs(vitality: Vitality): Verb[] {
  return [
    { pattern: 'fall <n> [ft|feet]', plan: (args) => fall(vitality, args.number('n') ?? 0) },
    { pattern: 'fall [for] <dice> [damage]', plan: (args) => fallingDamage(vitality, args) },
  ];
}

export function hazardVerbs(vitality: Vitality): Verb[] {
  return [
    {
      pattern: 'take <dice> [points of] falling|fall damage',
      plan: (args) => fallingDamage(vitality, args),
    },
    {
      pattern: `take <dice> ${WP} [points] [damage]`,
      plan: (args) =>
        harmPlan(ofOnePool(harmOf(args)), (total) => ({ effects: vitality.suffer(0, total) })),
    },
    {
      pattern: `take <dice> ${VP} [points] [damage]`,
      plan: (args) =>
        harmPlan(ofOnePool(harmOf(args)), (total) => ({ effects: vitality.suffer(total) })),
    },
    {
      pattern: 'take <dice> [damage] split <vp:n> to <wp:n>',
      plan(args): Plan {
        const [vp = 0, wp = 0] = [args.number('vp'), args.number('wp')];
        if (vp + wp === 0)
          throw new Refusal('Give the shares of vitality and of wounds, as in "split 2 to 1".');
        const share = (total: number): number => Math.floor((total * wp) / (vp + wp));
        return {
          ...hitPlan(split(vitality, share), harmOf(args)),
          notes: [`${wp} in every ${vp + wp} go to wounds, rounded down.`],
        };
      },
    },
  ];
}
