// Finding what a loosely put line means takes some milliseconds. It is asked for again at the click on
// Roll, and then for the last few records after every roll.
import { withoutMarks } from '../record/line';
import { onceEach } from '../record/once-each';
import type { GameState } from '../state/game-state';
import type { Understood } from './meaning';
import type { ScriptLine } from './script-line';

interface Meaning {
  readonly meant: string;
  readonly state: WeakRef<GameState>;
}

const MOST_KEPT = 500;
/** By the campaign's roster. */
const meaningsUnder = onceEach<object, Map<string, Meaning>>(() => new Map());

const requestOf = ({ who, phrase }: ScriptLine): string => `${who}: ${withoutMarks(phrase)}`;

/** Not that of a step, or of a short name, which depend on the other lines of the block. */
export function keepMeaning(line: ScriptLine, game: GameState, understood: Understood): void {
  const { meant, written, isSole } = understood;
  if (line.who === undefined || meant === undefined || written || !isSole) return;
  const meanings = meaningsUnder(game.parts.roster);
  if (meanings.size >= MOST_KEPT) meanings.clear();
  meanings.set(requestOf(line), { meant, state: new WeakRef(game) });
}

/** For a line that reads as it stands, as after a rule has given its words a meaning. */
export function dropMeaning(line: ScriptLine, game: GameState): void {
  const meanings = meaningsUnder(game.parts.roster);
  if (meanings.size > 0) meanings.delete(requestOf(line));
}

/** A played line means what it did. An unplayed one may have a second meaning in another state, as when a weapon has been gained. */
export function keptMeaning(line: ScriptLine, game: GameState): string | undefined {
  const kept =
    line.who === undefined ? undefined : meaningsUnder(game.parts.roster).get(requestOf(line));
  return line.record || kept?.state.deref() === game ? kept?.meant : undefined;
}
