// npm run package: leaves a .vsix in the root.
import path from 'node:path';
import { name, version } from '../package.json';
import { buildBundles, packExtension } from './bundles';
import { root, runScript } from './project';

runScript(async () => {
  await buildBundles();
  await packExtension(path.join(root, `${name}-${version}.vsix`));
});
