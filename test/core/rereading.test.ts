import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Workspace } from '../../src/features';
import { lineSearch } from '../../src/notes/line-search';
import { readNote } from '../../src/notes/note';
import { randomTablesOf } from '../../src/notes/tables/random-table';
import { character, roll } from './fixture';

const LINES = [
  ...['', '', '', '# One', '## Two', 'Prose.', '===', '---', '    indented', '^loot'],
  ...['[map]: map.png', '<img>'],
  ...['```roll', '```character', '```', '```', '~~~', '````md', '> ```roll', '> 1d6', '> ```'],
  ...['name: Ann', 'Ann: Spot => [3] = 3 {hp -1} @1.1-abc', '  reroll'],
  ...[
    '| d4 | Loot |',
    '|---|---|',
    '| 1-2 | a |',
    '| 3-4 | b |',
    '1. first',
    '2. second',
    '- item',
  ],
  ...[
    '<table><tr><th>d4</th><th>x</th></tr>',
    '<tr><td>1</td><td>a</td></tr>',
    '</table>',
    '<!--',
    '-->',
  ],
];
const search = lineSearch(/Prose|a/);
const lines = (maxLength) => fc.array(fc.constantFrom(...LINES), { maxLength, size: 'max' });

/** Where a block is cut into parts depends on its edits. */
function uncut({ rolls, sections, ...rest }) {
  return {
    ...rest,
    rolls: rolls.map((each) => ({ ...each, parts: [] })),
    sections: sections?.map(uncut),
  };
}

