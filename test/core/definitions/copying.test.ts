import assert from 'node:assert/strict';

import { readNote } from '../../../src/notes/note';
import { BUILT_IN } from '../../../src/rules/systems/shipped';
import { builtInsOf } from '../../../src/state/house-rules';
import { readSettings } from '../../../src/state/settings';
import { campaign, Notes } from '../fixture';
import { LIBRARY_NOTES, rules, withLibrary } from './rules';

async function builtInsIn(notes: Notes, page) {
  const view = await notes.view(page);
  return view.lenses().map(({ span }) => view.language.builtInAt(span.line));
}

/** As data, without the place in the library that is the one thing a copy lacks. */
const plain = (definition) =>
  definition && JSON.parse(JSON.stringify({ ...definition, origin: undefined }));

describe('A page of the library', () => {
  const notes = withLibrary(
    `//- campaign.md\n${campaign()}${rules('conditions:', '  shaken: { ac: -1 }')}`,
  );

  it("is no note of the campaign's, wherever it lies", async () => {
    for (const note of ['campaign.md', ...LIBRARY_NOTES])
      assert.deepEqual(await notes.problems(note), [], note);
    assert.deepEqual(
      (await notes.view()).language.campaignSymbols('').map(({ name }) => name),
      ['shaken'],
    );
  });

  it('explains its own rules as built in', async () => {
    const page = 'library/tier.md';
    const { content } = (await notes.view(page)).hover(notes.lineOf('  deafened:', page), 4);
    assert.equal(content.subtitle, 'a condition, built in');
    assert.ok(content.rules.includes('-4 Perception'));
  });

  it('has a lens on every built-in', async () => {
    const offered = await Promise.all(LIBRARY_NOTES.map((page) => builtInsIn(notes, page)));
    assert.deepEqual(
      new Set(offered.flat().map(({ definition }) => definition)),
      new Set(BUILT_IN.flatMap(builtInsOf)),
    );
  });

  it('finds what the campaign has under a name already', async () => {
    const all = await builtInsIn(notes, 'library/d20/conditions.md');
    const { language } = await notes.view();
    assert.deepEqual(
      all.flatMap((each) => language.copyOf(each) ?? []),
      [{ path: '/notes/campaign.md', span: { line: 4, start: 2, end: 8 } }],
    );
  });
});

describe('A built-in that is copied', () => {
  const usual = readSettings(undefined);
  for (const system of ['use', 'tier', 'legendary']) {
    it(`into a campaign of ${system} has no fault, and is the same rule in every system`, async () => {
      const notes = withLibrary(`//- campaign.md\n${campaign(`system: ${system}`)}`);
      const { language } = await notes.view();
      for (const page of LIBRARY_NOTES) {
        const builtIns = await builtInsIn(notes, page);
        const copied = new Set(builtIns.map(({ definition }) => definition));
        const blocks = builtIns.map((each) => language.copy(each).edits[0].text);
        const note = readNote([notes.text(), ...blocks].join('\n'));
        const settings = readSettings(note.campaigns[0], 'home', [['home', note.rules]]);
        assert.equal(note.rules.length, copied.size);
        for (const [at, { name, aliases = [], section }] of [...copied].entries()) {
          assert.deepEqual([...note.rules[at].errors, ...settings.faultsOf('home', at)], [], name);
          for (const each of BUILT_IN) {
            const [now, before] = [settings.bookOf(each), usual.bookOf(each)];
            for (const spelt of [name, ...aliases]) {
              const [copy, old] = [now.find(spelt, [section]), before.find(spelt, [section])];
              assert.deepEqual(plain(copy), plain(old), `${name} in ${each.name}`);
              assert.equal(copy !== old, copied.has(old), `${name} in ${each.name}`);
            }
          }
        }
        for (const each of BUILT_IN)
          assert.equal(settings.bookOf(each).all().length, usual.bookOf(each).all().length, page);
      }
    });
  }
});
