// npm run build [-- extension server cli sheet side-bar]
import { buildBundles } from './bundles';
import { runScript } from './project';

runScript(() => buildBundles(process.argv.slice(2)));
