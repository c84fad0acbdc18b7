import type { RollBlock } from '../../notes/note';
import type { RollLine } from '../../notes/roll-line';
import type { Chance } from '../../play/play';
import { Script } from '../../play/script';
import type { ScriptLine } from '../../play/script-line';
import type { GameState } from '../../state/game-state';
import { isUnplayed, linesOf, type Page, type PageLine } from '../../workspace/page';
import { sessionAhead, sessionMarks, type SessionMark } from '../../workspace/session-marks';
import { playAmong, type PlayResult, type Writing } from './playing';

/**
 * Plays several lines of a note in turn without reading it again. Line numbers and edits all
 * refer to the note as it was at the start.
 */
export class Run {
  private readonly requests: ReadonlyMap<number, PageLine>;
  private readonly blocks = new Map<RollBlock, ScriptLine[]>();
  private readonly trials = new Map<RollBlock, GameState>();
  private readonly marks: readonly SessionMark[];

  constructor(
    private readonly page: Page,
    private game: GameState = page.campaign.game,
  ) {
    this.requests = new Map(linesOf(page).map((at) => [at.line.line, at]));
    this.marks = sessionMarks(page);
  }

  get session(): number {
    return this.game.session;
  }

  /** The session that a line stands under, if it has not been started and the line is not its start. */
  sessionAhead(number: number): number | undefined {
    const mark = sessionAhead(this.page, number, this.game, this.marks);
    const at = mark && this.requests.get(number);
    if (!at) return undefined;
    const lines = this.linesOf(at.roll);
    const planning = new Script(lines, this.game, this.page.verbs).plan(lines.indexOf(at.line));
    return 'plan' in planning && planning.plan.opens === undefined ? mark.session : undefined;
  }

  play(number: number, chance: Chance): Writing {
    if (this.page.trouble !== undefined) return { error: this.page.trouble };
    const at = this.requests.get(number);
    if (!at) return { error: `Line ${number + 1} is not a request in a roll block.` };
    const { roll, line, script } = at;
    const game = roll.block.isTrial ? (this.trials.get(roll) ?? script.game) : this.game;
    const played = playAmong(this.page, line, this.linesOf(roll), chance, game);
    if ('error' in played) return played;
    if (roll.block.isTrial) this.trials.set(roll, played.game);
    else this.game = played.game;
    return played;
  }

  private linesOf(roll: RollBlock): ScriptLine[] {
    const lines = this.blocks.get(roll) ?? [...roll.lines];
    this.blocks.set(roll, lines);
    return lines;
  }
}

/** Each unplayed line of a block in turn, as one edit. One that is refused is left as it is. */
export function playAll(page: Page, fence: number, chance: Chance, start: GameState): Writing {
  const block: readonly RollLine[] =
    page.note.rolls.find((roll) => roll.block.fence.line === fence)?.lines ?? [];
  const run = new Run(page, start);
  const writings = block.filter(isUnplayed).map(({ line }) => run.play(line, chance));
  const played = writings.filter((each): each is PlayResult => 'game' in each);
  const last = played.at(-1);
  if (!last) return writings[0] ?? { error: 'Every line of this block has been played.' };
  return {
    edits: played.flatMap(({ edits }) => edits),
    text: played.map(({ text }) => text).join('\n'),
    game: last.game,
  };
}
