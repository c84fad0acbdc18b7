import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { dimWit, FAILED_JUMP, roll, stampsIn } from '../notes';
import { clickLens, closeEverything, findLens, openNote, positionOf } from './editor';

describe('in the editor: playing', () => {
  afterEach(closeEverything);

  it('completes typed faces', async () => {
    const { document } = await openNote('typed.md', dimWit() + roll('DimWit: Jump vs 15 => [8]'));
    await clickLens(document, 'Complete');
    assert.match(document.getText(), /=> \[8\] \+ 5 level = 13 failure @1\.1-\w+\n/);
  });

  it('plays the line under the cursor', async () => {
    const editor = await openNote('cursor.md', roll('1d4', '1d6'));
    const position = positionOf(editor.document, '1d6');
    editor.selection = new vscode.Selection(position, position);
    await vscode.commands.executeCommand('rollbook.playLine');
    assert.match(editor.document.getText(), /\n1d4\n1d6 => \[\d\].*\n\n```/);
    assert.deepEqual([editor.selection.active.line, editor.selection.active.character], [3, 0]);
  });

  it('plays in a note that was never saved', async () => {
    const document = await vscode.workspace.openTextDocument({
      language: 'markdown',
      content: roll('2d6'),
    });
    await vscode.window.showTextDocument(document);
    await clickLens(document, 'Roll');
    assert.equal(stampsIn(document.getText()).length, 1);
    await vscode.commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
  });

  it('writes one record for two clicks at once', async () => {
    const { document } = await openNote('twice.md', roll('2d6'));
    const click = await findLens(document, 'Roll');
    await Promise.all([click(), click()]);
    assert.equal(stampsIn(document.getText()).length, 1);
  });

  it('follows an old lens to where its line has moved', async () => {
    const editor = await openNote('moved.md', roll('2d6'));
    const click = await findLens(editor.document, 'Roll');
    await editor.edit((edit) => edit.insert(new vscode.Position(1, 0), '2d6\n'));
    await click();
    assert.match(editor.document.getText(), /```roll\n2d6\n2d6 => [^\n]+\n```/);
  });

  it('keeps CRLF line ends and the quote prefix', async () => {
    const quoted = roll(FAILED_JUMP).replace(/^(?=.)/gm, '> ');
    const { document } = await openNote('crlf.md', (dimWit() + quoted).replaceAll('\n', '\r\n'));
    await clickLens(document, 'Re-roll (skill re-rolls: 1 left)');
    assert.match(document.getText(), /@1\.1-m4x\r\n> {3}reroll => [^\r\n]+\r\n> ```/);
  });

  it('starts the session that a heading announces', async () => {
    const { document } = await openNote('heading.md', `# Session 4\n\n${roll('1d6')}`);
    await clickLens(document, 'Start session 4');
    await eventually(() => assert.match(document.getText(), /new session 4 => .*@4\.1-/));
  });
});
