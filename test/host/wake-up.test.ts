import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { roll } from '../notes';
import { closeEverything, findLens, hintsOf, lensesOf, openNote } from './editor';

const PROSE = '# Shopping\n\nThe d20 System, room D11: 2d6 goblins.\n\n```js\nroll(1)\n```\n';

describe('in the editor: Markdown with no Rollbook content', () => {
  after(closeEverything);

  it('starts no server until a block is typed', async () => {
    const editor = await openNote('prose.md', PROSE);
    await eventually(() =>
      assert.ok(vscode.extensions.getExtension('rollbook.rollbook')?.isActive),
    );
    assert.ok(!(await vscode.commands.getCommands()).includes('rollbook.play'));

    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), roll('1d6')));
    await findLens(editor.document, 'Roll');
  });

  it('gets nothing from a running server', async () => {
    const { document } = await openNote('more-prose.md', PROSE);
    assert.deepEqual(await lensesOf(document), []);
    assert.deepEqual(await hintsOf(document), []);
    assert.deepEqual(vscode.languages.getDiagnostics(document.uri), []);
  });
});
