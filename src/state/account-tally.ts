// An account at one moment, as the rules read it.
import type { Effect, Value } from '../record/effect';
import { keyOf } from '../record/names';
import type { Stamp } from '../record/stamp';
import { INITIATIVE } from '../rules/common/initiative';
import type { ActiveEffect, Reckoning, Tally } from '../rules/contract/tally';
import { isAfter, type BlockHistory } from './block-history';
import { applied, blockValue, type BlockValue, type Doubt } from './block-value';
import type { Cell } from './cell';

/** A record that has changed the build, and those before it. */
export interface Built {
  readonly stamp: Stamp;
  readonly effects: readonly Effect[];
  readonly previous: Built | undefined;
}

/** One that waits for a turn is still there as its last round begins. */
export function isInForce(effect: Cell['effect'], clock: number): effect is ActiveEffect {
  if (typeof effect !== 'object') return false;
  const { until = Infinity, turn } = effect;
  return until > clock || (until === clock && turn !== undefined);
}

/** What deriving a character reads, besides changes and the effects in force. */
export interface BuildReads {
  readonly buildCounters: ReadonlySet<string>;
  /** The keys of the things whose end it has asked about, such as the block's items. */
  readonly ends: Set<string>;
}

function wholeEffect({ name, detail, until, turn }: ActiveEffect): unknown[] {
  return [true, name, detail, until, turn];
}

export class AccountTally implements Tally {
  readonly doubts: Doubt[] = [];
  /** Each number of the block that has been read against the records. */
  readonly blockValues = new Map<string, BlockValue>();

  constructor(
    private readonly cells: ReadonlyMap<string, Cell>,
    private readonly clock: number,
    private readonly built: Built | undefined,
    private readonly history: BlockHistory,
    /** What the block starts a counter of the rules at, by its key. */
    private readonly starts?: ReadonlyMap<string, number>,
  ) {}

  missing(name: string): number {
    return this.cell(name)?.missing ?? 0;
  }

  count(name: string): number {
    const written = this.starts?.size ? this.starts.get(keyOf(name)) : undefined;
    const start = written === undefined ? 0 : this.read(name, written, {}).value;
    return start + (this.cell(name)?.count ?? 0);
  }

  changed(name: string, written: Value, reckoning: Reckoning = {}): Value {
    if (typeof written === 'number') return this.read(name, written, reckoning).value;
    const doubts: Doubt[] = [];
    const value = applied(this.cell(name)?.changes ?? [], written, doubts, reckoning.order);
    for (const doubt of doubts) this.note(doubt);
    return value;
  }

  started(name: string, written: number): number {
    return this.read(name, written, {}).start;
  }

  buildRecords(): (readonly Effect[])[] {
    const records: (readonly Effect[])[] = [];
    for (let { built } = this; built; built = built.previous)
      if (isAfter(built.stamp, this.history.startsAfter)) records.push(built.effects);
    return records.reverse();
  }

  detail(counter: string): string | undefined {
    let link = this.cell(counter)?.last;
    while (link && link.effect.detail === undefined) link = link.previous;
    return link?.effect.detail;
  }

  basis(counter: string): Cell['basis'] {
    return this.cell(counter)?.basis;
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

  isCounted(name: string): boolean {
    return this.cell(name)?.counted ?? false;
  }

  countedNames(matching?: RegExp): string[] {
    const names: string[] = [];
    for (const { counted, name } of this.cells.values())
      if (counted && matching?.test(name) !== false) names.push(name);
    return names;
  }

  changedNames(): string[] {
    return [...this.cells.values()]
      .filter(({ changes }) => changes.length > 0)
      .map(({ name }) => name);
  }

  gist<Gist extends string>(read: () => Gist): Gist {
    return read();
  }

  doubt(name: string, message: string): void {
    const stamp = this.cell(name)?.last.stamp;
    if (stamp) this.note({ stamp, message });
  }

  /** All that `Changes` can show of it. Equal lists derive to the same, if they have each effect whole. */
  changesKey({ buildCounters: counters, ends }: BuildReads, partsOf = wholeEffect): unknown[] {
    const key: unknown[] = [this.built];
    for (const [name, { changes, count, effect, basis, last }] of this.cells) {
      if (changes.length > 0) key.push(changes);
      if (counters.has(name)) {
        if (count !== 0) key.push(name, count);
        if (basis) key.push(last);
        else if (this.built && this.detail(name) !== undefined) key.push(name);
      }
      if (name === INITIATIVE) continue;
      if (effect === 'ended' && ends.has(name)) key.push(name);
      else if (isInForce(effect, this.clock)) key.push(...partsOf(effect));
    }
    return key;
  }

  private read(name: string, written: number, reckoning: Reckoning): BlockValue {
    const [key, doubts]: [string, Doubt[]] = [keyOf(name), []];
    const settled = this.history.shares.get(key);
    const value = blockValue(name, this.cells.get(key), written, reckoning, settled, doubts);
    for (const doubt of doubts) this.note(doubt);
    this.blockValues.set(key, value);
    return value;
  }

  /** A tally outlasts many readings, and each meets the same doubts. */
  private note(doubt: Doubt): void {
    if (
      !this.doubts.some(({ stamp, message }) => stamp === doubt.stamp && message === doubt.message)
    )
      this.doubts.push(doubt);
  }

  private cell(name: string): Cell | undefined {
    return this.cells.size === 0 ? undefined : this.cells.get(keyOf(name));
  }
}
