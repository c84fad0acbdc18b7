import { seconds } from '../record/duration';
import type { Change, Effect, Value } from '../record/effect';
import { keyOf } from '../record/names';
import type { Stamp } from '../record/stamp';
import type { Lifetime, Tally, ActiveEffect } from '../rules/contract/system';

/** Where play stands. Each lifetime counts its own periods: sessions, battles, or just the one. */
export interface When {
  readonly periods: Readonly<Record<Lifetime, number>>;
  readonly clock: number;
}

/** All that has happened to one name. */
interface Cell {
  readonly name: string;
  readonly counted: boolean;
  readonly count: number;
  readonly missing: number;
  readonly changes: readonly (Change & { readonly stamp: Stamp })[];
  /** Absent until it is begun or ended. */
  readonly thing?: ActiveEffect | 'ended';
  readonly clock: number;
  readonly stamp: Stamp;
}

interface Book {
  readonly period: number;
  readonly cells: Map<string, Cell>;
}

export interface Doubt {
  readonly stamp: Stamp;
  readonly message: string;
}

const LIFETIMES: readonly Lifetime[] = ['ever', 'session', 'battle'];

/**
 * One owner's effects, folded. It keeps a book for every lifetime, so that the fold does not depend
 * on any character block, and editing a block never makes the ledger start again.
 */
export class Account {
  constructor(private readonly books: Partial<Record<Lifetime, Book>> = {}) {}

  copy(): Account {
    const books = Object.entries(this.books).map(
      ([lifetime, { period, cells }]) => [lifetime, { period, cells: new Map(cells) }] as const,
    );
    return new Account(Object.fromEntries(books));
  }

  post(effect: Effect, stamp: Stamp, when: When): void {
    const key = keyOf(effect.name);
    for (const lifetime of LIFETIMES) {
      const period = when.periods[lifetime];
      let book = this.books[lifetime];
      if (book?.period !== period) this.books[lifetime] = book = { period, cells: new Map() };
      book.cells.set(key, posted(book.cells.get(key), effect, stamp, when.clock));
    }
  }

  /** Whether anything has happened to its owner since monsters were last made whole. */
  isInPlay(when: When): boolean {
    return this.books.battle?.period === when.periods.battle;
  }

  tally(when: When, lasts: (name: string) => Lifetime, doubts: Doubt[]): Tally {
    const cells = (lifetime: Lifetime): Map<string, Cell> | undefined => {
      const book = this.books[lifetime];
      return book?.period === when.periods[lifetime] ? book.cells : undefined;
    };
    const cell = (name: string): Cell | undefined => {
      const key = keyOf(name);
      return this.books.ever?.cells.has(key) ? cells(lasts(key))?.get(key) : undefined;
    };
    const all = (): Cell[] => [...(cells('ever')?.keys() ?? [])].flatMap((key) => cell(key) ?? []);
    return {
      missing: (name) => cell(name)?.missing ?? 0,
      count: (name) => cell(name)?.count ?? 0,
      changed: (name, written) => changed(cell(name), written, doubts),
      activeEffects: () =>
        all().flatMap(({ thing }) =>
          typeof thing === 'object' && (thing.until ?? Infinity) > when.clock ? thing : [],
        ),
      when: (name) => cell(name)?.clock,
      ended: (name) => cell(name)?.thing === 'ended',
      touched: (kind) =>
        all().flatMap(({ name, counted, changes }) =>
          (kind === 'count' ? counted : changes.length > 0) ? name : [],
        ),
      doubt(name, message): void {
        const stamp = cell(name)?.stamp;
        if (stamp) doubts.push({ stamp, message });
      },
    };
  }
}

function posted(old: Cell | undefined, effect: Effect, stamp: Stamp, clock: number): Cell {
  let { count = 0, missing = 0, changes = [], thing } = old ?? {};
  if (effect.kind === 'count') {
    count += effect.by;
    missing = Math.max(0, missing - effect.by);
  } else if (effect.kind === 'change') {
    changes = [...changes, { ...effect, stamp }];
  } else if (effect.kind === 'begin') {
    const { name, detail, duration } = effect;
    thing = { name, detail, until: duration && clock + seconds(duration) };
  } else {
    thing = 'ended';
  }
  const counted = effect.kind === 'count' || (old?.counted ?? false);
  return { name: effect.name, counted, count, missing, changes, thing, clock, stamp };
}

function changed(cell: Cell | undefined, written: Value, doubts: Doubt[]): Value {
  let value = written;
  for (const { name, from, to, stamp } of cell?.changes ?? []) {
    if (keyOf(String(from)) === keyOf(String(value))) {
      value = to;
    } else if ((Number(from) - Number(value)) * (Number(to) - Number(from)) > 0) {
      // A value already past `from` is a block edited to match. One short of it has lost a step.
      const message = `This takes ${name} from ${from} to ${to}, but ${name} is ${value} here, so it changes nothing. An earlier record may have been deleted.`;
      doubts.push({ stamp, message });
    }
  }
  return value;
}
