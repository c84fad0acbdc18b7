import { notify, type Context } from './context';
import { diagnosticOf } from './diagnostics';
import { pathOf } from './paths';
import { sleep } from './sleep';

/** Long enough to fold a burst of typing or a git checkout into one refresh. */
const PAUSE_MS = 40;

/** Keeps what the editor shows in step with the notes. `onView` hears of each note's campaign. */
export function serveRefresh(
  context: Context,
  onView: (uri: string, folder: string | undefined) => void,
): void {
  const { connection, notes, client } = context;
  const states = new Map<string, object>();
  const edited = new Set<string | undefined>();
  let timer: NodeJS.Timeout | undefined;

  async function refresh(): Promise<void> {
    const causes = new Set(edited);
    edited.clear();
    for (const uri of causes) {
      if (uri === undefined || notes.trail(uri)) continue;
      states.delete(uri);
      void connection.sendDiagnostics({ uri, diagnostics: [] });
    }

    let reachedOthers = false;
    for (const uri of notes.uris()) {
      // Lenses have waited for the index too, and a GM needs those first.
      if (await notes.workspace.isIndexing(pathOf(uri)))
        await notes.snapshot(uri).then(() => sleep(PAUSE_MS));
      const snapshot = await notes.snapshot(uri);
      if (!snapshot) continue;
      const { view, version } = snapshot;
      const isCause = causes.has(uri);
      reachedOthers ||=
        causes.has(undefined) || (states.get(uri) !== view.state && (!isCause || causes.size > 1));
      states.set(uri, view.state);
      if (isCause) notify(context, 'rollbook/rollBlocks', { uri, blocks: view.rollBlocks() });
      onView(uri, view.folder);
      const diagnostics = (await view.problems(notes.memory(uri))).map((problem) =>
        diagnosticOf(context, problem),
      );
      if (notes.trail(uri)) void connection.sendDiagnostics({ uri, version, diagnostics });
    }

    notify(context, 'rollbook/changed', null);
    // An editor asks again by itself for the note that was edited.
    if (!reachedOthers) return;
    const { codeLens, inlayHint } = client.capabilities.workspace ?? {};
    await Promise.allSettled([
      codeLens?.refreshSupport && connection.sendRequest('workspace/codeLens/refresh'),
      inlayHint?.refreshSupport && connection.languages.inlayHint.refresh(),
    ]);
  }

  notes.onChange((uri) => {
    edited.add(uri);
    clearTimeout(timer);
    timer = setTimeout(() => {
      refresh().catch((error: unknown) => connection.console.error(String(error)));
    }, PAUSE_MS);
  });
}
