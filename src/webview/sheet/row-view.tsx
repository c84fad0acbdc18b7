import type { VNode } from 'preact';
import type { Part, SheetRow } from '../../protocol';
import { GaugeView } from '../gauge-view';

/** A row with a sum behind it opens, by click or key, to show each term and its reason. */
export function RowView({ row }: { row: SheetRow }): VNode {
  const face = (
    <>
      <span class="label">{row.label}</span>
      {row.note && <span class="note">{row.note}</span>}
      {row.gauge && <GaugeView gauge={row.gauge} label={row.label} />}
      <span class="value">{row.value}</span>
    </>
  );
  return (
    <li class="row" aria-label={row.label}>
      {row.parts?.length ? (
        <details>
          <summary class="face" title={row.parts.map(termOf).join('  ')}>
            {face}
          </summary>
          <PartsView parts={row.parts} />
        </details>
      ) : (
        <div class="face">{face}</div>
      )}
    </li>
  );
}

function termOf({ amount, label }: Part): string {
  return `${amount} ${label}`;
}

function PartsView({ parts }: { parts: readonly Part[] }): VNode {
  return (
    <dl class="parts">
      {parts.map(({ amount, label, reason }) => (
        <>
          <dt>
            <b>{amount}</b> {label}
          </dt>
          <dd>{reason}</dd>
        </>
      ))}
    </dl>
  );
}
