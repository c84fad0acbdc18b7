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
  /** The table's verbs, which are the same list until a character or a rule is edited. */
  verbs: GameState['verbs'];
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
  meanings.set(requestOf(line), { meant, state: new WeakRef(game), verbs: game.verbs });
}

function meaningKept(line: ScriptLine, game: GameState): Meaning | undefined {
  return line.who === undefined ? undefined : meaningsUnder(game.parts.roster).get(requestOf(line));
}

/** An unplayed line may have a second meaning in another state, as when a weapon has been gained. */
export function keptMeaning(line: ScriptLine, game: GameState): string | undefined {
  const kept = meaningKept(line, game);
  const holds = line.record ? kept?.verbs === game.verbs : kept?.state.deref() === game;
  return holds ? kept?.meant : undefined;
}

/** For a line that has been found, after an edit to a character or a rule, still not to read as it stands. A played one means what it did. */
export function renewedMeaning(line: ScriptLine, game: GameState): string | undefined {
  const kept = line.record && meaningKept(line, game);
  if (kept) kept.verbs = game.verbs;
  return kept?.meant;
}
