// The table at a glance: the party, the fight and the session so far.
import { baseName, titleOf } from '../../notes/paths';
import { orderOf, whoseTurn } from '../../play/turns';
import { marksOf } from '../../play/waiting';
import { printDuration, roughly, SECONDS_IN } from '../../record/duration';
import { INITIATIVE } from '../../rules/common/initiative';
import { asItStands, type SheetRow } from '../../rules/contract/sheet';
import type { GameState } from '../../state/game-state';
import type { Page } from '../../workspace/page';
import { characterNow, foeGlimpseOf, glimpseOf } from './character-now';
import { newestAction, sessionLog, type LoggedRoll } from './log';
import { questionBeforeRest, wayBack, type WayBack } from './second-thoughts';
import { turnOf, type Turn } from './turn';

export interface Figure {
  readonly name: string;
  /** Why they cannot be shown. */
  readonly error?: string;
  /** The rows of their sheet that have a `glance`. */
  readonly rows: readonly SheetRow[];
  readonly conditions: readonly {
    readonly name: string;
    /** Such as "2 rounds". */
    readonly left?: string;
    /** It ends with the next round. */
    readonly isEnding?: boolean;
  }[];
}

export interface Fighter extends Figure {
  /** Absent until they have rolled it. */
  readonly initiative?: number;
  readonly inParty: boolean;
  readonly hasTurn: boolean;
  readonly isOut: boolean;
  /** They have delayed, or readied an action. */
  readonly isWaiting: boolean;
}

export interface Overview {
  /** The campaign's folder, or the note that stands alone. */
  readonly title: string;
  readonly session: number;
  readonly started: boolean;
  /** The note that began the session. */
  readonly sessionNote?: string;
  readonly inBattle: boolean;
  readonly round: number;
  readonly party: readonly Figure[];
  /** In order of initiative. Empty when there is no fight. */
  readonly fight: readonly Fighter[];
  readonly turn?: Turn;
  readonly wayBack?: WayBack;
  readonly questionBeforeRest?: string;
  /** Everyone who could be a target: those in the fight, and then all others with a block. */
  readonly names: readonly string[];
  /** The session's newest records, and how many come before them. */
  readonly log: readonly LoggedRoll[];
  readonly earlier: number;
}

const MOST_SHOWN = 60;

/** So many records are shown at first, and so many more at each asking. */
const LOG_PAGE = 100;

function figureOf(game: GameState, name: string, inParty = true): Figure {
  const now = (inParty ? glimpseOf : foeGlimpseOf)(game, name);
  if ('error' in now) return { name, error: now.error, rows: [], conditions: [] };
  const { sections, conditions } = now;
  const things = game.activeEffects(name).filter((thing) => thing.name !== INITIATIVE);
  return {
    name: now.name,
    rows: sections.flatMap(({ rows }) => rows).filter(({ glance }) => glance),
    conditions: conditions.map((condition) => {
      const until = things.find((thing) => thing.name === condition)?.until;
      const name = asItStands(condition, sections);
      if (until === undefined) return { name };
      const left = until - game.clock;
      return {
        name,
        left: printDuration(roughly(left, game.roundUnit)),
        isEnding: left <= SECONDS_IN[game.roundUnit],
      };
    }),
  };
}

function fightOf(game: GameState, party: readonly string[]): Fighter[] {
  const order = orderOf(game);
  const turn = whoseTurn(game, order);
  const hurt = game.monstersInPlay().filter((name) => !party.includes(name));
  if (!game.inBattle && order.length + hurt.length === 0) return [];
  const others = [...party, ...hurt].filter((name) => !order.some((place) => place.name === name));
  return [...order, ...others.map((name) => ({ name, count: undefined, isOut: false }))]
    .slice(0, MOST_SHOWN)
    .map(({ name, count, isOut }) => ({
      ...figureOf(game, name, party.includes(name)),
      initiative: count,
      inParty: party.includes(name),
      hasTurn: name === turn?.name,
      isOut,
      isWaiting: game.sound(name) !== undefined && marksOf(game, name).length > 0,
    }));
}

export function targetsOf(game: GameState): string[] {
  return [...new Set([...game.monstersInPlay(), ...game.names()])];
}

export async function overviewOf(page: Page, logPages: number): Promise<Overview> {
  const { game, journal, folder } = page.campaign;
  const party = game.party().map((name) => game.find(name) ?? name);
  const [fight, log] = [fightOf(game, party), await sessionLog(page, logPages * LOG_PAGE)];
  const turn = fight.find(({ hasTurn }) => hasTurn);
  const acting = turn && characterNow(game, turn.name);
  const members = party
    .slice(0, MOST_SHOWN)
    .map((name) => glimpseOf(game, name))
    .flatMap((each) => ('error' in each ? [] : each));
  return {
    title: folder === undefined ? titleOf(page.path) : baseName(folder),
    session: game.session,
    started: game.started,
    sessionNote: journal.noteThatBegan(game.session),
    inBattle: game.inBattle,
    round: game.round,
    party: party.slice(0, MOST_SHOWN).map((name) => figureOf(game, name)),
    fight,
    turn:
      acting && 'sheet' in acting
        ? turnOf(game, acting.sheet, members, await newestAction(page))
        : undefined,
    wayBack: game.round > 0 ? wayBack(log) : undefined,
    questionBeforeRest: await questionBeforeRest(page),
    names: targetsOf(game),
    log,
    earlier: Math.max(0, journal.inSession(game.session).length - logPages * LOG_PAGE),
  };
}
