// The lines with which an encounter begins, for Start and for each fight of a forecast alike.
import type { LineFault } from '../play/mismatch';
import { play, type Chance, type Played } from '../play/play';
import type { ScriptLine } from '../play/script-line';
import { countIn } from '../play/turns';
import { FLAT_FOOTED, INITIATIVE } from '../rules/common/initiative';
import { unlessRefused } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import { hasCopies, type Encounter, type Group } from './encounter';
import type { Side } from './tactics/orders';

type Sides = Readonly<Record<Side, readonly string[]>>;

export function request(who: string | undefined, phrase: string): ScriptLine {
  return { who, phrase, depth: 0 };
}

/** The roll for each group whose number is dice. */
export function countRequests({ allies, foes }: Encounter): ScriptLine[] {
  return [...allies, ...foes].flatMap(({ creature, count }) =>
    typeof count === 'number' ? [] : request(undefined, `${count} [${creature}]`),
  );
}

export function isDead(game: GameState, name: string): boolean {
  return ['dead', 'destroyed'].includes(game.fallOf(name) ?? '');
}

/** Who takes part, with copies that no record of this battle has touched. `rolled` are the totals of `countRequests`. */
export function sidesOf(encounter: Encounter, game: GameState, rolled: readonly number[]): Sides {
  const [taken, totals] = [new Set([...game.inPlay(), ...game.party()]), [...rolled]];
  const namesOf = ({ creature, count }: Group): string[] => {
    const wanted = typeof count === 'number' ? count : (totals.shift() ?? 0);
    const isOne =
      !hasCopies(game, creature) ||
      (count === 1 && game.sound(creature)?.compilation.lasts('hp') === 'ever');
    if (isOne) return wanted > 0 ? [creature] : [];
    const names: string[] = [];
    for (let number = 1; names.length < wanted; number++) {
      const name = game.find(`${creature} ${number}`);
      if (name === undefined) break;
      if (!taken.has(name) && game.character(name)?.copyOf) names.push(name);
      taken.add(name);
    }
    return names;
  };
  const lives = (name: string): boolean => !isDead(game, name);
  return {
    party: [...encounter.heroes, ...encounter.allies.flatMap(namesOf)].filter(lives),
    foes: encounter.foes.flatMap(namesOf).filter(lives),
  };
}

/** What follows `battle`. In one that is under way, only newcomers roll. */
export function openingRequests(
  { surprise }: Encounter,
  game: GameState,
  sides: Sides,
): ScriptLine[] {
  const isNew = (name: string): boolean =>
    !game.inBattle || !game.sound(name) || countIn(game.activeEffects(name)) === undefined;
  const caught = `gain ${FLAT_FOOTED} for 1 ${game.roundUnit}`;
  const surprised = surprise === undefined ? [] : sides[surprise === 'party' ? 'foes' : 'party'];
  return [
    ...[...sides.party, ...sides.foes].filter(isNew).map((name) => request(name, INITIATIVE)),
    ...surprised
      .filter((name) => unlessRefused(() => game.plan(name, caught).forbidden ?? true) === true)
      .map((name) => request(name, caught)),
  ];
}

/** Plays requests in turn, unless one is refused. */
export function playEach(
  requests: readonly ScriptLine[],
  start: GameState,
  chance: Chance,
): Played | { readonly fault: LineFault } {
  const lines: ScriptLine[] = [];
  let game = start;
  for (const each of requests) {
    const played = play([each], 0, game, chance);
    if ('fault' in played) return played;
    lines.push(...played.lines);
    ({ game } = played);
  }
  return { lines, game };
}
