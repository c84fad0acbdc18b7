import { sumOf, type Expression, type Sum } from './expression';

type Rounding = 'floor' | 'ceil' | 'round';

export function isRounding(name: string): name is Rounding {
  return name === 'floor' || name === 'ceil' || name === 'round';
}

/** Thirds that add up to one are rounded as one, whatever the float made of them. */
export function rounded(how: Rounding, value: number): number {
  return Number.isInteger(value) ? value : Math[how](Math.round(value * 1e9) / 1e9);
}

function divides(part: Expression): boolean {
  if (part.kind === 'sum') return part.terms.some(({ value }) => divides(value));
  if (part.kind === 'call') return !isRounding(part.name) && part.args.some(divides);
  return (
    part.kind === 'product' && (part.operator === '/' || [part.left, part.right].some(divides))
  );
}

/** Whether rounding a quotient down at once may come to another total than rounding at the end. */
function roundsEarly({ sign, value }: Sum['terms'][number]): boolean {
  const isLast = sign > 0 && value.kind === 'product' && value.operator === '/';
  return isLast ? [value.left, value.right].some(divides) : divides(value);
}

/** Other tools keep their fractions to the end, where Rollbook rounds each quotient down. */
export function roundedOnce(sum: Sum, name: 'floor' | 'ceil' | 'round' = 'floor'): Sum {
  const quotients = sum.terms.filter(({ value }) => divides(value));
  const matters = quotients.length > Number(name === 'floor') || quotients.some(roundsEarly);
  return matters ? sumOf([{ sign: 1, value: { kind: 'call', name, args: [sum] } }]) : sum;
}
