// One fight, from initiative until a side is beaten or flees.
import type { FaceSource } from '../dice/source';
import { FLAT_FOOTED } from '../rules/common/initiative';
import type { GameState } from '../state/game-state';
import type { Encounter } from './encounter';
import type { Combatant } from './held/combatant';
import type { HeldLine } from './held/held-line';
import { countRequests, openingRequests, request, sidesOf } from './opening';
import type { Side } from './tactics/orders';
import { Tactician } from './tactics/tactician';
import { healthOfTeam, type Field, type Team } from './tactics/worth';

export const ENDINGS = ['won', 'foes fled', 'party fled', 'lost', 'draw'] as const;
export type Ending = (typeof ENDINGS)[number];

interface Lineup {
  readonly teams: Readonly<Record<Side, Team>>;
  readonly opening: readonly HeldLine[];
  readonly tacticians: ReadonlyMap<string, Tactician>;
}

interface Fought {
  readonly ending: Ending;
  readonly rounds: number;
  readonly lineup: Lineup;
}

/** Between the fights of a day, healers tend whoever is below this share of their health. */
export const TEND_BELOW = 0.75;
export const BREATHER = '10 minutes';
const MOST_HEALS = 50;

function flees(team: Team): boolean {
  const { flees: rule } = team.tactics;
  if (!rule) return false;
  if (rule.when === 'health') return healthOfTeam(team) <= rule.amount;
  const fallen = team.members.filter(({ stands }) => !stands).length;
  return (rule.when === 'fallen' ? fallen : fallen / team.members.length) >= rule.amount;
}

function stands({ members }: Team): boolean {
  for (const member of members) if (member.stands) return true;
  return false;
}

function endingOf({ party, foes }: Lineup['teams']): Ending | undefined {
  if (!stands(party)) return 'lost';
  if (!stands(foes)) return 'won';
  return flees(foes) ? 'foes fled' : flees(party) ? 'party fled' : undefined;
}

/** The fights of one encounter. */
export class Fights {
  private readonly counts: readonly HeldLine[];
  private readonly lineups = new Map<string, Lineup>();

  /** `start` is the state in which the forecast begins. */
  constructor(
    private readonly field: Field,
    private readonly encounter: Encounter,
    private readonly start: GameState,
  ) {
    this.counts = countRequests(encounter).map(({ who, phrase }) =>
      field.table.request(who, phrase),
    );
  }

  /** `pick` is for the choices that are left to chance. `fallen` gathers those of the party who go down. */
  fight(pick: FaceSource, fallen: Set<Combatant>): Fought {
    const { table } = this.field;
    const { state } = table;
    const { surprise, rounds } = this.encounter;
    const lineup = this.lineup(this.counts.map((line) => (table.play(line), table.total ?? 0)));
    const { teams, tacticians } = lineup;
    const { party, foes } = teams;
    table.reacts = (name): boolean =>
      (party.members.includes(state.of(name)) ? party : foes).tactics.spends;
    let seen = -1;
    const look = (): Ending | undefined => {
      if (seen === state.changes) return undefined;
      seen = state.changes;
      for (const member of party.members) if (!member.stands) fallen.add(member);
      return endingOf(teams);
    };
    for (const line of lineup.opening) table.play(line);
    let ending = look();
    const early =
      surprise === undefined
        ? []
        : state.order().filter(({ name }) => teams[surprise].members.includes(state.of(name)));
    for (const { name } of early) {
      if (ending) break;
      tacticians.get(name)?.act(pick, true);
      ending = look();
    }
    while (!ending && table.nextTurn() && state.round <= rounds) {
      // Those who have acted are on their guard.
      for (const { name } of early.splice(0))
        if (state.of(name).awaitsFirstTurn.answer)
          table.play(table.request(name, `lose ${FLAT_FOOTED}`));
      if ((ending = look())) break;
      tacticians.get(state.turn ?? '')?.act(pick);
      ending = look();
    }
    return { ending: ending ?? 'draw', rounds: Math.min(state.round, rounds), lineup };
  }

  /** Ends the battle, heals the hurt and lets a little time pass. */
  recover({ teams, tacticians }: Lineup): void {
    const { table } = this.field;
    const { members } = teams.party;
    table.play(table.request(undefined, 'end battle'));
    const hurt = members.toSorted((a, b) => a.status.answer.health - b.status.answer.health);
    const tends = (ally: Combatant): boolean =>
      members.some((healer) => healer.stands && tacticians.get(healer.name)?.tend(ally));
    for (const ally of hurt)
      for (let heals = 0; heals < MOST_HEALS && ally.health < TEND_BELOW && !ally.isDead; heals++)
        if (!tends(ally)) break;
    table.play(table.request(undefined, `wait ${BREATHER}`));
  }

  lineup(totals: readonly number[]): Lineup {
    const key = totals.join();
    const known = this.lineups.get(key);
    if (known) return known;
    const { field, encounter, start } = this;
    const { table } = field;
    const sides = sidesOf(encounter, start, totals);
    const team = (side: Side): Team => ({
      members: sides[side].map((name) => table.state.of(name)),
      tactics: encounter.tactics[side],
    });
    const [party, foes] = [team('party'), team('foes')];
    const tacticians = [
      ...party.members.map((each) => new Tactician(field, each, party, foes)),
      ...foes.members.map((each) => new Tactician(field, each, foes, party)),
    ];
    const lineup = {
      teams: { party, foes },
      opening: [request(undefined, 'battle'), ...openingRequests(encounter, start, sides)].map(
        ({ who, phrase }) => table.request(who, phrase),
      ),
      tacticians: new Map(tacticians.map((each) => [each.user.name, each])),
    };
    this.lineups.set(key, lineup);
    return lineup;
  }
}
