// npm runs this before it packs the command or installs it from git, and after an install in the
// checkout. The dependencies may be absent, so it is plain JavaScript and imports only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import path from 'node:path';

const root = process.cwd();
const { npm_command, npm_config_global, npm_config_local_prefix } = process.env;

function run(...args) {
  const { status } = spawnSync(process.execPath, args, { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * To build a git URL, npm runs a second npm in a temporary clone. That one inherits `--global`, and
 * so turns the package's folder into a link to the clone, which is then deleted. Once the second
 * npm has ended, this gives the first its empty folder back, to unpack the package into.
 */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix, npm_package_name, _PACOTE_NO_PREPARE_ } = process.env;
  if (!path.basename(root).startsWith('git-clone') || _PACOTE_NO_PREPARE_) return;
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const folder = path.join(npm_config_global_prefix, modules, npm_package_name);
  if (!existsSync(folder) || realpathSync(folder) !== root) return;
  unlinkSync(folder);
  mkdirSync(folder);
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
run('node_modules/tsx/dist/cli.mjs', 'scripts/build.ts', 'cli', 'cli.lsp');
unlinkTemporaryClone();
