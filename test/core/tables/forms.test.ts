import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { drawn, GEMS, html, keyed, pipes, tableLenses } from './tables';

const titles = async (notes) => (await tableLenses(notes)).map(({ title }) => title);

describe('The forms of a random table', () => {
  for (const [header, die, ...keys] of [
    ['d8', '1d8', '1-4', '5-8'],
    ['**D8**', '1d8', '1-4', '5-8'],
    ['d%', '1d100', '01-50', '51-00'],
    ['1d100', '1d100', '1-50', '51-100'],
    ['%', '1d100', '1-50', '51-100'],
    ['**%**', '1d100', '01-50', '51-00'],
    ['2d6', '2d6', '2-7', '8-12'],
    ['dice: 1d6', '1d6', '1-3', '4-6'],
    ['`dice:1d6`', '1d6', '1-3', '4-6'],
    ['Roll (d6)', '1d6', '1-3', '4-6'],
    ['Result (1d6)', '1d6', '1-3', '4-6'],
    ['Roll', '1d10', '1-3', '4-10'],
    ['Roll', '2d6', '2-6', '7-12'],
  ]) {
    it(`rolls ${die} under "${header}"`, async () => {
      const notes = keyed(header, ...keys);
      assert.deepEqual(await titles(notes), [`Roll ${die}`]);
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('marks a gap under "%", and leaves a column of shares alone', async () => {
    assert.equal((await keyed('%', '1-40', '51-100').problems()).length, 1);
    for (const shares of [
      ['79', '20', '1'],
      ['10-20', '30-40'],
    ]) {
      const notes = keyed('%', ...shares);
      assert.deepEqual([await titles(notes), await notes.problems()], [[], []]);
    }
    const folk = new Notes(
      `# Folk\n\n${pipes('d4 | Race | %', '1-3 | Human | 75', '4 | Elf | 25')}`,
    );
    assert.match((await drawn(folk, 'draw Folk', 4))[0], /Elf.*25/);
  });

  for (const [die, keys, lands] of [
    ['d%', ['01-05', '06–95', '96-00'], { 5: 0, 6: 1, 100: 2 }],
    ['d%', ['1-96', '97-0'], { 96: 0, 100: 1 }],
    ['d%', ['01-99', '00'], { 99: 0, 100: 1 }],
    ['d%', ['00-09', '10-99'], { 100: 0, 9: 0, 99: 1 }],
    ['d8', ['1 - 5', '6--8'], { 5: 0, 7: 1 }],
    ['d20+5', ['6-20', '21+'], { 15: 0, 16: 1 }],
    ['d20', ['3 or less', '4-19', '20 or higher'], { 1: 0, 4: 1, 20: 2 }],
    ['d20', ['1,8,16', '2-7, 9-15, 17-20'], { 8: 0, 16: 0, 9: 1 }],
    ['d20', ['Natural 1', '2-19', '20 (critical)'], { 1: 0, 20: 2 }],
    ['1d4-2', ['-1', '0', '1-2'], { 1: 0, 2: 1, 4: 2 }],
    ['1d10-8', ['-7 - -1', '0-2'], { 1: 0, 7: 0, 8: 1 }],
    ['d12', ['10+', '7-9', '6-'], { 12: 0, 7: 1, 2: 2 }],
    ['d10', ['0', '1-9', '10'], { 10: 2 }],
    ['d8', ['1-6', '7+'], { 8: 1 }],
    ['d8', ['<3', '3-6', '> 6'], { 2: 0, 3: 1, 6: 1, 7: 2 }],
  ] as const) {
    it(`reads the keys ${keys.join(' | ')}`, async () => {
      const notes = keyed(die, ...keys);
      assert.deepEqual(await notes.problems(), []);
      for (const [face, row] of Object.entries(lands))
        assert.deepEqual(await drawn(notes, 'draw Loot', Number(face)), [`r${row}`]);
    });
  }

  it('rolls a list by its own numbers, when the words over it name their dice', async () => {
    const notes = new Notes('# Names\n\nRoll 2d2:\n\n2. Ann\n3. Bo\n4. Cy\n');
    assert.deepEqual(await titles(notes), ['Roll 2d2']);
    assert.deepEqual(await drawn(notes, 'draw Names', 1, 2), ['Bo']);
  });

  for (const [form, text] of Object.entries({
    'one column': `${pipes('Name', 'Ann', 'Bo', 'Cy')}^names`,
    'an id after a blank line': `${pipes('Name', 'Ann', 'Bo', 'Cy')}\n^names`,
    'an id that ends the last row': `${pipes('Name', 'Ann', 'Bo')}| Cy | ^names`,
    'bullets with an id': '- Ann\n- Bo\n- Cy ^names',
    'a numbered list': '# Names\n1. Ann\n2. Bo\n3. Cy',
    HTML: `# Names\n${html('d3|Name', '1|Ann', '2|Bo', '3|<i>Cy</i><sup>1</sup>')}`,
    'a title row': `${html('d3|Name', '1-2|Ann', '3|Cy').replace('<tr>', '<tr><th colspan=2>Names</th></tr><tr>')}`,
    'a bold title': `# Inn\n**Names**\n\n${pipes('d3 | Who', '1-2 | Ann', '3 | Cy')}`,
    'two die columns': `# Names\n${pipes('d3 | Name | d3 | Name', '1 | Ann | 3 | Cy', '2 | Bo | |')}`,
    'a callout, with CRLF': `# Names\r\n${pipes('d3 | Who', '1-2 | Ann', '3 | Cy').replace(/(.+)\n/g, '> $1\r\n')}`,
  })) {
    it(`draws from ${form}`, async () => {
      assert.deepEqual(await drawn(new Notes(`${text}\n`), 'draw names', 3), ['Cy']);
    });
  }

  it('gives every result column, or the one asked for', async () => {
    const notes = new Notes(GEMS);
    assert.deepEqual(await drawn(notes, 'draw Gems', 4), ['Gem: Ruby; Worth: 500']);
    assert.deepEqual(await drawn(notes, 'draw Gems|worth', 4), ['500']);
    assert.match(await notes.say('draw Gems|Wort'), /no column "Wort".*Worth/);
  });

  it('keeps an empty cell in its column, and pipes and links as they are', async () => {
    const notes = new Notes(`# Town\n${pipes('d2 | A | B', '1 | | [[Inn]]', '2 | x \\| y |')}`);
    assert.deepEqual(await drawn(notes, 'draw Town', 1), ['B: [[Inn]]']);
    assert.deepEqual(await drawn(notes, 'draw Town|A', 2), ['x | y']);
  });

  it('draws as often as a number or dice say', async () => {
    const notes = keyed('d6', '1-3', '4-6');
    assert.deepEqual(await drawn(notes, 'draw 2 from Loot', 1, 6), ['r0', 'r1']);
    assert.deepEqual(await drawn(notes, 'draw 1d4 from Loot', 1, 6), ['r1']);
  });

  it('looks up a total that a player calls out', async () => {
    assert.deepEqual(await drawn(keyed('2d6', '2-6', '7-12'), 'draw Loot => 7'), ['r1']);
  });

  it('adds a modifier, and says when the total lands in a gap', async () => {
    const notes = keyed('d6', '1-3', '4-6');
    assert.deepEqual(await drawn(notes, 'draw Loot +2', 2), ['r1']);
    assert.match((await drawn(notes, 'draw Loot +2', 6))[0], /gap at 8/);
  });

  it("gives a row's chance in its hover", async () => {
    assert.match(await keyed('2d6', '2-6', '7', '8-12').hover('r1'), /16\.7%.*2d6/);
  });

  it('makes a table of each level and column, and puts back cells that slid left', async () => {
    const notes = new Notes(
      `# Hoard\n${html(
        'Level|d%|Coins|d%|Items',
        '1st|01–50|copper|01–60|rope',
        '|51–100|silver|61–99|lamp',
        '|100|wand||',
        '2nd|01–99|gold|01–100|ring',
        '|100|platinum',
      )}`,
    );
    assert.deepEqual(await notes.problems(), []);
    assert.deepEqual(await drawn(notes, 'draw Hoard 1st Coins', 100), ['silver']);
    assert.deepEqual(await drawn(notes, 'draw Hoard 1st Items', 100), ['wand']);
    assert.deepEqual(await drawn(notes, 'draw Hoard 2nd Coins', 100), ['platinum']);
  });

  it('makes a table of each column of percentages, and of each part under a banner', async () => {
    const notes = new Notes(
      `# Rings\n${html('Minor|Major|Ring', '01–100|01–10|Tin', '—|11–100|Gold')}\n` +
        `# Road\n${pipes('d4 | Met', 'Day |', '1-2 | Monk', '3-4 | Cart', 'Night |', '1 | Owl', '2-4 | Wolf')}`,
    );
    assert.deepEqual(await notes.problems(), []);
    assert.deepEqual(await drawn(notes, 'draw Rings Major', 11), ['Gold']);
    assert.deepEqual(await drawn(notes, 'draw Road Night', 2), ['Wolf']);
  });
});
