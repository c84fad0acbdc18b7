import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

/** The full path of the first of these programs that is on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const suffixes = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => suffixes.map((suffix) => name + suffix))
    .flatMap((file) => folders.map((folder) => path.join(folder, file)))
    .find((file) => existsSync(file));
}

/** Runs a program to its end. Its output is shown only if it fails. */
export function runProgram(program: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  // Windows starts a .cmd file only through a shell, which then needs the quotes.
  const shell = program.endsWith('.cmd');
  const quote = (text: string): string => (shell ? `"${text}"` : text);
  const { status, error, stdout, stderr } = spawnSync(quote(program), args.map(quote), {
    shell,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== 0) {
    throw new Error(
      `${[program, ...args].join(' ')} failed.\n${error?.message ?? stdout + stderr}`,
    );
  }
}
