import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { campaign, dimWit, roll } from '../notes';
import { closeEverything, findLens, openNote, uriOf, writeNote } from './editor';

describe('in the editor: a request from outside a roll block', () => {
  afterEach(closeEverything);

  it('is added to a closed CRLF note, in turn, and one Undo takes back each', async () => {
    const before = `${roll('new session 3 => @3.1-abc')}Prose.`.replaceAll('\n', '\r\n');
    await writeNote('asked/campaign.md', campaign('system: use'));
    await writeNote('asked/log.md', before);
    const { document } = await openNote('asked/party.md', dimWit());
    await findLens(document, 'Sheet');

    const uri = document.uri.toString();
    const replies = await Promise.all(
      ['1d4', '1d6'].map((request) =>
        vscode.commands.executeCommand<{ text: string }>('rollbook.request', {
          uri,
          request,
          quiet: true,
        }),
      ),
    );
    const [first, second] = replies.map(({ text }) => text);
    assert.match(`${first} ${second}`, /^1d4 .* @3\.2-\w+ 1d6 .* @3\.3-\w+$/);
    assert.equal(vscode.window.activeTextEditor?.document, document);

    const log = (await vscode.window.showTextDocument(uriOf('asked/log.md'))).document;
    const withLines = (...lines: string[]) =>
      `${roll('new session 3 => @3.1-abc', ...lines)}Prose.`.replaceAll('\n', '\r\n');
    assert.equal(log.getText(), withLines(first, second));
    await vscode.commands.executeCommand('undo');
    await eventually(() => assert.equal(log.getText(), withLines(first)));
  });
});
