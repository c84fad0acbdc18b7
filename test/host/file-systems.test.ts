import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { campaign, dimWit, roll } from '../notes';
import { clickLens, closeEverything, hintsOf, openNote, uriOf, writeNote } from './editor';

const LOG = roll('new session 2 => @2.1-aaa');
const TABLE = '| d2 | Find |\n| - | - |\n| 1 | Rope |\n| 2 | Rope |\n';
const textAt = async (uri: vscode.Uri) =>
  Buffer.from(await vscode.workspace.fs.readFile(uri)).toString();

/** The workspace's own folder under another scheme, which only the editor can read. */
function otherFileSystem(scheme: string) {
  const { fs } = vscode.workspace;
  const real = ({ path }: vscode.Uri) => uriOf(path);
  return vscode.workspace.registerFileSystemProvider(scheme, {
    onDidChangeFile: new vscode.EventEmitter<vscode.FileChangeEvent[]>().event,
    watch: () => new vscode.Disposable(() => undefined),
    stat: (uri) => fs.stat(real(uri)),
    readDirectory: (uri) => fs.readDirectory(real(uri)),
    createDirectory: (uri) => fs.createDirectory(real(uri)),
    readFile: (uri) => fs.readFile(real(uri)),
    writeFile: (uri, bytes) => fs.writeFile(real(uri), bytes),
    delete: (uri) => fs.delete(real(uri)),
    rename: (from, to) => fs.rename(real(from), real(to)),
  });
}

describe('in the editor: file systems', () => {
  afterEach(closeEverything);

  it('saves a roll into a closed note, though auto-save is off', async () => {
    await writeNote('closed/campaign.md', campaign('system: use'));
    await writeNote('closed/log.md', LOG);
    await clickLens((await openNote('closed/prep.md', TABLE)).document, 'Roll 1d2');
    assert.match(await textAt(uriOf('closed/log.md')), /"Rope" @2\.2-/);
  });

  it("plays a campaign on another extension's file system", async () => {
    const provider = otherFileSystem('shelf');
    await writeNote('shelved/campaign.md', campaign('system: use'));
    await writeNote('shelved/people/party.md', dimWit());
    await writeNote('shelved/log.md', LOG);
    await writeNote('shelved/prep.md', `${TABLE}\n${roll('DimWit: Jump vs 15')}`);
    try {
      const { document } = await vscode.window.showTextDocument(
        vscode.Uri.parse('shelf://me/shelved/prep.md'),
      );
      await eventually(async () => assert.deepEqual(await hintsOf(document), ['+5 · 55%']));
      await clickLens(document, 'Roll 1d2');
      assert.match(await textAt(uriOf('shelved/log.md')), /"Rope" @2\.2-/);
    } finally {
      await closeEverything();
      provider.dispose();
    }
  });
});
