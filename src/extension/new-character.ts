import * as vscode from 'vscode';
import type { Starter } from '../protocol';
import type { CurrentNote } from './current-note';
import { withoutIcons } from './guides';
import { fileIn, showNote, startingNote, warn } from './note-files';
import { sureParty, writeParty } from './party';
import type { Server } from './server';

type Starters = (name: string) => Promise<readonly Starter[]>;

interface Choice extends vscode.QuickPickItem {
  readonly system: string;
}

export async function newCharacter(server: Server, note: CurrentNote): Promise<void> {
  const from = await startingNote(note);
  if (!from) return;
  const uri = from.toString();
  const wasOnShow = vscode.window.visibleTextEditors.some(
    ({ document }) => document.uri.toString() === uri,
  );
  const editor = await showNote(from);
  const { document } = editor;
  const home = await campaignText(server, uri);
  const starters: Starters = (name) =>
    server.request('rollbook/starters', {
      uri,
      name,
      home,
      text: document.getText(),
      line: wasOnShow ? editor.selection.active.line : document.lineCount - 1,
    });
  const starter = await ask(starters, await starters(''));
  if (!starter || (!starter.isStock && !(await settleSide(server, uri, starter.name)))) return;
  // Writing the party may have moved the lines of this note.
  const moved = (await starters(starter.name)).find(({ system }) => system === starter.system);
  await insert(await showNote(from), moved ?? starter);
}

/** Asks whether the newcomer is a player's, and lists the party by name. False if the GM gives up. */
async function settleSide(server: Server, uri: string, name: string): Promise<boolean> {
  const answer = await vscode.window.showQuickPick(
    [
      { label: "Yes, a player's character", detail: 'Joins the party.', joins: true },
      {
        label: "No, one of the GM's",
        detail: 'Hidden from the players until they meet.',
        joins: false,
      },
    ],
    {
      title: 'New Character',
      placeHolder: `Is ${name} a player's character?`,
      ignoreFocusOut: true,
    },
  );
  if (!answer) return false;
  const { isInDoubt, isWritten, standsAlone, home, ...now } = await server.request(
    'rollbook/party',
    { uri },
  );
  // The only hero of a note that stands alone is in no doubt.
  if (answer.joins && standsAlone && !isWritten && now.candidates.length === 0) return true;
  const party = isInDoubt ? await sureParty(server, uri) : now.party;
  return (
    party !== undefined &&
    writeParty(server, home, answer.joins ? [...new Set([...party, name])] : party)
  );
}

async function campaignText(server: Server, uri: string): Promise<string | undefined> {
  const { campaign } = await server.request('rollbook/overview', { uri });
  const home = campaign && (await fileIn(vscode.Uri.parse(campaign), 'campaign.md'));
  return home ? (await vscode.workspace.openTextDocument(home)).getText() : undefined;
}

/** One box takes both answers: the name is typed above the systems, so Enter is the only other key. */
function ask(starters: Starters, systems: readonly Starter[]): Promise<Starter | undefined> {
  const pick = vscode.window.createQuickPick<Choice>();
  const entitle = (objection?: string): void => {
    pick.title = objection === undefined ? 'New Character' : withoutIcons(objection);
  };
  entitle();
  pick.placeholder = 'Type a name, and press Enter on a system';
  pick.ignoreFocusOut = true;
  // A label that matched the name would jump to the top, so the titles are not in the labels.
  pick.items = systems.map(({ system, title, about, isOwn }) => ({
    system,
    label: '$(person)',
    description: isOwn ? `${title} (this campaign's system)` : title,
    detail: about,
    alwaysShow: true,
  }));
  const chosen = async (system?: string): Promise<Starter | undefined> => {
    const name = pick.value;
    const all = await starters(name);
    const starter = all.find((each) => each.system === system) ?? all[0];
    if (name === pick.value) entitle(starter?.objection);
    return starter?.objection === undefined ? starter : undefined;
  };

  return new Promise((resolve, reject) => {
    pick.onDidChangeValue(() => void chosen().catch(reject));
    pick.onDidAccept(() => {
      chosen(pick.activeItems[0]?.system).then((starter) => {
        if (!starter) return;
        resolve(starter);
        pick.hide();
      }, reject);
    });
    pick.onDidHide(() => {
      resolve(undefined);
      pick.dispose();
    });
    pick.show();
  });
}

async function insert(editor: vscode.TextEditor, { opening, snippet }: Starter): Promise<void> {
  const { line, column, before, after } = opening;
  // A snippet takes the indent of the line that it starts on, so it starts on a line of its own.
  const spaced =
    before === '' ||
    (await editor.edit((edit) => edit.insert(new vscode.Position(line, column), before), {
      undoStopBefore: true,
      undoStopAfter: false,
    }));
  const inserted =
    spaced &&
    (await editor.insertSnippet(
      new vscode.SnippetString(snippet + after),
      new vscode.Position(line + before.length, 0),
      { undoStopBefore: before === '', undoStopAfter: true },
    ));
  if (!inserted) warn('The character could not be added. Check that the note can be edited.');
}
