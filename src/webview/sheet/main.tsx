import { render } from 'preact';
import type { ToWebview } from '../../protocol';
import { remember, remembered, send } from './host';
import { keepingFocus, listenToKeys } from './keys';
import { NoSheetView } from './no-sheet-view';
import { Plays } from './plays';
import { SheetView } from './sheet-view';

let shown: Extract<ToWebview, { kind: 'sheet' }> | undefined;
/** Until the sheet has been drawn, the page is too short to be where the GM left it. */
let isInPlace = false;
const plays = new Plays(send, draw);

/** What a refusal may have been about. Typing elsewhere in the note moves only line numbers. */
function gistOf(message: NonNullable<typeof shown>): string {
  return JSON.stringify(
    'sheet' in message ? [message.sheet, message.build, message.questionBeforeRest] : message.error,
  );
}

function draw(): void {
  if (!shown) return;
  const page =
    'sheet' in shown ? (
      <SheetView shown={shown} plays={plays} />
    ) : (
      <NoSheetView name={shown.ref.name} {...shown} plays={plays} />
    );
  keepingFocus(() => render(page, document.body));
  if ('sheet' in shown && !isInPlace) window.scrollTo(0, remembered().scroll ?? 0);
  isInPlace = 'sheet' in shown;
}

window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  if (data.kind === 'reply') plays.receive(data);
  if (data.kind !== 'sheet') return;
  remember(data.ref);
  if (shown && gistOf(shown) !== gistOf(data)) plays.forgetRefusal();
  shown = data;
  draw();
});

window.addEventListener('scroll', () => {
  if (isInPlace) remember({ scroll: window.scrollY });
});

listenToKeys();
send({ kind: 'ready' });
