import { keyOf, nearest } from '../../record/names';
import { listed } from '../../record/prose';
import { figuresIn, itemsIn, pairsIn, SYNONYMS, wholeNumber, type Pair } from './wording';

/** A block's YAML, with every scalar as text. */
export type YamlValue = string | readonly YamlValue[] | ReadonlyMap<string, YamlValue>;
export type Path = readonly (string | number)[];

export interface Fault {
  readonly path: Path;
  readonly on: 'key' | 'value';
  readonly severity: 'error' | 'warning';
  readonly code: 'bad-value' | 'unknown-key' | 'illegal-build';
  readonly message: string;
  /** The part of the value that is at fault, where it is not the whole. */
  readonly word?: string;
  /** Text to put in its place. */
  readonly fix?: string;
  /** All that could stand there, where there is a list. */
  readonly choices?: readonly string[];
  /** The one skill or weapon that an error makes unsafe to roll. Without it, all is unsafe. */
  readonly spoils?: string;
  /** It is no fault if some character has a counter of this name. */
  readonly unlessCounter?: string;
}

export function didYouMean(fix: string | undefined): string {
  return fix === undefined ? '' : ` Did you mean "${fix}"?`;
}

// Every read of a block compares the same few hundred names.
const squashed = new Map<string, string>();
const MOST_SQUASHED = 20_000;

/** What two spellings of a rule's name share: `Knowledge (nature)` is `knowledge: nature`. */
export function squash(name: string): string {
  let key = squashed.get(name);
  if (key === undefined) {
    if (squashed.size > MOST_SQUASHED) squashed.clear();
    squashed.set(name, (key = keyOf(name).replace(/[^\p{L}\p{M}\p{N}]/gu, '')));
  }
  return key;
}

export function findName<T extends string>(typed: string, names: Iterable<T>): T | undefined {
  const key = squash(typed);
  for (const name of names) if (squash(name) === key) return name;
  return undefined;
}

const KEY_FOR = new Map(SYNONYMS.map(([other, key]) => [squash(other), key]));

/** One value of a block. Reading it as the wrong kind of thing reports a fault where it stands. */
export class Field {
  private children: Field[] | undefined;
  private asFigures: Field | undefined;
  /** Its key as it is compared, and the usual key that it is another name for. */
  private names: readonly [squashed: string, usual: string | undefined] | undefined;

  constructor(
    readonly written: YamlValue | undefined,
    readonly faults: Fault[] = [],
    readonly path: Path = [],
    private readonly spoils?: string,
  ) {}

  get key(): string {
    return String(this.path.findLast((part) => typeof part === 'string') ?? '');
  }

  get present(): boolean {
    return this.written !== undefined && this.written !== '';
  }

  get isMap(): boolean {
    return this.written instanceof Map;
  }

  /** Whether its key is one of these. A block's own keys have other names, such as `Hit Points`. */
  private isUnder(keys: readonly string[], squashedKeys: readonly string[]): boolean {
    if (!this.names) {
      const isOwn = this.path.length === 1 || /^sav/i.test(`${this.path[0]}`);
      const key = squash(this.key);
      this.names = [key, isOwn ? KEY_FOR.get(key) : undefined];
    }
    const usual = this.names[1];
    return squashedKeys.includes(this.names[0]) || (usual !== undefined && keys.includes(usual));
  }

  /** Those of its entries that are under one of these keys, or else those that are not. */
  private entriesUnder(keys: readonly string[], isWanted = true): Field[] {
    const entries = this.entries();
    const squashedKeys = entries.length > 0 ? keys.map(squash) : [];
    return entries.filter((entry) => entry.isUnder(keys, squashedKeys) === isWanted);
  }

  /** The value under any of these keys, in any letter case. */
  get(...keys: [string, ...string[]]): Field {
    const found = this.entriesUnder(keys);
    for (const twin of found.slice(1)) {
      const first = found[0]?.key ?? '';
      const as = squash(first) === squash(twin.key) ? '' : `, once as "${first}"`;
      twin.error(`"${twin.key}" is given twice${as}.`, { on: 'key' });
    }
    return found[0] ?? this.child(undefined, keys[0]);
  }

