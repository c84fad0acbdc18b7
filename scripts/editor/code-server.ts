import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Profile } from './profile';
import { findProgram, runProgram } from './programs';

const PACKAGE = 'code-server=4.114.0';
const CACHE = process.env.XDG_CACHE_HOME || path.join(homedir(), '.cache');
const PREFIX = path.join(CACHE, 'rollbook', 'code-server');

/** An empty gallery keeps it off the network, and a password of the user's must not replace ours. */
const ENV = { EXTENSIONS_GALLERY: '{}', PASSWORD: undefined, HASHED_PASSWORD: undefined };

interface CodeServer {
  /** The address that opens the profile's notes. Each entry is a start-up option that names a file. */
  address(files?: Record<string, string>): string;
  readonly exited: Promise<unknown>;
  stop(): Promise<void>;
}

/** The program and its first arguments, installed from conda-forge if need be. */
function command(): [string, ...string[]] {
  const entry = path.join(PREFIX, 'share/code-server/out/node/entry.js');
  if (!existsSync(entry)) {
    const conda = findProgram('micromamba', 'mamba', 'conda');
    if (!conda) {
      const own = findProgram('code-server');
      if (own) return [own];
      throw new Error(
        'No editor could be found. Use a machine with a display, or put code-server on the PATH, ' +
          'or micromamba, mamba or conda to install it with.',
      );
    }
    console.log(`Installing code-server into ${PREFIX}.`);
    runProgram(conda, ['create', '-y', '-p', PREFIX, '-c', 'conda-forge', PACKAGE]);
  }
  // The package's own bin/code-server wrapper splits arguments at spaces.
  return [path.join(PREFIX, 'bin/node'), entry];
}

/** Serves the profile on a free loopback port. Only a throwaway test run goes without a password. */
export async function startCodeServer(
  profile: Profile,
  options: { vsix?: string; password?: string; trusted: boolean; env?: NodeJS.ProcessEnv },
): Promise<CodeServer> {
  const { vsix, password, trusted, env } = options;
  const config = path.join(profile.home, 'code-server.yaml');
  const auth = password ? { auth: 'password', password } : { auth: 'none' };
  writeFileSync(config, JSON.stringify(auth), { mode: 0o600 });
  const [program, ...args] = [...command(), ...profile.args, `--config=${config}`];
  if (vsix) runProgram(program, [...args, '--install-extension', vsix], ENV);

  args.push('--bind-addr=127.0.0.1:0', '--disable-telemetry', '--disable-update-check');
  if (trusted) args.push('--disable-workspace-trust');
  const child = spawn(program, [...args, profile.notes], {
    // PORT and CODE_SERVER_HOST would override the address, and the hook would send the folder to
    // the editor whose terminal this is.
    env: {
      ...process.env,
      ...ENV,
      PORT: undefined,
      CODE_SERVER_HOST: undefined,
      VSCODE_IPC_HOOK_CLI: undefined,
      ...env,
    },
    // Its own process group, so that its extension hosts end with it.
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(child, 'exit');
  const kill = (): void => {
    const running = child.exitCode === null && child.signalCode === null;
    if (running && child.pid) process.kill(-child.pid, 'SIGKILL');
  };
  process.once('exit', kill);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(1));

  const host = await new Promise<string>((resolve, reject) => {
    let log = '';
    const read = (chunk: Buffer): void => {
      log = (log + chunk).slice(-4000);
      const port = /listening on http:\/\/127\.0\.0\.1:(\d+)\//.exec(log)?.[1];
      if (port) resolve(`localhost:${port}`);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`code-server did not start.\n${log}`)), reject);
  });

  return {
    address(files = {}) {
      const payload = Object.entries(files).map(([option, file]) => [
        option,
        `vscode-remote://${host}${pathToFileURL(file).pathname}`,
      ]);
      const query = new URLSearchParams({
        folder: profile.notes,
        payload: JSON.stringify(payload),
      });
      return `http://${host}/?${query}`;
    },
    exited,
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
