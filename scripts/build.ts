// npm run build [-- extension language-client server cli sheet side-bar]
import { buildBundles } from './bundles';
import { runScript } from './project';

runScript(() => buildBundles(process.argv.slice(2)));
