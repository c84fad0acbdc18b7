// Format 2, frozen. The notes were played once and are never written again: a change that needs one
// of them altered would misread a GM's old notes too. The expected state is arithmetic, in states.ts.
import assert from 'node:assert/strict';
import { goldenNote, itReadsBack } from '../reading';
import { STATES } from './states';

/** One for each that docs/format.md lists. */
const ADDITIONS = [
  'for 2 rounds from turn [Quill]',
  'gold +50 [start 100]',
  'gold -20 [start 100 block 150]',
  'max hp +5 [usual 18]',
  'rogue 0 -> 1 [level 3 con 12]',
  'elo -1 [level 3 rogue skills]',
  'elo rerolls +1 [those skills]',
  'elo rerolls +1 ["attack, fort, will"]',
  'fighter 1 -> 0 [level 3 lost]',
  '+chain shirt [in place of leather]',
  'hp -45 [died as Fighter 2 14/10/12/10/10/10]',
  'hp +40 [raised]',
  'max hp +4 [start 18]',
  '{table: session 1 -> 2}',
];

describe('Format 2', () => {
  it('has a golden record of everything that it adds', () => {
    const { text } = goldenNote('format-2/edits');
    assert.deepEqual(
      ADDITIONS.filter((each) => !text.includes(each)),
      [],
    );
  });

  for (const [folder, state] of Object.entries(STATES))
    describe(folder, () => itReadsBack(goldenNote(`format-2/${folder}`), state));
});
