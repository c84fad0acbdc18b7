// A forecast with its what-ifs, worked out a step at a time so that the caller can show progress or stop.
import { grouped, signed } from '../record/prose';
import { Refusal } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import { hasCopies, MOST_CREATURES, mostOf, withFoes, type Encounter } from './encounter';
import { Forecaster, type FightForecast, type SampleFight, type Setup } from './forecaster';
import type { Figures } from './results';

export type WhatIf =
  /** So many more of a creature, or fewer. */
  | { readonly creature: string; readonly by: number }
  /** The same notes under other rules. */
  | { readonly rules: string; readonly game: GameState; readonly encounters: readonly Encounter[] };

interface Risk {
  readonly creature: string;
  readonly of: 'death' | 'defeat';
  readonly chance: number;
}

export interface Column extends FightForecast {
  /** How it differs from the first. */
  readonly label: string;
}

export interface RiskFound extends Risk {
  /** The most that stay within the risk. Absent until the search is over. */
  readonly count?: number;
  readonly tried: readonly {
    readonly count: number;
    readonly chance: number;
    readonly margin: number;
  }[];
}

export interface StudyResult {
  /** The encounter as it is written, and then each what-if. */
  readonly columns: readonly Column[];
  readonly risk?: RiskFound;
  /** From 0 to 1. */
  readonly progress: number;
}

export const [USUAL_FIGHTS, MOST_FIGHTS] = [2_000, 1_000_000];
/** A count is settled sooner once its risk is clearly on one side of the one that is sought. */
const LOOK_EVERY = 100;
/** A guess, for the progress bar. */
const USUAL_TRIES = 3;

function riskIn(
  { win, anyDeath, margins }: Figures,
  of: Risk['of'],
): { chance: number; margin: number } {
  return of === 'death'
    ? { chance: anyDeath, margin: margins.anyDeath }
    : { chance: 1 - win, margin: margins.win };
}

export class Study {
  private readonly columns: { readonly label: string; readonly forecaster: Forecaster }[];
  private readonly tried: RiskFound['tried'][number][] = [];
  private found: number | undefined;
  private played = 0;
  private isDone = false;
  private until = Infinity;
  private readonly steps = this.play();

  /** Throws a `Refusal`. */
  constructor(
    private readonly setup: Setup,
    private readonly fights: number,
    whatIfs: readonly WhatIf[] = [],
    private readonly risk?: Risk,
  ) {
    if (!Number.isInteger(fights) || fights < 1 || fights > MOST_FIGHTS)
      throw new Refusal(`A forecast plays from 1 to ${grouped(MOST_FIGHTS)} fights.`);
    const column = (label: string, changes: Partial<Setup> = {}): Study['columns'][number] => ({
      label,
      forecaster: new Forecaster({ ...setup, ...changes }),
    });
    this.columns = [
      column('As written'),
      ...whatIfs.map((each) =>
        'game' in each
          ? column(each.rules, each)
          : column(`${signed(each.by)} ${each.creature}`, {
              encounters: this.changed(each.creature, each),
            }),
      ),
    ];
    if (risk && !hasCopies(setup.game, risk.creature))
      throw new Refusal(`There is only one ${risk.creature}, so their number cannot be changed.`);
  }

  /** Plays on until about this time of `performance.now()`. Returns whether all is done. */
  playUntil(time: number): boolean {
    this.until = time;
    while (!this.steps.next().done) if (performance.now() >= time) return false;
    return (this.isDone = true);
  }

  /** How many the last column has played, which no other is behind. */
  get leastFights(): number {
    return this.columns.at(-1)?.forecaster.fights ?? 0;
  }

  get result(): StudyResult {
    const { columns, risk, tried, found, fights, played } = this;
    const all = fights * (columns.length + (risk ? USUAL_TRIES : 0));
    return {
      columns: columns.map(({ label, forecaster }) => ({ ...forecaster.forecast, label })),
      risk: risk && { ...risk, count: found, tried: tried.toSorted((a, b) => a.count - b.count) },
      progress: this.isDone ? 1 : Math.min(0.99, played / all),
    };
  }

  /** Throws a `Refusal` for a fight that has not been played. */
  sample(fight: number, column = 0): SampleFight {
    const { forecaster } = this.columns[column] ?? {};
    if (!forecaster || !Number.isInteger(fight) || fight < 1 || fight > forecaster.fights)
      throw new Refusal(
        `There is no fight ${fight}. They run from 1 to ${forecaster?.fights ?? 0}.`,
      );
    return forecaster.sample(fight);
  }

  /** Each step is one fight, or a part of one. */
  private *play(): Generator<void> {
    for (let fight = 0; fight < this.fights; fight++)
      for (const { forecaster } of this.columns) yield* this.fight(forecaster);
    if (this.risk) yield* this.search(this.risk);
  }

  private *fight(forecaster: Forecaster): Generator<void> {
    while (!forecaster.next(this.until)) yield;
    yield void this.played++;
  }

  /** The change is made in the last encounter that has the creature, or else in the last of all. */
  private changed(creature: string, change: { by: number } | { to: number }): Encounter[] {
    const { encounters, game } = this.setup;
    const at = encounters.findLastIndex(({ foes }) =>
      foes.some((each) => each.creature === creature),
    );
    return encounters.map((old, index) => {
      if (index !== (at < 0 ? encounters.length - 1 : at)) return old;
      if (at < 0 && 'by' in change && change.by < 0)
        throw new Refusal(`${old.name} has no ${creature} to take away.`);
      const encounter = withFoes(old, creature, change);
      const own = encounter.foes.filter((each) => each.creature === creature);
      const isTaken = [...old.heroes, ...old.allies.map((each) => each.creature)].includes(
        creature,
      );
      if (!hasCopies(game, creature) && (isTaken || sizeOf(own) > 1))
        throw new Refusal(`There is only one ${creature}.`);
      if (sizeOf([...encounter.foes, ...encounter.allies]) > MOST_CREATURES)
        throw new Refusal(`An encounter may hold ${MOST_CREATURES} creatures at most.`);
      return encounter;
    });
  }

  /** Doubles the number until the risk is passed, and then halves the gap. */
  private *search({ creature, of, chance }: Risk): Generator<void> {
    const others = this.changed(creature, { to: 0 }).map(({ foes, allies }) =>
      sizeOf([...foes, ...allies]),
    );
    const most = MOST_CREATURES - Math.max(...others);
    let [safe, unsafe] = [0, most + 1];
    while (unsafe - safe > 1) {
      const count = unsafe > most ? Math.min(most, Math.max(1, 2 * safe)) : (safe + unsafe) >> 1;
      const forecaster = new Forecaster({
        ...this.setup,
        encounters: this.changed(creature, { to: count }),
      });

      let risk = { chance, margin: 1 };
      while (forecaster.fights < this.fights && Math.abs(risk.chance - chance) < 2 * risk.margin) {
        yield* this.fight(forecaster);
        if (forecaster.fights % LOOK_EVERY === 0 || forecaster.fights === this.fights)
          risk = riskIn(forecaster.forecast, of);
      }
      this.tried.push({ count, ...risk });
      if (risk.chance <= chance) safe = count;
      else unsafe = count;
    }
    this.found = safe;
  }
}

function sizeOf(groups: Encounter['foes']): number {
  return groups.reduce((sum, { count }) => sum + Math.max(0, mostOf(count)), 0);
}
