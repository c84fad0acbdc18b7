import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Connection } from 'vscode-languageserver';
import type { Disk } from '../host';
import { corePath } from '../paths';
import { serve } from '../serve';
import { disk } from './disk';
import { FolderWatchers } from './folder-watchers';
import { whyUnwritable } from './unwritable';

export function serveInNode(connection: Connection): void {
  // Left to itself, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=60');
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
