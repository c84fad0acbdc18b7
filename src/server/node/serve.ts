import { join } from 'node:path';

import type { Connection } from 'vscode-languageserver';
import type { Disk } from '../host';
import { corePath } from '../paths';
import { serve } from '../serve';
import { disk } from './disk';
import { tuneEngine } from './engine';
import { FolderWatchers } from './folder-watchers';
import { whyUnwritable } from './unwritable';

export function serveInNode(connection: Connection): void {
  tuneEngine();
  let watchers: FolderWatchers | undefined;
  const watched: Disk = {
    ...disk,
    list(folder) {
      watchers?.add(folder);
      return disk.list(folder);
    },
    whyUnwritable,
    watch: (onChange) => void (watchers = new FolderWatchers(onChange)),
  };
  serve(connection, { disk: watched, library: corePath(join(__dirname, 'library')) });
}
