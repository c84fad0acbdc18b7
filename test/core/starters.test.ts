import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyEdits, startersFor } from '../../src/features';
import { preparedNote, sessionFileName } from '../../src/extension/session-names';
import { SeededNotes } from './conformance/seeded-play';
import { campaign, Notes, roll } from './fixture';

const read = (path) => readFileSync(join(__dirname, '..', '..', path), 'utf8');
const starters = (asked = {}) =>
  startersFor({ name: 'Hero', text: '', line: 0, isTaken: false, ...asked });

/** A snippet as it stands when every tab stop is left alone. */
const expanded = (snippet) =>
  snippet
    .replace(/\$\{\d+:([^}]*)\}/g, '$1')
    .replace(/\$\{\d+\|(\w+).*?\|\}/g, '$1')
    .replace('$0', '')
    .replace(/\\([$}\\])/g, '$1');

async function playsThrough(text) {
  const notes = new SeededNotes(text);
  assert.deepEqual(await notes.faults(), []);
  for (let line; (line = (await notes.view()).unplayed()[0]) !== undefined;)
    assert.equal((await notes.attempt(line)).error, undefined);
  assert.deepEqual(await notes.faults(), []);
  return notes;
}

describe('A new character', () => {
  it("is offered the campaign's own system first, and then the other six", () => {
    const offered = starters({ home: campaign('system: tier'), text: campaign('system: srd') });
    assert.deepEqual(
      offered.map(({ system }) => system),
      ['tier', 'use', 'legendary', 'skill20', 'pointbuy', 'srd', '5e'],
    );
    assert.equal(starters({ text: campaign('system: skill20') })[0].system, 'skill20');
    assert.equal(starters()[0].system, 'use');
  });

  it('cannot take a name that is empty, taken or would be misread', () => {
    assert.match(starters({ name: ' ' })[0].objection, /Type a name/);
    assert.match(starters({ isTaken: true })[0].objection, /already someone called Hero/);
    for (const name of ['Bob, Jr', 'a: b', '#1', 'Spy vs Spy', '12', '2d6', 'Party'])
      assert.match(starters({ name })[0].objection, /misread/, name);
  });

  for (const name of ["D'Arcy", '*Star', '"Lefty" Lou', 'No', '$1 {Bill}', 'a\\b', '李白', '- x']) {
    it(`keeps the name ${name} through YAML and the snippet`, async () => {
      const [{ objection, snippet, characterBlock }] = starters({ name });
      assert.equal(objection, undefined);
      assert.equal(expanded(snippet), characterBlock);
      assert.equal((await new Notes(`${characterBlock}\n`).character(name)).sheet.name, name);
    });
  }

  const places = {
    'on a blank line': ['One\n$0\nTwo\n', 'One\n\nBLOCK\n\nTwo\n'],
    'after a paragraph': ['O$0ne\nTwo\n\nThree', 'One\nTwo\n\nBLOCK\n\nThree'],
    'in an empty note': ['$0', 'BLOCK\n'],
    'after a last line with no end': ['One$0', 'One\n\nBLOCK\n'],
    'below a roll block': [roll('d6$0', '', 'd8'), `${roll('d6', '', 'd8')}\nBLOCK\n`],
    'below any other fence': ['~~~\n$0\n~~~\n\nOne', '~~~\n\n~~~\n\nBLOCK\n\nOne'],
    'below front matter': ['---\n$0\na: b\n---\n', '---\n\na: b\n---\n\nBLOCK\n'],
    'above a fence that is never closed': ['One\n\n~~~\n$0\n', 'One\n\nBLOCK\n\n~~~\n\n'],
    'above a comment that is never closed': ['<!--\n$0\n', 'BLOCK\n\n<!--\n\n'],
  };
  for (const [where, [marked, expected]] of Object.entries(places)) {
    it(`goes ${where}`, () => {
      const notes = new Notes(marked);
      const [{ opening }] = starters({ text: notes.text(), line: notes.cursor.line });
      const { line, column, before, after } = opening;
      const edit = { line, start: column, end: column, text: `${before}BLOCK${after}` };
      assert.equal(applyEdits(notes.text(), [edit]), expected);
    });
  }
});

describe("The next session's note", () => {
  for (const [last, session, next] of [
    ['session-2.md', 3, 'session-3.md'],
    ['Session 02.md', 3, 'Session 03.md'],
    ['Session 09 - The 2 Towers.md', 10, 'Session 10.md'],
    ['session_99.md', 100, 'session_100.md'],
    ['Session 1.md', 5, 'Session 5.md'],
    ['2024-03-02 Session 2.md', 3, 'Session 3.md'],
    ['04 Session 2.md', 3, '05 Session 3.md'],
    ['s002.md', 3, 's003.md'],
    ['02 The Mill.md', 3, '03.md'],
    ['2024-03-02.md', 3, 'session-3.md'],
    ['log.md', 3, 'session-3.md'],
    [undefined, 1, 'session-1.md'],
  ] as const) {
    it(`is ${next} after ${last ?? 'none'}`, () =>
      assert.equal(sessionFileName(session, last), next));
  }

  it('is one that was prepared, whatever its letter case or its title', () => {
    const files = ['Session 3 - Caves.md', 'Session 30.md', 'Session 4.png', 'SESSION-3.md'];
    assert.equal(preparedNote(3, 'session-3.md', files), 'SESSION-3.md');
    assert.equal(preparedNote(3, 'Session 3.md', files), 'Session 3 - Caves.md');
    assert.equal(preparedNote(4, 'Session 4.md', files), undefined);
  });
});

describe('The snippets', () => {
  const snippets = Object.values<{ prefix; body }>(JSON.parse(read('media/snippets.json')));
  const body = (prefix) => snippets.find((each) => each.prefix === prefix)?.body.join('\n');

  for (const { system, isStock, snippet } of starters()) {
    it(`hold the starter of ${system}, with a tab stop on its name`, () => {
      const expected = snippet
        .replace(/\$\{(\d+):/g, (_, stop) => `\${${Number(stop) + 1}:`)
        .replace('name: Hero', `name: \${1:${isStock ? 'Bandit' : 'Hero'}}`);
      assert.equal(body(`character-${system}`), `${expected}\n$0`);
    });
  }

  it('offer each system in which a campaign can be played', () => {
    const systems = starters().flatMap(({ system, isStock }) => (isStock ? [] : system));
    assert.ok(body('campaign').includes(`|${systems.join(',')}|`));
  });

  it('make a note that plays', async () => {
    const text = ['campaign', 'rules', 'character-use', 'roll', 'table', 'fight']
      .map(body)
      .map(expanded);
    const notes = await playsThrough([...text, roll('draw Weather')].join('\n'));
    assert.match(notes.text(), /Goblin 2: initiative => \[/);
    assert.match(notes.text(), /draw Weather => .*"(?:Clear|Rain|Storm)"/);
  });
});

describe('The walkthrough', () => {
  const [{ steps }] = JSON.parse(read('package.json')).contributes.walkthroughs;
  const pages = steps.map(({ media }) => read(media.markdown));

  it('has examples that play, page after page', async () => {
    await playsThrough(pages.join('\n'));
  });

  for (const { title, isStock, campaignBlock, characterBlock } of starters()) {
    if (isStock) continue;
    it(`has rolls that the first character of a ${title} campaign can make`, async () => {
      await playsThrough([campaignBlock, characterBlock, ...pages.slice(2)].join('\n'));
    });
  }
});
