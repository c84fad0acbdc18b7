import { opendir, stat } from 'node:fs/promises';
import { relative, resolve, sep } from 'node:path';
import { withinLimits, Workspace, type Files, type FileText, type NoteView } from '../features';
import { disk } from '../server/node/disk';
import { corePath } from '../server/paths';

/** Ends the command with a message: status 1 for trouble in the notes, 2 for wrong usage. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: 1 | 2,
  ) {
    super(message);
  }
}

/** The note or folder that a command was pointed at. */
interface Target {
  readonly workspace: Workspace;
  readonly path: string;
  readonly isFolder: boolean;
}

function isPassedOver(file: FileText): file is Required<FileText> {
  return file.trouble !== undefined && file.text === '';
}

/** An answer lacks the records of a note that is passed over, so the GM is told of each one. */
function warningDisk(): Files {
  const named = new Set<string>();
  return {
    ...disk,
    async read(path) {
      const found = await disk.read(path);
      const file = found && withinLimits(found);
      if (file && isPassedOver(file) && !named.has(path)) {
        named.add(path);
        console.error(`${shown(path)}: warning: ${file.trouble}`);
      }
      return file;
    },
  };
}

export async function openTarget(given: string, files = warningDisk()): Promise<Target> {
  const refuse = ({ code }: NodeJS.ErrnoException): never => {
    throw code === 'EACCES' || code === 'EPERM'
      ? new Failure(`You do not have permission to read ${given}.`, 1)
      : new Failure(`There is no note or folder at ${given || '""'}.`, 2);
  };
  const found = await stat(given).catch(refuse);
  // A folder that cannot be listed would pass for an empty one.
  if (found.isDirectory()) await opendir(given).then((folder) => folder.close(), refuse);
  const workspace = new Workspace(files);
  const path = corePath(resolve(given));
  workspace.nearbyNotes.opened = [found.isDirectory() ? path : corePath(process.cwd())];
  return { workspace, path, isFolder: found.isDirectory() };
}

export function shown(path: string): string {
  // Without its slash, a drive's root would mean the current folder of that drive.
  return relative('.', `${path}/`).replaceAll(sep, '/');
}

/** A note that is passed over ends the command, since any answer from it would be wrong. */
export async function readGiven(path: string): Promise<FileText | undefined> {
  const found = await disk.read(path);
  const file = found && withinLimits(found);
  if (file && isPassedOver(file)) throw new Failure(`${shown(path)}: ${file.trouble}`, 1);
  return file;
}

/** The note itself, or the campaign that the folder lies in, or else each campaign and lone note below. */
export async function viewsOf(
  { workspace, path, isFolder }: Target,
  request?: string,
): Promise<Map<string, NoteView>> {
  if (!isFolder) await readGiven(path);
  const home = isFolder ? await workspace.homeOf(path) : path;
  const views = new Map<string, NoteView>();
  for (const note of home === undefined ? await workspace.notesBelow(path) : [home]) {
    const view = await workspace.view(note, request);
    views.set(view.folder ?? note, view);
  }
  return views;
}

/** The one answer that the notes give. Several are ambiguous, and none is the nearest error. */
export function soleAnswer<T extends object>(
  answers: ReadonlyMap<string, T | { readonly error: string }>,
  fallback: string,
): T {
  const good = [...answers].flatMap(([path, answer]) =>
    'error' in answer ? [] : [{ path, answer }],
  );
  if (new Set(good.map(({ answer }) => JSON.stringify(answer))).size > 1) {
    const places = good.map(({ path }) => shown(path) || '.').join(', ');
    throw new Failure(`These do not agree: ${places}. Give one of them as the PATH.`, 1);
  }
  if (good[0]) return good[0].answer;
  const errors = [...answers.values()].flatMap((answer) => ('error' in answer ? answer.error : []));
  throw new Failure(
    errors.find((error) => !error.endsWith('gives a name.')) ?? errors[0] ?? fallback,
    1,
  );
}
