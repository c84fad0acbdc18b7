import type { Note, RollBlock } from '../notes/note';
import { drawRequests, placeAt } from '../notes/roll-block';
import type { RollLine } from '../notes/roll-line';
import { requestSearch } from '../notes/roll-parts';
import { actorOf } from '../play/result';
import { Script, type LocalVerb } from '../play/script';
import { compareStamps } from '../record/stamp';
import type { GameState } from '../state/game-state';
import type { Campaign, Reading } from './campaign';
import type { TableScope } from './table-scope';

/** One note in its campaign: what every feature is worked out from. */
export interface Page extends Reading {
  readonly path: string;
  readonly campaign: Campaign;
  readonly tableScope: TableScope;
  /** Any note as it stands now. The index keeps no text, so what needs some reads it again. */
  noteAt(path: string): Promise<Note | undefined>;
  /** The folder of the library's pages, where they are installed. */
  readonly library?: string;
  /** The name of this page, such as `d20/conditions`, if it is one of those and no note of the GM's. */
  readonly libraryPage?: string;
  /** The verbs that depend on the note. */
  readonly verbs: readonly LocalVerb[];
}

export interface PageLine {
  readonly roll: RollBlock;
  readonly script: Script;
  readonly index: number;
  readonly line: RollLine;
}

const scripts = new WeakMap<object, Script>();

const trials = new WeakMap<object, { readonly start: GameState; readonly game: GameState }>();

/** The state that a block plays against. A trial adds its own records to the campaign's. */
function gameOf({ game: start }: Campaign, roll: RollBlock): GameState {
  if (!roll.block.isTrial) return start;
  const kept = trials.get(roll.identity);
  if (kept?.start === start) return kept.game;
  const game = roll.lines
    .flatMap(({ record }, at) => (record ? { ...record, actor: actorOf(roll.lines, at) } : []))
    .sort((a, b) => compareStamps(a.stamp, b.stamp))
    .reduce((before, record) => before.after(record, record.actor), start.forTrial());
  trials.set(roll.identity, { start, game });
  return game;
}

export function scriptOf({ campaign, verbs }: Page, roll: RollBlock): Script {
  const kept = scripts.get(roll.identity);
  const game = gameOf(campaign, roll);
  if (kept?.game === game) return kept;
  const script = new Script(roll.lines, game, verbs);
  // A draw also depends on other notes, which the state of play knows nothing of.
  if (drawRequests(roll).length === 0) scripts.set(roll.identity, script);
  return script;
}

/** The requests from the `first` line of the note to the `last`. */
export function linesOf(page: Page, first = 0, last = Infinity): PageLine[] {
  return page.note.rolls.flatMap((roll) => {
    const [from, to] = [placeAt(roll, first), placeAt(roll, last + 1)];
    const script = from < to ? scriptOf(page, roll) : undefined;
    return script
      ? roll.lines.slice(from, to).map((line, at) => ({ roll, script, index: from + at, line }))
      : [];
  });
}

export function lineAt(page: Page, number: number): PageLine | undefined {
  return linesOf(page, number, number)[0];
}

export function isUnplayed({ record, fault }: RollLine): boolean {
  return !record && !fault;
}

export const unplayedIn = requestSearch(isUnplayed);
