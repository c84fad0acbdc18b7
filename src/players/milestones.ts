// The screen asks after every key and roll, so only the runs of records that an edit has reached are followed again.
import { nextTick } from '../workspace/next-tick';
import type { Page } from '../workspace/page';
import { Follower, isInStep, type Milestone } from './follower';
import type { Knowledge } from './knowledge';
import { LineReader } from './line-reader';
import { isSameRun, type Run } from './runs';

interface Followed {
  readonly run: Run;
  /** If the rules were asked about it, the cast's edition then. Any other run is taken in alike whatever blocks and accounts hold. */
  readonly plannedWith?: object;
  readonly after?: Milestone;
}

/** Of the sessions that are not cut into runs. */
const KEPT_EVERY = 8;
export const LINES_AT_ONCE = 500;

export class Milestones {
  private trail: readonly Followed[] = [];
  private turn: Promise<unknown> = Promise.resolve();
  private readonly start: Milestone;

  constructor(knowledge: Knowledge) {
    this.start = { knowledge };
  }

  /** What following the first `count` of a campaign's runs comes to. */
  after(count: number, runs: readonly Run[], page: Page, reader: LineReader): Promise<Milestone> {
    const done = this.turn.then(() => this.follow(count, runs, page, reader));
    this.turn = done.catch(() => undefined);
    return done;
  }

  private async follow(
    count: number,
    runs: readonly Run[],
    page: Page,
    reader: LineReader,
  ): Promise<Milestone> {
    const places = new Map(this.trail.map(({ run }, at) => [run.causes[0], at]));
    const [trail, blocks]: [Followed[], object] = [[], this.start.knowledge.cast.edition];
    let [follower, lines] = [new Follower(page, this.start), 0];
    for (let run; trail.length < count && (run = runs[trail.length]);) {
      const from = places.get(run.causes[0]);
      const kept =
        from === undefined
          ? []
          : this.keptFrom(from, runs.slice(trail.length, count), follower, blocks);
      for (const each of kept) trail.push(each);
      const landing = kept.at(-1)?.after;
      if (landing) {
        follower = new Follower(page, landing);
        continue;
      }
      const { session, entries = page.campaign.journal.inSession(session) } = run;
      // A reader for each whole session, so that a long campaign is never held in memory.
      const played = await (run.entries ? reader : new LineReader(page)).played(entries);
      if (run.first === 0) follower = new Follower(page, { knowledge: follower.now.knowledge });
      const { planned } = follower.witness;
      for (const line of played) {
        if (++lines % LINES_AT_ONCE === 0) await nextTick();
        follower.teller.follow(line);
      }
      const isKept =
        (run.entries ?? runs[trail.length + 1]?.entries) !== undefined ||
        trail.length + 1 === count ||
        session % KEPT_EVERY === 0;
      trail.push({
        run: played.length === entries.length ? run : { ...run, causes: [{}] },
        plannedWith: follower.witness.planned > planned ? blocks : undefined,
        after: isKept ? follower.milestone() : undefined,
      });
    }
    // A recap of an old session leaves the screen all that it has.
    const [reached = 0, asked = 0] = [this.trail.at(-1)?.run.session, runs.at(-1)?.session];
    if (asked >= Math.min(reached, page.campaign.game.session)) this.trail = trail;
    return trail.at(-1)?.after ?? this.start;
  }

  /** As many of these runs as need not be followed again, where the first stood at `from` last time. */
  private keptFrom(
    from: number,
    runs: readonly Run[],
    { now }: Follower,
    blocks: object,
  ): Followed[] {
    const was = from === 0 ? this.start : this.trail[from - 1]?.after;
    if (!was || !isInStep(was, now, runs[0]?.first === 0)) return [];
    const isLike = now.knowledge.isLike(was.knowledge);
    const kept: Followed[] = [];
    for (const run of runs) {
      const old = this.trail[from + kept.length];
      if (!old || !isSameRun(old.run, run)) break;
      if (old.plannedWith && !(isLike && old.plannedWith === blocks)) break;
      kept.push(old);
    }
    kept.length = kept.findLastIndex(({ after }) => after) + 1;
    if (isLike) return kept;
    // Correcting a milestone takes as long as the way to it, so only the last is kept.
    return kept.map(({ run, after }, at) =>
      after && at === kept.length - 1
        ? {
            run,
            after: { ...after, knowledge: after.knowledge.corrected(was.knowledge, now.knowledge) },
          }
        : { run },
    );
  }
}
