// npm run package: leaves a .vsix in the root.
import path from 'node:path';
import { name, version } from '../package.json';
import { buildBundles } from './bundles';
import { root, runScript } from './project';
import { packExtension } from './vsix';

runScript(async () => {
  await buildBundles();
  await packExtension(path.join(root, `${name}-${version}.vsix`));
});
