import assert from 'node:assert/strict';
import { Workspace } from '../../src/features';
import { campaign } from './fixture';

/** The warnings on campaign.md, beside a folder that may not be listed. */
async function warningsWith(...settings) {
  const texts = {
    '/notes/campaign.md': { text: campaign('system: use', ...settings) },
    '/notes/old': { text: '', trouble: 'Permission denied.' },
  };
  const entries = [
    { name: 'campaign.md', isFolder: false },
    { name: 'old', isFolder: true, isShut: true },
  ];
  const workspace = new Workspace({
    read: async (path) => texts[path],
    list: async (folder) => (folder === '/notes' ? entries : []),
  });
  const problems = await (await workspace.view('/notes/campaign.md')).problems();
  return problems.map(({ message }) => message);
}

describe('A folder that may not be listed', () => {
  it("is named in the campaign's own note, since its records do not count", async () =>
    assert.deepEqual(await warningsWith(), ['old: Permission denied.']));

  it('is not named when the campaign ignores it', async () =>
    assert.deepEqual(await warningsWith('ignore: [old]'), []));
});
