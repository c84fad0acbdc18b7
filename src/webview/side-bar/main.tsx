import { render, type VNode } from 'preact';
import type { Sheet, ToWebview } from '../../protocol';
import { deliver, host } from './host';
import { TableView, Welcome } from './table-view';

/** The sheet of whoever has the turn, which arrives just before each overview. */
let acting: Sheet | undefined;

function pageFor({ overview, error }: Extract<ToWebview, { kind: 'overview' }>): VNode {
  if (overview)
    return (
      <TableView key={overview.campaign ?? overview.title} overview={overview} acting={acting} />
    );
  if (error === undefined) return <Welcome />;
  return (
    <p class="problem" role="alert">
      {error}
    </p>
  );
}

window.addEventListener('message', ({ data }: MessageEvent<ToWebview>) => {
  if (data.kind === 'reply') deliver(data);
  if (data.kind === 'sheet' && 'sheet' in data) acting = data.sheet;
  if (data.kind !== 'overview') return;
  render(pageFor(data), document.body);
  acting = undefined;
});

host.postMessage({ kind: 'ready' });
