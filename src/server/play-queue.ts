import type { WorkspaceEdit } from 'vscode-languageserver';
import { secureSource, type Chance, type Writing, type PlayResult } from '../features';
import { tell, textEdit, type Context } from './context';
import { isOnDisk, noteName, pathOf } from './paths';
import { sleep } from './sleep';

/** The GM may be typing, and an edit made for an older text is turned down. */
const ATTEMPTS = 5;
/** How long the editor is given to report an edit that it has made, or one that got in first. */
const ECHO_MS = 5_000;
const OVERTAKEN_MS = 500;
const GLANCE_MS = 25;

/** A play worked out against one text of a note. A note that is not open has no version. */
export interface Draft {
  readonly uri: string;
  readonly version: number | null;
  readonly writing: Writing;
  /** What a refusal says was not done, if not "rolled". */
  readonly verb?: string;
}

/** Plays wait their turn, one queue a campaign, so that two clicks never spend the same re-roll. */
export class PlayQueue {
  private readonly source = secureSource();
  private readonly queues = new Map<string, Promise<unknown>>();
  /** The sessions that the GM has chosen not to start yet. */
  private readonly putOff = new Set<string>();

  constructor(private readonly context: Context) {}

  /** `draft` is called when the play's turn comes, and again whenever typing overtakes its edit. */
  play<Made extends Draft | undefined>(
    campaign: string,
    draft: (chance: Chance) => Promise<Made>,
  ): Promise<Made> {
    const written = (this.queues.get(campaign) ?? Promise.resolve()).then(() => this.write(draft));
    const echoed = written.then((made) => made && this.echo(made));
    this.queues.set(
      campaign,
      echoed.catch(() => undefined),
    );
    return written;
  }

  /** Waits until the editor has reported every edit so far. */
  async settled(campaign: string): Promise<void> {
    await this.queues.get(campaign);
  }

  /**
   * Whether to start the session first, or nothing when the GM dismisses the question. It is asked
   * outside the queue, so that other plays go on while it is open.
   */
  async askToStart(
    campaign: string,
    ahead: number | undefined,
    open: number,
  ): Promise<boolean | undefined> {
    const question = `${campaign} ${ahead}`;
    if (ahead === undefined || this.putOff.has(question)) return false;
    const [start, stay] = [
      { title: `Start session ${ahead}` },
      { title: `Stay in session ${open}` },
    ];
    const message = `This line stands under session ${ahead}, and session ${open} is still open.`;
    const answer = await this.context.connection.window
      .showInformationMessage(message, start, stay)
      // An editor that cannot ask must still be able to roll.
      .catch(() => {
        tell(this.context, 'warning', `${message} It is played in session ${open}.`);
        return stay;
      });
    if (answer?.title === stay.title) this.putOff.add(question);
    return answer ? answer.title === start.title : undefined;
  }

  private async write<Made extends Draft | undefined>(
    draft: (chance: Chance) => Promise<Made>,
  ): Promise<Made> {
    const { connection, notes, host } = this.context;
    for (let attempt = 1; ; attempt++) {
      const made = await draft({ dice: this.source, stamps: this.source });
      if (!made || 'error' in made.writing) return made;
      const { uri, version, verb = 'rolled' } = made;
      const path = pathOf(uri);
      const obstacle = isOnDisk(path) && host.disk?.whyUnwritable(path, version !== null);
      if (obstacle)
        return { ...made, writing: { error: `Nothing was ${verb}, because ${obstacle}` } };
      const edit = this.editOf(made, made.writing);
      this.context.lastPlay = Date.now();
      const { applied, failureReason } = await connection.workspace.applyEdit({
        label: 'Roll',
        edit,
      });
      if (applied) return made;
      if (
        attempt < ATTEMPTS &&
        failureReason !== 'read-only' &&
        version !== null &&
        (await notes.leaves(uri, version, OVERTAKEN_MS))
      )
        continue;
      const error = `Nothing was ${verb}, because the editor would not change ${noteName(uri)}. Is it read-only?`;
      return { ...made, writing: { error } };
    }
  }

  private editOf({ uri, version }: Draft, { edits }: PlayResult): WorkspaceEdit {
    return this.context.client.capabilities.workspace?.workspaceEdit?.documentChanges
      ? { documentChanges: [{ textDocument: { uri, version }, edits: edits.map(textEdit) }] }
      : { changes: { [uri]: edits.map(textEdit) } };
  }

  private async echo({ uri, version, writing }: Draft): Promise<void> {
    const { notes } = this.context;
    if ('error' in writing) return;
    if (version !== null) return void (await notes.leaves(uri, version, ECHO_MS));
    // An editor may open a closed note with its old text and report the edit later, or write it to
    // disk and report nothing. Only the record itself shows that the edit has arrived.
    const path = pathOf(uri);
    for (const end = Date.now() + ECHO_MS; Date.now() < end; await sleep(GLANCE_MS)) {
      notes.workspace.changed(path);
      if ((await notes.workspace.view(path)).shows(writing)) return notes.announce();
    }
  }
}
