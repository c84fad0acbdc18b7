import { recapHtml } from '../views/recap-html';
import { answer, type Context } from './context';
import { pathOf } from './paths';

export function serveRecap(context: Context): void {
  answer(context, 'rollbook/recap', async ({ uri, ...options }) => {
    const view = await context.notes.workspace.view(pathOf(uri));
    const recap = await view.recap(options);
    return 'error' in recap ? recap : { session: recap.session, html: recapHtml(recap) };
  });
}
