// Copies a built-in definition into the campaign from which the GM came to the library.
import type { LineRef } from '../protocol';
import { rangeOf, tell, type Context, type Handlers } from './context';
import { noteName, pathOf } from './paths';
import type { PlayQueue } from './play-queue';

export function serveLibrary(
  context: Context,
  queue: PlayQueue,
): Pick<Handlers, 'rollbook.copyRule'> {
  const { connection, notes, client } = context;
  const { workspace } = notes;
  const isNote = (uri: string): boolean => workspace.libraryPageAt(pathOf(uri)) === undefined;

  async function copyRule(ref: LineRef): Promise<void> {
    const line = notes.trail(ref.uri)?.follow(ref.line, ref.version);
    const page = (await notes.snapshot(ref.uri))?.view;
    const builtIn = line === undefined ? undefined : page?.language.builtInAt(line);
    if (!builtIn) return;
    const from = context.cameFrom ?? notes.uris().findLast(isNote);
    if (from === undefined)
      return tell(context, 'info', 'Open a note of the campaign first, and then copy the rule.');

    const { home, folder } = await workspace.view(pathOf(from));
    const uri = notes.uriOf(home);
    const made = await queue.play(folder ?? from, async () => {
      const { view, version } = (await notes.snapshot(uri)) ?? {
        view: await workspace.view(home),
        version: null,
      };
      const { language } = view;
      return language.copyOf(builtIn)
        ? undefined
        : { uri, version, verb: 'copied', writing: language.copy(builtIn) };
    });
    if (made && 'error' in made.writing) return tell(context, 'warning', made.writing.error);

    await queue.settled(folder ?? from);
    const copy = (await workspace.view(home)).language.copyOf(builtIn);
    const shown = copy ? notes.uriOf(copy.path) : uri;
    if (!client.capabilities.window?.showDocument?.support) {
      const where = `${noteName(shown)}${copy ? `, line ${copy.span.line + 1}` : ''}`;
      return tell(
        context,
        'info',
        `${builtIn.definition.name} is ${made ? 'now' : 'already'} in ${where}.`,
      );
    }
    await connection.window.showDocument({
      uri: shown,
      takeFocus: true,
      selection: copy && rangeOf(copy.span),
    });
  }

  return { 'rollbook.copyRule': copyRule };
}
