import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readNote } from '../../../src/notes/note';
import { creaturesIn } from '../../../src/state/printed-characters';
import { campaign, Notes, roll } from '../fixture';

const PROSE = Array(12).fill('They hunt by night.');
const ENTRIES = [
  ['## Ogre', 'Large Giant', '', '**Hit Dice:** 4d8+11 (29 hp)', '**Armor Class:** 16'],
  ['### Combat', '**Attack:** Club +8 melee (2d8+7)', '', '**Poison (Ex):** Fortitude DC 14.'],
  [
    '## Bears',
    '| | Cub | Dam |',
    '|-|-|-|',
    '| Hit Dice | 1d8 | 6d8 |',
    '| Armor Class | 12 | 15 |',
  ],
  ['### Rat', '```statblock', 'name: Rat', 'hp: 1', 'ac: 14', '```'],
  ['## Speed', '30 ft.'],
  ['# Wolves', 'Hit Dice\t2d8 (13 hp)\t6d8 (45 hp)', 'Armor Class\t14\t15'],
  ['#### Imp', '**Initiative:** +3', ...PROSE, '', 'HP 13, AC 20'],
  ['## The marsh', ...PROSE, '', ...PROSE, '', ...PROSE],
].map((lines) => [...lines, '']);
const TYPED = [...new Set(ENTRIES.flat()), '```', '<!--', '-->', '---', '## Two  words'];

const readingOf = (note) =>
  creaturesIn(note, 'a.md').map(({ name, shortNames, printed }) => [
    [name, shortNames, printed.line, printed.next, printed.unplayed],
    printed.stats,
  ]);

describe('a long bestiary that is edited', () => {
  it('holds the same creatures as when it is read afresh', () => {
    const entries = fc.array(fc.constantFrom(...ENTRIES), { minLength: 12, maxLength: 12 });
    const edit = fc.tuple(
      fc.noBias(fc.nat()),
      fc.nat(2),
      fc.array(fc.constantFrom(...TYPED), { maxLength: 2 }),
    );
    fc.assert(
      fc.property(entries, fc.array(edit, { minLength: 6, maxLength: 6 }), (start, edits) => {
        let lines = [...start.flat(), '# End', ...Array(400).fill('')];
        let note = readNote(lines.join('\n'));
        for (const [at, removed, typed] of edits) {
          creaturesIn(note, 'a.md');
          lines = lines.toSpliced(at % start.flat().length, removed, ...typed);
          note = readNote(lines.join('\n'), note);
          assert.deepEqual(readingOf(note), readingOf(readNote(lines.join('\n'))));
        }
      }),
      { seed: 21, numRuns: 40 },
    );
  });

  it('plays the new figures of a creature, whether or not it had been used', async () => {
    const bestiary = (ac) =>
      ['Ogre', 'Ettin']
        .map(
          (name) =>
            `## ${name}\n**Hit Dice:** 4d8 (18 hp)\n**Armor Class:** ${ac}\n**Attack:** Club +8 melee (2d8)\n`,
        )
        .join('') + '\n'.repeat(400);
    const notes = new Notes(
      `//- campaign.md\n${campaign('system: use')}//- bestiary.md\n${bestiary(16)}//- a.md\n${roll('1d6')}`,
    );
    const acOf = async (name) => (await notes.view())['page'].campaign.game.actor(name).values().ac;
    assert.equal(await acOf('Ogre'), 16);
    notes.workspace.edit('/notes/bestiary.md', bestiary(19));
    assert.deepEqual([await acOf('Ogre'), await acOf('Ettin')], [19, 19]);
  });
});
