import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from '../eventually';
import { roll, stampsIn } from '../notes';
import { serversOf } from '../servers';
import { clickLens, closeEverything, findLens, openNote } from './editor';

const servers = () => serversOf(vscode.extensions.getExtension('rollbook.rollbook').extensionPath);

/** It blocks until the server is dead, so the extension has had no turn in which to notice. */
function killServer(pid: number) {
  process.kill(pid, 'SIGKILL');
  while (servers().includes(pid));
}

const serverAfter = (old?: number) =>
  eventually(() => {
    const pid = servers().find((each) => each !== old);
    assert.ok(pid, 'no new server has started');
    return pid;
  });

describe('in the editor: a server that is killed', () => {
  afterEach(closeEverything);

  it('comes back however much was sent to it before its end was noticed', async () => {
    const { document } = await openNote('flooded.md', roll('2d6'));
    const click = await findLens(document, 'Roll');
    const pid = await serverAfter();
    killServer(pid);
    const replies = await Promise.all(Array.from({ length: 10 }, click));
    for (const reply of replies) assert.match(reply.error, /was interrupted/);

    await serverAfter(pid);
    await clickLens(document, 'Roll');
    assert.equal(stampsIn(document.getText()).length, 1);
  });

  it('comes back when it is killed again as it starts', async () => {
    const { document } = await openNote('twice-killed.md', roll('2d6'));
    await findLens(document, 'Roll');
    const first = await serverAfter();
    killServer(first);
    const second = await serverAfter(first);
    killServer(second);

    await serverAfter(second);
    await clickLens(document, 'Roll');
    assert.equal(stampsIn(document.getText()).length, 1);
  });
});
