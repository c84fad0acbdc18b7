import { seconds } from '../record/duration';
import type { Change, Effect, Value } from '../record/effect';
import { keyOf } from '../record/names';
import type { Stamp } from '../record/stamp';
import { INITIATIVE } from '../rules/common/initiative';
import type { ActiveEffect, Lifetime, Tally } from '../rules/contract/tally';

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
  readonly effect?: ActiveEffect | 'ended';
  readonly clock: number;
  readonly stamp: Stamp;
}

/** One name's cell for each lifetime, with the session and the battle that the shorter two count in. */
interface Cells extends Readonly<Record<Lifetime, Cell>> {
  readonly periods: When['periods'];
}

export interface Doubt {
  readonly stamp: Stamp;
  readonly message: string;
}

/**
 * One owner's effects, folded. It keeps each value for every lifetime, so that the fold does not depend
 * on any character block, and editing a block never makes the ledger start again.
 */
export class Account {
  constructor(
    private readonly cells = new Map<string, Cells>(),
    private battle?: number,
  ) {}

  copy(): Account {
    return new Account(new Map(this.cells), this.battle);
  }

  post(effect: Effect, stamp: Stamp, { periods, clock }: When): void {
    const key = keyOf(effect.name);
    const old = this.cells.get(key);
    const ever = posted(old?.ever, effect, stamp, clock);
    const within = (lifetime: 'session' | 'battle'): Cell => {
      const cell = old?.periods[lifetime] === periods[lifetime] ? old[lifetime] : undefined;
      return cell === old?.ever ? ever : posted(cell, effect, stamp, clock);
    };
    this.cells.set(key, { ever, session: within('session'), battle: within('battle'), periods });
    this.battle = periods.battle;
  }

  /** Whether anything has happened to its owner since monsters were last made whole. */
  isInPlay(when: When): boolean {
    return this.battle === when.periods.battle;
  }

  tally({ periods, clock }: When, lasts: (name: string) => Lifetime): AccountTally {
    const current = new Map<string, Cell>();
    for (const [key, cells] of this.cells) {
      const lifetime = lasts(key);
      if (cells.periods[lifetime] === periods[lifetime]) current.set(key, cells[lifetime]);
    }
    return new AccountTally(current, clock);
  }
}

/** One that waits for a turn is still there as its last round begins. */
function isInForce(effect: Cell['effect'], clock: number): effect is ActiveEffect {
  if (typeof effect !== 'object') return false;
  const { until = Infinity, turn } = effect;
  return until > clock || (until === clock && turn !== undefined);
}

export class AccountTally implements Tally {
  readonly doubts: Doubt[] = [];

  constructor(
    private readonly cells: ReadonlyMap<string, Cell>,
    private readonly clock: number,
  ) {}

  missing(name: string): number {
    return this.cell(name)?.missing ?? 0;
  }

  count(name: string): number {
    return this.cell(name)?.count ?? 0;
  }

  changed(name: string, written: Value): Value {
    return changed(this.cell(name), written, this.doubts);
  }

  activeEffects(): ActiveEffect[] {
    const all: ActiveEffect[] = [];
    for (const { effect } of this.cells.values())
      if (isInForce(effect, this.clock)) all.push(effect);
    return all;
  }

  when(name: string): number | undefined {
    return this.cell(name)?.clock;
  }

  ended(name: string): boolean {
    return this.cell(name)?.effect === 'ended';
  }

  countedNames(): string[] {
    return [...this.cells.values()].filter(({ counted }) => counted).map(({ name }) => name);
  }

  changedNames(): string[] {
    return [...this.cells.values()]
      .filter(({ changes }) => changes.length > 0)
      .map(({ name }) => name);
  }

  doubt(name: string, message: string): void {
    const stamp = this.cell(name)?.stamp;
    if (stamp) note(this.doubts, { stamp, message });
  }

  /** All that `Changes` can show of it, given these counters. Equal lists derive to the same. */
  changesKey(counters: ReadonlySet<string>): unknown[] {
    const key: unknown[] = [];
    for (const [name, { changes, count, effect }] of this.cells) {
      if (changes.length > 0) key.push(changes);
      if (count !== 0 && counters.has(name)) key.push(name, count);
      if (name === INITIATIVE) continue;
      if (effect === 'ended') key.push(name);
      else if (isInForce(effect, this.clock)) key.push(effect);
    }
    return key;
  }

  private cell(name: string): Cell | undefined {
    return this.cells.size === 0 ? undefined : this.cells.get(keyOf(name));
  }
}

const NO_CHANGE: Cell['changes'] = [];

function posted(old: Cell | undefined, posting: Effect, stamp: Stamp, clock: number): Cell {
  let { count = 0, missing = 0, changes = NO_CHANGE, effect } = old ?? {};
  if (posting.kind === 'count') {
    count += posting.by;
    missing = Math.max(0, missing - posting.by);
  } else if (posting.kind === 'change') {
    changes = [...changes, { ...posting, stamp }];
  } else if (posting.kind === 'begin') {
    const { name, detail, duration, turn } = posting;
    effect = { name, detail, until: duration && clock + seconds(duration), turn };
  } else {
    effect = 'ended';
  }
  const counted = posting.kind === 'count' || (old?.counted ?? false);
  return { name: posting.name, counted, count, missing, changes, effect, clock, stamp };
}

/** A tally outlasts many readings, and each meets the same doubts. */
function note(doubts: Doubt[], doubt: Doubt): void {
  if (!doubts.some(({ stamp, message }) => stamp === doubt.stamp && message === doubt.message))
    doubts.push(doubt);
}

function changed(cell: Cell | undefined, written: Value, doubts: Doubt[]): Value {
  let value = written;
  for (const { name, from, to, stamp } of cell?.changes ?? []) {
    if (keyOf(String(from)) === keyOf(String(value))) {
      value = to;
    } else if ((Number(from) - Number(value)) * (Number(to) - Number(from)) > 0) {
      // A value already past `from` is a block edited to match. One short of it has lost a step.
      const message = `This takes ${name} from ${from} to ${to}, but ${name} is ${value} here, so it changes nothing. An earlier record may have been deleted.`;
      note(doubts, { stamp, message });
    }
  }
  return value;
}
