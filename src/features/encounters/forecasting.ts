// A forecast as a GM asks for it, run in slices so that the editor stays quick and it can be stopped.
import { secureSource } from '../../dice/source';
import { hasCopies } from '../../forecast/encounter';
import { Tables } from '../../forecast/held/tables';
import { Study, USUAL_FIGHTS, type StudyResult, type WhatIf } from '../../forecast/study';
import { nearest } from '../../record/names';
import { singulars } from '../../record/prose';
import { didYouMean } from '../../rules/contract/fields';
import { Refusal, unlessRefused } from '../../rules/contract/plan';
import { GameState } from '../../state/game-state';
import type { Campaign } from '../../workspace/campaign';
import { nextTick } from '../../workspace/next-tick';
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

const [SLICE_MS, IDLE_SLICE_MS, REPORT_MS] = [12, 6, 150];
/** Fewer would show only noise. */
const FIRST_FIGHTS = 5;
const HEAD_START = 20;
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

const headStarts = new WeakMap<GameState, Map<string, Forecasting>>();

export class Forecasting {
  private constructor(
    private readonly study: Study,
    private readonly tables: Tables,
  ) {}

  /** It goes on from a head start, if this very forecast has had one. */
  static of(campaign: Campaign, ask: ForecastAsk): Forecasting | { readonly error: string } {
    const [waiting, key] = [headStarts.get(campaign.game), JSON.stringify(ask)];
    const begun = waiting?.get(key);
    if (begun && waiting?.delete(key)) return begun;
    const tables = keptTables.get(campaign.game)?.deref() ?? new Tables();
    keptTables.set(campaign.game, new WeakRef(tables));
    return orError(() => new Forecasting(studyOf(campaign, ask, tables), tables));
  }

  /** Plays an encounter's first few fights, which are the slow ones, before anyone has asked. */
  static async giveHeadStart(
    campaign: Campaign,
    name: string,
    isCancelled: () => boolean,
  ): Promise<void> {
    const [{ game }, ask] = [campaign, { encounters: [name] }];
    const forecasting = Forecasting.of(campaign, ask);
    if ('error' in forecasting) return;
    const { study, tables } = forecasting;
    const waiting = headStarts.get(game) ?? new Map<string, Forecasting>();
    const key = JSON.stringify(ask);
    headStarts.set(game, waiting.set(key, forecasting));
    while (study.leastFights < HEAD_START && waiting.has(key) && !isCancelled()) {
      if (forecasting.slice(IDLE_SLICE_MS) !== false) waiting.delete(key);
      await nextTick();
    }
    if (waiting.has(key)) tables.rest();
  }

  /** A run that is cancelled gives the fights that it has played. */
  async run({ onProgress, isCancelled }: Watcher = {}): Promise<
    StudyResult | { readonly error: string }
  > {
    // Nothing waits on a caller who does not watch.
    const sliceMs = (onProgress ?? isCancelled) ? SLICE_MS : Infinity;
    for (let report = 0; ; await nextTick()) {
      if (onProgress && performance.now() >= report && this.study.leastFights >= FIRST_FIGHTS) {
        onProgress(this.study.result);
        report = performance.now() + REPORT_MS;
      }
      const isOver = isCancelled?.() === true || this.slice(sliceMs);
      if (isOver === false) continue;
      this.tables.rest();
      return isOver === true ? this.study.result : isOver;
    }
  }

  /** Returns whether all is done. */
  private slice(ms: number): boolean | { readonly error: string } {
    return orError(() => this.study.playUntil(performance.now() + ms));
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
