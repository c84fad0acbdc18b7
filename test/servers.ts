import { execFileSync } from 'node:child_process';

const WINDOWS_TABLE =
  'Get-CimInstance Win32_Process | % { $_.ProcessId, $_.ParentProcessId, $_.CommandLine -join [char]32 }';

/** A line for each process: its id, its parent's and its command. */
function processTable() {
  const [program, ...args] =
    process.platform === 'win32'
      ? ['powershell', '-NoProfile', '-Command', WINDOWS_TABLE]
      : ['ps', '-A', '-ww', '-o', 'pid=,ppid=,args='];
  return execFileSync(program, args, { encoding: 'utf8', maxBuffer: Infinity });
}

const plain = (text: string) => text.replaceAll('\\', '/').toLowerCase();

/** The language servers that run from this folder, among the descendants of this process only. */
export function serversOf(folder: string) {
  const table = plain(processTable());
  const processes = [...table.matchAll(/^\s*(\d+) +(\d+) +(.*)$/gm)].map(
    ([, pid, parent, command]) => ({ pid: Number(pid), parent: Number(parent), command }),
  );
  const below = (pid: number): typeof processes =>
    processes
      .filter(({ parent }) => parent === pid && pid > 0)
      .flatMap((each) => [each, ...below(each.pid)]);
  return below(process.pid)
    .filter(({ command }) => command.includes(plain(folder)) && command.includes('dist/server.js'))
    .map(({ pid }) => pid);
}
