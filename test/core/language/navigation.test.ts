import assert from 'node:assert/strict';
import { character, Notes, roll } from '../fixture';
import { withCast } from './table';

const WOLF = [
  '## Wolf',
  '',
  '| | |',
  '|---|---|',
  '| Hit Dice | 2d8+4 (13 hp) |',
  '| Armor Class | 14 |',
  '| Attack | Bite +3 melee (1d6+1) |',
  '| Saves | Fort +5, Ref +5, Will +1 |',
  '',
].join('\n');

/** What a feature finds from the cursor, as the file and the text of each line. */
async function found(feature, note) {
  const notes = new Notes(withCast(note));
  const places = await (
    await notes.view()
  ).language[feature](notes.cursor.line, notes.cursor.column);
  return places.map(({ path, span }) => {
    const file = path.replace('/notes/', '');
    return `${file} ${notes.text(file).split('\n')[span.line]}`;
  });
}

describe('Finding what a name stands for', () => {
  it('goes to the block of a character or a copy', async () => {
    assert.deepEqual(await found('definitions', roll('DimWit, old t$0obb: Spot')), [
      'party.md name: Old Tobb',
    ]);
    assert.deepEqual(await found('definitions', roll('DimWit: attack vs Gob$0lin 2')), [
      'prep.md name: Goblin',
    ]);
    assert.deepEqual(await found('definitions', 'Dim$0Wit jumps.'), []);
  });

  it('goes to a stat block, which is not renamed', async () => {
    const note = `${WOLF}\n${roll('Wo$0lf 2: attack')}`;
    assert.deepEqual(await found('definitions', note), ['session.md | | |']);
    const notes = new Notes(note);
    assert.match((await notes.view()).language.renamable(notes.cursor.line, 1).error, /stat block/);
  });

  it('goes to a table from a draw or a link', async () => {
    for (const note of [roll('draw 2 from road we$0ather +1'), 'Today: `dice: [[prep^s$0ky]]`'])
      assert.deepEqual(await found('definitions', note), ['prep.md | d4 | Sky |']);
  });

  it('lists the uses of a character or a table across notes', async () => {
    assert.deepEqual(
      await found(
        'references',
        `DimWit fell.\n${roll('Dim$0Wit: Jump', 'Goblin: attack vs dimwit')}`,
      ),
      [
        'party.md name: DimWit',
        'campaign.md party: [DimWit, Old Tobb]',
        'session.md DimWit: Jump',
        'session.md Goblin: attack vs dimwit',
      ],
    );
    assert.deepEqual(await found('references', `\`dice: [[prep^sky]]\`\n${roll('draw sk$0y')}`), [
      'prep.md | d4 | Sky |',
      'session.md draw sky',
      'session.md `dice: [[prep^sky]]`',
    ]);
  });

  it('outlines a note, and searches the campaign', async () => {
    const notes = new Notes(
      withCast(`# Session 2\n${character('name: Mira')}${roll('Mira: Spot', '1d6')}${WOLF}`),
    );
    const { language } = await notes.view();
    assert.deepEqual(
      language.symbols().map(({ kind, name, line }) => [kind, name, line]),
      [
        ['session', 'Session 2', 0],
        ['character', 'Mira', 1],
        ['rolls', 'Mira: Spot, and 1 more', 4],
        ['creature', 'Wolf', 10],
      ],
    );
    assert.deepEqual(
      language.campaignSymbols('ol').map(({ name }) => name),
      ['Old Tobb', 'Goblin', 'Wolf'],
    );
    assert.deepEqual(
      language.campaignSymbols('weath').map(({ kind }) => kind),
      ['table'],
    );
  });
});
