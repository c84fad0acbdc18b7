import { DidChangeWatchedFilesNotification, type GlobPattern } from 'vscode-languageserver';
import { isNote, isWithin, parentOf } from '../features';
import type { Context } from './context';
import { pathOf, uriOf } from './paths';

/** Obsidian rewrites its own files all the time. */
const NOISE = /\/(?:\.git|node_modules)(?:\/|$)|\/\.obsidian\//;

interface Watching {
  readonly start: () => void;
  /** Adds the surroundings of a note outside the workspace. */
  readonly around: (uri: string, campaign: string | undefined) => void;
}

/** Follows changes on disk. */
export function serveWatching({ connection, notes, client, host }: Context): Watching {
  const watched = new Set<string>();
  const watch = (globPattern: GlobPattern): void => {
    const key = JSON.stringify(globPattern);
    if (
      watched.has(key) ||
      !client.capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration
    )
      return;
    watched.add(key);
    connection.client
      .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern }] })
      .catch((error: unknown) => connection.console.error(String(error)));
  };

  const changed = (paths: readonly string[]): void =>
    notes.changedOnDisk(paths.filter((path) => !NOISE.test(path)));
  connection.onDidChangeWatchedFiles(({ changes }) =>
    changed(changes.map(({ uri }) => pathOf(uri))),
  );

  const campaigns = new Set<string>();
  const isAmong = (path: string, folders: Iterable<string>): boolean =>
    [...folders].some((folder) => isWithin(path, folder));

  return {
    start(): void {
      // Not only notes: a folder that is moved or deleted is reported as one path.
      watch('**/*');
      // Neovim may offer no watching, and Helix offers it but reports only what it saves itself.
      if (client.isRollbook) return;
      host.disk?.watch((path) => {
        if (isNote(path) || isAmong(path, [...campaigns, ...notes.workspace.nearbyNotes.opened]))
          changed([path]);
      });
    },
    around(uri, campaign): void {
      if (campaign !== undefined) campaigns.add(campaign);
      const folder = campaign ?? parentOf(pathOf(uri));
      if (folder === undefined || isAmong(folder, notes.workspace.nearbyNotes.opened)) return;
      if (client.capabilities.workspace?.didChangeWatchedFiles?.relativePatternSupport)
        watch({ baseUri: uriOf(folder), pattern: campaign === undefined ? '*.md' : '**/*' });
    },
  };
}
