import path from 'node:path';
import { root } from '../../scripts/project';
import { PATIENCE_MS } from '../eventually';
import { Workbench } from './workbench';

/** Gives the enclosing suite one editor. A test that fails leaves a picture in out/failures. */
export function withWorkbench(
  suite: Mocha.Suite,
  ready: (workbench: Workbench) => void,
  options?: Parameters<typeof Workbench.start>[0],
) {
  let workbench: Workbench | undefined;
  suite.timeout(5 * PATIENCE_MS);
  suite.slow(PATIENCE_MS);

  before(async () => {
    workbench = await Workbench.start(options);
    ready(workbench);
  });

  afterEach(async function () {
    if (this.currentTest?.state === 'failed') {
      const name = `${this.currentTest.title.replace(/\W+/g, '-')}.png`;
      await workbench?.page.screenshot({ path: path.join(root, 'out/failures', name) });
    }
    await workbench?.closeEverything();
  });

  after(() => workbench?.stop());
}
