// A forecast's charts. Each gives its figures as text too, so that colour is never the only sign.
import type { JSX } from 'preact';
import type { Column } from '../../protocol';
import { endingsOf, marginText, roundBars, share } from '../../views/forecast-text';

const percent = (chance: number): string => `${100 * Math.min(1, Math.max(0, chance))}%`;

/** A chance as a bar, with a whisker for its margin of error. */
export function ChanceBar({
  chance,
  margin,
  tone = 'bad',
}: {
  chance: number;
  margin: number;
  tone?: 'good' | 'bad';
}): JSX.Element {
  const [from, to] = [Math.max(0, chance - margin), Math.min(1, chance + margin)];
  return (
    <span class="chance">
      <span>
        {share(chance)} <span class="quiet">{marginText(margin)}</span>
      </span>
      <span class="track" aria-hidden="true">
        <span class={`fill ${tone}`} style={{ width: percent(chance) }} />
        <span class="whisker" style={{ left: percent(from), width: percent(to - from) }} />
      </span>
    </span>
  );
}

export function EndingsChart({ column }: { column: Column }): JSX.Element {
  const endings = endingsOf(column).map((each) => ({
    ...each,
    look: `ending ${each.ending.replace(' ', '-')}`,
  }));
  return (
    <div>
      <div class="endings" aria-hidden="true">
        {endings.map(({ look, chance }) => (
          <span key={look} class={look} style={{ width: percent(chance) }} />
        ))}
      </div>
      <ul class="legend">
        {endings.map(({ look, label, chance }) => (
          <li key={look}>
            <span class={look} /> {label} {share(chance)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function RoundsChart({ column }: { column: Column }): JSX.Element {
  const bars = roundBars(column);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  return (
    <ol class="rounds" aria-label="The chance of each number of rounds">
      {bars.map(({ label, chance }) => (
        <li key={label} aria-label={`${label} rounds: ${share(chance)}`}>
          <span class="plot">
            <span class="quiet">{chance < 0.005 ? '' : `${Math.round(100 * chance)}%`}</span>
            <span class="column" style={{ height: percent((0.78 * chance) / tallest) }} />
          </span>
          {label}
        </li>
      ))}
    </ol>
  );
}
