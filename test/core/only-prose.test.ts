import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readNote } from '../../src/notes/note';
import { isOnlyProse } from '../../src/notes/only-prose';
import { randomTablesOf } from '../../src/notes/tables/random-table';
import { creaturesIn } from '../../src/state/printed-characters';

const PIECES = [
  '',
  '# Loot (d4)',
  'See [[Inn|the inn]].',
  '---',
  '- one\n- two',
  '^loot',
  '1. one\n2. two',
  '1) one\n2) two',
  '| d4 |\n---\n| a |\n| b |\n| c |\n| d |',
  'd4 | Loot\n:-|-\n1-2 | a\n3-4 | b',
  '<TABLE><TR><TH>d4<TH>x<TR><TD>1-2<TD>a<TR><TD>3-4<TD>b</TABLE>',
  '~~~roll\n1d6\n~~~',
  '---\nname: Imp\narmor_class: 13\nhit_points: 10\nstats: [6, 17, 13, 11, 12, 14]\n---',
  'Hit Dice: 3d8+6 (19 hp)\nInitiative: +2\nArmor Class: 14\nSaves: Fort +5, Ref +5, Will +2',
];
const MARGINS = ['', '', '> ', '  ', '- ', '\u00a0', '\u200b'];

describe('a note that the index passes over as only prose', () => {
  it('holds nothing that a full reading would find', () => {
    const piece = fc
      .tuple(fc.constantFrom(...PIECES), fc.constantFrom(...MARGINS))
      .map(([text, margin]) => text.replace(/^/gm, margin));
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 3 }),
        fc.constantFrom('\n', '\r\n', '\r'),
        (pieces, end) => {
          const text = pieces.join('\n\n').replaceAll('\n', end);
          const note = readNote(text);
          const found = [
            ...note.blocks,
            ...randomTablesOf(note, 'Imp'),
            ...creaturesIn(note, '/Imp.md'),
          ];
          assert.ok(found.length === 0 || !isOnlyProse(text));
        },
      ),
      { seed: 1, numRuns: 1_500 },
    );
  });

  it('may have front matter, links, headings and bullets', () => {
    assert.ok(
      isOnlyProse(
        '---\ntags: [inn]\n---\n# The Inn\n\nSee [[Ford]], 2 miles on.\n\n- ale\n- beds\n',
      ),
    );
  });
});
