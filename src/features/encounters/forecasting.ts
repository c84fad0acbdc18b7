// A forecast as a GM asks for it, run in slices so that the editor stays quick and it can be stopped.
import { secureSource } from '../../dice/source';
import { hasCopies } from '../../forecast/encounter';
import { Tables } from '../../forecast/held/tables';
import { Study, USUAL_FIGHTS, type StudyResult, type WhatIf } from '../../forecast/study';
import { singulars } from '../../play/several';
import { nearest } from '../../record/names';
import { didYouMean } from '../../rules/contract/fields';
import { Refusal, unlessRefused } from '../../rules/contract/plan';
import { GameState } from '../../state/game-state';
import type { Campaign } from '../../workspace/campaign';
import { printLine } from '../edits/playing';
import { encounterNamed, encounterNames } from './encounters';
import { settingsUnder } from './other-rules';

/** A creature that is left out is the first foe who has copies. */
export interface ForecastAsk {
  /** Several make a day. */
  readonly encounters: readonly string[];
  readonly fights?: number;
  readonly seed?: number;
  readonly rested?: boolean;
  /** Each of these is compared with the encounter as it is written. */
  readonly whatIfs?: readonly (
    { readonly creature?: string; readonly by: number } | { readonly rules: string }
  )[];
  readonly risk?: {
    readonly creature?: string;
    readonly of?: 'death' | 'defeat';
    readonly chance: number;
  };
}

export interface ForecastChoices {
  readonly encounters: readonly string[];
  /** Those whose number can be changed. */
  readonly foes: readonly string[];
  readonly options: readonly string[];
}

interface Watcher {
  /** Told of the first estimate, and then of each later one a few times a second. */
  readonly onProgress?: (result: StudyResult) => void;
  readonly isCancelled?: () => boolean;
}

const SLICE_MS = 12;
const [FIRST_REPORT_MS, REPORT_MS] = [50, 150];
/** Fewer would show only noise. */
const FIRST_FIGHTS = 5;
const MOST_WHAT_IFS = 8;
const MOST_ENCOUNTERS = 20;

export function choicesFor(campaign: Campaign, names: readonly string[]): ForecastChoices {
  const { game, settings } = campaign;
  const foes = names.flatMap(
    (name) => unlessRefused(() => encounterNamed(campaign, name, game).foes) ?? [],
  );
  const systems = [
    settings.system,
    ...game.party().flatMap((name) => game.sound(name)?.system ?? []),
  ];
  return {
    encounters: encounterNames(campaign),
    foes: [...new Set(foes.map(({ creature }) => creature))].filter((name) =>
      hasCopies(game, name),
    ),
    options: [...new Set(systems.flatMap(({ options }) => options))],
  };
}

function studyOf(campaign: Campaign, ask: ForecastAsk, tables: Tables): Study {
  const { encounters: names, whatIfs = [], risk, rested = false } = ask;
  if (names.length === 0 || names.length > MOST_ENCOUNTERS)
    throw new Refusal(`A forecast takes from 1 to ${MOST_ENCOUNTERS} encounters.`);
  if (whatIfs.length > MOST_WHAT_IFS)
    throw new Refusal(`A forecast compares ${MOST_WHAT_IFS} what-ifs at most.`);
  if (risk && !(risk.chance > 0 && risk.chance < 1))
    throw new Refusal('A risk lies between 0% and 100%.');
  // The GM may go on typing, and every fight must meet the same characters.
  const { roster: live, settings: usual, ledger, planner } = campaign.game.parts;
  const roster = live.copy();
  const under = (
    settings: typeof usual,
  ): Pick<Extract<WhatIf, { rules: string }>, 'game' | 'encounters'> => {
    const game = new GameState(roster, settings, ledger.fork(), planner);
    return { game, encounters: names.map((name) => encounterNamed(campaign, name, game)) };
  };
  const { game, encounters } = under(usual);
  const creatureOf = (typed = ''): string => {
    const foes = encounters.flatMap((each) => each.foes.map(({ creature }) => creature));
    if (typed === '') return foes.find((name) => hasCopies(game, name)) ?? foes[0] ?? '';
    const found = [typed, ...singulars(typed)].map((each) => game.find(each)).find(Boolean);
    if (found !== undefined) return found;
    throw new Refusal(`Nobody is named "${typed}".${didYouMean(nearest(typed, game.names()))}`);
  };
  return new Study(
    { game, encounters, tables, isRested: rested, seed: ask.seed ?? secureSource()(1, 999_999) },
    ask.fights ?? USUAL_FIGHTS,
    whatIfs.map((each) =>
      'rules' in each
        ? { rules: each.rules, ...under(settingsUnder(campaign, each.rules)) }
        : { creature: creatureOf(each.creature), by: each.by },
    ),
    risk && { creature: creatureOf(risk.creature), of: risk.of ?? 'death', chance: risk.chance },
  );
}

function orError<Result>(work: () => Result): Result | { readonly error: string } {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return { error: error.message };
    throw error;
  }
}

/** A what-if starts from all that the last forecast held, while the notes are the same and someone keeps that one. */
const keptTables = new WeakMap<GameState, WeakRef<Tables>>();

export class Forecasting {
  private constructor(
    private readonly study: Study,
    private readonly tables: Tables,
  ) {}

  static of(campaign: Campaign, ask: ForecastAsk): Forecasting | { readonly error: string } {
    const tables = keptTables.get(campaign.game)?.deref() ?? new Tables();
    keptTables.set(campaign.game, new WeakRef(tables));
    return orError(() => new Forecasting(studyOf(campaign, ask, tables), tables));
  }

  /** A run that is cancelled gives the fights that it has played. */
  async run(watcher: Watcher = {}): Promise<StudyResult | { readonly error: string }> {
    const steps = this.study.steps();
    let report = performance.now() + FIRST_REPORT_MS;
    while (!watcher.isCancelled?.()) {
      const pause = performance.now() + SLICE_MS;
      const isDone = orError(() => {
        while (!steps.next().done) if (performance.now() >= pause) return false;
        return true;
      });
      if (isDone === true) break;
      if (isDone !== false) return isDone;
      if (
        watcher.onProgress &&
        performance.now() >= report &&
        this.study.leastFights >= FIRST_FIGHTS
      ) {
        watcher.onProgress(this.study.result);
        report = performance.now() + REPORT_MS;
      }
      // Nothing waits on a caller who does not watch.
      if (watcher.onProgress ?? watcher.isCancelled)
        await new Promise((resume) => setTimeout(resume));
    }
    this.tables.rest();
    return this.study.result;
  }

  /** One of its fights, as the lines of a roll block. */
  sample(
    fight: number,
    column = 0,
  ): { readonly lines: readonly string[] } | { readonly error: string } {
    return orError(() => ({
      lines: this.study.sample(fight, column).lines.map((line) => printLine(line, 0)),
    }));
  }
}
