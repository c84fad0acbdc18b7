import type { WorkspaceEdit } from 'vscode-languageserver';
import { secureSource, type Action, type Chance, type Edit } from '../campaign';
import type { LineRef } from '../protocol';
import { tell, textEdit, type Context, type Handlers } from './context';

/** The GM may be typing, and an edit made for an older text is turned down. */
const ATTEMPTS = 5;
/** How long the editor is given to report an edit that it has made, or one that got in first. */
const ECHO_MS = 5_000;
const OVERTAKEN_MS = 500;

/** Plays wait their turn, one queue a campaign, so that two clicks never spend the same re-roll. */
export function servePlays(context: Context): Omit<Handlers, 'rollbook.sheet'> {
  const { connection, notes, client } = context;
  const source = secureSource();
  const chance: Chance = { dice: source, stamps: source };
  const queues = new Map<string, Promise<unknown>>();
  /** The sessions that the GM has chosen not to start yet. */
  const putOff = new Set<string>();

  const editOf = (uri: string, version: number, edits: readonly Edit[]): WorkspaceEdit =>
    client.capabilities.workspace?.workspaceEdit?.documentChanges
      ? { documentChanges: [{ textDocument: { uri, version }, edits: edits.map(textEdit) }] }
      : { changes: { [uri]: edits.map(textEdit) } };

  /** Returns the version that was edited, or nothing when no edit was made. */
  async function write(
    ref: LineRef,
    action: Action,
    startFirst: boolean,
  ): Promise<number | undefined> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const snapshot = await notes.snapshot(ref.uri);
      const line = notes.trail(ref.uri)?.follow(ref.line, ref.version);
      if (!snapshot || line === undefined) return undefined;
      const played = snapshot.view.play(action, line, chance, startFirst);
      if ('error' in played) return void tell(context, 'warning', played.error);
      const edit = editOf(ref.uri, snapshot.version, played.edits);
      if ((await connection.workspace.applyEdit({ label: 'Roll', edit })).applied)
        return snapshot.version;
      if (!(await notes.leaves(ref.uri, snapshot.version, OVERTAKEN_MS))) break;
    }
    return void tell(
      context,
      'warning',
      'Nothing was rolled, because the editor would not change this note. Is it read-only?',
    );
  }

  /** Whether to start the session first, or nothing when the GM dismisses the question. */
  async function askToStart(
    campaign: string,
    ahead: number | undefined,
    open: number,
  ): Promise<boolean | undefined> {
    const question = `${campaign} ${ahead}`;
    if (ahead === undefined || putOff.has(question)) return false;
    const [start, stay] = [
      { title: `Start session ${ahead}` },
      { title: `Stay in session ${open}` },
    ];
    const message = `This line stands under session ${ahead}, and session ${open} is still open.`;
    const answer = await connection.window.showInformationMessage(message, start, stay);
    if (answer?.title === stay.title) putOff.add(question);
    return answer ? answer.title === start.title : undefined;
  }

  async function play(ref: LineRef, action: Action): Promise<void> {
    const trail = notes.trail(ref.uri);
    const ticket = JSON.stringify([ref.version, ref.line, action]);
    if (!trail?.claim(ticket)) return;
    const view = (await notes.snapshot(ref.uri))?.view;
    const line = trail.follow(ref.line, ref.version);
    if (!view || line === undefined) return;

    // The question is asked outside the queue, so that other plays go on while it is open.
    const campaign = view.folder ?? ref.uri;
    const ahead =
      action.kind === 'play' || action.kind === 'again' ? view.sessionAhead(line) : undefined;
    const startFirst = await askToStart(campaign, ahead, view.session);
    if (startFirst === undefined) return trail.release(ticket);

    const written = (queues.get(campaign) ?? Promise.resolve()).then(() =>
      write(ref, action, startFirst),
    );
    const echoed = written.then(async (version) => {
      if (version === undefined) trail.release(ticket);
      else await notes.leaves(ref.uri, version, ECHO_MS);
    });
    queues.set(
      campaign,
      echoed.catch(() => trail.release(ticket)),
    );
    await written;
  }

  return {
    'rollbook.play': (ref) => play(ref, { kind: 'play' }),
    'rollbook.again': (ref) => play(ref, { kind: 'again' }),
    'rollbook.step': (ref) => play(ref, { kind: 'step', step: ref.step }),
    'rollbook.startSession': (ref) => play(ref, { kind: 'session', session: ref.session }),
  };
}
