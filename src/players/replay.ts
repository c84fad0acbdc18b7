// One session played over as the players saw it, from what they knew when it began.
import type { Stamp } from '../record/stamp';
import type { Entry } from '../state/entries';
import { countBefore } from '../state/folds';
import type { Campaign } from '../workspace/campaign';
import { nextTick } from '../workspace/next-tick';
import type { Page } from '../workspace/page';
import { Knowledge } from './knowledge';
import { LineReader } from './line-reader';
import type { PlayedLine } from './lines';
import { Milestones } from './milestones';
import { textOf } from './session-text';
import type { RecapPart } from './story';
import { Teller } from './teller';
import { Witness } from './witness';

export interface Replay {
  readonly reader: LineReader;
  /** From the first that was told, or from somewhat before it. */
  readonly played: readonly PlayedLine[];
  readonly teller: Teller;
  /** At the session's last record. */
  readonly knowledge: Knowledge;
}

/** The screen asks after every roll, and earlier sessions seldom change. */
const openings = new WeakMap<Campaign, { causes: unknown[]; knowledge: Promise<Knowledge> }>();

function knowledgeBefore(page: Page, session: number, seesAll: boolean): Promise<Knowledge> {
  const { campaign } = page;
  const { settings, roster } = campaign;
  const causes = [campaign.revisionBefore(session), settings, roster.names(), seesAll];
  const kept = openings.get(campaign);
  if (kept?.causes.every((cause, at) => cause === causes[at])) return kept.knowledge;
  const knowledge = witnessBefore(page, session, seesAll);
  openings.set(campaign, { causes, knowledge });
  knowledge.catch(() => openings.delete(campaign));
  return knowledge;
}

async function witnessBefore(page: Page, session: number, seesAll: boolean): Promise<Knowledge> {
  const [knowledge, { journal }] = [new Knowledge(page.campaign, seesAll), page.campaign];
  for (const earlier of journal.played().filter((each) => each < session)) {
    // A reader for each session, so that a long campaign is never held whole.
    const [witness, reader] = [new Witness(page, knowledge), new LineReader(page)];
    for (const played of await reader.played(journal.inSession(earlier))) witness.takeIn(played);
  }
  return knowledge;
}

const LINES_AT_ONCE = 500;
const followed = new WeakMap<Knowledge, Milestones>();

export class Replayer {
  private constructor(
    private readonly page: Page,
    private readonly include: readonly RecapPart[],
    private readonly reader: LineReader,
    private readonly entries: readonly Entry[],
    private readonly milestones: Milestones,
  ) {}

  static async of(page: Page, session: number, include: readonly RecapPart[]): Promise<Replayer> {
    const opening = await knowledgeBefore(page, session, include.includes('secret'));
    const [{ journal }, reader] = [page.campaign, new LineReader(page)];
    const entries = journal.inSession(session);
    // A copy in any note may make a line secret, so a session that has some is followed from its start.
    const text = await textOf(journal.hasRepeatsIn(session) ? [] : entries, reader);
    const milestones = new Milestones(opening, text, followed.get(opening));
    followed.set(opening, milestones);
    return new Replayer(page, include, reader, entries, milestones);
  }

  get length(): number {
    return this.entries.length;
  }

  last(count: number): Promise<PlayedLine[]> {
    return this.reader.played(this.entries.slice(-count));
  }

  /** The records before `from` are followed, and their deeds not told. So are all once `isEnough`. */
  async replay(from?: Stamp, isEnough?: (teller: Teller) => boolean): Promise<Replay> {
    const { reader, entries, milestones } = this;
    const first = from ? countBefore(entries, from) : 0;
    const [start, { knowledge, concealed, pace }] = milestones.before(first);
    const played = await reader.played(entries.slice(start));
    const witness = new Witness(this.page, knowledge, concealed);
    const teller = Object.assign(new Teller(witness, this.include), pace);
    const now = { knowledge, concealed: witness.concealed, pace: teller };
    const isWhole = start + played.length === entries.length;
    for (const [offset, line] of played.entries()) {
      if ((offset + 1) % LINES_AT_ONCE === 0) await nextTick();
      if (isWhole && start + offset <= first) milestones.pass(start + offset, now);
      if (start + offset < first || isEnough?.(teller)) teller.follow(line);
      else teller.tell(line);
    }
    return { reader, played, teller, knowledge };
  }
}
