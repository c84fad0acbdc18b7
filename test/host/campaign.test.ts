import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { campaign, dimWit, roll } from '../notes';
import { clickLens, closeEverything, hintsOf, openNote, positionOf, writeNote } from './editor';

async function openSession(folder: string, line = 'DimWit: Jump vs 15') {
  await writeNote(`${folder}/campaign.md`, campaign('system: use'));
  await writeNote(`${folder}/party.md`, dimWit());
  return (await openNote(`${folder}/play.md`, roll(line))).document;
}

const showsHint = (document: vscode.TextDocument, hint: string) =>
  eventually(async () => assert.deepEqual(await hintsOf(document), [hint]));

const sheetTabs = () =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .filter(({ input }) => input instanceof vscode.TabInputWebview);

describe('in the editor: a campaign', () => {
  afterEach(closeEverything);

  it('follows a character that changes on disk', async () => {
    const session = await openSession('disk');
    await showsHint(session, '+5 · 55%');
    await writeNote('disk/party.md', dimWit(7));
    await showsHint(session, '+7 · 65%');
  });

  it('follows unsaved text in another note', async () => {
    const session = await openSession('unsaved');
    const party = await openNote('unsaved/party.md', dimWit());
    const level = positionOf(party.document, '5 }');
    await party.edit((edit) => edit.replace(new vscode.Range(level, level.translate(0, 1)), '6'));
    await showsHint(session, '+6 · 60%');
  });

  it('marks a misspelt name, and mends it', async () => {
    const session = await openSession('typo', 'DimWat: Jump vs 15');
    const edit = await eventually(async () => {
      const [problem] = vscode.languages.getDiagnostics(session.uri);
      assert.equal(problem && session.getText(problem.range), 'DimWat');
      const fixes = await vscode.commands.executeCommand<vscode.CodeAction[]>(
        'vscode.executeCodeActionProvider',
        session.uri,
        problem.range,
      );
      const fix = fixes.find(({ title }) => title.includes('DimWit'));
      assert.ok(fix?.edit);
      return fix.edit;
    });
    await vscode.workspace.applyEdit(edit);
    await showsHint(session, '+5 · 55%');
  });

  it('opens one sheet a character, beside the note', async () => {
    const text = dimWit() + dimWit().replace('DimWit', 'Mira');
    const { document } = await openNote('sheets.md', text);
    await clickLens(document, 'Sheet');
    await clickLens(document, 'Sheet');
    await vscode.commands.executeCommand('rollbook.sheet', {
      uri: document.uri.toString(),
      name: 'Mira',
    });
    await eventually(() =>
      assert.deepEqual(
        sheetTabs().map(({ label, group }) => [label, group.viewColumn]),
        [
          ['DimWit', vscode.ViewColumn.Two],
          ['Mira', vscode.ViewColumn.Two],
        ],
      ),
    );
  });
});
