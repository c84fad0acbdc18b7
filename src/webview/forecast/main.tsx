import { render } from 'preact';
import type { FromForecast, ToForecast } from '../../protocol';
import { ForecastView, type Shown } from './forecast-view';

declare function acquireVsCodeApi(): { postMessage(message: FromForecast): void };

const host = acquireVsCodeApi();
const send = (message: FromForecast): void => host.postMessage(message);
let shown: Shown = {};

window.addEventListener('message', ({ data }: MessageEvent<ToForecast>) => {
  shown = data.kind === 'asked' ? { asked: data } : { ...shown, [data.kind]: data };
  render(<ForecastView {...shown} send={send} />, document.body);
});

send({ kind: 'ready' });
