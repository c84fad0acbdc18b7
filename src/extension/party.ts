// Asks who the players' characters are, and writes the answer into the campaign block.
import * as vscode from 'vscode';
import type { ShownParty } from '../protocol';
import type { CurrentNote } from './current-note';
import { withoutIcons } from './guides';
import { warn } from './note-files';
import type { Server } from './server';

const ASKED = 'rollbook.askedForParty';
/** Long enough that a block still being typed is not asked about. */
const PAUSE_MS = 1_500;

export async function writeParty(
  server: Server,
  home: string,
  names: readonly string[],
): Promise<boolean> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(home));
  const wasSaved = !document.isDirty && !document.isUntitled;
  const { from, to, text } = await server.request('rollbook/partyEdit', {
    text: document.getText(),
    names,
  });
  const edit = new vscode.WorkspaceEdit();
  edit.replace(document.uri, new vscode.Range(...from, ...to), text);
  if (!(await vscode.workspace.applyEdit(edit))) {
    warn('The party could not be written. Check that the campaign block can be edited.');
    return false;
  }
  // Whether to keep unsaved typing is for the GM to say.
  if (wasSaved) await document.save();
  return true;
}

/** Returns the names that the GM has ticked, once they are written. */
export async function askForParty(
  server: Server,
  { candidates, home }: ShownParty,
): Promise<string[] | undefined> {
  const items = candidates.map(({ name, note, isLikely }) => ({
    name,
    label: withoutIcons(name),
    description: withoutIcons(note),
    picked: isLikely,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    title: 'Who Is in the Party?',
    placeHolder: "Tick the players' characters, and nobody else",
    canPickMany: true,
    ignoreFocusOut: true,
  });
  const names = picked?.map(({ name }) => name);
  return names && (await writeParty(server, home, names)) ? names : undefined;
}

/** The party, for which the GM is asked if it is in doubt. Nothing, if they do not answer. */
export async function sureParty(
  server: Server,
  uri: string,
): Promise<readonly string[] | undefined> {
  const question = await server.request('rollbook/party', { uri });
  return question.isInDoubt ? askForParty(server, question) : question.party;
}

/** Brings the question up once for each campaign, since `rest` and `party:` depend on it too. */
export function registerPartyQuestion(
  server: Server,
  note: CurrentNote,
  memory: vscode.Memento,
): vscode.Disposable {
  let pause: NodeJS.Timeout | undefined;
  async function check(): Promise<void> {
    const { uri } = note;
    if (uri === undefined || !server.isRunning) return;
    const { isInDoubt, standsAlone, home } = await server.request('rollbook/party', { uri });
    const asked = memory.get<string[]>(ASKED, []);
    if (!isInDoubt || standsAlone || asked.includes(home)) return;
    await memory.update(ASKED, [...asked, home]);
    const message =
      "This campaign does not say who is in the party. Which are the players' characters?";
    if (await vscode.window.showInformationMessage(message, 'Choose the Party'))
      await sureParty(server, uri);
  }
  const checkSoon = (): void => {
    clearTimeout(pause);
    // A server that has died says so itself.
    pause = setTimeout(() => void check().catch(() => undefined), PAUSE_MS);
  };
  return vscode.Disposable.from(
    note.onChange(checkSoon),
    server.on('rollbook/changed', checkSoon),
    { dispose: () => clearTimeout(pause) },
  );
}
