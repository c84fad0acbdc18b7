import { startersFor, type Newcomer } from '../campaign';
import { answer, type Context } from './context';
import { pathOf } from './paths';

/** With no `uri`, there is no campaign yet in which the name could be taken. */
type Asked = Partial<Omit<Newcomer, 'isTaken'>> & { readonly uri?: string };

export function serveStarters(context: Context): void {
  answer(context, 'rollbook/starters', async (asked: Asked) => {
    const { uri, name = '', text = '', line = 0, home } = asked;
    const view = uri === undefined ? undefined : await context.notes.workspace.view(pathOf(uri));
    return startersFor({ name, text, line, home, isTaken: view?.knows(name.trim()) ?? false });
  });
}
