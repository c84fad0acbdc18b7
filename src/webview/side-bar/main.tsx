import { render, type VNode } from 'preact';
import type { ToWebview } from '../../protocol';
import { deliver, host } from './host';
import { TableView, Welcome } from './table-view';

function pageFor({ overview, error }: Extract<ToWebview, { kind: 'overview' }>): VNode {
  if (overview) return <TableView key={overview.campaign ?? overview.title} overview={overview} />;
  if (error === undefined) return <Welcome />;
  return (
    <p class="problem" role="alert">
      {error}
    </p>
  );
}

window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  if (data.kind === 'reply') deliver(data);
  if (data.kind === 'overview') render(pageFor(data), document.body);
});

host.postMessage({ kind: 'ready' });
