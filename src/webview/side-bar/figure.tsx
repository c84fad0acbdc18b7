// What a row of the party and a row of the fight both show of someone.
import type { ComponentChildren, VNode } from 'preact';
import type { Figure, SheetRow } from '../../protocol';
import { GaugeView } from '../gauge-view';
import { host } from './host';

export function rowsOf({ rows }: Figure, glance: SheetRow['glance']): SheetRow[] {
  return rows.filter((row) => row.glance === glance);
}

export function Name({ name }: { name: string }): VNode {
  return (
    <button
      class="name link"
      title={`Open the sheet of ${name}`}
      onClick={() => host.postMessage({ kind: 'showSheet', name })}
    >
      {name}
    </button>
  );
}

export function Health({ row }: { row: SheetRow }): VNode {
  const { label, value, brief, note, gauge } = row;
  return (
    <span class="health" title={`${label} ${value}${note ? ` (${note})` : ''}`}>
      <span>
        <span class={label === 'HP' || brief ? 'unseen' : 'quiet'}>{label} </span>
        {brief ?? value.replace(' of ', '/')}
      </span>
      {gauge && <GaugeView gauge={gauge} label={label} />}
    </span>
  );
}

/** Their conditions, or why nothing of them can be shown. */
export function Plight({
  figure: { error, conditions },
  children,
}: {
  figure: Figure;
  children?: ComponentChildren;
}): VNode | null {
  if (error !== undefined) return <p class="problem">{error}</p>;
  if (conditions.length === 0) return null;
  return (
    <ul class="chips" aria-label="Conditions">
      {conditions.map(({ name, left, isEnding }) => (
        <li key={name} class={isEnding ? 'chip condition ending' : 'chip'}>
          {isEnding && <span aria-hidden="true">⚠︎ </span>}
          {name}
          {left && <span class="quiet"> · {isEnding ? 'ends next round' : left}</span>}
        </li>
      ))}
      {children}
    </ul>
  );
}
