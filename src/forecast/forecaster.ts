// Plays an encounter, or several in a row, again and again from one state.
import { seededStream } from '../dice/source';
import type { ScriptLine } from '../play/script-line';
import { capitalised } from '../record/prose';
import { Refusal } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import { assumptionsOf } from './assumptions';
import { mostOf, type Encounter } from './encounter';
import { Fights, type Ending } from './fight';
import type { Combatant } from './held/combatant';
import type { Touch } from './held/fight-state';
import { BrokenOff } from './held/patience';
import type { Table } from './held/table';
import type { Tables } from './held/tables';
import { isDead, openingRequests, playEach, request, sidesOf } from './opening';
import { isWon, Results, type FightEnd, type Figures } from './results';
import { Appraisals, Appraiser } from './tactics/appraiser';
import type { Field } from './tactics/worth';

export interface Setup {
  /** One, or those of a day. */
  readonly encounters: readonly Encounter[];
  readonly game: GameState;
  /** What has been changed in the rules of that state. */
  readonly rules?: string;
  /** They must have been used with no other notes. */
  readonly tables: Tables;
  readonly isRested: boolean;
  readonly seed: number;
}

export interface Unused {
  readonly name: string;
  /** What tactics never chose. */
  readonly abilities: readonly string[];
  /** What no rule plays. */
  readonly unplayed: readonly string[];
}

export interface FightForecast extends Figures {
  readonly name: string;
  readonly encounters: readonly string[];
  readonly seed: number;
  readonly assumptions: readonly string[];
  readonly used: readonly { readonly name: string; readonly abilities: readonly string[] }[];
  readonly unused: readonly Unused[];
}

/** A fight as ordinary records, and how it ended. */
export interface SampleFight {
  readonly lines: readonly ScriptLine[];
  readonly end: FightEnd;
}

const LONG_REST = '60 days';

/** One forecast's fights at one table. */
class Room {
  readonly field: Field;
  readonly fights: readonly Fights[];

  constructor(
    table: Table,
    game: GameState,
    encounters: readonly Encounter[],
    appraisals: Appraisals,
    used: Field['used'],
  ) {
    table.state.restore(table.start);
    table.state.onEffect = undefined;
    table.play(table.request(undefined, 'battle'));
    this.field = { table, used, appraiser: new Appraiser(table, table.state.save(), appraisals) };
    this.fights = encounters.map((each) => new Fights(this.field, each, game));
  }

  readonly noteWeapon = (who: string, weapon: string): void => {
    const { table, used, appraiser } = this.field;
    used.get(appraiser.kindOf(table.state.of(who)))?.add(capitalised(weapon));
  };
}

/** The largest numbers that an encounter's dice can give. */
function largest({ allies, foes }: Encounter): number[] {
  return [...allies, ...foes].flatMap(({ count }) =>
    typeof count === 'number' ? [] : mostOf(count),
  );
}

export class Forecaster {
  private readonly results: Results;
  private readonly game: GameState;
  /** The lines that lead from the notes' state to that of the first fight. */
  private readonly prelude: readonly ScriptLine[];
  private readonly appraisals = new Appraisals();
  private readonly used: Field['used'] = new Map();
  /** The same for forecasts that start from the same state. */
  private readonly startKey: string;
  private lastRoom: Room | undefined;

  /** Throws a `Refusal` that says why there can be no forecast. */
  constructor(private readonly setup: Setup) {
    const { encounters, game, isRested, seed } = setup;
    for (const { name, obstacle } of encounters)
      if (obstacle !== undefined) throw new Refusal(`${name} cannot be forecast. ${obstacle}`);
    const heroes = [...new Set(encounters.flatMap((each) => each.heroes))].filter(
      (name) => !isDead(game, name),
    );
    const rest = heroes.length > 0 ? [request(heroes.join(', '), `rest ${LONG_REST}`)] : [];
    const chance = { dice: seededStream(seed, -1), stamps: seededStream(seed, -2) };
    const prelude = playEach(
      [
        ...(game.inBattle ? [request(undefined, 'end battle')] : []),
        ...(isRested ? [request(undefined, 'new session'), ...rest] : []),
      ],
      game,
      chance,
    );
    if ('fault' in prelude) throw new Refusal(prelude.fault.message);
    [this.game, this.prelude] = [prelude.game, prelude.lines];
    for (const encounter of encounters) {
      const sides = sidesOf(encounter, this.game, largest(encounter));
      if (sides.party.length === 0)
        throw new Refusal(
          `${encounter.name} has nobody on the party's side. Write a character block, or name some under "players" or "allies".`,
        );
      const opened = playEach(
        [request(undefined, 'battle'), ...openingRequests(encounter, this.game, sides)],
        this.game,
        chance,
      );
      if ('fault' in opened) throw new Refusal(opened.fault.message);
    }
    this.results = new Results(encounters.length);
    this.startKey = JSON.stringify([
      setup.rules,
      this.prelude.map(({ record }) => record?.effects),
    ]);
  }

