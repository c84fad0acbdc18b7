// The editor, as the sheet's page sees it.
import type { CharacterRef, FromWebview } from '../../protocol';

/** What the editor hands back after a reload, or on return from a hidden tab. */
interface Remembered extends Partial<CharacterRef> {
  readonly scroll?: number;
  readonly target?: string;
  readonly ally?: string;
  /** Whether each section that the GM has folded or unfolded is open, by title. */
  readonly open?: Readonly<Record<string, boolean>>;
}

declare function acquireVsCodeApi(): {
  postMessage(message: FromWebview): void;
  getState(): Remembered | undefined;
  setState(state: Remembered): void;
};

const editor = acquireVsCodeApi();

export function send(message: FromWebview): void {
  editor.postMessage(message);
}

export function remembered(): Remembered {
  return editor.getState() ?? {};
}

export function remember(change: Remembered): void {
  editor.setState({ ...remembered(), ...change });
}
