import assert from 'node:assert/strict';
import { applyEdits, givenSource, seededSource } from '../../src/features';
import { campaign, DIMWIT, fence, Notes, roll, withoutStamps } from './fixture';

const START = 'new session 3 => @3.1-abc';
const ROLLED = '1d6 => [4] = 4';

/** Asks from the main note. Returns the note that took the record, or the refusal. */
async function ask(notes: Notes, request, faces = [], startFirst = false) {
  const note = (await notes.view()).destination(request).replace('/notes/', '');
  const dice = givenSource([...faces], () => assert.fail(`more dice were rolled than [${faces}]`));
  const chance = { dice, stamps: seededSource(1) };
  const played = (await notes.view(note)).playAtEnd(request, chance, startFirst);
  if ('error' in played) return `refused: ${played.error}`;
  notes.write(applyEdits(notes.text(note), played.edits), note);
  assert.notEqual((await notes.view(note)).lineOf(played), undefined);
  return note;
}

const campaignOf = (files) =>
  new Notes(
    Object.entries({ 'campaign.md': campaign() + DIMWIT, ...files })
      .map(([name, text]) => `//- ${name}\n${text}`)
      .join(''),
  );

describe('a request from outside a roll block', () => {
  describe('goes to', () => {
    it("the note with the session's last record, and leaves its source alone", async () => {
      const notes = campaignOf({
        'a.md': roll('new session 2 => @2.1-abc'),
        'b.md': roll('New  Session => @3.1-abc'),
        'cave.md': roll('1d4 => [1] = 1 @3.2-abc', '1d4 => [2] = 2 @3.3-abc'),
      });
      notes.main = 'a.md';
      const source = notes.text();
      assert.equal(await ask(notes, 'DimWit: Jump vs 15', [8]), 'cave.md');
      assert.match(
        notes.text('cave.md'),
        /\nDimWit: Jump vs 15 => \[8\] \+ 5 level = 13 failure @3\.4-\w+\n```\n$/,
      );
      assert.equal(notes.text(), source);
    });

    it('the asking note when nothing has been played', async () => {
      const notes = campaignOf({ 'a.md': roll('1d4'), 'b.md': 'Prose.\n' });
      assert.equal(await ask(notes, '1d6', [4]), 'b.md');
    });

    it('the session itself, and not a recap that copies its start', async () => {
      const notes = campaignOf({
        'log.md': roll(START, '1d4 => [1] = 1 @3.2-abc'),
        'a-recap.md': roll(START),
      });
      assert.equal(await ask(notes, '1d6', [4]), 'log.md');
    });

    it('the asking note when it begins a session, which later requests then follow', async () => {
      const notes = campaignOf({ 'old.md': roll(START), 'new.md': '' });
      assert.equal(await ask(notes, 'new session'), 'new.md');
      notes.main = 'old.md';
      assert.equal(await ask(notes, '1d6', [4]), 'new.md');
      assert.deepEqual(notes.text('new.md').match(/@\d\.\d/g), ['@4.1', '@4.2']);
    });
  });

  describe('is added to', () => {
    const block = roll(ROLLED);
    for (const [title, before, after] of [
      ['an empty note', '', block],
      ['prose', 'Prose.\n', `Prose.\n\n${block}`],
      ['prose with no last line end', 'Prose.', `Prose.\n\n${block}`],
      ['prose and a blank line', 'Prose.\n\n', `Prose.\n\n${block}`],
      ['front matter', '---\na: b\n---', `---\na: b\n---\n\n${block}`],
      ['HTML', '<div>\nText\n', `<div>\nText\n\n${block}`],
      ['a closed comment', '<!-- a -->\n', `<!-- a -->\n\n${block}`],
      ['an empty block', roll(), block],
      ['the last block', `${roll('1d4', '# later')}\n\n`, `${roll('1d4', '# later', ROLLED)}\n\n`],
      ['a block with no last line end', roll('1d4').trim(), roll('1d4', ROLLED).trim()],
      ['a block with prose after it', `${roll('1d4')}Prose.\n`, `${roll('1d4')}Prose.\n\n${block}`],
      [
        'a quoted block',
        '> ```roll\n> 1d4\n> ```\n',
        `> \`\`\`roll\n> 1d4\n> ${ROLLED}\n> \`\`\`\n`,
      ],
      ['a block in a list', '1. ~~~roll\n   ~~~\n', `1. ~~~roll\n   ${ROLLED}\n   ~~~\n`],
    ]) {
      for (const end of ['\n', '\r\n'].slice(0, before.includes('\n') ? 2 : 1)) {
        it(`${title}, with ${JSON.stringify(end)}`, async () => {
          const notes = new Notes(before.replaceAll('\n', end));
          await ask(notes, '1d6', [4]);
          assert.equal(withoutStamps(notes.text()), after.replaceAll('\n', end));
          assert.deepEqual(await notes.titles(ROLLED), ['Roll again']);
        });
      }
    }
  });

  describe("follows the session's last record", () => {
    const NEXT = '\n## Next week\n\nThe mayor strikes.\n\n' + roll('1d4');
    const quoted = (text) => text.replace(/^(?=.)/gm, '> ');
    for (const [title, before, after] of [
      ['in its block', roll(START), roll(START, ROLLED)],
      ['below a secret block', fence('roll secret', START)],
      ['below a block that is shown', fence('roll shown', START)],
      ['below a comment that announces a secret', roll(START, '# secret')],
      ['below the comment that hides it', `%%\n${roll(START)}\nA plot.\n%%\n`],
      ['below the callout that hides it', quoted(`[!secret]\n${roll(START)}`)],
    ]) {
      for (const rest of [NEXT, '']) {
        it(`${title}, ${rest ? 'above the last heading' : 'at the end'}`, async () => {
          const notes = new Notes(before + rest);
          await ask(notes, '1d6', [4]);
          const expected = (after ?? `${before}\n${roll(ROLLED)}`) + rest;
          assert.equal(withoutStamps(notes.text()), withoutStamps(expected));
        });
      }
    }
  });

  it('keeps a comment, completes typed faces and writes the steps that follow', async () => {
    const notes = new Notes(DIMWIT);
    await ask(notes, ' 1d6 => [4]  # rocks\n');
    await ask(notes, 'party: Jump', [8]);
    assert.equal(
      withoutStamps(notes.text()),
      `${DIMWIT}\n${roll(`${ROLLED}  # rocks`, 'party: Jump =>', '  DimWit: Jump => [8] + 5 level = 13')}`,
    );
  });

  it('starts the session that it would stand under, when told to', async () => {
    const notes = new Notes(`${roll(START)}\n# Session 4`);
    const view = await notes.view();
    assert.deepEqual(
      ['1d6', 'new session', 'Nobody: Jump'].map((request) => view.sessionAheadAtEnd(request)),
      [4, undefined, undefined],
    );
    await ask(notes, '1d6', [4], true);
    assert.deepEqual(notes.text().match(/@\d\.\d/g), ['@3.1', '@4.1', '@4.2']);
    assert.deepEqual(await notes.problems(), []);
  });

  describe('is refused', () => {
    for (const ending of [
      '```js\ncode\n',
      '````\n',
      '```roll\n1d4\n',
      '~~~roll',
      '<!-- draft\n',
      '<pre>\n',
    ]) {
      it(`in a note that ends in ${JSON.stringify(ending)}`, async () => {
        assert.match(
          await ask(new Notes(ending), '1d6', [4]),
          /^refused: note\.md ends inside .* never closed/,
        );
      });
    }

    for (const [request, cause] of [
      ['1d6\n1d4', /one line/],
      ['1d6\r1d4', /one line/],
      ['```: 1d6', /code fence/],
      ['', /nothing to play/],
      ['# rocks', /nothing to play/],
      [`${ROLLED} @1.1-abc`, /has been played/],
      ['DimWat: Jump', /DimWat/],
      ['reroll', /Who does this/],
    ]) {
      it(`for ${JSON.stringify(request)}`, async () => {
        const notes = new Notes(DIMWIT + roll('DimWit: Jump => [8] + 5 level = 13 @1.1-abc'));
        const answer = await ask(notes, request);
        assert.match(answer, /^refused/);
        assert.match(answer, cause);
      });
    }
  });
});
