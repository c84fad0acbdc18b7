import { DidChangeWatchedFilesNotification, type GlobPattern } from 'vscode-languageserver';
import { isWithin } from '../features';
import type { Context } from './context';
import { pathOf, uriOf } from './paths';

const NOISE = /\/(?:\.git|node_modules)(?:\/|$)/;

export interface Watching {
  readonly start: () => void;
  /** Adds the surroundings of a note outside the workspace. */
  readonly around: (uri: string, campaign: string | undefined) => void;
}

/** Follows changes on disk. */
export function serveWatching({ connection, notes, client }: Context): Watching {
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

  connection.onDidChangeWatchedFiles(({ changes }) => {
    const paths = changes.map(({ uri }) => pathOf(uri)).filter((path) => !NOISE.test(path));
    for (const path of paths) notes.workspace.changed(path);
    if (paths.length > 0) notes.announce();
  });

  const around: Watching['around'] = (uri, campaign) => {
    const folder = campaign ?? pathOf(uri).split('/').slice(0, -1).join('/');
    const covered =
      folder === '' ||
      notes.workspace.nearbyNotes.opened.some((opened) => isWithin(folder, opened));
    if (covered || !client.capabilities.workspace?.didChangeWatchedFiles?.relativePatternSupport)
      return;
    watch({ baseUri: uriOf(folder), pattern: campaign === undefined ? '*.md' : '**/*' });
  };
  // Not only notes: a folder that is moved or deleted is reported as one path.
  return { start: () => watch('**/*'), around };
}
