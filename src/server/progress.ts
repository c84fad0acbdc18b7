import type { WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { Context } from './context';

/** A smaller campaign is read before a bar could be seen. */
const FEWEST_NOTES = 200;

export function serveProgress({ connection, notes }: Context): void {
  const bars = new Map<string, Promise<WorkDoneProgressServerReporter | undefined>>();
  const begin = async (): Promise<WorkDoneProgressServerReporter> => {
    const bar = await connection.window.createWorkDoneProgress();
    bar.begin('Rollbook', 0, 'reading the campaign');
    return bar;
  };
  notes.workspace.onProgress = ({ folder, done, total, isOver }): void => {
    if (!bars.has(folder) && total >= FEWEST_NOTES)
      bars.set(
        folder,
        begin().catch(() => undefined),
      );
    void bars
      .get(folder)
      ?.then((bar) =>
        isOver
          ? bar?.done()
          : bar?.report(Math.floor((100 * done) / total), `${done} of ${total} notes`),
      );
    if (isOver) bars.delete(folder);
  };
}
