import { disk } from '../server/node/disk';
import { openTarget, shown } from './target';

export async function check(given: string, { json }: { json?: boolean }): Promise<void> {
  const { workspace, path, isFolder } = await openTarget(given, disk);
  const notes = isFolder ? await workspace.notesBelow(path) : [path];
  const found = [];
  for (const note of notes) {
    for (const { span, severity, code, message } of await (await workspace.view(note)).problems()) {
      found.push({ file: shown(note), line: span.line + 1, severity, code, message });
    }
  }
  const lines = found.map(
    ({ file, line, severity, code, message }) =>
      `${file}:${line}: ${severity}: ${message} [${code}]`,
  );
  console.log(json ? JSON.stringify(found) : lines.join('\n') || 'No problems.');
  if (found.some(({ severity }) => severity === 'error')) process.exitCode = 1;
}
