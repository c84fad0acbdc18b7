// What the players may see: the recap and the screen, and who the party is.
import { partyEdit, type NoteView } from '../features';
import { recapHtml } from '../views/recap-html';
import { answer, type Context } from './context';
import { pathOf } from './paths';

export function servePlayers(context: Context): void {
  const { notes } = context;
  const viewOf = (uri: string): Promise<NoteView> => notes.workspace.view(pathOf(uri));

  answer(context, 'rollbook/recap', async ({ uri, ...options }) => {
    const recap = await (await viewOf(uri)).recap(options);
    return 'error' in recap ? recap : { session: recap.session, html: recapHtml(recap) };
  });

  answer(context, 'rollbook/screen', async ({ uri }) => (await viewOf(uri)).screen());

  answer(context, 'rollbook/party', async ({ uri }) => {
    const view = await viewOf(uri);
    const home = notes.uriOf(view.home);
    return { ...(await view.partyQuestion()), home, standsAlone: view.folder === undefined };
  });

  answer(context, 'rollbook/partyEdit', ({ text, names }) =>
    Promise.resolve(partyEdit(text, names)),
  );
}
