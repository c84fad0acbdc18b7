// Whatever is typed in a system block, reading and playing end in a result or a refusal.
import assert from 'node:assert/strict';
import { SeededNotes } from '../conformance/seeded-play';
import { campaign, character } from '../fixture';
import { declaredIn } from './pages';

const JUNK = [
  '',
  'zzz',
  '-1',
  '[1, [2]]',
  '{ zzz: { a: 1 } }',
  'constructor',
  '1 / 0',
  '{ __proto__: 1 }',
  '(',
  'd0',
];
const REQUESTS = [
  'heart +1',
  'attack vs Wick',
  'take 2 damage',
  'breather',
  'raise mind anyway',
  'gain winded',
  'initiative',
];

describe('A system block with nonsense in one value', () => {
  const { note } = declaredIn('own-system.md', 'lanterns');
  const values = [/(?<=\w: )\{.*\}$/gm, /(?<=\w: )(?:\[[^\]\n]*\]|[^{\s][^,}\n]*)/g].flatMap(
    (pattern) => [...note.matchAll(pattern)],
  );

  it('never throws', async () => {
    assert.ok(values.length > 25);
    for (const [at, { 0: value, index }] of values.entries()) {
      const junk = JUNK[at % JUNK.length];
      const text = note.slice(0, index) + junk + note.slice(index + value.length);
      const notes = new SeededNotes(
        campaign('system: lanterns') + text + character('name: Wick', 'weapons: [cudgel]'),
      );
      await notes.problems();
      (await notes.view()).character('Wick');
      for (const request of REQUESTS) {
        const played = await notes.attempt(notes.type(`Wick: ${request}`));
        assert.doesNotMatch(
          played.error ?? played.text,
          /undefined|NaN|\[object|function/,
          `${value} as ${junk}`,
        );
      }
    }
  });
});
