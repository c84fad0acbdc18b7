// npm runs this before it packs the command or installs it from git, and after an install in the
// checkout. The dependencies may be absent, so it is plain JavaScript and imports only Node.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

const root = process.cwd();
const { npm_command, npm_config_global, npm_config_local_prefix } = process.env;

function run(...args) {
  // `npm pack` prints its result on standard output, where scripts read it.
  const { status } = spawnSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (!existsSync(path.join(root, 'node_modules/tsx'))) {
  const isOwnInstall =
    !['pack', 'publish'].includes(npm_command) &&
    npm_config_global !== 'true' &&
    npm_config_local_prefix === root;
  // A production install in the checkout has left the build tools out on purpose.
  if (isOwnInstall) process.exit(0);
  run('scripts/install.mjs');
}
run('node_modules/tsx/dist/cli.mjs', 'scripts/build.ts', 'cli');
