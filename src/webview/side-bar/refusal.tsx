import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { asShown } from '../overruling';
import { send, type Asking } from './host';

/** A question to put before playing, and the name of the button that goes ahead. */
export interface Doubt {
  readonly question: string | undefined;
  readonly answer: string;
}

/** Plays a request, and says whether it was played. */
export type Ask = (request: string | Asking, doubt?: Doubt) => Promise<boolean>;

interface Notice {
  readonly text: string;
  readonly overrule?: { readonly label: string; readonly request: string };
}

/** The side bar shows one refusal at most. */
let dismissShown: (() => void) | undefined;
const unanswered = new Set<string>();

/** Once play has moved on, a refusal is stale, and the same request is a new one. */
export function tableChanged(): void {
  dismissRefusal();
  unanswered.clear();
}

function dismissRefusal(): void {
  dismissShown?.();
  dismissShown = undefined;
}

/** A way to play, and the refusal of its last request, to draw beside the button that asked. */
export function useAsking(onOverruled?: () => void): [Ask, VNode | null] {
  const [notice, setNotice] = useState<Notice>();
  const show = (shown: Notice): false => {
    dismissRefusal();
    dismissShown = () => setNotice(undefined);
    setNotice(shown);
    return false;
  };
  const ask: Ask = async (asked, doubt) => {
    const asking: Asking = typeof asked === 'string' ? { kind: 'play', request: asked } : asked;
    const request = asking.kind === 'play' ? asking.request : undefined;
    if (doubt?.question !== undefined && request !== undefined)
      return show({ text: doubt.question, overrule: { label: doubt.answer, request } });
    // The same thing again, before any answer has shown, is a slip of the finger.
    const key = JSON.stringify(asking);
    if (unanswered.has(key)) return false;
    unanswered.add(key);
    dismissRefusal();
    const reply = asShown(await send(asking));
    unanswered.delete(key);
    if (!('error' in reply)) return true;
    const { error: text, overrule: label } = reply;
    return show({
      text,
      overrule: label && request ? { label, request: `${request} anyway` } : undefined,
    });
  };
  if (!notice) return [ask, null];
  const { text, overrule } = notice;
  /** The button that was clicked goes away, and would take the focus with it. */
  const leave = ({ currentTarget }: MouseEvent): void =>
    (currentTarget as Element).closest('li, section')?.querySelector('button')?.focus();
  return [
    ask,
    <div class="problem refusal" ref={bringIntoView}>
      <div>
        <p role="alert">{text}</p>
        {overrule && (
          <button
            class="button primary"
            onClick={(event) => {
              leave(event);
              void ask(overrule.request).then((isPlayed) => isPlayed && onOverruled?.());
            }}
          >
            {overrule.label}
          </button>
        )}
      </div>
      <button
        aria-label="Dismiss"
        title="Dismiss"
        onClick={(event) => {
          leave(event);
          dismissRefusal();
        }}
      >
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
  requestFor: (typed: string) => string | Asking,
): Promise<void> {
  if (!field) return;
  const typed = field.value.trim();
  if (typed === '') return field.focus();
  field.value = '';
  if (!(await ask(requestFor(typed))) && field.value === '') field.value = typed;
}
