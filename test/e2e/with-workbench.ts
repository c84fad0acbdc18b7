import path from 'node:path';
import type { Settings } from '../../scripts/editor/profile';
import { root } from '../../scripts/project';
import { PATIENCE_MS } from '../eventually';
import { Workbench } from './workbench';

let shared: Promise<Workbench> | undefined;
let suites = 0;

after(async () => (await shared)?.stop());

/**
 * Gives the enclosing suite a folder of its own in the editor that the whole run shares. With
 * `ownWindow`, that folder is the workspace of a fresh window. Restricted Mode, or `settings`, takes another editor.
 * A test that fails leaves a picture in out/failures.
 */
export function withWorkbench(
  suite: Mocha.Suite,
  ready: (workbench: Workbench) => void,
  { trusted = true, ownWindow = false, settings = undefined as Settings | undefined } = {},
) {
  let workbench: Workbench | undefined;
  const isShared = trusted && !settings;
  suite.timeout(5 * PATIENCE_MS);
  suite.slow(PATIENCE_MS);

  before(async () => {
    workbench = await (isShared
      ? (shared ??= Workbench.start())
      : Workbench.start({ trusted, settings }));
    await workbench.moveTo(`notes-${++suites}`, ownWindow);
    ready(workbench);
  });

  afterEach(async function () {
    const name = `${this.currentTest?.title.replace(/\W+/g, '-')}.png`;
    const picture = () =>
      workbench?.page.screenshot({ path: path.join(root, 'out/failures', name) });
    if (this.currentTest?.state === 'failed') await picture();
    try {
      await workbench?.closeEverything();
    } catch (error) {
      await picture();
      throw error;
    }
  });

  if (!isShared) after(() => workbench?.stop());
}
