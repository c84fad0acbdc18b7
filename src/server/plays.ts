import type { Action } from '../features';
import type { LineRef } from '../protocol';
import { tell, type Context, type Handlers } from './context';
import type { Snapshot } from './open-notes';
import type { PlayQueue } from './play-queue';

type LineCommand =
  | 'rollbook.play'
  | 'rollbook.playAndGoOn'
  | 'rollbook.playAll'
  | 'rollbook.again'
  | 'rollbook.takeBack'
  | 'rollbook.correct'
  | 'rollbook.show'
  | 'rollbook.step'
  | 'rollbook.startSession'
  | 'rollbook.convert';

interface Done {
  readonly cursor?: { readonly line: number; readonly column: number };
}

/** The commands that play a line where it stands. */
export function servePlays(context: Context, queue: PlayQueue): Pick<Handlers, LineCommand> {
  const { notes } = context;

  /** Nothing when the note was not edited. With `goesOn`, the edit leaves a line to type on. */
  async function write(ref: LineRef, action: Action, goesOn: boolean): Promise<Done | undefined> {
    const locate = async (): Promise<(Snapshot & { line: number }) | undefined> => {
      const snapshot = await notes.snapshot(ref.uri);
      const line = notes.trail(ref.uri)?.follow(ref.line, ref.version);
      return snapshot && line !== undefined ? { ...snapshot, line } : undefined;
    };
    const clicked = await locate();
    if (!clicked) return undefined;

    const { view, line } = clicked;
    const campaign = view.folder ?? ref.uri;
    const ahead = ['play', 'again', 'all'].includes(action.kind)
      ? view.sessionAhead(line)
      : undefined;
    const startFirst = await queue.askToStart(campaign, ahead, view.session);
    if (startFirst === undefined) return undefined;

    const made = await queue.play(campaign, async (chance) => {
      const now = await locate();
      if (!now) return undefined;
      const played = await now.view.withLaterRecords(
        now.view.play(action, now.line, chance, startFirst),
      );
      const fresh =
        goesOn && 'edits' in played ? now.view.freshLineAfter(now.line, played.edits) : undefined;
      const writing = fresh ? { ...played, edits: fresh.edits } : played;
      return { uri: ref.uri, version: now.version, writing, cursor: fresh?.cursor };
    });
    if (made && 'error' in made.writing) return void tell(context, 'warning', made.writing.error);
    return made && { cursor: made.cursor };
  }

  async function once(ref: LineRef, action: Action, goesOn = false): Promise<Done | undefined> {
    const trail = notes.trail(ref.uri);
    const ticket = JSON.stringify([ref.version, ref.line, action]);
    if (!trail?.claim(ticket)) return undefined;
    let done: Done | undefined;
    try {
      return (done = await write(ref, action, goesOn));
    } finally {
      if (!done) trail.release(ticket);
    }
  }

  async function play(ref: LineRef, action: Action): Promise<void> {
    await once(ref, action);
  }

  /** Asks which creature, when the stat block has several and none is named. */
  async function convert(ref: LineRef & { readonly name?: string }): Promise<void> {
    const line = notes.trail(ref.uri)?.follow(ref.line, ref.version) ?? ref.line;
    const names = (await notes.snapshot(ref.uri))?.view.creaturesAt(line) ?? [];
    if (ref.name !== undefined || names.length < 2)
      return play(ref, { kind: 'convert', name: ref.name });
    const answer = await context.connection.window.showInformationMessage(
      'Make a character block for which creature?',
      ...names.map((title) => ({ title })),
    );
    if (answer) await play(ref, { kind: 'convert', name: answer.title });
  }

  return {
    'rollbook.convert': convert,
    'rollbook.play': (ref) => play(ref, { kind: 'play' }),
    'rollbook.playAndGoOn': async (ref) =>
      (await once(ref, { kind: 'play' }, true))?.cursor ?? null,
    'rollbook.playAll': (ref) => play(ref, { kind: 'all' }),
    'rollbook.again': (ref) => play(ref, { kind: 'again' }),
    'rollbook.takeBack': (ref) => play(ref, { kind: 'takeBack' }),
    'rollbook.correct': (ref) => play(ref, { kind: 'correct', afresh: ref.afresh }),
    'rollbook.show': (ref) => play(ref, { kind: 'show' }),
    'rollbook.step': (ref) => play(ref, { kind: 'step', step: ref.step }),
    'rollbook.startSession': (ref) => play(ref, { kind: 'session', session: ref.session }),
  };
}
