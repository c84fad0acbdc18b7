import assert from 'node:assert/strict';
import { readNote } from '../../../src/notes/note';

const BLOCK = ['```rules', 'items:', '  Charm:', '    saves: +1', '  Ring:', '    ac: +2', '```'];

function placeOfAc(lines) {
  const { places } = readNote(lines.join('\n')).rules[0];
  return places.find(({ path }) => path.join() === 'items,Ring,ac').key;
}

describe('A definition that an edit leaves alone', () => {
  const edits = {
    'a key in another': BLOCK.with(3, '    saves: +10'),
    'a new line in another': BLOCK.toSpliced(4, 0, '    dr: 5/magic'),
    'prose above the block': ['Loot', '', ...BLOCK],
    'quoting the block': BLOCK.map((line) => `> ${line}`),
  };
  for (const [edit, lines] of Object.entries(edits))
    it(`is found where it stands after ${edit}`, () => {
      assert.deepEqual(placeOfAc(BLOCK), { line: 5, start: 4, end: 6 });
      const line = lines.findIndex((each) => each.includes('ac: +2'));
      const start = lines[line].indexOf('ac: +2');
      assert.deepEqual(placeOfAc(lines), { line, start, end: start + 2 });
    });
});
