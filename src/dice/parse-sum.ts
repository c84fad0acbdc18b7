// The arithmetic between dice: sums, products, brackets and functions.
import { boundsOf } from './bounds';
import { Cursor, isDigit } from './cursor';
import {
  constantTerm,
  sumOf,
  type Call,
  type Expression,
  type Pool,
  type Sum,
  type SumTerm,
} from './expression';
import { figure, LIMITS } from './limits';
import {
  readCritical,
  readSquareLabel,
  readWordLabel,
  skipAverage,
  type Critical,
} from './parse-asides';
import { readPool, type Tally } from './parse-pool';
import { isRounding } from './rounding';
import { refuseOtherSlashes } from './parse-slashes';

export interface DiceOptions {
  /** Sheet values that may stand in the dice, by lower-case name. */
  readonly values?: (name: string) => number | undefined;
}

const FUNCTIONS: readonly Call['name'][] = ['floor', 'ceil', 'round', 'abs', 'min', 'max'];
const DASH = /-{1,3}|[‐-―−]|minus(?!\p{L})/iuy;
const PLUS = /plus(?!\p{L})/iuy;
const TIMES = /[*×]|x(?=\s*(?:[\d(]|d[\d%])|\s)/iy;
const BY_TWENTY = /\/\s*20(?![\dd]|[,.]\d)/iy;
const DICE_IN_BRACKETS = /\([^)]*d(?:[\d%]|f\b)/iy;
const COUNTLESS_DIE = /d(?:[\d%{]|f(?![a-z])|f(?=[kdr]|min|max|cs))/iy;
const NAME_PART = / \([\p{L} ]+\)|[ -][\p{L}\p{M}\p{N}]+/gu;
const MORE_OF_A_NAME = new RegExp(`(?:${NAME_PART.source}){1,5}`, 'uy');

export class SumReader implements Tally {
  pools = 0;
  dice = 0;
  throws = 0;
  counted = false;
  critical: Critical | undefined;
  private depth = 0;
  private products = 0;
  /** How many pools had been read at the end of the last printed average. */
  private averagedPools = 0;
  /** Inside a rounding function. */
  private exact = false;
  /** The last sheet value or printed average: brackets that the GM did not type. */
  private unbracketed: Sum | undefined;

  constructor(
    private readonly cursor: Cursor,
    private readonly options: DiceOptions,
  ) {}

  sum(): Sum {
    const start = this.cursor.at;
    const terms: SumTerm[] = [];
    for (let sign = this.sign() || 1; sign !== 0; sign = this.sign()) {
      this.term(sign * (this.sign() || 1) < 0 ? -1 : 1, terms);
    }
    // Without a product, the limits on dice and numbers keep a total small enough.
    if (this.products > 0)
      this.checkSize(
        terms.map((term) => term.value),
        start,
      );
    return { kind: 'sum', terms };
  }

  /** 0 where none stands. */
  private sign(): number {
    const { cursor } = this;
    const char = cursor.next();
    if (char === '' || isDigit(cursor.code())) return 0;
    if (cursor.eat('+') || cursor.take(PLUS)) return 1;
    return cursor.take(DASH) ? -1 : 0;
  }

  private term(sign: 1 | -1, terms: SumTerm[]): void {
    const { cursor } = this;
    const start = cursor.at;
    let value = this.factor();
    let label: string | undefined;
    for (
      let char = cursor.next();
      char !== '' && char !== '+' && char !== '-';
      char = cursor.next()
    ) {
      const at = cursor.at;
      const critical = char === '/' ? (readCritical(cursor) ?? this.plainThreat(value)) : undefined;
      if (critical) {
        if (this.critical) cursor.stop('These dice already have a critical range.', at);
        this.critical = critical;
      } else if (cursor.take(TIMES)) value = this.product('*', value, start);
      else if (cursor.eat('/') || cursor.eat('÷')) value = this.product('/', value, start);
      else if (!skipAverage(cursor)) {
        const more = char === '[' ? readSquareLabel(cursor) : readWordLabel(cursor);
        if (more === undefined) break;
        if (/(?:^|\s)x$/i.test(more) && cursor.sees(/\s*\d/y))
          cursor.stop('Put the label after the product.', at);
        label = label === undefined ? more : `${label} ${more}`;
      }
    }
    if (value !== this.unbracketed || (label !== undefined && value.terms.length > 1)) {
      terms.push(label === undefined ? { sign, value } : { sign, value, label });
      return;
    }
    for (const term of value.terms) {
      terms.push({ ...term, sign: term.sign === sign ? 1 : -1, ...(label && { label }) });
    }
  }

  /** In `1d8+3/20`, a division could only ever come to nothing. */
  private plainThreat(dividend: Expression): Critical | undefined {
    const isTyped = dividend.kind === 'constant' || dividend.kind === 'pool';
    if (!isTyped || this.exact || this.pools === 0 || !this.cursor.sees(BY_TWENTY))
      return undefined;
    const { min, max } = boundsOf(dividend);
    if (min < 0 || max >= 20) return undefined;
    this.cursor.take(BY_TWENTY);
    return { threat: 20, multiplier: 2 };
  }

  private product(operator: '*' | '/', left: Expression, start: number): Expression {
    const { cursor } = this;
    if (++this.products > LIMITS.products) {
      cursor.stop(`A roll may multiply or divide ${LIMITS.products} times at most.`, cursor.at - 1);
    }
    cursor.next();
    const rightStart = cursor.at;
    if (operator === '/') refuseOtherSlashes(cursor, left, start);
    const right = this.sign() < 0 ? sumOf([{ sign: -1, value: this.factor() }]) : this.factor();
    if (operator === '/') {
      const { min, max } = boundsOf(right, { exact: this.exact, repeats: LIMITS.repeats });
      if (min < 1e-9 && max > -1e-9) {
        cursor.stop(
          min === max ? 'This divides by zero.' : 'This could divide by zero.',
          rightStart,
        );
      }
    }
    const product: Expression = { kind: 'product', operator, left, right };
    this.checkSize([product], start);
    return product;
  }

  private checkSize(parts: readonly Expression[], start: number): void {
    let size = 0;
    for (const part of parts) {
      const { min, max } = boundsOf(part, { exact: this.exact, repeats: LIMITS.repeats });
      size += Math.max(-min, max);
    }
    if (size > LIMITS.total) {
      this.cursor.stop(
        `This could pass ${figure(LIMITS.total)}, the largest total allowed.`,
        start,
      );
    }
  }

  private factor(): Expression {
    const { cursor } = this;
    const char = cursor.next();
    const start = cursor.at;
    const value = cursor.number();
    if (value !== undefined)
      return cursor.eat('d') ? this.pool(value, start) : this.constant(value, start);
    if (char === '(') return this.group();
    if (cursor.sees(COUNTLESS_DIE) && cursor.eat('d')) return this.pool(1, start);
    const word = cursor.take(/[\p{L}\p{M}]+/uy)?.[0];
    if (word === undefined) {
      return cursor.stop(`Dice or a number should ${char ? 'stand here' : 'follow this'}.`);
    }
    const name = word.toLowerCase();
    const called = FUNCTIONS.find((each) => each === name);
    if (called && cursor.sees(/\s*\(/y)) return this.call(called, start);
    return this.named(word, start);
  }

  /** The longest run of words that is a value's name: `max hp`, and not `max`. */
  private named(first: string, start: number): Expression {
    const {
      cursor,
      options: { values },
    } = this;
    const rest = (values && cursor.sees(MORE_OF_A_NAME)?.[0].match(NAME_PART)) ?? [];
    for (let length = rest.length; length >= 0; length--) {
      const more = rest.slice(0, length).join('');
      const name = (first + more).toLowerCase();
      const amount = values?.(name);
      if (amount === undefined) continue;
      cursor.at += more.length;
      return (this.unbracketed = sumOf([constantTerm(amount, name)]));
    }
    return cursor.stop(`"${first}" is not dice or a number.`, start);
  }

  private pool(count: Pool['count'], start: number): Pool {
    return readPool(this.cursor, count, start, this);
  }

  private constant(value: number, start: number): Expression {
    const { cursor } = this;
    const end = cursor.at;
    const char = cursor.next();
    if (char === '.' && cursor.take(/\.\d+/y)) {
      cursor.stop('Dice take whole numbers. For one and a half times, write *3/2.', start);
    }
    if (char === '(' && cursor.sees(DICE_IN_BRACKETS)) return this.averaged(value, start, end);
    cursor.at = end;
    return { kind: 'constant', value };
  }

  /** The dice of `7 (2d6)`, as long as the number can only be their printed average. */
  private averaged(average: number, start: number, end: number): Expression {
    const { cursor } = this;
    const open = cursor.at;
    const isAlone =
      this.pools === this.averagedPools || /plus\s*$/i.test(cursor.text.slice(0, start));
    if (!isAlone) cursor.stop('A sign such as "+" should stand before this bracket.', open, '+ (');
    const dice = this.group();
    const { min, max } = boundsOf(dice);
    if (open === end && Math.abs(average - (min + max) / 2) >= 1) {
      cursor.at = open;
      cursor.stop(
        `${average} is not the average of these dice. To multiply, write "*".`,
        open,
        '*(',
      );
    }
    this.averagedPools = this.pools;
    return dice.kind === 'sum' ? (this.unbracketed = dice) : dice;
  }

  private group(): Expression {
    const { cursor, exact } = this;
    const start = cursor.at;
    // A count of dice is a whole number even inside a rounding function.
    if (exact && this.opensCount()) this.exact = false;
    const [inside = sumOf([])] = this.bracketed(false);
    this.exact = exact;
    return cursor.eat('d') ? this.pool(inside, start) : inside;
  }

  private opensCount(): boolean {
    const { cursor } = this;
    for (let at = cursor.at, open = 0; at < cursor.text.length; at++) {
      const char = cursor.text.charAt(at);
      if (char === '[') at = Math.max(at, cursor.text.indexOf(']', at));
      else if (char === '(') open++;
      else if (char === ')' && --open === 0) return /d/i.test(cursor.text.charAt(at + 1));
    }
    return false;
  }

  private call(name: Call['name'], start: number): Call {
    const { cursor, exact } = this;
    this.exact ||= isRounding(name);
    cursor.next();
    const args = this.bracketed(true);
    this.exact = exact;
    const takesMany = name === 'min' || name === 'max';
    if (takesMany !== args.length > 1) {
      const takes = takesMany
        ? 'two values or more, with a comma and a space between'
        : 'one value';
      cursor.stop(`${name}() takes ${takes}.`, start);
    }
    return { kind: 'call', name, args };
  }

  private bracketed(isList: boolean): Sum[] {
    const { cursor } = this;
    const { at: open, inList } = cursor;
    if (++this.depth > LIMITS.brackets)
      cursor.stop(`Brackets may be ${LIMITS.brackets} deep at most.`);
    cursor.at++;
    cursor.inList = isList;
    const sums = [this.sum()];
    while (isList && cursor.eat(',')) sums.push(this.sum());
    if (cursor.next() === '') {
      cursor.stop('This bracket is never closed.', open, `${cursor.text.slice(open).trimEnd()})`);
    }
    if (!cursor.eat(')')) cursor.stop('A closing bracket should stand here.');
    cursor.inList = inList;
    this.depth--;
    return sums;
  }
}
