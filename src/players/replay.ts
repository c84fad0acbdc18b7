// One session played over as the players saw it, from what they knew when it began.
import type { Campaign } from '../workspace/campaign';
import type { Page } from '../workspace/page';
import { Knowledge } from './knowledge';
import { LineReader, type PlayedLine } from './lines';
import { Milestones } from './milestones';
import type { RecapPart } from './story';
import { Teller } from './teller';
import { Witness } from './witness';

export interface Replay {
  readonly reader: LineReader;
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
  const [knowledge, reader] = [new Knowledge(page.campaign, seesAll), new LineReader(page)];
  for (const earlier of page.campaign.journal.played().filter((each) => each < session)) {
    const witness = new Witness(page, knowledge);
    for (const played of await reader.playedIn(earlier)) witness.takeIn(played);
  }
  return knowledge;
}

/** Whether the rest may go untold. */
type Enough = (teller: Teller) => boolean;

const followed = new WeakMap<Knowledge, Milestones>();

/** Returns what tells the session. The lines before `from` are followed, and their deeds not told. */
export async function replayer(
  page: Page,
  session: number,
  include: readonly RecapPart[],
): Promise<{ played: readonly PlayedLine[]; replay: (from: number, isEnough?: Enough) => Replay }> {
  const opening = await knowledgeBefore(page, session, include.includes('secret'));
  const reader = new LineReader(page);
  const played = await reader.playedIn(session);
  const milestones = new Milestones(opening, played, followed.get(opening));
  followed.set(opening, milestones);
  const replay = (from: number, isEnough?: Enough): Replay => {
    const [start, { knowledge, concealed, pace }] = milestones.before(from);
    const witness = new Witness(page, knowledge, concealed);
    const teller = Object.assign(new Teller(witness, include), pace);
    const now = { knowledge, concealed: witness.concealed, pace: teller };
    for (const [offset, line] of played.slice(start).entries()) {
      const at = start + offset;
      if (at <= from) milestones.pass(at, now);
      if (at < from || isEnough?.(teller)) teller.follow(line);
      else teller.tell(line);
    }
    return { reader, played, teller, knowledge };
  };
  return { played, replay };
}
