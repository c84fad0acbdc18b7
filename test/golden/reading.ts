// What every format promises of its golden notes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { splitLines } from '../../src/features';
import { printRecord } from '../../src/record/print';
import { Notes } from '../core/fixture';
import { recordsIn } from '../core/nothing-lost/playing';

/** `folder` is below this one. */
export function goldenNote(folder) {
  const lines = splitLines(readFileSync(join(__dirname, folder, 'notes.md'), 'utf8'));
  const text = lines.join('\n');
  return { lines, text, played: recordsIn(text) };
}

export function itReadsBack({ lines, text, played }, { session, clock, characters }) {
  it('reads back to its state, with no problem', async () => {
    const notes = new Notes(text);
    const view = await notes.view();
    assert.deepEqual(await notes.problems(), []);
    assert.deepEqual([view.unplayed(), view.session, view.state.clock], [[], session, clock]);
    for (const name of Object.keys(characters)) {
      const { values, conditions = [] } = characters[name];
      await notes.has(name, values);
      assert.deepEqual((await notes.conditions(name)).sort(), conditions, name);
    }
  });

  it('prints each record back byte for byte', () => {
    for (const { line, record, resultStart, span } of played)
      assert.equal(` ${printRecord(record)}`, lines[line].slice(resultStart, span.end));
  });
}
