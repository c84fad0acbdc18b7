import { constantTerm, pool, sumOf, type Expression, type Sum, type SumTerm } from './expression';
import { canBeZero } from './distribution';

export interface DiceFault {
  /** The span at fault, in the text that was parsed. */
  readonly start: number;
  readonly end: number;
  readonly message: string;
  /** Text to put in the span's place. */
  readonly fix?: string;
}

export type ParsedDice = { readonly sum: Sum } | { readonly fault: DiceFault };

export interface DiceOptions {
  /** Sheet values that may stand in the dice, by lower-case name. */
  readonly values?: (name: string) => number | undefined;
}

const MAX_DICE = 1_000;
const MAX_SIDES = 1_000;
const MAX_DEPTH = 64;

class Stop extends Error {
  constructor(readonly fault: DiceFault) {
    super(fault.message);
  }
}

/** True when a text opens as dice or arithmetic do, whether or not all of it can be read. */
export function looksLikeDice(text: string): boolean {
  return /^[-+(\s]*(?:\d|d\d)/i.test(text);
}

export function parseDice(text: string, { values }: DiceOptions = {}): ParsedDice {
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    while (/\s/.test(text.charAt(at))) at++;
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const stop = (message: string, start = at, end = start + 1): never => {
    throw new Stop({ start, end: Math.min(end, text.length), message });
  };

  function sum(depth: number): Sum {
    if (depth > MAX_DEPTH) stop(`Brackets may be ${MAX_DEPTH} deep at most.`);
    const terms: SumTerm[] = [];
    for (
      let sign: string | undefined = take(/[-+]/y)?.[0] ?? '+';
      sign;
      sign = take(/[-+]/y)?.[0]
    ) {
      const value = product(depth);
      const named = value.kind === 'sum' && value.terms[0]?.label ? value.terms : [];
      const term: SumTerm = (named.length === 1 ? named[0] : undefined) ?? { sign: 1, value };
      const label = take(/(?<=\s)\p{L}+(?:\s+\p{L}+)*(?=\s*(?:[-+)]|$))/uy)?.[0] ?? term.label;
      terms.push({ ...term, sign: (sign === '-') === term.sign < 0 ? 1 : -1, label });
    }
    return sumOf(terms);
  }

  function product(depth: number): Expression {
    let left = factor(depth);
    for (let found; (found = take(/[*/]/y));) {
      const start = at;
      const right = factor(depth);
      if (found[0] === '/' && canBeZero(right)) stop('This could divide by zero.', start, at);
      left = { kind: 'product', operator: found[0] === '/' ? '/' : '*', left, right };
    }
    return left;
  }

  function factor(depth: number): Expression {
    if (take(/\(/y)) {
      const inside = sum(depth + 1);
      return take(/\)/y) ? inside : stop('A closing bracket is missing here.');
    }
    const dice = take(/(\d*)d(\d+)(?:k([hl])(\d+))?/iy);
    if (dice) {
      const [count, sides] = [Number(dice[1] || 1), Number(dice[2])];
      if (count > MAX_DICE) stop(`A roll may have ${MAX_DICE} dice at most.`, dice.index, at);
      if (sides < 1 || sides > MAX_SIDES)
        stop(`A die has 1 to ${MAX_SIDES} sides.`, dice.index, at);
      const end = dice[3]?.toLowerCase() === 'l' ? 'lowest' : 'highest';
      return pool(count, sides, dice[3] ? { keep: { end, count: Number(dice[4]) } } : {});
    }
    const number = take(/\d{1,9}/y);
    if (number) return { kind: 'constant', value: Number(number[0]) };
    const word = take(/\p{L}+/uy) ?? stop('Dice or a number should stand here.');
    const name = word[0].toLowerCase();
    const value = values?.(name) ?? stop(`"${word[0]}" is not dice or a number.`, word.index, at);
    return sumOf([constantTerm(value, name)]);
  }

  try {
    const parsed = sum(0);
    return take(/$/y) ? { sum: parsed } : stop('The dice end before this.', at, text.length);
  } catch (error) {
    if (error instanceof Stop) return { fault: error.fault };
    throw error;
  }
}
