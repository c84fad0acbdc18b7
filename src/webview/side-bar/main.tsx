import { render, type VNode } from 'preact';
import type { ShownOverview, ToWebview } from '../../protocol';
import { ignoreRepeats } from '../slips';
import { deliver, host } from './host';
import { tableChanged } from './refusal';
import { TableView, Welcome } from './table-view';

function pageFor({ overview, error }: Extract<ToWebview, { kind: 'overview' }>): VNode {
  if (overview) return <TableView key={overview.campaign ?? overview.title} overview={overview} />;
  if (error === undefined) return <Welcome />;
  return (
    <main>
      <p class="problem" role="alert">
        {error}
      </p>
    </main>
  );
}

/** What a refusal may have been about. Typing elsewhere in a note moves only line numbers. */
function gistOf({ party, fight, turn, names, log, earlier }: ShownOverview): string {
  return JSON.stringify([party, fight, turn, names, earlier + log.length, log.at(-1)?.record]);
}

let gist: string | undefined;

window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  if (data.kind === 'reply') deliver(data);
  if (data.kind !== 'overview') return;
  const before = gist;
  gist = data.overview && gistOf(data.overview);
  if (gist !== before) tableChanged();
  render(pageFor(data), document.body);
});

ignoreRepeats();
host.postMessage({ kind: 'ready' });
