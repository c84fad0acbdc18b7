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
  return (
    <ul class="rows" onKeyDown={walkRows}>
      {party.map((figure) => (
        <Member key={figure.name} figure={figure} />
      ))}
    </ul>
  );
}

function Member({ figure }: { figure: Figure }): VNode {
  const [ask, refusal] = useAsking();
  const { name } = figure;
  const stats = (glance: SheetRow['glance']): VNode[] =>
    rowsOf(figure, glance).map((row) => <Stat key={row.label} name={name} row={row} ask={ask} />);
  return (
    <li class="member" aria-label={name}>
      <div class="line">
        <Name name={name} />
        {rowsOf(figure, 'health').map((row) => (
          <Health key={row.label} row={row} />
        ))}
      </div>
      <div class="stats">
        {stats('defence')}
        {stats('sense')}
        {stats('pool')}
      </div>
      <Plight figure={figure} />
      {refusal}
    </li>
  );
}

function Stat({ name, row, ask }: { name: string; row: SheetRow; ask: Ask }): VNode {
  const { label, value, note, gauge, parts = [], request } = row;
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
