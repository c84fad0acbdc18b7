// Tells the GM a result that was written where they are not looking.
import type { PlayResult } from '../features';
import type { Prompts } from '../protocol';
import { withoutStamps } from '../views/sheet-text';
import { inert, rangeOf, tell, type Context } from './context';
import { noteName, pathOf } from './paths';

/** VS Code cuts a longer notice short. */
const LONGEST_NOTICE = 1_000;
const SHOW = { title: 'Show in note' };

/** `from` is the note that the GM asked from, and `uri` the one that took the record. */
export function showResult(context: Context, result: PlayResult, uri: string, from: string): void {
  const { connection, client } = context;
  // A notice may run its lines together, so a mark stands in for each step's indent.
  const text = withoutStamps(result.text).replace(/\n */g, '\n↳ ');
  const message = pathOf(uri) === pathOf(from) ? text : `${text}\n(in ${noteName(uri)})`;
  if (!client.capabilities.window?.showDocument?.support) return tell(context, 'info', message);

  const answer =
    client.isRollbook && message.length > LONGEST_NOTICE
      ? connection.sendRequest<boolean>(LONG_RESULT, { text: inert(message), button: SHOW.title })
      : // A notice with a button opens to its full height.
        connection.window
          .showInformationMessage(inert(message), SHOW)
          // Helix can show a document, but no notice that has a button.
          .catch(() => tell(context, 'info', message));
  answer
    .then((isPressed) => (isPressed ? reveal(context, result, uri) : undefined))
    .catch((error: unknown) => connection.console.error(String(error)));
}

const LONG_RESULT: keyof Prompts = 'rollbook/longResult';

/** The line is looked for now, since the note may have been edited while the notice stood. */
async function reveal(context: Context, result: PlayResult, uri: string): Promise<void> {
  const line = (await context.notes.workspace.view(pathOf(uri))).lineOf(result);
  if (line === undefined) return tell(context, 'info', 'That record is no longer in the note.');
  const selection = rangeOf({ line, start: 0, end: 0 });
  await context.connection.window.showDocument({ uri, selection, takeFocus: true });
}
