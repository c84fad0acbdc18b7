// Play whose faces do not matter: the dice are seeded, and as many are rolled as the rules ask for.
import assert from 'node:assert/strict';
import { applyEdits, seededSource } from '../../../src/features';
import { Notes, roll } from '../fixture';

export class SeededNotes extends Notes {
  private readonly source;

  constructor(fixture: string, seed = 1) {
    super(fixture);
    this.source = seededSource(seed);
  }

  /** Plays a line, counted from 0, and gives what was written or why nothing was. */
  async attempt(line, dice = this.source) {
    const played = (await this.view()).play({ kind: 'play' }, line, { dice, stamps: this.source });
    if (!('error' in played)) this.write(applyEdits(this.text(), played.edits));
    return played;
  }

  /** Writes a request in a block of its own at the end of the note, and gives its line. */
  type(request) {
    this.write(`${this.text()}\n${roll(request)}`);
    return this.text().split('\n').length - 3;
  }

  /** Types a request and plays it. It must not be refused. */
  async ask(request, dice = this.source) {
    const played = await this.attempt(this.type(request), dice);
    if ('error' in played) assert.fail(`${request}: ${played.error}`);
    return played;
  }

  async faults(note = this.main) {
    return (await this.problems(note)).filter((problem) => !problem.startsWith('info'));
  }
}
