// Forecasts of encounters. One runs at a time, in slices between the editor's other requests.
import type { ForecastAsk, Forecasting, NoteView, StudyResult } from '../features';
import type { ForecastReply } from '../protocol';
import { oneLine } from '../views/forecast-text';
import { answer, notify, tell, type Context, type Handlers } from './context';
import type { HeadStarts } from './head-starts';
import { pathOf } from './paths';

/** The line that stands on each encounter that has been forecast. */
export class LastResults {
  private readonly lines = new Map<
    string,
    { readonly line: string; readonly state: WeakRef<object> }
  >();

  of(view: NoteView, name: string): string | undefined {
    const { line, state } = this.lines.get(`${view.home}\n${name}`) ?? {};
    return line && (state?.deref() === view.state ? line : `${line} (before the last change)`);
  }

  set(view: NoteView, { columns: [first] }: StudyResult, { rested }: ForecastAsk): void {
    if (first?.encounters.length !== 1) return;
    const line = `${oneLine(first)}${rested ? ', rested' : ''}`;
    this.lines.set(`${view.home}\n${first.name}`, { line, state: new WeakRef(view.state) });
  }
}

interface Run {
  readonly id: number | undefined;
  isCancelled: boolean;
  forecasting?: Forecasting;
  earlier?: Forecasting;
}

export function serveForecasts(
  context: Context,
  results: LastResults,
  headStarts: HeadStarts,
): Pick<Handlers, 'rollbook.forecast'> {
  const { connection, notes, client } = context;
  let latest: Run | undefined;

  function begin(id?: number): Run {
    headStarts.stop();
    if (latest) latest.isCancelled = true;
    // The last one is kept until this one has taken over what it held.
    return (latest = { id, isCancelled: false, earlier: latest?.forecasting });
  }

  async function forecast(
    run: Run,
    uri: string,
    ask: ForecastAsk,
    onProgress: (result: StudyResult) => void,
  ): Promise<ForecastReply> {
    const view = await notes.workspace.view(pathOf(uri));
    const forecasting = view.forecastFights(ask);
    if ('error' in forecasting) return forecasting;
    [run.forecasting, run.earlier] = [forecasting, undefined];
    const reply = await forecasting.run({ onProgress, isCancelled: () => run.isCancelled });
    if ('error' in reply || reply.progress < 1) return reply;
    results.set(view, reply, ask);
    if (client.capabilities.workspace?.codeLens?.refreshSupport)
      connection.sendRequest('workspace/codeLens/refresh').catch(() => undefined);
    return reply;
  }

  answer(context, 'rollbook/forecast', ({ uri, id, ask }) =>
    forecast(begin(id), uri, ask, (result) =>
      notify(context, 'rollbook/forecastProgress', { id, result }),
    ),
  );
  answer(context, 'rollbook/cancelForecast', ({ id }) => {
    if (latest?.id === id) latest.isCancelled = true;
    return Promise.resolve(null);
  });
  answer(context, 'rollbook/forecastChoices', async ({ uri, encounters }) =>
    (await notes.workspace.view(pathOf(uri))).forecastChoices(encounters),
  );
  answer(context, 'rollbook/sampleFight', ({ id, fight, column }) =>
    Promise.resolve(
      (latest?.id === id ? latest.forecasting?.sample(fight, column) : undefined) ?? {
        error: 'That forecast is no longer kept. Run it again.',
      },
    ),
  );

  return {
    async 'rollbook.forecast'({ uri, name }): Promise<ForecastReply | null> {
      if (client.isRollbook) {
        notify(context, 'rollbook/showForecast', { uri, name });
        return null;
      }
      const run = begin();
      const bar = await connection.window.createWorkDoneProgress();
      bar.begin(`Forecast of ${name}`, 0, undefined, true);
      bar.token.onCancellationRequested(() => (run.isCancelled = true));
      const reply = await forecast(
        run,
        uri,
        { encounters: [name] },
        ({ progress, columns: [first] }) =>
          first ? bar.report(Math.floor(100 * progress), oneLine(first)) : undefined,
      ).finally(() => bar.done());
      const [first] = 'error' in reply ? [] : reply.columns;
      if ('error' in reply) tell(context, 'warning', reply.error);
      else if (first?.fights)
        tell(context, 'info', `${first.name}, after ${first.fights} fights: ${oneLine(first)}`);
      return reply;
    },
  };
}
