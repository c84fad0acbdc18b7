// Wounds and fatigue that the GM hands out or takes away, with no roll.
import { counted } from '../../../record/effect';
import { capitalised } from '../../../record/prose';
import { addendsOf, type Addend } from '../../contract/addend';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import type { Build } from './build';

const PENALTY = 'wounds|wound|fatigue [points|point]';

/** Neither goes below 0, where it would swallow the next that is earned. */
function shift({ tally }: Build, args: Args, sum: readonly Addend[], sign: 1 | -1): Plan {
  const name = (args.text('wounds') ?? 'fatigue') === 'fatigue' ? 'fatigue' : 'wounds';
  return {
    title: capitalised(name),
    sum,
    settle: ({ total }) => ({ effects: counted(name, Math.max(sign * total, -tally.count(name))) }),
  };
}

export function penaltyVerbs(build: Build): Verb[] {
  const by =
    (sign: 1 | -1) =>
    (args: Args): Plan =>
      shift(build, args, addendsOf(args.dice('dice')), sign);
  return [
    { pattern: `adjust ${PENALTY} [by] <dice:bonus>`, plan: by(1) },
    { pattern: `take|gain <dice> ${PENALTY}`, plan: by(1) },
    { pattern: `lose <dice> ${PENALTY}`, plan: by(-1) },
    { pattern: 'regain <dice> fatigue', plan: by(-1) },
    {
      pattern: 'adjust hp [by] <bonus>',
      plan() {
        throw new Refusal('Tier has no hit points. Write "take 5 damage", or "adjust wounds +1".');
      },
    },
  ];
}
