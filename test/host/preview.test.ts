import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { dimWit, FAILED_JUMP, roll } from '../notes';
import { closeEverything, openNote, positionOf } from './editor';

const render = (source) => vscode.commands.executeCommand<string>('markdown.api.render', source);

describe('in the editor: the Markdown preview', () => {
  after(closeEverything);

  it('draws records on their own lines, and rolls nothing', async () => {
    const text = `---\ntags: [play]\n---\n\n${roll(FAILED_JUMP, '2d6')}`;
    const { document } = await openNote('previewed.md', text);
    const html = await render(document);
    assert.match(html, /code-line" data-line="5">.*rb-failure/);
    assert.match(html, /rb-unplayed code-line" data-line="6"/);
    assert.equal(document.getText(), text);
  });

  it('gets a stat card, and follows an edit', async () => {
    const editor = await openNote('carded.md', dimWit(5));
    const { document } = editor;
    await eventually(async () => assert.match(await render(document), /rb-card.*barbarian 5/i));
    const level = positionOf(document, '5 }');
    await editor.edit((edit) => edit.replace(new vscode.Range(level, level.translate(0, 1)), '6'));
    await eventually(async () => assert.match(await render(document), /rb-card.*barbarian 6/i));
  });

  it("shows a block's text where there is no note to ask about", async () => {
    assert.match(await render(dimWit()), /<pre.*name: DimWit/s);
  });
});
