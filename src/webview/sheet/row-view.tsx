import type { VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { SheetRow } from '../../protocol';
import { GaugeView } from '../gauge-view';
import { aim } from './aim';
import { ButtonsView } from './buttons-view';
import { useDesk } from './desk';
import { SumView } from './sum-view';

/** A row rolls if it can, with its sum one button further on. Any other row opens its sum. */
export function RowView({ row }: { row: SheetRow }): VNode {
  const desk = useDesk();
  const { sheet, build, plays } = desk;
  const { label, value, note, gauge, control, parts } = row;
  const id = useId();
  // A pool may share its name with the ability that fills it, but is not written in the block.
  const values = row.glance === 'pool' ? [] : build.filter((each) => each.row === label);
  const opens = parts !== undefined || values.length > 0;
  const sum = parts?.map((part) => `${part.amount} ${part.label}`).join('  ');
  const spoken = [`${label} ${value}`.trim(), note].filter(Boolean).join(', ');
  const more = parts ? 'Explain' : 'Edit';
  const aimed = control && aim(control, desk);
  const face = (
    <>
      <span class="label">{label}</span>{' '}
      {value ? (
        <span class="value">{value}</span>
      ) : (
        control && (
          <span class="value" aria-hidden="true">
            ▸
          </span>
        )
      )}{' '}
      {note && <span class="note">{note}</span>}
    </>
  );
  return (
    <li class="row" aria-label={label}>
      {aimed ? (
        <button
          class="face rolls"
          aria-label={`${/^cast /.test(aimed.phrase) ? 'Cast' : 'Roll'} ${spoken}`}
          title={[`${sheet.name}: ${aimed.phrase}`, sum].filter(Boolean).join('\n')}
          onClick={() => void plays.play(sheet.name, aimed)}
        >
          {face}
        </button>
      ) : opens ? (
        <button class="face opens" aria-label={`${more} ${spoken}`} title={sum} popovertarget={id}>
          {face}
        </button>
      ) : (
        <div class="face">{face}</div>
      )}
      {aimed && opens && (
        <button class="icon more" aria-label={`${more} ${label}`} title={more} popovertarget={id}>
          {parts ? 'Σ' : '…'}
        </button>
      )}
      {opens && <SumView id={id} row={row} values={values} />}
      {gauge && <GaugeView gauge={gauge} label={label} />}
      <ButtonsView row={row} />
    </li>
  );
}
