import { execFileSync } from 'node:child_process';

/** The language servers that run from this folder, among the descendants of this process only. */
export function serversOf(folder: string) {
  const table = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' });
  const processes = [...table.matchAll(/^\s*(\d+)\s+(\d+)\s+(.*)$/gm)].map(
    ([, pid, parent, command]) => ({ pid: Number(pid), parent: Number(parent), command }),
  );
  const below = (pid: number): typeof processes =>
    processes.filter(({ parent }) => parent === pid).flatMap((each) => [each, ...below(each.pid)]);
  return below(process.pid)
    .filter(({ command }) => command.includes(folder) && command.includes('dist/server.js'))
    .map(({ pid }) => pid);
}
