// No text may make a parser throw or hang. ROLLBOOK_SEED and ROLLBOOK_RUNS search further.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { applyEdits, splitLines } from '../../../src/features';
import { skimLine, splitLine } from '../../../src/record/line';
import { parseRecord } from '../../../src/record/parse';
import { printRecord } from '../../../src/record/print';
import { campaign, character, roll } from '../fixture';
import { Desk } from './desk';
import { mangled, noise } from './mangling';
import { BLOCKS, DUMMY, HOME, REQUESTS, WEATHER, WOLF } from './mixed-table';
import { assertOnlyAdded, chance, recordsIn } from './playing';

const DOCS = join(__dirname, '../../../docs');
const MANUAL = readdirSync(DOCS).filter((file) => file.endsWith('.md'));
const RECORDS = MANUAL.flatMap((file) => recordsOf(readFileSync(join(DOCS, file), 'utf8')));

function recordsOf(text) {
  const lines = splitLines(text);
  return recordsIn(text).map(({ line }) => lines[line]);
}

const TABLES = [
  WEATHER,
  '## Weather\n\n| d% | Sky | d% | Sky |\n|-|-|-|-|\n| 01-50 | [[#^w]] | 51-00 | 2d6 hail |\n\n^w\n',
  '## Weather\n\nRoll 1d4:\n\n1. Sun\n2. `dice: 1d6` clouds\n3. Fog\n4. Snow\n\n^weather\n',
  '<table><caption>Weather</caption>\n<tr><th>2d6</th><th>Sky</th></tr>\n<tr><td>6 or less</td><td rowspan=2>Sun</td></tr>\n<tr><td>7+</td></tr></table>\n',
];

const STATS = [...WOLF.matchAll(/^\*\*(.*):\*\* (.*)/gm)];
const STAT_BLOCKS = [
  WOLF,
  `| | Wolf |\n|-|-|\n${STATS.map(([, label, value]) => `| ${label}: | ${value} |\n`).join('')}`,
  `## Wolf\n\n<table>\n${STATS.map(([, label, value]) => `<tr><th>${label}:</th><td>${value}</td></tr>\n`).join('')}</table>\n`,
];

const NOTE = '/notes/tonight.md';
const desk = new Desk(new Map([[HOME, [campaign('system: use'), ...BLOCKS, DUMMY].join('\n')]]));

/** Reads a note in every way that an editor does, and plays all that it can. */
async function use(text) {
  desk.workspace.edit(NOTE, text);
  const view = await desk.workspace.view(NOTE);
  const lines = splitLines(text);
  for (const [line, { length }] of lines.entries()) {
    for (const column of [length >> 1, length]) {
      view.hover(line, column);
      view.language.completions(line, column);
    }
  }
  view.hints();
  view.character('Wolf');
  for (const { span } of await view.problems()) assert.ok(span.line < lines.length);

  const asked = view.unplayed().map((line) => ({ action: { kind: 'play' }, span: { line } }));
  for (const { action, span } of [...asked, ...view.lenses('all')]) {
    if (['sheet', 'guide'].includes(action.kind)) continue;
    const played = action.request
      ? (await desk.workspace.view(NOTE, action.request)).playAtEnd(action.request, chance(1))
      : view.play(action, span.line, chance(1));
    if ('error' in played) {
      assert.deepEqual(Object.keys(played), ['error'], 'a refusal has nothing to write');
      continue;
    }
    assertOnlyAdded(text, applyEdits(text, played.edits));
    if (['convert', 'show'].includes(action.kind)) continue;
    for (const written of played.text.split('\n')) {
      const { record, fault, resultStart } = splitLine(written);
      assert.ok(record && !fault, `"${written}" is not a whole record`);
      assert.equal(printRecord(record), written.slice(resultStart).trim());
    }
  }
}

function fuzz(title, texts, runs, check) {
  it(title, async function () {
    const { ROLLBOOK_SEED = 1, ROLLBOOK_RUNS = 1 } = process.env;
    this.timeout(this.timeout() * Number(ROLLBOOK_RUNS));
    const text = fc.oneof(
      { arbitrary: mangled(texts), weight: 9 },
      { arbitrary: noise, weight: 1 },
    );
    await fc.assert(
      fc.asyncProperty(text, async (each) => check(each)),
      {
        seed: Number(ROLLBOOK_SEED),
        numRuns: runs * Number(ROLLBOOK_RUNS),
        includeErrorInReport: true,
      },
    );
  });
}

describe('Mangled text', () => {
  fuzz('counts the same whether its record is skimmed or read', RECORDS, 4_000, (text) => {
    const [skimmed, read] = [skimLine(text), splitLine(text)].map(({ who, record }) => [
      who,
      record?.stamp,
      record?.effects,
    ]);
    assert.deepEqual(skimmed, read);
  });

  fuzz('prints, if it is a record, as one that reads back the same', RECORDS, 4_000, (text) => {
    const { record, fault } = splitLine(text);
    if (record && !fault) assert.deepEqual(parseRecord(printRecord(record)), { record });
  });

  // Each of these once took minutes, by going back over the line from every character of it.
  it('is read to the end of a very long line', async () => {
    const long = (text) => text.repeat(400_000 / text.length);
    for (const line of [`a${long(' ')}b`, `a => ${long('\\"')} # b`, `a => ${long('“')}`])
      assert.equal(splitLine(line).record, undefined);
    await use(character('hp: [', `name: a${' '.repeat(20_000)}"b`));
  });

  fuzz('is played or refused as a request', REQUESTS, 250, (text) => use(roll(text)));

  const own = RECORDS.map((text) => text.replace(/^\w+:/, 'Ulf:'));
  fuzz('spoils only itself as a record', own, 120, (text) => use(roll(text, '  reroll')));

  fuzz('is drawn from or refused as a table', TABLES, 120, (text) =>
    use(`${text}\n${roll('draw Weather', 'draw 2 from Weather')}`),
  );

  fuzz('fights or is refused as a stat block', STAT_BLOCKS, 40, (text) =>
    use(`${text}\n${roll('Wolf: attack vs Ulf', 'Ulf: attack vs Wolf', 'Wolf: Hide')}`),
  );
});
