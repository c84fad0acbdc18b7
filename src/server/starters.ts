import { startersFor } from '../features';
import { answer, type Context } from './context';
import { pathOf } from './paths';

export function serveStarters(context: Context): void {
  answer(context, 'rollbook/starters', async (asked) => {
    const { uri, name = '', text = '', line = 0, home } = asked;
    const view = uri === undefined ? undefined : await context.notes.workspace.view(pathOf(uri));
    return startersFor({
      name,
      text,
      line,
      home,
      isTaken: view?.knows(name.trim()) ?? false,
      settings: view?.settings,
    });
  });
}
