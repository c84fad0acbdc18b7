import type { VNode } from 'preact';
import type { Figure, SheetRow } from '../../protocol';
import { GaugeView } from '../gauge-view';
import { walkRows } from './arrow-keys';
import { Health, Name, Plight, rowsOf } from './figure';
import { useAsking, type Ask } from './refusal';

export function PartyView({ party }: { party: readonly Figure[] }): VNode {
  if (party.length === 0) {
    return (
      <p class="hint quiet">
        Nobody is in the party yet. <a href="command:rollbook.newCharacter">Add a character</a>.
      </p>
    );
  }
  const labels = party.flatMap(({ rows }) => rows.map(({ label }) => label));
  return (
    <ul class="rows" onKeyDown={walkRows}>
      {party.map((figure) => (
        <Member key={figure.name} figure={figure} labels={labels} />
      ))}
    </ul>
  );
}

function Member({ figure, labels }: { figure: Figure; labels: readonly string[] }): VNode {
  const [ask, refusal] = useAsking();
  const { name } = figure;
  const stats = (rows: readonly SheetRow[]): VNode[] =>
    rows.map((row) => <Stat key={row.label} name={name} row={row} ask={ask} />);
  // Each sheet lists trained skills first, but here the eye runs down the party.
  const senses = rowsOf(figure, 'sense').sort((a, b) => a.label.localeCompare(b.label));
  const defences = rowsOf(figure, 'defence').sort(
    (a, b) => labels.indexOf(a.label) - labels.indexOf(b.label),
  );
  const pools = rowsOf(figure, 'pool');
  return (
    <li class="member" aria-label={name}>
      <div class="line">
        <Name name={name} />
        {rowsOf(figure, 'health').map((row) => (
          <Health key={row.label} row={row} />
        ))}
      </div>
      <div class="stats">
        {stats(defences)}
        {stats(senses)}
        {pools.length > 0 && (
          <span style={{ display: 'flex', flexWrap: 'wrap' }}>
            <span
              class="stat"
              role="img"
              aria-label="Uses and re-rolls left"
              title="Uses and re-rolls left"
            >
              ↻
            </span>
            {stats(pools)}
          </span>
        )}
      </div>
      <Plight figure={figure} />
      {refusal}
    </li>
  );
}

function Stat({ name, row, ask }: { name: string; row: SheetRow; ask: Ask }): VNode {
  const { label, value, note, gauge, parts = [] } = row;
  const request = row.control?.phrase;
  const why = parts.map((part) => `${part.amount} ${part.label}`).join(' ') || note;
  const face = (
    <>
      <span class="quiet">{label}</span>{' '}
      {gauge ? <GaugeView gauge={gauge} label={label} /> : <b>{value}</b>}
    </>
  );
  if (request === undefined) {
    return (
      <span class="stat" title={`${label} ${value}${why ? `: ${why}` : ''}`}>
        {face}
      </span>
    );
  }
  return (
    <button
      class="stat"
      aria-label={`Roll ${label} ${value} for ${name}`}
      title={`Roll ${label}${why ? `: ${why}` : ''}`}
      onClick={() => void ask(`${name}: ${request}`)}
    >
      {face}
    </button>
  );
}
