// The side bar's line to the editor.
import type { FromWebview, RequestReply } from '../../protocol';

/** The titles of the parts that the GM has folded. The editor keeps it through a reload. */
interface Kept {
  readonly folded: readonly string[];
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromWebview): void;
  getState(): Kept | undefined;
  setState(state: Kept): void;
};

export const host = acquireVsCodeApi();

/** The extension replies to each request once, in the order asked. */
const waiting: ((reply: RequestReply) => void)[] = [];

export type Asking = Extract<FromWebview, { kind: 'play' | 'bringIn' }>;

export function send(asking: Asking): Promise<RequestReply> {
  host.postMessage(asking);
  return new Promise((resolve) => waiting.push(resolve));
}

export function deliver(reply: RequestReply): void {
  waiting.shift()?.(reply);
}
