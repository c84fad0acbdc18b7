import { render } from 'preact';
import type { FromWebview, ToScreen } from '../../protocol';
import { ScreenView } from './screen-view';

/** It has no controls, so this is all that it ever says. */
declare function acquireVsCodeApi(): {
  postMessage(message: Extract<FromWebview, { kind: 'ready' }>): void;
};

window.addEventListener('message', ({ data }: MessageEvent<ToScreen>) => {
  render(<ScreenView screen={data.screen} />, document.body);
});

acquireVsCodeApi().postMessage({ kind: 'ready' });