  private get room(): Room {
    const { tables, encounters } = this.setup;
    const table = tables.for(this.startKey, this.game);
    if (this.lastRoom?.field.table !== table)
      this.lastRoom = new Room(table, this.game, encounters, this.appraisals, this.used);
    return this.lastRoom;
  }

  get fights(): number {
    return this.results.fights;
  }

  /** Plays one more fight, and counts it. One that is still working out plans at `until` is left for the next call. */
  next(until = Infinity): FightEnd | undefined {
    const { results, room } = this;
    const { patience } = room.field.table;
    const spent: Touch[] = [];
    patience.until(until);
    try {
      const end = this.fight(room, results.fights + 1, spent);
      results.add(end);
      for (const each of spent) results.spend(each.combatant.name, each.name, each.spent);
      return end;
    } catch (error) {
      if (error instanceof BrokenOff) return undefined;
      throw error;
    } finally {
      patience.until(Infinity);
    }
  }

  /** A fight that has been counted, played again through ordinary lines with the same dice. */
  sample(fight: number): SampleFight {
    const { room } = this;
    const { table } = room.field;
    const lines = [...this.prelude];
    table.transcript = { lines, stamps: seededStream(this.setup.seed, -2 - fight) };
    try {
      return { lines, end: this.fight(room, fight) };
    } finally {
      table.transcript = undefined;
    }
  }

  get forecast(): FightForecast {
    const { encounters, seed, isRested, game } = this.setup;
    const names = encounters.map(({ name }) => name);
    const unused = [...this.appraisals.repertoires].flatMap(([name, { options, unplayed }]) => {
      const all = new Set(options.map(({ ability }) => ability));
      const abilities = [...all].filter((each) => each !== '' && !this.used.get(name)?.has(each));
      return abilities.length + unplayed.length > 0 ? { name, abilities, unplayed } : [];
    });
    return {
      ...this.results.figures,
      name: names.join(', then '),
      encounters: names,
      seed,
      assumptions: assumptionsOf(encounters, game, isRested),
      used: [...this.used].flatMap(([name, all]) => {
        const abilities = [...all].filter(Boolean).sort();
        return abilities.length > 0 ? { name, abilities } : [];
      }),
      unused,
    };
  }

  private fight({ field, fights, noteWeapon }: Room, number: number, spent?: Touch[]): FightEnd {
    const { table } = field;
    const { encounters, seed } = this.setup;
    table.state.restore((table.start = table.state.complete(table.start)));
    table.onWeapon = noteWeapon;
    table.dice.source = seededStream(seed, 2 * number);
    table.state.onEffect = (touch): void => void (touch.spent !== 0 && spent?.push(touch));
    const pick = seededStream(seed, 2 * number + 1);
    const [fallen, party, stages] = [new Set<Combatant>(), new Set<Combatant>(), [] as Ending[]];
    let [ending, rounds]: [Ending, number] = ['draw', 0];
    for (const [at, each] of fights.entries()) {
      const fought = each.fight(pick, fallen);
      stages.push((ending = fought.ending));
      rounds += fought.rounds;
      for (const member of fought.lineup.teams.party.members) party.add(member);
      if (!isWon(ending) || at === fights.length - 1) break;
      each.recover(fought.lineup);
    }
    const members = [...party].map((member) => ({
      name: member.name,
      isHero: encounters.some(({ heroes }) => heroes.includes(member.name)),
      isDown: fallen.has(member) || !member.stands,
      isDead: member.isDead,
      healthLost: 1 - member.health,
    }));
    return { ending, rounds, members, stages };
  }
}