describe('a note that is read again after an edit', () => {
  it('keeps a block below a link definition and an underlined line', () => {
    const text = '[map]: map.png\n<img>\n---\n```roll\n1d6\n```\n';
    const edited = text.replace('1d6', '1d8');
    assert.equal(readNote(edited, readNote(text)).rolls[0].lines[0].phrase, '1d8');
  });

  it('is the same as one read afresh', () => {
    const edits = fc.array(fc.tuple(fc.nat(80), fc.nat(2), lines(2)), {
      minLength: 1,
      maxLength: 5,
    });
    fc.assert(
      fc.property(lines(80), fc.boolean(), edits, (head, isLong, changes) => {
        const start = [...head, ...Array(isLong ? 401 : 0).fill('')];
        let [text, note] = [start, readNote(start.join('\n'))];
        for (const [at, removed, added] of changes) {
          search(note);
          randomTablesOf(note, 'note');
          text = text.toSpliced(at % (text.length + 1), removed, ...added);
          note = readNote(text.join('\n'), note);
          const fresh = readNote(text.join('\n'));
          assert.deepEqual(uncut(note), uncut(fresh));
          const prose = text.flatMap((each, at) =>
            at >= note.bodyStart && /Prose|a/.test(each) ? at : [],
          );
          assert.deepEqual(search(note), prose);
          assert.deepEqual(randomTablesOf(note, 'note'), randomTablesOf(fresh, 'note'));
        }
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe('a roll block that is read again after an edit', () => {
  it('is the same as one read afresh, whatever is typed inside it', () => {
    const inside = fc.array(
      fc.constantFrom(...LINES, '\t1d6', '\u00a0 damage', 'a\0b', '1d6<3', ' ```'),
      { maxLength: 2 },
    );
    const edits = fc.array(fc.tuple(fc.nat(4), fc.nat(2), inside), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(lines(6), lines(12), edits, (above, below, changes) => {
        let text = [...above, '', '```roll', ...RECORDS, '```', ...below, ...Array(400).fill('')];
        let note = readNote(text.join('\n'));
        for (const [at, removed, added] of changes) {
          search(note);
          text = text.toSpliced(above.length + 2 + at, removed, ...added);
          note = readNote(text.join('\n'), note);
          const fresh = readNote(text.join('\n'));
          assert.deepEqual(note, fresh);
          assert.deepEqual(search(note), search(fresh));
        }
      }),
      { seed: 1, numRuns: 1_000 },
    );
  });

  const RECORDS = [1, 2, 3].map((entry) => `1d6 => [${entry}] = ${entry} @1.${entry}-abc`);
  const noteOf = (...lines) => ['```roll', ...lines, '```', 'Prose.'].join('\n');

  it('keeps the records of the lines that the edit left alone', () => {
    const before = readNote(noteOf(...RECORDS));
    const after = readNote(noteOf(RECORDS[0], '1d4', '# why', RECORDS[2]), before);
    const [[first, , last], now] = [before, after].map(({ rolls }) => rolls[0].lines);
    assert.equal(now[0].record, first.record);
    assert.equal(now[2].record, last.record);
    assert.equal(now[2].line, 4);
    assert.notEqual(after.rolls[0].identity, before.rolls[0].identity);
  });

  it('is the same block when only the prose below it has changed', () => {
    const before = readNote(noteOf(...RECORDS));
    const after = readNote(`${noteOf(...RECORDS)} More.`, before);
    assert.equal(after.rolls[0].identity, before.rolls[0].identity);
  });
});

describe("a note's problems, as its roll block is edited", () => {
  const REQUESTS = [
    '',
    '# why',
    'Ann: Spot',
    'Bo: Spot',
    '  reroll',
    'Falling rocks: 1d6 => [2] = 2 @1.9-abc',
    'Ann: take 3 damage => 3 {hp -3} @1.1-abc',
    'Ann: take 3 damage => 3 {hp -4} @1.1-abc',
    'Ann: Spot => [3] + 1 wis = 9 @1.2-abc',
    'Ann: attack club vs 5 => [9] = 9 hit @1.3-abc',
    '  damage => [2] = 2 {Bo: hp -2} @1.4-abc',
    'adjust gold +1 => {gold +1} @1.5-abc',
    'new session 3 => @3.1-abc',
    'Ann: Spot => [3] = 3 @7.6-abc',
  ];
  const requests = (maxLength) => fc.array(fc.constantFrom(...REQUESTS), { maxLength });
  const noteOf = (lines) =>
    character('name: Ann', 'classes: { fighter: 2 }', 'weapons: [club]') + roll(...lines);
  const opened = () => new Workspace({ read: async () => undefined, list: async () => [] });
  const seen = async (workspace, lines) => {
    workspace.edit('/note.md', noteOf(lines));
    const view = await workspace.view('/note.md');
    return [await view.problems(), view.hints(), view.lenses(), await view.overview()];
  };

  const matchesAfresh = async (start, changes) => {
    const workspace = opened();
    let lines = start;
    await seen(workspace, lines);
    for (const [at, removed, added] of changes) {
      lines = lines.toSpliced(at, removed, ...added);
      assert.deepEqual(await seen(workspace, lines), await seen(opened(), lines));
    }
  };

  it('are those of the same text opened afresh, as are its hints, lenses and log', async function () {
    this.timeout(60_000);
    const edits = fc.array(fc.tuple(fc.nat(6), fc.nat(1), requests(1)), {
      minLength: 1,
      maxLength: 4,
    });
    await fc.assert(fc.asyncProperty(requests(6), edits, matchesAfresh), { seed: 1, numRuns: 60 });
  });

  it('are so in a long block too, wherever its parts meet', async () => {
    const start = Array.from({ length: 80 }, (_, at) =>
      REQUESTS[[5, 9, 10, 6, 11][at % 5]].replace(/@1\.\d/, `@1.${at + 1}`),
    );
    const place = fc.oneof(fc.integer({ min: 29, max: 37 }), fc.nat(80));
    const edits = fc.array(fc.tuple(place, fc.nat(2), requests(2)), { minLength: 5, maxLength: 5 });
    await fc.assert(fc.asyncProperty(fc.constant(start), edits, matchesAfresh), {
      seed: 2,
      numRuns: 8,
    });
  });
});
