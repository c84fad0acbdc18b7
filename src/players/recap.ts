// One session as the players may see it. What is left out never leaves this layer.
import { saysSecret } from '../record/line';
import type { StampedStep, Step } from '../record/record';
import { isAlike } from '../state/journal';
import type { Page } from '../workspace/page';
import { isDraw, LineReader, type ReadLine } from './recap-lines';
import { Prose } from './recap-prose';
import { Screen } from './recap-screen';
import { withoutTraces } from './recap-secrets';

/** What a recap leaves out unless it is asked for. */
export const RECAP_PARTS = ['prose', 'comments', 'unplayed', 'dcs', 'monsters', 'secret'] as const;

export interface RecapOptions {
  /** The current one, if absent. */
  readonly session?: number;
  readonly include: readonly (typeof RECAP_PARTS)[number][];
}

/** It has no stamp, because a gap between two would betray a line that is left out. */
export interface RecapLine {
  /** How many lines it is a step of. */
  readonly level: number;
  readonly kind?: 'event' | 'outsider' | 'unplayed';
  readonly who?: string;
  readonly phrase: string;
  readonly step?: Step;
  readonly isSecret?: boolean;
  readonly comment?: string;
}

export type Passage = { readonly prose: string } | { readonly lines: readonly RecapLine[] };

export interface Recap {
  readonly session: number;
  readonly party: readonly string[];
  /** In order of play. */
  readonly passages: readonly Passage[];
  readonly unplayed: readonly RecapLine[];
}

const NEW_SESSION = /^new\s+session\b/i;

export async function recapOf(
  page: Page,
  { session = page.campaign.game.session, include }: RecapOptions,
): Promise<Recap | { readonly error: string }> {
  const { game } = page.campaign;
  const reader = new LineReader(page);
  const played = await playedIn(page, reader, session);
  if (played.length === 0) {
    return {
      error: game.started
        ? `Nothing was played in session ${session}. The latest session is ${game.session}.`
        : 'Nothing has been played yet, so there is nothing to recap.',
    };
  }
  const waiting = include.includes('unplayed') ? await unplayedBeside(played, reader) : [];
  const secrets = new Set<ReadLine>();
  for (const line of [...played, ...waiting]) if (await reader.isSecret(line)) secrets.add(line);
  const records = include.includes('secret')
    ? new Map<ReadLine, StampedStep>()
    : await withoutTraces(played, page.campaign.journal, reader);
  for (const [line, record] of records) if (!record) secrets.add(line);

  const writer = new RecapWriter(page, include, secrets, records);
  return {
    session,
    party: game.party().map((name) => game.find(name) ?? name),
    passages: writer.passages(played),
    unplayed: writer.tell(waiting).flatMap(({ lines }) => lines),
  };
}

/** Of true copies, the one in the session's own note is likeliest to have its lines around it. */
async function playedIn(page: Page, reader: LineReader, session: number): Promise<ReadLine[]> {
  const { journal } = page.campaign;
  const home = journal.noteThatBegan(session);
  const rank = ({ side, doer, path }: ReadLine): number =>
    2 * Number(side === 'outsider' && doer === undefined) + Number(path !== home);
  const played: ReadLine[] = [];
  for (const entry of page.campaign.journal.inSession(session)) {
    const copies = await reader.at(
      journal.copies(entry.stamp).filter((copy) => isAlike(copy, entry)),
    );
    copies.sort((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path));
    played.push(...copies.slice(0, 1));
  }
  return played;
}

/** From the notes that the session was played in, less the blocks of other sessions. */
async function unplayedBeside(
  played: readonly ReadLine[],
  reader: LineReader,
): Promise<ReadLine[]> {
  const used = new Set(played.map(({ roll }) => roll));
  const waiting: ReadLine[] = [];
  for (const path of new Set(played.map((line) => line.path))) {
    for (const line of (await reader.linesOf(path)).values()) {
      if (!line.record && (used.has(line.roll) || line.roll.lines.every(({ record }) => !record)))
        waiting.push(line);
    }
  }
  return waiting;
}

class RecapWriter {
  private readonly screen: Screen;

