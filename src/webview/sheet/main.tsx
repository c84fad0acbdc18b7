import { render } from 'preact';
import type { ToWebview } from '../../protocol';
import { remember, remembered, send } from './host';
import { keepingFocus, listenToKeys } from './keys';
import { Plays } from './plays';
import { SheetView } from './sheet-view';

let shown: Extract<ToWebview, { kind: 'sheet' }> | undefined;
/** Until the sheet has been drawn, the page is too short to be where the GM left it. */
let isInPlace = false;
const plays = new Plays(send, draw);

function draw(): void {
  if (!shown) return;
  const page =
    'sheet' in shown ? (
      <SheetView shown={shown} plays={plays} />
    ) : (
      <main class="gone">
        <h1>{shown.ref.name}</h1>
        <p class="problem" role="alert">
          {shown.error}
        </p>
      </main>
    );
  keepingFocus(() => render(page, document.body));
  if ('sheet' in shown && !isInPlace) window.scrollTo(0, remembered().scroll ?? 0);
  isInPlace = 'sheet' in shown;
}

window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  if (data.kind === 'reply') plays.receive(data);
  if (data.kind !== 'sheet') return;
  remember(data.ref);
  shown = data;
  draw();
});

window.addEventListener('scroll', () => {
  if (isInPlace) remember({ scroll: window.scrollY });
});

listenToKeys();
send({ kind: 'ready' });
