// Reads dice by character code: a roll is parsed at every keystroke, and patterns cost more.
import type { Comparison } from './expression';
import { figure, LIMITS } from './limits';
import { UntracedError } from './untraced-error';

export interface DiceFault {
  /** The span at fault, in the text that was parsed. */
  readonly start: number;
  readonly end: number;
  readonly message: string;
  /** Text to put in the span's place. */
  readonly fix?: string;
  /** Where the dice have several meanings, the text for each of the others. */
  readonly otherFixes?: readonly string[];
}

export class Stop extends UntracedError {
  constructor(readonly fault: DiceFault) {
    super(fault.message);
  }
}

const INVISIBLE = /[\s\p{Cf}]/u;
const ALTERNATIVE = /\|(?=[<>=≤≥≠])/y;
const THOUSANDS = /,\d{3}(?!\d)/y;
const [SPACE, COMMA, ZERO, NINE, LOWER_A, LOWER_Z, LOWER_CASE] = [32, 44, 48, 57, 97, 122, 32];

export function isDigit(code: number): boolean {
  return code >= ZERO && code <= NINE;
}

export function isLetter(code: number): boolean {
  return (code | LOWER_CASE) >= LOWER_A && (code | LOWER_CASE) <= LOWER_Z;
}

export class Cursor {
  at = 0;
  /** Between a function's brackets a comma parts its values, and marks no thousands. */
  inList = false;

  constructor(readonly text: string) {}

  /** 0 at the end. */
  code(ahead = 0): number {
    const at = this.at + ahead;
    return at < this.text.length ? this.text.charCodeAt(at) : 0;
  }

  /** Passes over white space, and gives the character after it: '' at the end. */
  next(): string {
    for (; this.at < this.text.length; this.at++) {
      const code = this.text.charCodeAt(this.at);
      const char = this.text.charAt(this.at);
      if (code > SPACE && code < 127) return char;
      if (code !== SPACE && !INVISIBLE.test(char)) return char;
    }
    return '';
  }

  /** Takes a lower-case word or mark, typed in either case. */
  eat(word: string): boolean {
    for (let index = 0; index < word.length; index++) {
      const code = this.code(index);
      if ((isLetter(code) ? code | LOWER_CASE : code) !== word.charCodeAt(index)) return false;
    }
    this.at += word.length;
    return true;
  }

  /** `pattern` must be sticky. */
  sees(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    return pattern.exec(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    const found = this.sees(pattern);
    if (found) this.at += found[0].length;
    return found;
  }

  number(): number | undefined {
    const start = this.at;
    let value = 0;
    for (let code = this.code(); ; code = this.code()) {
      if (isDigit(code)) value = value * 10 + code - ZERO;
      else if (code !== COMMA || this.at === start || !this.marksThousands()) break;
      this.at++;
    }
    if (value > LIMITS.number)
      this.stop(`A number may be ${figure(LIMITS.number)} at most.`, start);
    return this.at === start ? undefined : value;
  }

  /** A number that may be below zero, as the face of a Fate die is. */
  signed(): number | undefined {
    const isNegative = isDigit(this.code(1)) && this.eat('-');
    const value = this.number();
    return isNegative && value ? -value : value;
  }

  comparison(): Comparison | undefined {
    const start = this.at;
    const operator = this.operator();
    if (!operator) return undefined;
    this.next();
    const value = this.signed() ?? this.stop(`A number should follow "${operator}".`, start);
    const or = this.take(ALTERNATIVE) ? this.comparison() : undefined;
    return or ? { operator, value, or } : { operator, value };
  }

  /** Refuses the text from `start` to here, or else the next character. */
  stop(message: string, start = this.at, fix?: string): never {
    const end = Math.min(Math.max(this.at, start + 1), this.text.length);
    const span = { start: Math.max(0, Math.min(start, end - 1)), end };
    throw new Stop({ ...span, message, ...(fix === undefined ? {} : { fix }) });
  }

  private operator(): Comparison['operator'] | undefined {
    if (this.eat('<')) return this.eat('=') ? '<=' : '<';
    if (this.eat('>')) return this.eat('=') ? '>=' : '>';
    if (this.eat('≤')) return '<=';
    if (this.eat('≥')) return '>=';
    if (this.eat('=!') || this.eat('≠')) return '=!';
    return this.eat('=') ? '=' : undefined;
  }

  private marksThousands(): boolean {
    if (!this.sees(THOUSANDS)) return false;
    // No value in a list opens with a zero, so `max(1d6, 1,000)` still means a thousand.
    return !this.inList || this.code(1) === ZERO;
  }
}
