import type { Note } from '../notes/note';
import { ownedBy } from '../record/effect';
import { keyOf } from '../record/names';
import { printEffects } from '../record/print';
import { compareStamps, printStamp, type Stamp } from '../record/stamp';
import { Ledger, type Posting } from './ledger';

export interface Entry extends Posting {
  readonly id: string;
  readonly path: string;
  readonly line: number;
  /** Its effects with their owners: what true copies of one record share. */
  readonly substance: string;
  /** Whether it is the record of `new session`. */
  readonly opens: boolean;
}

const NEW_SESSION = /^new\s+session\b/i;

export function entriesOf(path: string, note: Note): Entry[] {
  const entries: Entry[] = [];
  for (const { lines } of note.rolls) {
    let actor: string | undefined;
    for (const { who, phrase, record, line } of lines) {
      actor = who ?? actor;
      if (!record) continue;
      const { stamp, effects } = record;
      // An effect that nobody owns sorts last, so a copy cut off from its actor never wins.
      const substance =
        effects.length > 0 ? keyOf(printEffects(ownedBy(actor ?? '\uffff', effects))) : '';
      const opens = who === undefined && NEW_SESSION.test(phrase);
      entries.push({ id: printStamp(stamp), stamp, actor, effects, path, line, substance, opens });
    }
  }
  return entries;
}

/** Every record of a campaign, and the ledger that they come to. */
export class Journal {
  private readonly byNote = new Map<string, readonly Entry[]>();
  private readonly byStamp = new Map<string, Entry[]>();
  private folded: Ledger | undefined;

  /** Returns whether the state of play may have changed. */
  set(path: string, entries: readonly Entry[]): boolean {
    const old = this.byNote.get(path) ?? [];
    const before = new Map([...old, ...entries].map(({ id }) => [id, this.counted(id)?.substance]));
    for (const { id } of old) {
      const others = this.byStamp.get(id)?.filter((copy) => copy.path !== path) ?? [];
      if (others.length > 0) this.byStamp.set(id, others);
      else this.byStamp.delete(id);
    }
    for (const entry of entries)
      this.byStamp.set(entry.id, [...(this.byStamp.get(entry.id) ?? []), entry]);
    if (entries.length > 0) this.byNote.set(path, entries);
    else this.byNote.delete(path);

    const differing = [...before].filter(
      ([id, substance]) => this.counted(id)?.substance !== substance,
    );
    if (differing.length === 0) return false;
    this.folded = this.continued(differing);
    return true;
  }

  copies(stamp: Stamp): readonly Entry[] {
    return this.byStamp.get(printStamp(stamp)) ?? [];
  }

  /** The records that count and that `wanted` picks, in order of play. */
  where(wanted: (entry: Entry) => boolean): Entry[] {
    const picked: Entry[] = [];
    for (const [id, [first]] of this.byStamp)
      if (first && wanted(first)) picked.push(this.counted(id) ?? first);
    return picked.sort((a, b) => compareStamps(a.stamp, b.stamp));
  }

  /** A recap may hold a copy of the session's start, so the note with most of its records wins. */
  noteThatBegan(session: number): string | undefined {
    const notes = [...this.byNote].flatMap(([path, entries]) => {
      const played = entries.filter(({ stamp }) => stamp.session === session);
      return played.some(({ opens }) => opens) ? { path, records: played.length } : [];
    });
    return notes.sort((a, b) => b.records - a.records || (a.path < b.path ? -1 : 1))[0]?.path;
  }

  /** The ledger that is returned never changes. */
  ledger(): Ledger {
    this.folded ??= this.postAll(new Ledger(), [...this.byStamp.keys()]);
    return this.folded;
  }

  /** The ledger with these records added, if all of them are new and come after its last. */
  private continued(
    differing: readonly (readonly [string, string | undefined])[],
  ): Ledger | undefined {
    const last = this.folded?.last;
    const isNext = ([id, before]: readonly [string, string | undefined]): boolean => {
      const entry = this.counted(id);
      return (
        before === undefined &&
        entry !== undefined &&
        (!last || compareStamps(entry.stamp, last) > 0)
      );
    };
    if (!this.folded || !differing.every(isNext)) return undefined;
    return this.postAll(
      this.folded.fork(),
      differing.map(([id]) => id),
    );
  }

  private postAll(ledger: Ledger, ids: readonly string[]): Ledger {
    const entries = ids.flatMap((id) => this.counted(id) ?? []);
    for (const entry of entries.sort((a, b) => compareStamps(a.stamp, b.stamp))) ledger.post(entry);
    return ledger;
  }

  /** The copy that counts is chosen by its text alone, so that moving notes changes nothing. */
  counted(id: string): Entry | undefined {
    return this.byStamp.get(id)?.reduce((best, copy) => (outranks(copy, best) ? copy : best));
  }
}

/** A recap may leave the effects out, so a copy that has some outranks one that has none. */
function outranks(a: Entry, b: Entry): boolean {
  return a.substance !== '' && (b.substance === '' || a.substance < b.substance);
}
