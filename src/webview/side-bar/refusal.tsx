import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { play } from './host';

/** Plays a request, and says whether it was played. */
export type Ask = (request: string) => Promise<boolean>;

/** A way to play, and the refusal of its last request, to draw beside the button that asked. */
export function useAsking(): [Ask, VNode | null] {
  const [refusal, setRefusal] = useState<string>();
  const ask: Ask = async (request) => {
    setRefusal(undefined);
    const reply = await play(request);
    if ('error' in reply) setRefusal(reply.error);
    return !('error' in reply);
  };
  if (refusal === undefined) return [ask, null];
  return [
    ask,
    <div class="problem refusal" ref={bringIntoView}>
      <p role="alert">{refusal}</p>
      <button aria-label="Dismiss" title="Dismiss" onClick={() => setRefusal(undefined)}>
        ×
      </button>
    </div>,
  ];
}

function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The field is emptied at once, so a second Enter cannot play it twice. A refusal puts it back. */
export async function askFromField(
  field: HTMLInputElement | null,
  ask: Ask,
  requestFor: (typed: string) => string,
): Promise<void> {
  if (!field) return;
  const typed = field.value.trim();
  if (typed === '') return field.focus();
  field.value = '';
  if (!(await ask(requestFor(typed))) && field.value === '') field.value = typed;
}
