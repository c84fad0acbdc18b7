// The table now, for a screen that the players watch. It is the end of the story that the recap tells.
import { orderOf } from '../play/turns';
import { sameName } from '../record/names';
import { capitalised } from '../record/prose';
import { compareStamps, type Stamp } from '../record/stamp';
import { INITIATIVE } from '../rules/common/initiative';
import { unlessRefused } from '../rules/contract/plan';
import { asItStands, type Gauge } from '../rules/contract/sheet';
import type { Page } from '../workspace/page';
import { thingName } from './deeds';
import type { Knowledge, Look } from './knowledge';
import type { PlayedLine, ReadLine } from './lines';
import { partyObstacle } from './party-question';
import { Replayer, type Replay } from './replay';
import type { Deed } from './story';
import type { Teller, ToldBeat } from './teller';

export interface ScreenHero {
  readonly name: string;
  readonly health: readonly { label: string; value: string; note?: string; gauge?: Gauge }[];
  readonly conditions: readonly string[];
  readonly isDown: boolean;
  readonly hasTurn: boolean;
}

export interface ScreenFighter {
  readonly name: string;
  readonly isHero: boolean;
  /** A foe's, and a fallen hero's. */
  readonly look?: Look;
  readonly hasTurn: boolean;
}

export interface Screen {
  /** Such as "Round 2", or "Session 3" outside a fight. */
  readonly title: string;
  /** In the order of turns, and then the foes that have no place in it. */
  readonly fighters: readonly ScreenFighter[];
  readonly party: readonly ScreenHero[];
  /** The newest roll, with the line that it is a step of and what came of it. */
  readonly newest: readonly Deed[];
}

const MOST_STEPS = 2;
/** How far back each roll is looked for. */
const LINES_TO_A_ROLL = 16;

export async function screenOf(page: Page): Promise<Screen | { readonly error: string }> {
  const obstacle = await partyObstacle(page);
  if (obstacle !== undefined) return { error: obstacle };
  const { teller, knowledge } = await replayToNewest(page);
  const { known } = knowledge;
  const fighters = fightersOf(knowledge, teller);
  const round = teller.round > 0 ? `${capitalised(known.roundUnit)} ${teller.round}` : 'Battle';
  return {
    title: teller.isFighting ? round : `Session ${known.session}`,
    fighters,
    party: known.party().map((name) => heroOf(name, knowledge, fighters)),
    newest: newestIn(teller.told),
  };
}

const isRoll = ({ sum, against, kept, verdict }: Deed['roll']): boolean =>
  Boolean(sum ?? against ?? kept ?? verdict);
const isHead = ({ who, level }: Deed): boolean => level === 0 || Boolean(who);

/** Telling a deed costs far more than following it, so only those about the last rolls are told. */
async function replayToNewest(page: Page): Promise<Replay> {
  const replayer = await Replayer.of(page, page.campaign.game.session, []);
  for (let count = 1; ; count *= 4) {
    const lines = await replayer.last(LINES_TO_A_ROLL * count);
    const rolls = lines.filter(({ record, isSecret }) => !isSecret && isRoll(record));
    const isAll = LINES_TO_A_ROLL * count >= replayer.length && count >= rolls.length;
    const last = rolls.at(-1)?.record.stamp;
    if (!last && !isAll) continue;
    if (!last) return replayer.replay(lines.at(-1)?.record.stamp);
    const replayed = await replayer.replay(beginningOf(rolls.slice(-count)), ({ told }) => {
      const head = told.findLast(({ beat }) => beat.kind === 'deed' && isHead(beat))?.line.record;
      return head !== undefined && compareStamps(head.stamp, last) > 0;
    });
    if (isAll || newestIn(replayed.teller.told).length > 0) return replayed;
  }
}

/** The earliest of some lines, and of those of their session that they are steps of. */
function beginningOf(lines: readonly PlayedLine[]): Stamp | undefined {
  const stamps: Stamp[] = [];
  for (const { line, record } of lines)
    for (let kin: ReadLine | undefined = line; kin; kin = kin.parent)
      if (kin.record?.stamp.session === record.stamp.session) stamps.push(kin.record.stamp);
  return stamps.sort(compareStamps)[0];
}

function heroOf(
  hero: string,
  knowledge: Knowledge,
  fighters: readonly ScreenFighter[],
): ScreenHero {
  const actor = unlessRefused(() => knowledge.known.actor(hero));
  const [name = hero, fallen] = [knowledge.nameOf(hero), knowledge.fallen(hero)];
  const held = (actor?.conditions() ?? []).filter((each) => each !== actor?.fallen());
  const glanced = actor?.sections('fight') ?? [];
  return {
    name,
    health: glanced
      .flatMap(({ rows, place }) => rows.filter(({ glance }) => glance && place === 'health'))
      .map(({ label, value, note, gauge }) => ({ label, value, note, gauge })),
    conditions: [
      ...new Set(
        [fallen ?? [], held.map((each) => thingName(asItStands(each, glanced), knowledge))].flat(),
      ),
    ],
    isDown: fallen !== undefined,
    hasTurn: fighters.some((each) => each.isHero && each.hasTurn && each.name === name),
  };
}

function fightersOf(knowledge: Knowledge, { round, turn }: Teller): ScreenFighter[] {
  const { known, truth } = knowledge;
  const hasOpenPlace = (name: string): boolean =>
    known.activeEffects(name).some((thing) => thing.name === INITIATIVE);
  // A foe that rolled its initiative in secret has its place all the same, once it is seen.
  const order = orderOf(truth)
    .map(({ name }) => name)
    .filter((name) => (knowledge.isHero(name) ? hasOpenPlace(name) : knowledge.nameOf(name)));
  const placeless = knowledge
    .foesAtHand()
    .filter((foe) => !order.some((name) => sameName(name, foe)));
  const acting = round === 0 ? undefined : (turn ?? order.find((name) => !knowledge.fallen(name)));
  return [...order, ...placeless].map((name) => {
    const [isHero, look] = [knowledge.isHero(name), knowledge.lookOf(name)];
    return {
      name: knowledge.nameOf(name) ?? '',
      isHero,
      look: isHero && look !== 'down' ? undefined : look,
      hasTurn: sameName(name, acting ?? ''),
    };
  });
}

function newestIn(told: readonly ToldBeat[]): Deed[] {
  const deeds = told.flatMap(({ beat }) => (beat.kind === 'deed' ? beat : []));
  const last = deeds.findLastIndex(({ roll }) => roll.sum ?? roll.against ?? roll.verdict);
  if (last < 0) return [];
  const first = deeds.findLastIndex((deed, at) => at <= last && isHead(deed));
  const end = deeds.findIndex((deed, at) => at > last && isHead(deed));
  const [head, ...steps] = deeds.slice(Math.max(0, first), end < 0 ? undefined : end);
  return head ? [head, ...steps.slice(-MOST_STEPS)] : [];
}