  /** A value that may stand in a group, such as `abilities`, or on a line of its own. */
  listed(group: string, keys: [string, ...string[]]): Field {
    const [inside, alone] = [
      this.get(group)
        .figures()
        .get(...keys),
      this.get(...keys),
    ];
    if (inside.present && alone.present)
      alone.error(`"${alone.key}" is given twice.`, { on: 'key' });
    return alone.present ? alone : inside;
  }

  /** Marks every key but these as an error. */
  only(known: readonly string[], what: string): void {
    for (const entry of this.figures().entries()) {
      if (/^[-+\d]/.test(entry.key))
        this.error(
          `Say what each number is for, as in "${known[0] ?? ''} ${parseInt(entry.key)}".`,
        );
      else if (!entry.isUnder(known, known.map(squash)))
        entry.unknown(entry.key, what, known, { on: 'key' });
    }
  }

  entries(): Field[] {
    return (this.children ??= this.readEntries(pairsIn));
  }

  /** This value as names with a figure each, however they are run together: `Ftr2/Rog1`. */
  figures(): Field {
    if (this.asFigures) return this.asFigures;
    const figures = (this.asFigures = this.holding(this.written));
    figures.children = this.readEntries(figuresIn).flatMap((entry) => {
      // In `{ Str 18, Dex 12 }`, YAML sees keys with no values.
      const isRunTogether = !entry.present && /\d/.test(entry.key);
      return isRunTogether
        ? figuresIn(entry.key).map(([key, value]) => this.child(value, key))
        : entry;
    });
    return figures;
  }

  private readEntries(split: (text: string) => Pair[]): Field[] {
    const { written } = this;
    if (written instanceof Map) {
      const map: ReadonlyMap<string, YamlValue> = written;
      return [...map].map(([key, value]) => this.child(value, key));
    }
    // `Fighter 2 / Rogue 1` and `[Hide +5, Spot +2]` say the same as a map.
    return this.list().flatMap((item) =>
      item.isMap
        ? item.entries()
        : split(item.text() ?? '').map(([key, value]) => this.child(value, key)),
    );
  }

  /** The place of another reading's field, so that a fault there is reported here. */
  at({ written, path }: Field): Field {
    return new Field(written, this.faults, path);
  }

  /** The same place, as if it held something else. */
  holding(written: YamlValue | undefined, key?: string): Field {
    const path = key === undefined ? this.path : [...this.path, key];
    return new Field(written, this.faults, path, this.spoils);
  }

  /** Marks a name that the rules do not have, and offers the nearest. Returns that one. */
  unknown(
    typed: string,
    what: string,
    names: Iterable<string>,
    more: Partial<Fault> = {},
  ): string | undefined {
    const fix = nearest(typed, names);
    this.error(`"${typed}" is not ${what}.${didYouMean(fix)}`, { fix, ...more });
    return fix;
  }

  /** A YAML list, a map of items, or one text with commas between its items. */
  list(): Field[] {
    const { written } = this;
    if (written === undefined) return [];
    if (typeof written === 'string') return itemsIn(written).map((item) => this.holding(item));
    if (Array.isArray(written)) return written.map((item: YamlValue, at) => this.child(item, at));
    return this.entries().flatMap((entry) => {
      const value = keyOf(printYaml(entry.written));
      if (/^(?:no|false)$/.test(value)) return [];
      const item = /^(?:yes|true|)$/.test(value)
        ? entry.key
        : new Map([[entry.key, entry.written ?? '']]);
      return this.child(item, this.entries().indexOf(entry));
    });
  }

  texts(): string[] {
    return this.list().flatMap((item) => item.text() ?? []);
  }

