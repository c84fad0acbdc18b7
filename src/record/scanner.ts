/** Where and why a record could not be read. */
export class Unreadable extends Error {
  constructor(
    readonly at: number,
    expected: string,
  ) {
    super(`This record cannot be read: ${expected} should stand here.`);
  }
}

/** Reads part of a text from left to right, passing over white space. */
export class Scanner {
  private readonly text: string;

  constructor(
    whole: string,
    public at: number,
    end: number,
  ) {
    this.text = whole.slice(0, end);
  }

  /** `pattern` must be sticky. */
  take(pattern: RegExp): RegExpExecArray | undefined {
    this.skipSpace();
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text);
    if (found) this.at = pattern.lastIndex;
    return found ?? undefined;
  }

  expect(pattern: RegExp, expected: string): RegExpExecArray {
    return this.take(pattern) ?? this.fail(expected);
  }

  /** Returns what it has passed over. */
  skipRest(): string {
    const rest = this.text.slice(this.at);
    this.at = this.text.length;
    return rest;
  }

  expectEnd(expected: string): void {
    this.skipSpace();
    if (this.at < this.text.length) this.fail(expected);
  }

  fail(expected: string): never {
    throw new Unreadable(this.at, expected);
  }

  /** The text that a bare word or a JSON string spells. */
  unquote(spelled: string): string {
    if (!spelled.startsWith('"')) return spelled.replace(/\s{2,}/g, ' ');
    try {
      return JSON.parse(spelled.replaceAll('\t', ' ')) as string;
    } catch {
      return this.fail('a JSON string');
    }
  }

  /** One that is too long would be rounded, and would then spoil every sum that it joins. */
  number(digits = ''): number {
    const value = Number(digits) + 0;
    const isExact = Math.abs(value) <= Number.MAX_SAFE_INTEGER;
    return isExact && (value === 0 || Math.abs(value) >= 1e-6)
      ? value
      : this.fail('a shorter number');
  }

  private skipSpace(): void {
    for (let code; (code = this.text.charCodeAt(this.at)) <= 32 || code > 127; this.at++) {
      if (code !== 32 && !/\s/.test(this.text.charAt(this.at))) return;
    }
  }
}
