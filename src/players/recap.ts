// One session as a story for the players. What is left out never leaves this layer.
import type { Page } from '../workspace/page';
import type { ReadLine } from './lines';
import { partyObstacle } from './party-question';
import { withPassages } from './passages';
import { Replayer, type Replay } from './replay';
import type { Beat, Deed, RecapPart } from './story';
import { talliesOf, type HeroTally } from './tally';

export interface RecapOptions {
  /** The current one, if absent. */
  readonly session?: number;
  readonly include: readonly RecapPart[];
}

export interface Scene {
  /** Empty when the GM has given it none. */
  readonly title: string;
  readonly isBattle: boolean;
  readonly beats: readonly Exclude<Beat, { kind: 'scene' | 'battle' | 'peace' }>[];
}

export interface Recap {
  readonly session: number;
  readonly scenes: readonly Scene[];
  readonly heroes: readonly HeroTally[];
  readonly unplayed: readonly Deed[];
}

export async function recapOf(
  page: Page,
  { session = page.campaign.game.session, include }: RecapOptions,
): Promise<Recap | { readonly error: string }> {
  const { game, journal } = page.campaign;
  if (!journal.played().includes(session)) {
    return {
      error: game.started
        ? `Nothing was played in session ${session}. The latest session is ${game.session}.`
        : 'Nothing has been played yet, so there is nothing to recap.',
    };
  }
  const obstacle = await partyObstacle(page);
  if (obstacle !== undefined) return { error: obstacle };

  const replayed = await (await Replayer.of(page, session, include)).replay();
  const { played, teller, knowledge } = replayed;
  const beats = include.includes('prose')
    ? withPassages(page, session, played, teller.told)
    : teller.told.map(({ beat }) => beat);
  return {
    session,
    scenes: scenesOf(beats),
    heroes: talliesOf(teller.told, knowledge),
    unplayed: include.includes('unplayed') ? await unplayedIn(replayed) : [],
  };
}

/** A scene begins where the GM says, with a battle, after one, and when time has passed. */
function scenesOf(beats: readonly Beat[]): Scene[] {
  let scene = { title: '', isBattle: false, beats: [] as Scene['beats'][number][] };
  const scenes = [scene];
  const cut = (isBattle: boolean, title?: string): void => {
    const isTitleWaiting = scene.beats.every(({ kind }) => kind === 'passage');
    if (scene.title === '' ? scene.beats.length === 0 : isTitleWaiting && title === undefined)
      Object.assign(scene, { isBattle, title: title ?? scene.title });
    else scenes.push((scene = { title: title ?? '', isBattle, beats: [] }));
  };
  for (const beat of beats) {
    switch (beat.kind) {
      case 'scene':
        cut(scene.isBattle, beat.title);
        break;
      case 'battle':
      case 'peace':
        cut(beat.kind === 'battle');
        break;
      default:
        if (beat.kind === 'time' && !scene.isBattle) cut(false);
        scene.beats.push(beat);
    }
  }
  return scenes.filter(({ title, beats }) => title !== '' || beats.length > 0);
}

/** From the notes that the session was openly played in, less the blocks of other sessions. */
async function unplayedIn({ played, reader, teller, knowledge }: Replay): Promise<Deed[]> {
  const open = played.filter(({ isSecret }) => knowledge.seesAll || !isSecret);
  const used = new Set(open.map(({ line }) => line.roll));
  const isWaiting = ({ record, roll, isSecret }: ReadLine): boolean =>
    !record &&
    (knowledge.seesAll || !isSecret) &&
    (used.has(roll) || roll.lines.every((each) => !each.record));
  const deeds: Deed[] = [];
  for (const path of new Set(open.map(({ line }) => line.path))) {
    const lines = (await reader.linesOf(path)).filter(isWaiting);
    deeds.push(...lines.flatMap((line) => teller.foretell(line) ?? []));
  }
  return deeds;
}
