import type { ComponentChildren, JSX } from 'preact';
import type { Column, ForecastAsk, FromForecast, ToForecast } from '../../protocol';
import {
  grouped,
  marginText,
  roundsText,
  share,
  unusedText,
  usedText,
} from '../../views/forecast-text';
import { EndingsChart, RoundsChart } from './charts';
import { Samples } from './samples';
import { Comparison, Day, Members, Risk } from './tables';
import { Setting, WhatIfs } from './what-ifs';

/** The last message of each kind. */
export type Shown = { readonly [Kind in ToForecast['kind']]?: Extract<ToForecast, { kind: Kind }> };

function Part({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Headline({ column }: { column: Column }): JSX.Element {
  const { win, anyDeath, margins } = column;
  const [rounds, roundsMargin] = roundsText(column).split(' ');
  const tiles = [
    ['Chance to win', share(win), marginText(margins.win)],
    ['Chance of a death', share(anyDeath), marginText(margins.anyDeath)],
    ['Rounds', rounds, roundsMargin],
  ];
  return (
    <dl class="headline">
      {tiles.map(([label, value, margin]) => (
        <div key={label}>
          <dt class="quiet">{label}</dt>
          <dd>
            <strong>{value}</strong> <span class="quiet">{margin}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Sentences({ items }: { items: readonly string[] }): JSX.Element {
  return (
    <ul class="sentences">
      {items.map((each) => (
        <li key={each}>{each}</li>
      ))}
    </ul>
  );
}

export function ForecastView({
  asked,
  result,
  sample,
  send,
}: Shown & { send: (message: FromForecast) => void }): JSX.Element | null {
  if (!asked) return null;
  const { ask, choices } = asked;
  const { reply, isRunning = true } = result ?? {};
  const study = reply && !('error' in reply) ? reply : undefined;
  const first = study?.columns[0]?.fights ? study.columns[0] : undefined;
  // A what-if keeps the dice, so that the first column stands still.
  const change = (changes: Partial<ForecastAsk>): void =>
    send({ kind: 'forecast', ask: { ...ask, seed: first?.seed, ...changes } });
  const played = first
    ? `${grouped(first.fights)} ${ask.encounters.length > 1 ? 'days' : 'fights'}, seed ${first.seed}. Margins are for 95% confidence.`
    : '';
  return (
    <main>
      <header>
        <h1>{first?.name ?? ask.encounters.join(', then ')}</h1>
        <Setting ask={ask} choices={choices} change={change} />
        <div class="controls">
          {isRunning && <progress aria-label="Progress" max={1} value={study?.progress} />}
          <button
            class="button"
            onClick={() => (isRunning ? send({ kind: 'cancel' }) : change({ seed: undefined }))}
          >
            {isRunning ? 'Cancel' : 'Run again'}
          </button>
          <span class="quiet status" role={isRunning ? undefined : 'status'}>
            {!isRunning && study && study.progress < 1 ? `Cancelled. ${played}` : played}
          </span>
        </div>
      </header>
      {reply && 'error' in reply && (
        <p class="problem" role="alert">
          {reply.error}
        </p>
      )}
      {first && (
        <>
          <Headline column={first} />
          <EndingsChart column={first} />
          {first.encounters.length > 1 && <Day column={first} />}
          <Part title="The party">
            <Members column={first} />
          </Part>
          <Part title="Rounds">
            <RoundsChart column={first} />
          </Part>
        </>
      )}
      <Part title="What if">
        <WhatIfs ask={ask} choices={choices} change={change} />
        {first && study && study.columns.length > 1 && <Comparison columns={study.columns} />}
        {study?.risk && <Risk risk={study.risk} />}
      </Part>
      {first && study && (
        <>
          <Part title="Read a fight">
            <Samples
              columns={study.columns}
              sample={sample}
              read={(column, fight) => send({ kind: 'sample', column, fight })}
            />
          </Part>
          <Part title="Assumptions">
            <Sentences items={first.assumptions} />
          </Part>
          <Part title="Used">
            <Sentences items={first.used.map(usedText)} />
          </Part>
          {first.unused.length > 0 && (
            <Part title="Not used">
              <Sentences items={first.unused.map((each) => `${each.name}: ${unusedText(each)}`)} />
            </Part>
          )}
        </>
      )}
    </main>
  );
}
