// How a played line's total stands among all that its dice could have given. No number comes from a
// character, so editing one never changes it.
import { distributionOf, type Distribution } from '../dice/distribution';
import { pool } from '../dice/expression';
import { each } from '../dice/odds/chances';
import { printDice } from '../dice/print';
import type { Step, Sum } from '../record/record';
import { addUp, facesIn } from '../record/working';
import { diceOf, type Addend } from '../rules/contract/addend';
import { Refusal, type Plan } from '../rules/contract/plan';
import { match } from './match';
import { uncertain } from './odds';
import { plainDice } from './plain-dice';
import type { Script } from './script';

export interface Luck {
  readonly dice: string;
  readonly distribution: Distribution;
  readonly total: number;
  readonly target?: number;
  /** The chance of a lower total, and of a higher one. */
  readonly lower: number;
  readonly higher: number;
}

type Asked = Pick<Plan, 'sum' | 'target'>;

export function luckOf(script: Script, index: number): Luck | undefined {
  const { phrase = '', record } = script.lines[index] ?? {};
  if (!record?.sum) return undefined;
  const asked =
    plainRequest(phrase, script) ??
    (isD20(script, index, record) ? d20Request(phrase, record, record.sum) : undefined);
  if (!asked) return undefined;

  const { total } = record.sum;
  const dice = diceOf(asked.sum);
  const distribution = distributionOf(dice);
  const { min, max } = distribution;
  // A total that these dice cannot give means that the request was edited after it was played.
  if (min === max || total < min || total > max) return undefined;
  let [lower, higher] = [0, 0];
  each(distribution, (other, chance) => {
    if (other < total) lower += chance;
    if (other > total) higher += chance;
  });
  return {
    dice: printDice(dice),
    distribution,
    total,
    target: asked.target,
    lower: total === min ? 0 : uncertain(lower),
    higher: total === max ? 0 : uncertain(higher),
  };
}

/** Read with no actor, so dice that use a value from a sheet do not match. */
function plainRequest(phrase: string, { game }: Script): Asked | undefined {
  const found = match(phrase, [plainDice], game, undefined);
  try {
    return found ? found.verb.plan(found.args) : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A record does not name its die, so the line's rule is asked; failing that, a verdict means a d20. */
function isD20(script: Script, index: number, { verdict }: Step): boolean {
  const planning = script.plan(index);
  if ('fault' in planning) return verdict !== undefined && planning.fault.code !== 'bad-dice';
  const lead = planning.plan.sum[0]?.amount;
  return typeof lead === 'object' && lead.kind === 'pool' && lead.sides === 20;
}

function d20Request(phrase: string, { against }: Step, { terms }: Sum): Asked | undefined {
  const [die, ...others] = facesIn(terms);
  const [first, ...fixed] = terms;
  if (!die || others.length > 0 || first?.operand.kind !== 'faces' || first.sign < 0)
    return undefined;
  const bonus = addUp(fixed);
  const sum: Addend[] = [{ amount: pool(1, 20, die.as === undefined ? {} : { min: die.as }) }];
  const written = /\b(?:vs\.?|dc|dv)\s*(\d+)\b/i.exec(phrase)?.[1];
  return {
    sum: bonus === 0 ? sum : [...sum, { amount: bonus }],
    target: written === undefined || against ? undefined : Number(written),
  };
}
