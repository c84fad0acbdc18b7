import type { ForecastAsk, NoteView } from '../features';
import { forecastText, oneLine, sampleText } from '../views/forecast-text';
import { Failure, openTarget, shown, viewsOf } from './target';

interface Options {
  readonly fights?: number;
  readonly seed?: number;
  readonly rested?: boolean;
  readonly then?: readonly string[];
  /** True where no creature is named. */
  readonly more?: readonly string[] | true;
  readonly fewer?: readonly string[] | true;
  readonly with?: readonly string[];
  readonly risk?: number;
  readonly riskOf?: 'death' | 'defeat';
  readonly vary?: string;
  readonly sample?: number;
  readonly json?: boolean;
}

function askOf(name: string, options: Options): ForecastAsk {
  const { fights, seed, rested, then = [], more, fewer, risk, riskOf, vary, sample } = options;
  if (risk === undefined && (riskOf ?? vary) !== undefined)
    throw new Failure('--risk-of and --vary go with --risk.', 2);
  if ((fights ?? 1) < 1 || (sample ?? 1) < 1) throw new Failure('Fights count from 1.', 2);
  const changes = (
    creatures: Options['more'] = [],
    by: number,
  ): { creature: string; by: number }[] =>
    (creatures === true ? [''] : creatures).map((creature) => ({ creature, by }));
  const whatIfs = [
    ...changes(fewer, -1),
    ...changes(more, 1),
    ...(options.with ?? []).map((rules) => ({ rules })),
  ];
  if (sample !== undefined && (whatIfs.length > 1 || risk !== undefined))
    throw new Failure(
      '--sample shows one fight, so it takes one what-if at most, and no --risk.',
      2,
    );
  return {
    encounters: [name, ...then],
    fights: fights ?? sample,
    seed,
    rested,
    whatIfs,
    risk: risk === undefined ? undefined : { chance: risk, of: riskOf, creature: vary },
  };
}

/** The one campaign that has the encounter, or else the likeliest to explain why none has. */
function homeOf(views: ReadonlyMap<string, NoteView>, name: string): NoteView {
  const homes = [...views].filter(([, view]) => view.hasEncounter(name));
  if (homes.length > 1) {
    const places = homes.map(([path]) => shown(path) || '.').join(', ');
    throw new Failure(
      `Each of these has such an encounter: ${places}. Give one of them as the PATH.`,
      1,
    );
  }
  const all = [...views.values()];
  const view = homes[0]?.[1] ?? all.find((each) => each.encounters().length > 0) ?? all[0];
  if (!view) throw new Failure(`No encounter is named "${name}": there are no notes here.`, 1);
  return view;
}

function sure<Answer extends object>(answer: Answer | { readonly error: string }): Answer {
  if ('error' in answer) throw new Failure(answer.error, 1);
  return answer;
}

export async function forecast(name: string, given: string, options: Options): Promise<void> {
  const ask = askOf(name, options);
  const forecasting = sure(
    homeOf(await viewsOf(await openTarget(given)), name).forecastFights(ask),
  );
  const { stderr } = process;
  const show = (text: string): void =>
    void stderr.write(`\r\x1b[K${text.slice(0, stderr.columns - 1)}`);
  const result = sure(
    await forecasting.run(
      stderr.isTTY
        ? {
            onProgress: ({ progress, columns: [first] }) =>
              show(`${Math.floor(progress * 100)}% done. ${first ? oneLine(first) : ''}`),
          }
        : {},
    ),
  );
  if (stderr.isTTY) show('');
  const { sample, json } = options;
  const [first, ...whatIfs] = result.columns;
  const lines =
    sample === undefined ? undefined : sure(forecasting.sample(sample, whatIfs.length)).lines;
  if (json) {
    const more = {
      whatIfs: whatIfs.length > 0 ? whatIfs : undefined,
      risk: result.risk,
      sample: lines,
    };
    console.log(JSON.stringify({ ...first, label: undefined, ...more }));
  } else console.log(lines ? sampleText(lines) : forecastText(result));
}
