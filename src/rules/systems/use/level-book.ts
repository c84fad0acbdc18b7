// What each level gave. It is how a level-up knows what an ELO has given already, and how a drained
// level is taken back. A record names its level in a detail, and its other effects tell the rest.
import { change, type Change, type Effect, type Value } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { findName } from '../../contract/fields';
import type { Changes } from '../../contract/tally';
import { ABILITIES } from '../../d20/character/abilities';
import { RANKS } from './ranks';

const PAGES = ['class', 'elo', 'hp', 'skills', 'feat', 'features', 'ability'] as const;
type Page = (typeof PAGES)[number];

const NONE = 'none';
export const LOST = 'lost';

/** `level 3`, `level 3 lost`, or for an ELO `level 3 rogue skills`. */
const LEVEL = /^level (\d+)(?: (lost)| (.+) (basics|skills|feature|feat|rerolls))?(?: con \d+)?$/;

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

/** What one effect of a level's record puts on which page. */
function entriesIn(effect: Effect): [Page, string][] {
  const { name } = effect;
  if (effect.kind === 'count') return keyOf(name) === 'max hp' ? [['hp', String(effect.by)]] : [];
  if (effect.kind !== 'change') return [];
  if (effect.detail !== undefined) return [['class', name]];
  const [, taken, kind] = /^(.+) (feat|feature)$/.exec(name) ?? [];
  if (taken !== undefined) return [[kind === 'feat' ? 'feat' : 'features', taken]];
  if (findName(name, ABILITIES)) return [['ability', name]];
  const step = (rank: Value): number => RANKS.findIndex((each) => each === rank);
  return Array.from({ length: step(effect.to) - step(effect.from) }, () => ['skills', name]);
}

export function skillsRaisedIn(record: readonly Effect[]): string[] {
  return record.flatMap(entriesIn).flatMap(([page, skill]) => (page === 'skills' ? skill : []));
}

export class LevelBook {
  private readonly pages = new Map<Page, Value>();
  /** The records that gave this level or a part of it, since it was last lost. */
  readonly records: (readonly Effect[])[] = [];

  constructor(
    changes: Pick<Changes, 'buildRecords'>,
    readonly level: number,
  ) {
    for (const record of changes.buildRecords()) this.read(record);
  }

  list(page: Page): string[] {
    const value = this.value(page);
    return value === NONE ? [] : String(value).split(', ');
  }

  first(page: Page): string | undefined {
    return this.list(page)[0];
  }

  /** For a record that is no level's own: `level 3 skills none -> "Open Lock, Hide"`. */
  write(changes: ChangeList, page: Page, added: readonly string[]): void {
    if (added.length > 0) changes.set(this.nameOf(page), this.value(page), this.with(page, added));
  }

  private read(record: readonly Effect[]): void {
    const named = record.map(({ detail = '' }) => LEVEL.exec(detail)).find(Boolean);
    const [, level, lost, early, option = ''] = named ?? [];
    if (level === undefined) {
      for (const effect of record) {
        const page = PAGES.find((each) => this.nameOf(each) === keyOf(effect.name));
        if (!page || effect.kind !== 'change') continue;
        if (keyOf(String(effect.from)) === keyOf(String(this.value(page))))
          this.pages.set(page, effect.to);
      }
    } else if (lost) {
      // With a level goes whatever was taken early of the next.
      if (![0, 1].includes(this.level - Number(level))) return;
      this.pages.clear();
      this.records.length = 0;
    } else if (Number(level) === this.level) {
      this.records.push(record);
      const entries = record.flatMap(entriesIn);
      if (early !== undefined) entries.push(['class', early]);
      if (['basics', 'skills', 'feat'].includes(option)) entries.push(['elo', option]);
      for (const [page, entry] of entries)
        if (page !== 'class' || !this.first(page)) this.pages.set(page, this.with(page, [entry]));
    }
  }

  private with(page: Page, added: readonly string[]): string {
    return [...this.list(page), ...added].join(', ');
  }

  private value(page: Page): Value {
    return this.pages.get(page) ?? NONE;
  }

  private nameOf(page: Page): string {
    return `level ${this.level} ${page}`;
  }
}

export function featsTakenIn(record: readonly Effect[]): string[] {
  return record
    .flatMap(entriesIn)
    .flatMap(([page, feat]) => (page === 'feat' || page === 'features' ? feat : []));
}
