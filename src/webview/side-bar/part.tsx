import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { host } from './host';

interface Props {
  readonly title: string;
  /** Stays in view when the part is folded. */
  readonly summary?: string;
  readonly children: ComponentChildren;
}

/** One of the side bar's folding parts. */
export function Part({ title, summary, children }: Props): VNode {
  const folded = (): readonly string[] => host.getState()?.folded ?? [];
  const [isOpen, setOpen] = useState(!folded().includes(title));
  const toggle = (): void => {
    const others = folded().filter((other) => other !== title);
    host.setState({ folded: isOpen ? [...others, title] : others });
    setOpen(!isOpen);
  };
  return (
    <section class={`part ${title.toLowerCase()} ${isOpen ? 'open' : 'folded'}`} aria-label={title}>
      <h2>
        <button aria-expanded={isOpen} onClick={toggle}>
          <span class="title">{title}</span> <span class="summary quiet">{summary}</span>
        </button>
      </h2>
      {isOpen && children}
    </section>
  );
}
