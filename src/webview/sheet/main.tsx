import { render } from 'preact';
import type { CharacterRef, FromWebview, ToWebview } from '../../protocol';
import { SheetView } from './sheet-view';

declare function acquireVsCodeApi(): {
  postMessage(message: FromWebview): void;
  setState(state: CharacterRef): void;
};

const host = acquireVsCodeApi();

window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  if (data.kind !== 'sheet') return;
  // VS Code hands this back after a reload, to say whose sheet the panel was.
  host.setState(data.ref);
  render(
    'sheet' in data ? (
      <SheetView sheet={data.sheet} />
    ) : (
      <main>
        <h1>{data.ref.name}</h1>
        <p class="problem" role="alert">
          {data.error}
        </p>
      </main>
    ),
    document.body,
  );
});

host.postMessage({ kind: 'ready' });
