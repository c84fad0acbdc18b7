// Format 1, frozen. The notes were played once and are never written again: a change that needs one
// of them altered would misread a GM's old notes too. The expected state is arithmetic, in states.ts.
import assert from 'node:assert/strict';
import { applyEdits, givenSource } from '../../src/features';
import { signed } from '../../src/record/prose';
import { TAIL_LETTERS } from '../../src/record/stamp';
import { facesIn } from '../../src/record/working';
import { SYSTEMS } from '../../src/rules/systems/registry';
import { Notes, withoutStamps } from '../core/fixture';
import { goldenNote, itReadsBack } from './reading';
import { STATES } from './states';

describe('Format 1', () => {
  it('has a golden note for every system', () =>
    assert.deepEqual(
      SYSTEMS.map(({ name }) => name).filter((name) => !(name in STATES)),
      [],
    ));

  for (const [folder, state] of Object.entries(STATES)) {
    describe(folder, () => {
      const note = goldenNote(folder);
      const { lines, text, played } = note;

      itReadsBack(note, state);

      it('is written again by its requests and its faces', async () => {
        const notes = new Notes(`${lines.slice(0, played[0].line).join('\n')}\n\`\`\`\n`);
        // A d20 spell now takes effect, with dice that format 1 did not roll. Its old lines stand as they are.
        const headOf = (line) => lines.slice(0, line + 1).findLast((each) => /^\S/.test(each));
        const isKept = (line) => folder !== 'legendary' && /^[^:]+: cast /.test(headOf(line));
        const records = played.filter(({ line }) => !isKept(line)).map(({ record }) => record);
        const faces = records
          .flatMap(({ sum, against }) =>
            facesIn([...(sum?.terms ?? []), ...(against?.terms ?? [])]),
          )
          .map(({ face }) => face);
        const letters = records.flatMap(({ stamp }) =>
          [...stamp.tail].map((letter) => TAIL_LETTERS.indexOf(letter)),
        );
        const runOut = () => assert.fail('more was rolled than the note holds');
        const chance = { dice: givenSource(faces, runOut), stamps: givenSource(letters, runOut) };

        for (const { line, record, requestEnd, span, comment } of played) {
          // A step is there already, written by the line that it follows.
          if (notes.text().split('\n').length - 2 > line) continue;
          if (isKept(line)) {
            notes.write(`${notes.text().slice(0, -4)}${lines[line]}\n\`\`\`\n`);
            continue;
          }
          const called = comment === 'called out' ? ` => ${record.sum.total}` : '';
          const request = lines[line].slice(0, requestEnd) + called + lines[line].slice(span.end);
          notes.write(`${notes.text().slice(0, -4)}${request}\n\`\`\`\n`);
          const written = (await notes.view()).play({ kind: 'play' }, line, chance);
          assert.equal(written.error, undefined, request);
          notes.write(applyEdits(notes.text(), written.edits));
        }
        // Format 2 says more of falls and of blocks, and says less of levels. It comes to the same.
        const rolled = (all) =>
          all.replace(
            / "\w+ (?:falls, dying|is down|wakes)"| "undead of [^"]*"| \{.*\}(?= @)/g,
            '',
          );
        assert.equal(rolled(notes.text()), rolled(text));
        const [now, then] = [notes.text(), text].map((all) =>
          withoutStamps(all)
            .replace(/ "\w+ (?:falls, dying|is down|wakes)"| "undead of [^"]*"| \[con \d+\]/g, '')
            .replace(
              /(max [hv]p) (\d+) -> (\d+)/g,
              (_, name, from, to) => `${name} ${signed(to - from)}`,
            )
            .split('\n')
            .filter(
              (line) => folder !== 'use' || !/: (?:elo|level up|lose level|turning)/.test(line),
            ),
        );
        assert.deepEqual(now, then);
        assert.deepEqual(await notes.problems(), []);
        for (const [name, { values }] of Object.entries(state.characters))
          await notes.has(name, values);
      });
    });
  }
});
