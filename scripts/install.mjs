// Installs the npm dependencies when they are missing or differ from the lock file. It runs before
// anything is installed, so it is plain JavaScript and imports only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('..', import.meta.url);

function packagesIn(lockFile) {
  const file = new URL(lockFile, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

const installed = packagesIn('node_modules/.package-lock.json');
const stale = Object.entries(packagesIn('package-lock.json')).some(
  ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
);

if (stale) {
  console.log('Installing the npm dependencies.');
  // No dependency needs its install script, and our own `prepare` would lead back here. The other
  // options undo those that an outer `npm install --global` or `npm pack --dry-run` hands down.
  const options = '--ignore-scripts --no-global --location=project --prefix=. --no-dry-run';
  // On Windows npm is a .cmd file, which only a shell can start.
  const { status } = spawnSync(`npm ci --include=dev --no-audit --no-fund ${options}`, {
    cwd: root,
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
