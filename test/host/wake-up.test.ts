import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { roll } from '../notes';
import { closeEverything, findLens, hintsOf, lensesOf, openNote } from './editor';

const NO_DICE = '# Shopping\n\nRoom D11: two goblins.\n\n```js\nroll(1)\n```\n';
const PROSE = `${NO_DICE}\nThe d20 System gives them 2d6 coins.\n`;

/** A server takes a while to come up, but its client is loaded within a turn of the first sign. */
const hasLoadedClient = () =>
  Object.keys(require.cache).some((file) => /dist.language-client\.js$/.test(file));

describe('in the editor: Markdown with no Rollbook content', () => {
  after(closeEverything);

  it('starts no server until a block is typed', async () => {
    const editor = await openNote('prose.md', NO_DICE);
    await eventually(() =>
      assert.ok(vscode.extensions.getExtension('rollbook.rollbook')?.isActive),
    );
    assert.ok(!(await vscode.commands.getCommands()).includes('rollbook.play'));
    assert.ok(!hasLoadedClient());

    await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), roll('1d6')));
    await findLens(editor.document, 'Roll');
    assert.ok(hasLoadedClient());
  });

  it('gets nothing from a running server', async () => {
    const { document } = await openNote('more-prose.md', PROSE);
    assert.deepEqual(await lensesOf(document), []);
    assert.deepEqual(await hintsOf(document), []);
    assert.deepEqual(vscode.languages.getDiagnostics(document.uri), []);
  });
});
