import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { remember, remembered } from './host';

interface Folding {
  readonly title: string;
  readonly look: string;
  readonly folded?: boolean;
  /** Shown while it is folded. */
  readonly count: number;
  readonly children: ComponentChildren;
}

/** A titled part of the sheet that stays as the GM left it, open or folded. */
export function Fold({ title, look, folded = false, count, children }: Folding): VNode {
  const [open, setOpen] = useState(remembered().open?.[title] ?? !folded);
  const toggled = (now: boolean): void => {
    if (now === open) return;
    remember({ open: { ...remembered().open, [title]: now } });
    setOpen(now);
  };
  return (
    <section class={look} aria-label={title}>
      <details open={open} onToggle={({ currentTarget }) => toggled(currentTarget.open)}>
        <summary>
          <h2>{title}</h2>
          {!open && <span class="quiet">{count}</span>}
        </summary>
        {children}
      </details>
    </section>
  );
}
