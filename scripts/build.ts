// npm run build [-- extension server cli webview]
import { buildBundles } from './bundles';
import { runScript } from './project';

runScript(() => buildBundles(process.argv.slice(2)));
