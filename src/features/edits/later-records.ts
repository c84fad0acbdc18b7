// Which later records a correction makes impossible, or changes. Afterwards that could not be
// told from a change to a rule or a block, which marks nothing, so a comment keeps their stamps.
import type { LineFault } from '../../play/mismatch';
import { actorOf, headingOf } from '../../play/result';
import { obstacleTo, Script } from '../../play/script';
import { ownedBy } from '../../record/effect';
import type { ScriptLine } from '../../play/script-line';
import { TO_CHECK } from '../../record/line';
import { printEffects } from '../../record/print';
import { compareStamps, printStamp, type Stamp } from '../../record/stamp';
import { unlessRefused } from '../../rules/contract/plan';
import type { GameState } from '../../state/game-state';
import type { Posting } from '../../state/ledger';
import type { Page } from '../../workspace/page';
import { preview } from '../mending';
import { locate, type Located } from '../sheets/log';
import { marginOf } from './asking';
import type { Mending, PlayResult } from './playing';

const MOST_FOLLOWED = 1_000;
const MOST_NOTED = 20;

export function obstacleAt(
  page: Page,
  { roll, line }: Located,
  game: GameState,
): LineFault | undefined {
  return obstacleTo(new Script(roll.lines, game, page.verbs).plan(roll.lines.indexOf(line)));
}

/** Whether a request would now end otherwise than its records say, or than it would have in `was`. */
export function endsOtherwise(
  page: Page,
  { roll, line }: Located,
  now: GameState,
  was?: GameState,
): boolean {
  const head = roll.lines.indexOf(line);
  if (headingOf(roll.lines, head) !== head) return false;
  const script = new Script(roll.lines, now, page.verbs);
  const planning = script.plan(head);
  // Each member of a group is judged on their own line.
  const fresh = 'plan' in planning && !planning.members && preview(script, head, true);
  if (!fresh) return false;
  const old = was
    ? preview(new Script(roll.lines, was, page.verbs), head, true)?.lines
    : fresh.old.flatMap((at) => roll.lines[at] ?? []);
  return old !== undefined && endingOf(old, now) !== endingOf(fresh.lines, now);
}

/** The verdicts, and what is left of everyone touched. A cure of more than was lost ends the same. */
function endingOf(lines: readonly ScriptLine[], start: GameState): string {
  let game = start;
  const names = new Set<string>();
  lines.forEach(({ record }, at) => {
    const actor = actorOf(lines, at);
    if (record) game = game.after(record, actor);
    for (const { owner = actor } of record?.effects ?? []) names.add(game.find(owner ?? '') ?? '');
  });
  const stateOf = (name: string, state: GameState): string =>
    JSON.stringify(
      unlessRefused(() => [state.actor(name).values(), state.actor(name).conditions()]),
    );
  const changed = [...names].sort().filter((name) => stateOf(name, game) !== stateOf(name, start));
  const verdicts = lines.flatMap(({ record }) => record?.verdict ?? []);
  return [...verdicts, ...changed.map((name) => name + stateOf(name, game))].join();
}

export function locateStamps(page: Page, stamps: readonly Stamp[]): Promise<Located[]> {
  return locate(
    page,
    stamps.flatMap((stamp) => page.campaign.journal.counted(stamp) ?? []),
  );
}

interface Moment {
  readonly posting: Posting;
  /** The state that it was played in, and the one that it would now be played in. */
  readonly was: GameState;
  readonly now: GameState;
}

function momentsAfter(game: GameState, { roll, old, played }: Mending): Moment[] {
  const gone = old.flatMap((line) =>
    line.record ? { ...line.record, actor: actorOf(roll.lines, roll.lines.indexOf(line)) } : [],
  );
  const effectsOf = (all: readonly Posting[]): string =>
    printEffects(all.flatMap(({ actor = '', effects }) => ownedBy(actor, effects)));
  const [first] = gone.map(({ stamp }) => stamp).sort(compareStamps);
  if (!first || effectsOf(gone) === effectsOf(played)) return [];

  const own = new Set(gone.map(({ stamp }) => printStamp(stamp)));
  const waiting = played.toSorted((a, b) => compareStamps(b.stamp, a.stamp));
  const moments: Moment[] = [];
  let was = game.before(first);
  let [now, followed] = [was, 0];
  for (const posting of game.recordsFrom(first)) {
    if (followed++ > MOST_FOLLOWED) break;
    for (
      let next;
      (next = waiting.at(-1)) && compareStamps(next.stamp, posting.stamp) < 0;
      waiting.pop()
    )
      now = now.after(next, next.actor);
    if (!own.has(printStamp(posting.stamp))) {
      moments.push({ posting, was, now });
      now = now.after(posting, posting.actor);
    }
    was = was.after(posting, posting.actor);
  }
  return moments;
}

/** Its own effects show that it cannot be, so it is marked without a comment. */
function isDoubted({ posting, now }: Moment): boolean {
  const { actor = '', stamp } = posting;
  const doubts = unlessRefused(() => now.after(posting, actor).loaded(actor).review().doubts);
  return doubts?.some((doubt) => compareStamps(doubt.stamp, stamp) === 0) ?? false;
}

/** The same edits, and a comment under them if they leave any later record in doubt. */
export async function withLaterRecords(page: Page, result: PlayResult): Promise<PlayResult> {
  const { mending } = result;
  if (!mending || mending.roll.block.isTrial) return result;
  const moments = new Map(
    momentsAfter(page.campaign.game, mending).map((each) => [printStamp(each.posting.stamp), each]),
  );
  const stamps = [...moments.values()].map(({ posting }) => posting.stamp);
  const doubtful = (await locateStamps(page, stamps)).flatMap((located) => {
    const stamp = printStamp(located.record.stamp);
    const moment = moments.get(stamp);
    if (!moment) return [];
    const { now, was } = moment;
    const isImpossible = obstacleAt(page, located, now) && !obstacleAt(page, located, was);
    return (isImpossible ? !isDoubted(moment) : endsOtherwise(page, located, now, was))
      ? stamp
      : [];
  });
  const line = Math.max(...mending.old.map((each) => each.line)) + 1;
  if (doubtful.length === 0 || line >= page.note.lines.length) return result;
  const comment = `# ${TO_CHECK} ${doubtful.slice(0, MOST_NOTED).join(' ')}`;
  const text = `${marginOf(page.note, mending.roll)}${comment}\n`;
  return { ...result, edits: [...result.edits, { line, start: 0, end: 0, text }] };
}
