// The stat blocks below a note's front matter. After an edit to a long note, only those around it are read again.
import { sharedEnds } from '../../record/shared-ends';
import { plainText } from '../grid';
import { isLong, type Note } from '../note';
import type { Section } from '../section';
import { statFencesOf } from './fences';
import { HEAD, printedIn } from './printed';
import type { Found, Game, Stat, StatWords, Stretch } from './stats';

export interface Creature extends Found {
  readonly game: Game;
}

interface Reading {
  readonly creatures: readonly Creature[];
  readonly starts: readonly number[];
}

/** Under the first section of a note and its last, since an edit seldom touches both. */
const readings = new WeakMap<object, Reading & { readonly note: Note }>();

/** The start of a value is enough to know a stat block by, and indexing reads no further. */
function openingsOf(stats: readonly Stat[]): Stat[] {
  return stats.map(([label, value]) => [label, plainText(value.slice(0, 120))]);
}

export function creaturesAmong(found: readonly Found[], words: StatWords): Creature[] {
  return found.flatMap((each) => {
    const game = words.gameOf(openingsOf(each.stats));
    return game ? { ...each, game } : [];
  });
}

/** In the order of their lines. */
export function creaturesInBody(note: Note, words: StatWords): readonly Creature[] {
  const keys = isLong(note) ? [note.sections[0], note.sections.at(-1)] : [];
  const earlier = keys.map((each) => each && readings.get(each.identity)).find(Boolean);
  const reading =
    (earlier && reread(note, words, earlier.note, earlier)) ??
    read(note, words, { line: note.bodyStart, next: note.lines.length });
  if (reading.starts.length > 0)
    for (const each of keys) if (each) readings.set(each.identity, { ...reading, note });
  return reading.creatures;
}

function read(note: Note, words: StatWords, stretch: Stretch): Reading {
  const { found, starts } = printedIn(note, words, stretch);
  const all = [...found, ...statFencesOf(note, words, stretch)].sort((a, b) => a.line - b.line);
  return { creatures: creaturesAmong(all, words), starts };
}

/** Nothing, if the edit reaches further than it seems to. */
function reread(note: Note, words: StatWords, old: Note, was: Reading): Reading | undefined {
  const isSame = (a: Section, b: Section): boolean => a.identity === b.identity;
  const [head, tail] = sharedEnds(old.sections, note.sections, isSame);
  const lineOf = (at: number): number => old.sections[at]?.line ?? old.lines.length;
  const [first, beyond] = [lineOf(head), lineOf(old.sections.length - tail)];
  const added = note.lines.length - old.lines.length;
  if (note.bodyStart !== old.bodyStart) return undefined;

  const top = was.starts.findLast((line) => line + HEAD < first) ?? note.bodyStart;
  const bottom = was.starts.find((line) => line >= beyond) ?? old.lines.length;
  const fresh = read(note, words, { line: top, next: bottom + added });
  const meets = bottom === old.lines.length || fresh.starts.at(-1) === bottom + added;
  if (!meets || fresh.starts.length === 0) return undefined;
  const moved = (each: Creature): Creature =>
    added === 0 ? each : { ...each, line: each.line + added, next: each.next + added };
  return {
    creatures: [
      ...was.creatures.filter(({ line }) => line < top),
      ...fresh.creatures,
      ...was.creatures.filter(({ line }) => line >= bottom).map(moved),
    ],
    starts: [
      ...was.starts.filter((line) => line < top),
      ...fresh.starts,
      ...was.starts.filter((line) => line > bottom).map((line) => line + added),
    ],
  };
}
