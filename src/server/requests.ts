// Requests made outside a roll block.
import type { NoteView, Writing } from '../features';
import type { Commands, RequestReply } from '../protocol';
import { tell, type Context, type Handlers } from './context';
import { pathOf } from './paths';
import type { Draft, PlayQueue } from './play-queue';
import { showResult } from './results';

type Asked = Commands['rollbook.request'];

export function serveRequests(
  context: Context,
  queue: PlayQueue,
): Pick<Handlers, 'rollbook.request'> {
  return {
    async 'rollbook.request'(asked): Promise<RequestReply> {
      const played = await playRequest(context, queue, asked);
      if ('error' in played) return played;
      const { text, total, verdict } = played;
      return { text, total, verdict };
    },
  };
}

export async function playRequest(
  context: Context,
  queue: PlayQueue,
  asked: Asked,
): Promise<Writing> {
  const { request, quiet } = asked;
  const { view } = await destinationOf(context, asked);
  const campaign = view.folder ?? asked.uri;
  const startFirst = await queue.askToStart(
    campaign,
    view.sessionAheadAtEnd(request),
    view.session,
  );
  if (startFirst === undefined) return { error: 'Nothing was rolled.' };

  const { uri, writing } = await queue.play(campaign, async (chance) => {
    // A play that was ahead in the queue may have begun a session in another note.
    const now = await destinationOf(context, asked);
    const played = now.view.playAtEnd(request, chance, startFirst);
    return { ...now, writing: await now.view.withLaterRecords(played) };
  });
  if (quiet) return writing;
  if ('error' in writing) tell(context, 'warning', writing.error);
  else if (writing.mending) tell(context, 'info', writing.text);
  else showResult(context, writing, uri, asked.uri);
  return writing;
}

async function destinationOf(
  { notes }: Context,
  asked: Asked,
): Promise<Omit<Draft, 'writing'> & { view: NoteView }> {
  const path = (await notes.workspace.view(pathOf(asked.uri))).destination(asked.request);
  const closed = await notes.workspace.view(path, asked.request);
  const uri = notes.uriOf(path);
  return {
    uri,
    ...((await notes.snapshot(uri, asked.request)) ?? { view: closed, version: null }),
  };
}
