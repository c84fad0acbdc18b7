import { ignoring, isWithin } from '../features';
import type { Settings } from '../protocol';
import type { Context } from './context';
import { uriOf } from './paths';

/** Follows the editor's settings for each folder that is open. Returns the way to read them again. */
export function serveSettings({ connection, notes, client }: Context): () => Promise<void> {
  let known = '';

  async function read(): Promise<void> {
    if (!client.capabilities.workspace?.configuration) return;
    const folders = [...notes.workspace.nearbyNotes.opened, ''].sort((a, b) => b.length - a.length);
    const items = folders.map((folder) => ({
      section: 'rollbook',
      scopeUri: folder ? uriOf(folder) : undefined,
    }));
    const answers = (await connection.workspace.getConfiguration(items)) as (Settings | null)[];
    const lenses = answers[0]?.lenses === 'all' ? 'all' : undefined;
    if (lenses !== client.lenses) {
      client.lenses = lenses;
      notes.announce();
    }
    const rules = folders.map((folder, at) => {
      const { enabled = true, exclude = [] } = answers[at]?.readers ?? {};
      return { folder, enabled, exclude: Array.isArray(exclude) ? exclude.map(String) : [] };
    });
    const now = rules.every(({ enabled, exclude }) => enabled && exclude.length === 0)
      ? ''
      : JSON.stringify(rules);
    if (now === known) return;
    known = now;
    const tests = rules.map((rule) => ({ ...rule, excludes: ignoring(rule.exclude) }));
    await notes.workspace.readProseIn((path) => {
      const rule = tests.find(({ folder }) => folder === '' || isWithin(path, folder));
      return (
        rule?.enabled !== false &&
        !(rule?.folder && rule.excludes(path.slice(rule.folder.length + 1)))
      );
    });
    notes.announce();
  }

  const reread = (): Promise<void> =>
    read().catch((error: unknown) => connection.console.error(String(error)));
  connection.onDidChangeConfiguration(() => void reread());
  return reread;
}
