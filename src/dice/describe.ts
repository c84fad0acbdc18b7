// Tools disagree on `r`, `!` and `>`, so the hover says what Rollbook takes them to mean.
import type { Call, Comparison, Expression, Pool, Sum } from './expression';
import type { Dice } from './parse';
import { printDie } from './print';

/** One sentence that says what the dice do. */
export function describeDice({ sum, target, critical, tool }: Dice): string {
  const clauses = [`Roll ${describeSum(sum, false)}`];
  if (target !== undefined) clauses.push(`a total of ${target} or more succeeds`);
  if (critical) {
    const range = critical.threat < 20 ? `${critical.threat} to 20` : '20';
    clauses.push(
      `the weapon threatens on ${range} for ×${critical.multiplier}, which this roll leaves out`,
    );
  }
  return `${clauses.join('; ')}${tool ? `, as in ${tool}` : ''}.`;
}

function describeSum({ terms }: Sum, exact: boolean): string {
  return terms
    .map(({ sign, value, label }, index) => {
      const lead = sign < 0 ? 'minus ' : index > 0 ? 'plus ' : '';
      const text = terms.length > 1 || sign < 0 ? enclosed(value, exact) : describe(value, exact);
      return lead + text + (label === undefined ? '' : ` ${label}`);
    })
    .join(' ');
}

/** In brackets, where the words around it could be taken as part of it. */
function enclosed(expression: Expression, exact: boolean): string {
  const text = describe(expression, exact);
  return text.includes(' ') ? `(${text})` : text;
}

function describe(expression: Expression, exact: boolean): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value);
    case 'pool':
      return describePool(expression);
    case 'sum':
      return describeSum(expression, exact);
    case 'product': {
      const [left, right] = [enclosed(expression.left, exact), enclosed(expression.right, exact)];
      if (expression.operator === '*') return `${left} times ${right}`;
      return `${left} divided by ${right}${exact ? '' : ', rounded down'}`;
    }
    case 'call':
      return describeCall(expression, exact);
  }
}

const ENDINGS = {
  floor: 'rounded down',
  ceil: 'rounded up',
  round: 'rounded to the nearest',
  abs: 'without its sign',
};

function describeCall({ name, args }: Call, exact: boolean): string {
  if (name === 'min' || name === 'max') {
    const values = args.map((arg) => enclosed(arg, exact)).join(' and ');
    return `the ${name === 'min' ? 'lowest' : 'highest'} of ${values}`;
  }
  return `${args.map((arg) => describeSum(arg, exact || name !== 'abs')).join('')}, ${ENDINGS[name]}`;
}

function describePool(pool: Pool): string {
  const { reroll, min, max, explode, selections = [], successes, failures } = pool;
  const steps = [describeDie(pool)];
  if (pool.unique) steps.push('re-rolling any die that repeats another');
  if (reroll) {
    const faces = reroll.when.map(facesOf).join(' or ');
    steps.push(`re-rolling any ${faces} ${howOften(reroll.times, 'until it is gone')}`);
  }
  if (min !== undefined) steps.push(`counting a die below ${min} as ${min}`);
  if (max !== undefined) steps.push(`counting a die above ${max} as ${max}`);
  if (explode) {
    const earns = explode.compound ? 'adding another roll to the same die' : 'rolling an extra die';
    steps.push(
      `${earns} on each ${facesOf(explode.when)} ${howOften(explode.times, 'without end')}`,
    );
  }
  for (const { action, end, count } of selections) {
    steps.push(
      `${action === 'keep' ? 'keeping' : 'dropping'} the ${end}${count === 1 ? '' : ` ${count}`}`,
    );
  }
  if (successes) steps.push(`counting one for each die of ${anyOf(successes)}`);
  if (failures) steps.push(`less one for each die of ${anyOf(failures)}`);
  return steps.join(', ');
}

function describeDie(pool: Pool): string {
  const { count, sides } = pool;
  const kind =
    sides === 'fate' ? ' (Fate dice, -1 to 1)' : sides === 'd66' ? ' (two d6 read as digits)' : '';
  if (typeof count === 'number') return printDie(pool) + kind;
  return `as many ${printDie({ ...pool, count: 1 }).slice(1)}${kind} as ${enclosed(count, false)} comes to`;
}

function howOften(times: number, endless: string): string {
  return times === Infinity ? endless : times === 1 ? 'once' : `up to ${times} times`;
}

const anyOf = (when: Comparison): string => facesOf(when).replaceAll('face but', 'any face but');

function facesOf({ operator, value, or }: Comparison): string {
  if (or) return `${facesOf({ operator, value })} or ${facesOf(or)}`;
  if (operator === '=!') return `face but ${value}`;
  if (operator === '=') return String(value);
  if (operator === '<' || operator === '<=')
    return `${operator === '<' ? value - 1 : value} or less`;
  return `${operator === '>' ? value + 1 : value} or more`;
}
