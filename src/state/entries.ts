// What the index keeps of a note's records.
import type { Note, RollBlock } from '../notes/note';
import type { Block } from '../notes/block';
import { placeAt, strandedIn } from '../notes/roll-block';
import type { RollLine } from '../notes/roll-line';
import { onceEachPart } from '../notes/roll-parts';
import type { Effect } from '../record/effect';
import { hasRequest, skimLine, type SplitLine } from '../record/line';
import type { StampedStep } from '../record/record';
import { compareStamps } from '../record/stamp';

import type { Posting } from './ledger';

export interface Entry extends Posting {
  readonly path: string;
  line: number;
  /** Whether it is the record of `new session`. */
  readonly opens: boolean;
  /** The same number for the same words, so that the index need keep no text. */
  readonly request: number;
}

const NEW_SESSION = /^new\s+session\b/i;
const NO_EFFECTS: readonly Effect[] = [];

export function opensSession({ who, phrase }: Pick<SplitLine, 'who' | 'phrase'>): boolean {
  return who === undefined && NEW_SESSION.test(phrase);
}

/** One number that V8 happens to hold as a fraction would have it rebuild every entry of the campaign. */
const whole = (line: number): number => line | 0;

function hashOf(text: string, seed = 0): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  // Small integers are stored in place.
  return hash & 0x3fffffff;
}

// A slice of a note's text keeps all of that text in memory, so names are copied, once each.
const names = new Map<string, string>();
const MOST_NAMES = 50_000;

function detached(name: string): string {
  let own = names.get(name);
  if (own === undefined) {
    if (names.size > MOST_NAMES) names.clear();
    own = JSON.parse(JSON.stringify(name)) as string;
    names.set(own, own);
  }
  return own;
}

type Skimmed = Pick<RollLine, 'line' | 'who' | 'phrase' | 'record' | 'depth'>;

function skimmedLines({ lines }: Block): Skimmed[] {
  const all: Skimmed[] = [];
  for (const { line, text } of lines) {
    const split = skimLine(text);
    const { who, phrase, record, depth } = split;
    if (hasRequest(split)) all.push({ line, who, phrase, record, depth });
  }
  return all;
}

/** An edit leaves the records of other lines the same objects, and so their entries too. */
const ofRecord = new WeakMap<object, Entry>();

interface NoteEntries {
  readonly entries: readonly Entry[];
  /** Those that they belong to, some perhaps twice. */
  readonly sessions: readonly number[];
}

interface Skimming extends NoteEntries {
  /** Whether any step was not played straight after the line above it. */
  readonly hasBreak: boolean;
}

function skim(lines: readonly Skimmed[], path: string, isOpen: boolean): Skimming {
  const [entries, sessions]: [Entry[], number[]] = [[], []];
  let actor: string | undefined;
  /** The entry of the last request, unless it is unplayed. */
  let above: number | undefined;
  let hasBreak = false;
  for (const { line, who, phrase, record, depth } of lines) {
    const known = isOpen && record ? ofRecord.get(record) : undefined;
    if (who !== undefined) actor = known?.actor ?? detached(who);
    if (record && who === undefined)
      hasBreak ||= actor !== undefined && above !== record.stamp.entry - 1;
    above = record?.stamp.entry;
    if (!record) continue;
    if (sessions.at(-1) !== record.stamp.session) sessions.push(record.stamp.session);
    if (known?.path === path && known.actor === actor) {
      known.line = whole(line);
      entries.push(known);
      continue;
    }
    const effects = record.effects.length > 0 ? record.effects : NO_EFFECTS;
    const entry = {
      stamp: record.stamp,
      actor,
      effects,
      path,
      line: whole(line),
      opens: opensSession({ who, phrase }),
      request: hashOf(phrase, hashOf(who ?? (depth > 0 ? (actor ?? '') : ''))),
    };
    if (isOpen) ofRecord.set(record, entry);
    entries.push(entry);
  }
  return { entries, sessions, hasBreak };
}

const keptFor = onceEachPart((): { top?: number; skimming?: Skimming } => ({}));

/** An open note's lines are read in full already, and a part that an edit leaves alone is not read again. */
function skimParts(roll: RollBlock, path: string): Skimming[] {
  return roll.parts.map((part) => {
    const [kept, top] = [keptFor(roll, part), roll.lines[part.first]?.line ?? 0];
    const by = top - (kept.top ?? top);
    kept.top = top;
    kept.skimming ??= skim(roll.lines.slice(part.first, part.next), path, true);
    if (by !== 0) for (const entry of kept.skimming.entries) entry.line = whole(entry.line + by);
    return kept.skimming;
  });
}

/** A step whose line has been deleted, or parted from it, does not pass to the name above. */
function withTrueOwners(entries: readonly Entry[], roll: RollBlock): readonly Entry[] {
  const owners = new Map(
    [...strandedIn(roll)].map(([at, owner]) => [roll.lines[at]?.line, owner && detached(owner)]),
  );
  if (owners.size === 0) return entries;
  return entries.map((entry) =>
    owners.has(entry.line) ? { ...entry, actor: owners.get(entry.line) } : entry,
  );
}

function joined(all: readonly NoteEntries[]): NoteEntries {
  if (all.length === 1) return all[0] as NoteEntries;
  return {
    entries: ([] as Entry[]).concat(...all.map(({ entries }) => entries)),
    sessions: [...new Set(([] as number[]).concat(...all.map(({ sessions }) => sessions)))],
  };
}

export function entriesOf(path: string, { rolls }: Note, isOpen = false): NoteEntries {
  const counted = rolls.filter(({ block }) => !block.isTrial);
  return joined(
    counted.map((roll) => {
      const parts = isOpen ? skimParts(roll, path) : [skim(skimmedLines(roll.block), path, false)];
      const all = joined(parts);
      if (!parts.some(({ hasBreak }) => hasBreak)) return all;
      return { entries: withTrueOwners(all.entries, roll), sessions: all.sessions };
    }),
  );
}

/** Nothing, if the note has changed since the entry was made. */
export function whereIn(
  { rolls }: Note,
  { line: number, stamp }: Entry,
): { roll: RollBlock; line: RollLine; record: StampedStep } | undefined {
  const roll = rolls.findLast(({ block }) => block.fence.line < number);
  const line = roll?.lines[placeAt(roll, number)];
  const record = line?.line === number ? line.record : undefined;
  return roll && line && record && compareStamps(record.stamp, stamp) === 0
    ? { roll, line, record }
    : undefined;
}
