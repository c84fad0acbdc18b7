import type { GuideName, NoteView } from '../features';
import type { Prompts, Question } from '../protocol';
import { inert, tell, type Context, type Handlers } from './context';
import { pathOf } from './paths';
import type { PlayQueue } from './play-queue';
import { playRequest } from './requests';

export function serveGuides(context: Context, queue: PlayQueue): Pick<Handlers, 'rollbook.guide'> {
  return {
    async 'rollbook.guide'({ uri, name, title }): Promise<void> {
      const view = (): Promise<NoteView> => context.notes.workspace.view(pathOf(uri));
      const guide = title === undefined ? await whichGuide(context, await view()) : { name, title };
      if (!guide) return;

      const next = (await view()).follow(guide);
      for (let turn = next(''); turn;) {
        if ('error' in turn) return tell(context, 'warning', turn.error);
        let answer: string | undefined;
        if ('request' in turn) {
          const played = await playRequest(context, queue, { uri, request: turn.request });
          answer = 'error' in played ? undefined : (played.freeText ?? '');
        } else {
          answer = await ask(context, labelOf(guide), turn);
        }
        turn = answer === undefined ? undefined : next(answer);
      }
    },
  };
}

function labelOf({ name, title }: GuideName): string {
  return name === undefined ? title : `${name}: ${title}`;
}

async function whichGuide(context: Context, view: NoteView): Promise<GuideName | undefined> {
  const guides = view.guides();
  if (guides.length === 0)
    return void tell(context, 'info', 'No guided request is open to the party now.');
  const choices = guides.map((guide) => ({ label: labelOf(guide) }));
  const answer = await ask(context, 'Guided Request', { prompt: 'Which request?', choices });
  return guides.find((guide) => labelOf(guide) === answer);
}

/** Nothing when the GM cancels, or cannot answer. */
async function ask(
  context: Context,
  title: string,
  question: Question,
): Promise<string | undefined> {
  const { connection, client } = context;
  const { prompt, choices, open } = question;
  if (choices.length === 0 && !(open && client.isRollbook)) {
    const cause = open
      ? 'This editor cannot take a typed answer, so write the request in a roll block.'
      : 'There is nothing to choose from.';
    return void tell(context, 'warning', `${title}. ${prompt} ${cause}`);
  }
  if (client.isRollbook) {
    const params: Prompts['rollbook/ask']['params'] = { ...question, title };
    const method: keyof Prompts = 'rollbook/ask';
    return (
      (await connection.sendRequest<Prompts[typeof method]['result']>(method, params)) ?? undefined
    );
  }
  const actions = choices.map(({ label, detail }) => ({
    title: detail ? `${label} (${detail})` : label,
  }));
  const answer = await connection.window.showInformationMessage(
    inert(`${title}. ${prompt}`),
    ...actions,
  );
  return choices[actions.findIndex((action) => action.title === answer?.title)]?.label;
}
