// What each level gave, as the ledger holds it: `level 3 skills none -> "Open Lock, Hide"`. It is how
// a level-up knows what an ELO has given already, and how a drained level is taken back.
import { change, type Change, type Value } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import type { Tally } from '../../contract/tally';

export const PAGES = ['class', 'elo', 'hp', 'skills', 'feat', 'features', 'ability'] as const;
export type Page = (typeof PAGES)[number];

const NONE = 'none';

/** Gathers the changes of one request, so that two to the same value make one effect. */
export class ChangeList {
  private readonly all = new Map<string, Change>();

  /** The value after the changes so far. */
  now<T extends Value>(name: string, before: T): T {
    return (this.all.get(keyOf(name))?.to ?? before) as T;
  }

  set(name: string, before: Value, to: Value): void {
    this.all.set(keyOf(name), change(name, before, to));
  }

  add(name: string, before: number, by: number): void {
    this.set(name, before, this.now(name, before) + by);
  }

  effects(): Change[] {
    return [...this.all.values()].filter(({ from, to }) => from !== to);
  }
}

export class LevelBook {
  constructor(
    private readonly tally: Pick<Tally, 'changed'>,
    readonly level: number,
  ) {}

  list(page: Page): string[] {
    const value = this.value(page);
    return value === NONE ? [] : String(value).split(', ');
  }

  first(page: Page): string | undefined {
    return this.list(page)[0];
  }

  write(changes: ChangeList, page: Page, added: readonly Value[]): void {
    if (added.length === 0) return;
    const all = [...this.list(page), ...added];
    changes.set(
      this.nameOf(page),
      this.value(page),
      all.length === 1 ? (all[0] ?? NONE) : all.join(', '),
    );
  }

  erase(changes: ChangeList): void {
    for (const page of PAGES) changes.set(this.nameOf(page), this.value(page), NONE);
  }

  private value(page: Page): Value {
    return this.tally.changed(this.nameOf(page), NONE);
  }

  private nameOf(page: Page): string {
    return `level ${this.level} ${page}`;
  }
}