  text(): string | undefined {
    const { written } = this;
    if (typeof written === 'string') return written.trim() || undefined;
    // To YAML, the `Knowledge: nature` of a list is a map.
    const [pair, ...more] =
      this.isMap && typeof this.path.at(-1) === 'number' ? this.entries() : [];
    if (typeof pair?.written === 'string' && more.length === 0)
      return pair.present ? `${pair.key}: ${pair.written}` : pair.key;
    if (Array.isArray(written) && written.length === 1) return this.list()[0]?.text();
    if (written !== undefined) this.error(`"${this.key}" takes one value.`);
    return undefined;
  }

  /** This value as a pool's maximum. `hp: 30/45` holds a wound, and only records keep those. */
  unhurt(): Field {
    const text = typeof this.written === 'string' ? this.written.trim() : '';
    const [, now, most] = /^([-−]?\d+) *(?:\/|of) *(\d+)$/.exec(text) ?? [];
    if (now === undefined || most === undefined) return this;
    const lost = Math.abs(Number(most) - (wholeNumber(now) ?? 0));
    const fix = String(Math.max(wholeNumber(now) ?? 0, Number(most)));
    const message = `"${this.key}" is the total when unhurt. Write ${fix} here, and play "take ${lost} damage".`;
    if (lost > 0) this.error(message, { fix });
    return this.holding(fix);
  }

  number(least = -Infinity): number | undefined {
    const text = this.text();
    if (text === undefined) return undefined;
    const number = wholeNumber(text);
    if (number !== undefined && number >= least) return number;
    const range = least > -Infinity ? ` from ${least} up` : '';
    this.error(`"${this.key}" takes a whole number${range}, not "${text}".`);
    return undefined;
  }

  flag(): boolean | undefined {
    const choice = this.choice(['true', 'false'], {
      yes: 'true',
      on: 'true',
      no: 'false',
      off: 'false',
    });
    return choice === undefined ? undefined : choice === 'true';
  }

  choice<T extends string>(choices: readonly T[], others: Record<string, T> = {}): T | undefined {
    const text = this.text();
    if (text === undefined) return undefined;
    const other = findName(text, Object.keys(others));
    const chosen = findName(text, choices) ?? (other === undefined ? undefined : others[other]);
    if (chosen !== undefined) return chosen;
    const fix = nearest(text, choices);
    const hint = didYouMean(fix) || ` It can be ${listed(choices, 'or')}.`;
    this.error(`"${text}" is not a choice for "${this.key}".${hint}`, { fix, choices });
    return undefined;
  }

  /** This value, with any error in it confined to rolls of one skill or weapon. */
  about(name: string): Field {
    return new Field(this.written, this.faults, this.path, name);
  }

  /** The entries under other keys. One that is a near miss of a known key gets a warning. */
  others(known: readonly string[]): Field[] {
    const others = this.entriesUnder(known, false);
    for (const other of others) {
      const fix = nearest(other.key, known);
      if (fix === undefined) continue;
      const message = `Rollbook does not read "${other.key}".${didYouMean(fix)}`;
      other.warn(message, { on: 'key', code: 'unknown-key', fix });
    }
    return others;
  }

  error(message: string, more: Partial<Fault> = {}): void {
    const { path, spoils } = this;
    const fault: Fault = {
      path,
      on: 'value',
      severity: 'error',
      code: 'bad-value',
      message,
      spoils,
    };
    const repeated = this.faults.some(
      (old) => old.message === message && old.path.join() === path.join(),
    );
    if (!repeated) this.faults.push({ ...fault, ...more });
  }

  warn(message: string, more: Partial<Fault> = {}): void {
    this.error(message, { severity: 'warning', code: 'illegal-build', ...more });
  }

  private child(written: YamlValue | undefined, key: string | number): Field {
    return new Field(written, this.faults, [...this.path, key], this.spoils);
  }
}

/** Any value on one line, for the sheet. */
export function printYaml(written: YamlValue | undefined): string {
  if (written === undefined || typeof written === 'string') return written ?? '';
  if (Array.isArray(written)) return written.map(printYaml).join(', ');
  const map = written as ReadonlyMap<string, YamlValue>;
  return [...map].map(([key, value]) => `${key}: ${printYaml(value)}`).join(', ');
}
