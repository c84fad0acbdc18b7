import assert from 'node:assert/strict';
import markdownIt from 'markdown-it';
import { drawBlocks } from '../../src/views/preview-html';
import { campaign, character, DIMWIT, fence, Notes, roll } from './fixture';
import { assertInert, linesOf, MARKUP, ofClass, textsOf } from './recap-page';

const plain = (text) => markdownIt({ html: true }).render(text);
const preview = (text, cards = () => []) =>
  drawBlocks(markdownIt({ html: true }), cards).render(text);
const attribute = (html, kind, name) => ofClass(html, kind).map(({ attribs }) => attribs[name]);

async function withCards(text) {
  const view = await new Notes(text).view();
  const cards = view.characters().map((name) => ({ name, ...view.character(name) }));
  return preview(text, () => cards);
}

describe('The preview', () => {
  it('draws a rules block as labelled YAML, with its text as text', () => {
    assert.equal(
      preview(fence('Rules', 'items:', '  <b>: { ac: +1 }')),
      `<div class="rb-rules"><span class="rb-kind">rules</span>${plain(fence('yaml', 'items:', '  <b>: { ac: +1 }'))}</div>\n`,
    );
  });

  it('draws a record from its own text, with its steps under it', () => {
    const html = preview(
      roll(
        'Nobody: Jump vs 15 => [8] + 5 level - 1 armour = 12 failure @3.3-m4x  # the chasm',
        '  reroll => [4] + 4 = 8, keep 12 + 3 reroll = 15 success {skill rerolls -1} @3.4-p9a',
        '\tdraw Gems => ([2]d[1, 2]) × 2 = 6 "Ruby # 1" {Al: +rich for 2 days, rogue 2 -> 3} @3.5-aaa',
        '',
        '# later',
        'Al: Hide vs Bo: Spot => [3] = 3 vs max([4], 1) = 4 failure @3.6-aaa',
      ),
    );
    assert.deepEqual(linesOf(html), [
      'Nobody Jump vs 15 8 + 5 level − 1 armour = 12 failure @3.3-m4x the chasm',
      '  reroll 4 + 4 = 8 keep 12 + 3 reroll = 15 success skill rerolls −1 @3.4-p9a',
      '    draw Gems (2 dice: 1 2) × 2 = 6 Ruby # 1 Al: +rich for 2 days Al: rogue 2 → 3 @3.5-aaa',
      'later',
      'Al Hide vs Bo: Spot 3 = 3 vs max(4, 1) = 4 failure @3.6-aaa',
    ]);
  });

  it('tells dropped, exploded and clamped faces apart, to the eye and to a screen reader', () => {
    const html = preview(roll('x => [6!, 3, ~1, 2 as 10] = 19 @1.1-aaa'));
    assert.deepEqual(textsOf(html, 'rb-exploded'), ['6!']);
    assert.deepEqual(textsOf(html, 'rb-dropped'), ['1']);
    assert.deepEqual(textsOf(html, 'rb-clamped'), ['2→10']);
    assert.deepEqual(attribute(html, 'rb-die', 'aria-label'), [
      'rolled 6, exploded',
      'rolled 3',
      'rolled 1, dropped',
      'rolled 2, counts as 10',
    ]);
  });

  it('never rolls, and shows what it cannot draw as it was typed', () => {
    const html = preview(roll('2d6', 'Al: Bluff => [9]', '1d6 => [3 + = @1.1-aaa'));
    assert.deepEqual(textsOf(html, 'rb-unplayed'), ['2d6 not played', 'Al Bluff [9] not played']);
    assert.match(linesOf(html)[2], /^1d6 \[3 \+ = @1\.1-aaa This record cannot be read/);
    assert.deepEqual(textsOf(html, 'rb-die'), []);
  });

  it('marks secret lines for the GM', () => {
    const html = preview(roll('1d6 secret anyway', '1d8') + fence('roll secret', '1d4'));
    assert.deepEqual(textsOf(html, 'rb-request'), ['1d6 anyway secret', '1d8', '1d4 secret']);
  });

  it('gives each line its place in the note, in lists and callouts too', () => {
    const note = [
      '> [!note]',
      '> ```Roll',
      '> 1d4',
      '>',
      '> 1d6',
      '> ```',
      '',
      '- ~~~roll',
      '  1d8',
      '  ~~~',
    ];
    const html = preview(note.join('\n'));
    assert.deepEqual(attribute(html, 'code-line', 'data-line'), ['1', '2', '4', '7', '8']);
    assert.match(html, /<blockquote>.*1d6.*<\/blockquote>.*<li>.*1d8.*<\/li>/s);
  });

  it('leaves other Markdown byte for byte, and asks for no cards', () => {
    const text = `# 2d6\n\n${fence('js', 'roll(1)')}${fence('rolls', '1d6')}${campaign('system: use')}\n    1d6\n\n~~~~md\n${roll('1d6')}${DIMWIT}~~~~\n`;
    assert.equal(preview(text, assert.fail), plain(text));
  });

  it('draws a character as they are now', async () => {
    const html = await withCards(`\n${DIMWIT}${roll('DimWit: gain shaken => {+shaken} @1.1-aaa')}`);
    assert.deepEqual(textsOf(html, 'rb-name'), ['DimWit']);
    assert.match(textsOf(html, 'rb-condition').join(), /^shaken$/i);
    assert.ok(textsOf(html, 'rb-row').some((row) => /^Str\w* 18/i.test(row)));
    assert.deepEqual(attribute(html, 'rb-card', 'data-line'), ['1']);
  });

  it('finds the card however the name is written', async () => {
    const blocks = [
      ['Name: Al  # the bold'],
      ["name: 'D''Arc'"],
      ['  name: "Bo Peep"'],
      ['pet:', '  name: Rex', 'name: Cy'],
      ['{ hp: 3, name: Di }'],
    ];
    const html = await withCards(
      campaign('system: srd') + blocks.map((lines) => character(...lines)).join(''),
    );
    assert.deepEqual(textsOf(html, 'rb-name'), ['Al', "D'Arc", 'Bo Peep', 'Cy', 'Di']);
  });

  it("shows a block's text until its card comes, and when it has an error", async () => {
    assert.equal(preview(DIMWIT), plain(DIMWIT));
    const broken = character('name: Al', 'classes: { rogue: 1');
    const html = await withCards(broken);
    assert.ok(html.startsWith(plain(broken)));
    assert.match(textsOf(html, 'rb-fault')[0], /Al's block .* has an error/);
  });

  it('keeps markup as text', async () => {
    const quoted = JSON.stringify(MARKUP);
    const html = await withCards(
      character('name: <b>Al</b>', 'system: srd', `motto: ${quoted}`) +
        roll(
          `<b>Al</b>: ${MARKUP} => [1] ${quoted} = 1 ${quoted} {+${quoted}} @1.1-aaa # ${MARKUP}`,
          `1d6 => ${MARKUP}`,
        ),
    );
    assertInert(html);
    assert.deepEqual(textsOf(html, 'rb-name'), ['<b>Al</b>']);
    for (const kind of ['rb-value', 'rb-label', 'rb-text', 'rb-comment', 'rb-typed'])
      assert.ok(textsOf(html, kind).includes(MARKUP), kind);
  });
});
