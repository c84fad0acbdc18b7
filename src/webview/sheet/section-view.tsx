import type { VNode } from 'preact';
import type { SheetRow, SheetSection } from '../../protocol';
import { Fold } from './fold';
import { RowView } from './row-view';

function lookOf({ layout, rows }: SheetSection): string {
  const isName = ({ value, note, control, buttons }: SheetRow): boolean =>
    !value && !note && !control && !buttons;
  if (rows.every(({ glance }) => glance === 'pool')) return 'list pools';
  if (rows.some(({ glance }) => glance === 'health')) return 'list health';
  return rows.every(isName) ? 'names' : layout;
}

export function SectionView({ section }: { section: SheetSection }): VNode {
  const { title, folded, rows } = section;
  // A feat may be taken twice, so a label alone is no key.
  const keyOf = ({ label }: SheetRow, at: number): string =>
    `${rows.slice(0, at).filter((row) => row.label === label).length} ${label}`;
  return (
    <Fold title={title} look={lookOf(section)} folded={folded} count={rows.length}>
      <ul class="rows">
        {rows.map((row, at) => (
          <RowView key={keyOf(row, at)} row={row} />
        ))}
      </ul>
    </Fold>
  );
}
