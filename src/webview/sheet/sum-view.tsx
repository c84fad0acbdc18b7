import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { BuildValue, SheetRow } from '../../protocol';
import { ValueFields } from './build-view';
import { useDesk } from './desk';

const MARGIN = 8;

/** Under its row, or above it when there is more room there, and never off the side. */
function place(card: HTMLElement): void {
  const row = card.parentElement?.querySelector('.face')?.getBoundingClientRect();
  if (!row) return;
  const { clientWidth, clientHeight } = document.documentElement;
  const { offsetWidth, offsetHeight } = card;
  const isAbove = row.bottom + offsetHeight > clientHeight && row.top > offsetHeight;
  const left = Math.max(MARGIN, Math.min(row.left, clientWidth - offsetWidth - MARGIN));
  card.style.left = `${left}px`;
  card.style.top = `${window.scrollY + (isAbove ? row.top - offsetHeight - 2 : row.bottom + 2)}px`;
}

interface Sum {
  readonly id: string;
  readonly row: SheetRow;
  readonly values: readonly BuildValue[];
}

/** Each term with its reason, and the block's values behind them. It floats, so no row moves. */
export function SumView({ id, row, values }: Sum): VNode {
  const { sheet, plays } = useDesk();
  const [isOpen, setOpen] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isOpen && card.current) place(card.current);
  });
  return (
    <div
      id={id}
      ref={card}
      class="sum"
      popover="auto"
      role="group"
      aria-label={`${row.label} in detail`}
      onToggle={({ currentTarget }) => setOpen(currentTarget.matches(':popover-open'))}
    >
      {isOpen && (
        <div class="card">
          <h3>
            {row.label} <span class="quiet">{row.value}</span>
          </h3>
          {row.parts?.length === 0 && <p class="quiet">Nothing adds to it.</p>}
          {row.parts?.[0] && (
            <dl class="parts">
              {row.parts.map(({ amount, label, reason }) => (
                <>
                  <dt>{amount}</dt>
                  <dd>
                    {label} <span class="quiet">{reason}</span>
                  </dd>
                </>
              ))}
            </dl>
          )}
          {values.length > 0 && (
            <div class="written">
              <p class="note">In the block, before any changes from play</p>
              <ValueFields name={sheet.name} plays={plays} values={values} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
