// The manual's examples, and the example campaigns, are real notes.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import markdownIt from 'markdown-it';
import { SeededNotes } from './conformance/seeded-play';
import { fence } from './fixture';

const ROOT = join(__dirname, '..', '..');
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const notesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.md'))
    .map((file) => file.replaceAll(sep, '/'));

function blocksOf(markdown) {
  return markdownIt({ html: true })
    .parse(markdown, {})
    .filter(({ type }) => type === 'fence')
    .flatMap(({ info, content }) => {
      const kind = info.trim();
      // An example note stands whole, so that `draw` finds its tables.
      if (kind === 'markdown') return `${content}\n`;
      return ['campaign', 'system', 'rules', 'character', 'encounter', 'roll'].includes(kind)
        ? fence(kind, content.trimEnd())
        : [];
    });
}

describe('The manual', () => {
  const pages = notesIn('docs').map((file) => `docs/${file}`);

  for (const page of ['README.md', ...pages]) {
    const blocks = blocksOf(read(page));
    if (blocks.length === 0) continue;
    it(`has examples in ${page} that are sound, and that play`, async () => {
      const notes = new SeededNotes(blocks.join('\n'));
      assert.deepEqual(await notes.faults(), []);
      for (let line; (line = (await notes.view()).unplayed()[0]) !== undefined;) {
        const played = await notes.attempt(line);
        if ('error' in played) assert.fail(`${notes.text().split('\n')[line]}: ${played.error}`);
      }
      assert.deepEqual(await notes.faults(), []);
    });
  }

  it('has every page in the README', () => {
    const readme = read('README.md');
    assert.deepEqual(
      pages.filter((page) => !readme.includes(`](${page})`)),
      [],
    );
  });
});

describe('The example campaigns', () => {
  const entries = readdirSync(join(ROOT, 'examples'), { withFileTypes: true });
  for (const { name } of entries.filter((entry) => entry.isDirectory())) {
    it(`have no errors or warnings in ${name}`, async () => {
      const files = notesIn(`examples/${name}`);
      const notes = new SeededNotes(
        files.map((file) => `//- ${file}\n${read('examples', name, file).trimEnd()}\n`).join(''),
      );
      for (const file of files) assert.deepEqual(await notes.faults(file), [], file);
    });
  }
});
