// The views that are drawn from the ledger: a sheet, the stat cards of a note, and the overview.
import type { NoteView } from '../features';
import type { CharacterRef, SheetReply } from '../protocol';
import { sheetText } from '../views/sheet-text';
import { answer, notify, tell, type Context, type Handlers } from './context';
import { pathOf } from './paths';
import type { PlayQueue } from './play-queue';

export function serveSheets(
  context: Context,
  queue: PlayQueue,
): Pick<Handlers, 'rollbook.sheet' | 'rollbook.setValue'> {
  const { notes } = context;
  const viewOf = (uri: string): Promise<NoteView> => notes.workspace.view(pathOf(uri));
  const linked = <T extends { path: string }>({
    path,
    ...rest
  }: T): Omit<T, 'path'> & { uri: string } => ({ ...rest, uri: notes.uriOf(path) });

  const sheetOf = async ({ uri, name }: CharacterRef): Promise<SheetReply> => {
    const full = await (await viewOf(uri)).sheet(name);
    if ('error' in full) {
      const { error, block } = full;
      return block ? { error, block: { ...block, home: linked(block.home) } } : { error };
    }
    return { ...full, home: linked(full.home), recent: full.recent.map(linked) };
  };
  answer(context, 'rollbook/sheet', sheetOf);

  answer(context, 'rollbook/cards', async ({ uri }) => {
    const view = await viewOf(uri);
    return view.characters().map((name) => {
      const now = view.character(name);
      return 'error' in now ? { name, error: now.error } : { name, sheet: now.sheet };
    });
  });

  answer(context, 'rollbook/newcomers', async ({ uri, typed }) =>
    (await viewOf(uri)).newcomers(typed),
  );

  answer(context, 'rollbook/overview', async ({ uri, logPages }) => {
    const view = await viewOf(uri);
    const { log, sessionNote, ...overview } = await view.overview(logPages);
    return {
      ...overview,
      campaign: view.folder === undefined ? undefined : notes.uriOf(view.folder),
      sessionNote: sessionNote === undefined ? undefined : notes.uriOf(sessionNote),
      log: log.map(linked),
    };
  });

  return {
    async 'rollbook.sheet'(ref): Promise<void> {
      if (context.client.isRollbook) return notify(context, 'rollbook/showSheet', ref);
      const reply = await sheetOf(ref);
      tell(context, 'info', 'error' in reply ? reply.error : sheetText(reply.sheet));
    },

    async 'rollbook.setValue'({ uri: from, ...change }) {
      const asked = await viewOf(from);
      const { writing } = await queue.play(asked.folder ?? from, async () => {
        const uri = notes.uriOf((await viewOf(from)).homeOf(change.name) ?? pathOf(from));
        const { view, version } = (await notes.snapshot(uri)) ?? {
          view: await viewOf(uri),
          version: null,
        };
        return { uri, version, writing: view.changeValue(change) };
      });
      return 'error' in writing ? writing : { text: writing.text };
    },
  };
}
