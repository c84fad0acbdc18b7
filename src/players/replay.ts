// One session played over as the players saw it, from what they knew when it began.
import type { Campaign } from '../workspace/campaign';
import type { Page } from '../workspace/page';
import { Knowledge } from './knowledge';
import { LineReader, type PlayedLine } from './lines';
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
const openings = new WeakMap<Campaign, { causes: readonly unknown[]; knowledge: Knowledge }>();

async function knowledgeBefore(page: Page, session: number, seesAll: boolean): Promise<Knowledge> {
  const { campaign } = page;
  const { settings, roster, journal } = campaign;
  const causes = [campaign.revisionBefore(session), settings, roster.names(), seesAll];
  const kept = openings.get(campaign);
  if (kept?.causes.every((cause, at) => cause === causes[at])) return kept.knowledge.copy();

  const knowledge = new Knowledge(campaign, seesAll);
  const reader = new LineReader(page);
  for (const earlier of journal.played().filter((each) => each < session)) {
    const witness = new Witness(page, knowledge);
    for (const played of await reader.playedIn(earlier)) witness.takeIn(played);
  }
  openings.set(campaign, { causes, knowledge });
  return knowledge.copy();
}

export async function replay(
  page: Page,
  session: number,
  include: readonly RecapPart[],
): Promise<Replay> {
  const knowledge = await knowledgeBefore(page, session, include.includes('secret'));
  const reader = new LineReader(page);
  const played = await reader.playedIn(session);
  const teller = new Teller(new Witness(page, knowledge), include);
  for (const line of played) teller.tell(line);
  return { reader, played, teller, knowledge };
}