  constructor(
    page: Page,
    private readonly include: RecapOptions['include'],
    private readonly secrets: ReadonlySet<ReadLine>,
    private readonly untraced: ReadonlyMap<ReadLine, Step | undefined>,
  ) {
    const [dcs, monsters] = [include.includes('dcs'), include.includes('monsters')];
    this.screen = new Screen(page.campaign.game, { dcs, monsters });
  }

  passages(played: readonly ReadLine[]): Passage[] {
    const prose = this.include.includes('prose')
      ? new Prose(this.include.includes('monsters'))
      : undefined;
    const read = this.tell(played);
    const lasts = new Map(read.map(({ from }) => [from.roll, from]));
    const passages: ({ prose: string } | { lines: RecapLine[] })[] = [];
    const say = (words = ''): void => {
      if (words !== '') passages.push({ prose: this.screen.text(words) });
    };
    for (const { from, lines } of read) {
      say(prose?.before(from));
      const last = passages.at(-1);
      if (last && 'lines' in last) last.lines.push(...lines);
      else if (lines.length > 0) passages.push({ lines });
      if (lasts.get(from.roll) === from) say(prose?.after(from));
    }
    return passages;
  }

  /** What each line that is not kept secret comes to, which may be nothing. */
  tell(all: readonly ReadLine[]): { from: ReadLine; lines: RecapLine[] }[] {
    const open = all.filter((line) => this.include.includes('secret') || !this.secrets.has(line));
    const steps = new Map(
      open.map((line) => [
        line,
        line.record && this.screen.step(line, this.untraced.get(line) ?? line.record),
      ]),
    );
    const worthy = new Set<ReadLine>();
    for (const line of open.filter((each) => this.isNews(each, steps.get(each))))
      for (let kin: ReadLine | undefined = line; kin; kin = kin.parent) worthy.add(kin);

    let chain: ReadLine[] = [];
    return open.map((from) => {
      const remarks = this.remarksAbove(from, steps);
      if (!worthy.has(from)) return { from, lines: remarks };
      const level = chain.findLastIndex((above) => isStepOf(from, above)) + 1;
      chain = [...chain.slice(0, level), from];
      return { from, lines: [...remarks, this.line(from, level, steps.get(from))] };
    });
  }

  /** A monster's line with no verdict and no harm done would only show that something happened. */
  private isNews(line: ReadLine, step: Step | undefined): boolean {
    if (!step || this.commentOn(line) !== undefined) return true;
    if (!this.screen.hides(line) && !NEW_SESSION.test(line.phrase)) return true;
    return Boolean(step.verdict ?? step.text) || step.effects.length > 0;
  }

  private line(from: ReadLine, level: number, step: Step | undefined): RecapLine {
    // A step that was played some time after its line must say what it is a step of.
    const heading = level === 0 && from.who === undefined ? from.parent : undefined;
    const who = heading ? from.doer : from.who;
    const phrase = this.screen.phrase(from);
    return {
      level,
      kind: kindOf(from),
      who: who && this.screen.who(who),
      phrase: heading ? `${phrase} (${this.screen.phrase(heading)})` : phrase,
      step,
      isSecret: this.secrets.has(from),
      comment: this.commentOn(from),
    };
  }

  private commentOn({ comment }: Pick<ReadLine, 'comment'>): string | undefined {
    return comment && this.include.includes('comments') ? this.screen.text(comment) : undefined;
  }

  /** A comment that is indented under a line is shown only with that line. */
  private remarksAbove({ remarks }: ReadLine, open: ReadonlyMap<ReadLine, unknown>): RecapLine[] {
    return remarks.flatMap((remark) => {
      const comment = this.commentOn(remark);
      const isKept = saysSecret(remark) && !this.include.includes('secret');
      const isOrphan = remark.parent !== undefined && !open.has(remark.parent);
      return comment === undefined || isKept || isOrphan ? [] : { level: 0, phrase: '', comment };
    });
  }
}

function isStepOf({ parent }: ReadLine, above: ReadLine): boolean {
  return parent !== undefined && (parent === above || isStepOf(parent, above));
}

function kindOf(line: ReadLine): RecapLine['kind'] {
  const { record, side, who, parent } = line;
  if (!record) return 'unplayed';
  if (side === 'outsider') return 'outsider';
  const isEvent = who === undefined && !parent && !record.sum && !isDraw(line);
  return isEvent ? 'event' : undefined;
}
