import {
  alternativesOf,
  type Comparison,
  type Expression,
  type Pool,
  type Sum,
} from './expression';
import { highestFace } from './faces';

/** Notation that parses back to the same dice. */
export function printDice(expression: Expression): string {
  switch (expression.kind) {
    case 'constant':
      return String(expression.value);
    case 'pool':
      return printDie(expression) + printModifiers(expression);
    case 'sum':
      return printSum(expression);
    case 'product': {
      const { left, right } = expression;
      // `/20` could be read back as a threat range.
      const isByTwenty =
        expression.operator === '/' && right.kind === 'constant' && right.value === 20;
      const operator = isByTwenty ? '÷' : expression.operator;
      return (
        inner(left) + operator + (right.kind === 'product' ? `(${printDice(right)})` : inner(right))
      );
    }
    case 'call':
      return `${expression.name}(${expression.args.map(printSum).join(', ')})`;
  }
}

function inner(expression: Expression): string {
  return expression.kind === 'sum' ? `(${printSum(expression)})` : printDice(expression);
}

function printSum({ terms }: Sum): string {
  return terms.reduce((text, { sign, value, label }, index) => {
    const term = inner(value) + (label === undefined ? '' : `[${label}]`);
    if (sign > 0) return index > 0 ? `${text}+${term}` : term;
    // `/19-20` would be read back as a threat range.
    return `${term.startsWith('20') ? text.replace(/\/(?=\d+$)/, '÷') : text}-${term}`;
  }, '');
}

/** `4d6`, without its modifiers. */
export function printDie({ count, sides }: Pool): string {
  const dice = typeof count === 'number' ? count : `(${printDice(count)})`;
  if (typeof sides === 'object') return `${dice}d{${sides.join(',')}}`;
  // The zero tells a die of 66 sides from two d6 read as digits.
  return `${dice}d${sides === 'fate' ? 'F' : sides === 'd66' ? '66' : sides === 66 ? '066' : sides}`;
}

function printModifiers(pool: Pool): string {
  const { reroll, min, max, explode, selections = [], successes, failures } = pool;
  const upTo = (times: number): string => (times === Infinity ? '' : `{${times}}`);
  const test = (when: Comparison): string =>
    alternativesOf(when)
      .map(({ operator, value }) => `${operator}${value}`)
      .join('|');
  const onHighest = explode && test(explode.when) === `=${highestFace(pool.sides)}`;
  return [
    pool.unique ? 'u' : '',
    ...(reroll?.when.map(
      (when) => `r${reroll.times === 1 ? 'o' : upTo(reroll.times)}${test(when)}`,
    ) ?? []),
    min === undefined ? '' : `min${min}`,
    max === undefined ? '' : `max${max}`,
    explode
      ? `${explode.compound ? '!!' : '!'}${upTo(explode.times)}${onHighest ? '' : test(explode.when)}`
      : '',
    ...selections.map(({ action, end, count }) => `${action.charAt(0)}${end.charAt(0)}${count}`),
    successes ? `cs${test(successes)}` : '',
    failures ? `f${test(failures)}` : '',
  ].join('');
}
