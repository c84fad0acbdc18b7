// One session played over as the players saw it, from what they knew when it began.
import type { Stamp } from '../record/stamp';
import type { Entry } from '../state/entries';
import { countBefore } from '../state/folds';
import type { Campaign } from '../workspace/campaign';
import { nextTick } from '../workspace/next-tick';
import type { Page } from '../workspace/page';
import { Cast } from './cast';
import { Follower } from './follower';
import { Knowledge } from './knowledge';
import { LineReader } from './line-reader';
import type { PlayedLine } from './lines';
import { LINES_AT_ONCE, Milestones } from './milestones';
import { runsThrough, type Run } from './runs';
import type { RecapPart } from './story';
import type { Teller } from './teller';

export interface Replay {
  readonly reader: LineReader;
  /** From the first that was told, or from somewhat before it. */
  readonly played: readonly PlayedLine[];
  readonly teller: Teller;
  /** At the session's last record. */
  readonly knowledge: Knowledge;
}

interface Kept {
  readonly cast: Cast;
  /** By whether they see all. */
  readonly milestones: Map<boolean, Milestones>;
}

const kept = new WeakMap<Campaign, Kept>();

function milestonesOf(page: Page, seesAll: boolean): Milestones {
  const { campaign } = page;
  let known = kept.get(campaign);
  if (!known?.cast.holds(page))
    kept.set(campaign, (known = { cast: new Cast(campaign), milestones: new Map() }));
  const milestones =
    known.milestones.get(seesAll) ?? new Milestones(new Knowledge(known.cast, seesAll));
  known.milestones.set(seesAll, milestones);
  return milestones;
}

export class Replayer {
  private constructor(
    private readonly page: Page,
    private readonly include: readonly RecapPart[],
    private readonly reader: LineReader,
    private readonly entries: readonly Entry[],
    private readonly runs: readonly Run[],
  ) {}

  static async of(page: Page, session: number, include: readonly RecapPart[]): Promise<Replayer> {
    const [{ campaign }, reader] = [page, new LineReader(page)];
    const entries = campaign.journal.inSession(session);
    return new Replayer(
      page,
      include,
      reader,
      entries,
      await runsThrough(session, campaign, reader),
    );
  }

  get length(): number {
    return this.entries.length;
  }

  last(count: number): Promise<PlayedLine[]> {
    return this.reader.played(this.entries.slice(-count));
  }

  /** The records before `from` are followed, and their deeds not told. So are all once `isEnough`. */
  async replay(from?: Stamp, isEnough?: (teller: Teller) => boolean): Promise<Replay> {
    const { page, include, reader, entries, runs } = this;
    const first = from ? countBefore(entries, from) : 0;
    const session = entries[0]?.stamp.session;
    const count = runs.findLastIndex((run) => run.session === session && run.first <= first);
    const start = runs[count]?.first ?? 0;
    const milestones = milestonesOf(page, include.includes('secret'));
    const before = await milestones.after(Math.max(0, count), runs, page, reader);
    const { teller, witness } = new Follower(
      page,
      start === 0 ? { knowledge: before.knowledge } : before,
      include,
    );
    const played = await reader.played(entries.slice(start));
    for (const [offset, line] of played.entries()) {
      if ((offset + 1) % LINES_AT_ONCE === 0) await nextTick();

      if (start + offset < first || isEnough?.(teller)) teller.follow(line);
      else teller.tell(line);
    }
    return { reader, played, teller, knowledge: witness.knowledge };
  }
}
