// The sheet by keyboard.
import { ignoreRepeats } from '../slips';

function isTyping(element: EventTarget | null): boolean {
  return element instanceof HTMLInputElement;
}

/** Up and Down go from row to row, past each row's lesser buttons. */
function step(by: number): void {
  const from = document.activeElement ?? document.body;
  const side = by > 0 ? Node.DOCUMENT_POSITION_FOLLOWING : Node.DOCUMENT_POSITION_PRECEDING;
  const stops = [
    ...document.querySelectorAll<HTMLElement>('summary, details[open] button.face'),
  ].filter((stop) => from.compareDocumentPosition(stop) & side);
  stops.at(by > 0 ? 0 : -1)?.focus();
}

/** A control names its own key in `aria-keyshortcuts`, so a screen reader tells of it too. */
function controlFor(key: string): HTMLElement | null {
  return /^[a-z]$/i.test(key)
    ? document.querySelector(`[aria-keyshortcuts="${key.toUpperCase()}"]`)
    : null;
}

function onKey(event: KeyboardEvent): void {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (isTyping(target)) {
    if (key === 'Escape' && !(target as HTMLElement).closest('[popover]')) leaveField();
    return;
  }
  if (key === 'ArrowDown' || key === 'ArrowUp') {
    event.preventDefault();
    return step(key === 'ArrowDown' ? 1 : -1);
  }
  const control = controlFor(key);
  if (!control || event.repeat) return;
  event.preventDefault();
  if (!(control instanceof HTMLInputElement)) return control.click();
  control.closest('details')?.setAttribute('open', '');
  control.focus();
  control.select();
}

let lastButton: HTMLElement | undefined;

/** Back to the button that the GM came from, where the letter keys work again. */
export function leaveField(): void {
  const stop = lastButton?.isConnected ? lastButton : document.querySelector('main');
  stop?.focus({ preventScroll: true });
}

/** A redraw keeps the focus by itself, unless it removes the control, as losing an item does. */
export function keepingFocus(redraw: () => void): void {
  const focused = document.activeElement;
  const heading = focused?.closest('section')?.querySelector('summary');
  redraw();
  if (!focused || focused.isConnected || !document.hasFocus()) return;
  if (heading?.isConnected) heading.focus({ preventScroll: true });
  else leaveField();
}

export function listenToKeys(): void {
  document.addEventListener('keydown', onKey);
  document.addEventListener('focusin', ({ target }) => {
    if (target instanceof HTMLElement && !isTyping(target) && !target.closest('footer'))
      lastButton = target;
  });
  ignoreRepeats();
}
