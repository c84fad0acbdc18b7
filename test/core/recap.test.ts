import assert from 'node:assert/strict';
import { RECAP_PARTS } from '../../src/features';
import { campaign, character, DIMWIT, fence, Notes, roll } from './fixture';
import { assertInert, linesOf, MARKUP, recapPage, textsOf } from './recap-page';

const GOBLIN = character('name: Goblin', 'system: srd', 'hp: 5', 'ac: 15', 'skills: { Hide: +5 }');
const HOME = `//- campaign.md\n${campaign('party: [DimWit]')}${DIMWIT}${GOBLIN}`;

/** Each record gets the next stamp of session 1, unless it has one. */
function played(...lines) {
  return lines.map((line, at) =>
    /=>/.test(line) && !/@\d/.test(line) ? line.replace(/( +# .*)?$/, ` @1.${at + 1}-aaa$1`) : line,
  );
}
const evening = (...lines) => new Notes(`${HOME}//- one.md\n${roll(...played(...lines))}`);
const told = async (notes, ...include) => linesOf(await recapPage(notes, include));

const JUMP = '=> [8] + 5 level = 13 failure';
const JUMPED = 'DimWit Jump 8 + 5 level = 13 failure';

describe('A recap', () => {
  it('tells one session in order of play, across notes, and each copy once', async () => {
    const notes = new Notes(
      `${HOME}//- a.md\n${roll('1d6 => [3] = 3 @1.10-aaa', '1d6 => [1] = 1 @1.1-aaa', '1d6 => [6] = 6 @2.1-aaa')}` +
        `//- b.md\n${roll('1d6 => [2] = 2 @1.9-aaa', '1d6 => [1] = 1 @1.1-aaa')}`,
    );
    assert.deepEqual(textsOf(await recapPage(notes, [], 1), 'rb-total'), ['1', '2', '3']);
    assert.deepEqual(textsOf(await recapPage(notes), 'rb-total'), ['6']);
    assert.deepEqual(await (await notes.view()).recap({ session: 5, include: [] }), {
      error: 'Nothing was played in session 5. The latest session is 2.',
    });
  });

  it('says what a late step belongs to', async () => {
    const notes = evening(
      `DimWit: Jump vs 15 ${JUMP} @1.1-aaa`,
      '  reroll => [4] + 5 level = 9, keep 13 + 3 reroll = 16 success @1.3-aaa',
      '1d6 => [2] = 2 @1.2-aaa',
    );
    assert.match((await told(notes))[2], /^DimWit reroll \(Jump\) 4/);
  });

  for (const target of [
    'vs 15',
    'DC 15',
    'vs. DC15',
    ', dv 15',
    'versus AC +15',
    'ＤＣ １５',
    'vs 1,500',
    '(DC 15)',
  ]) {
    it(`leaves out "${target}"`, async () => {
      assert.deepEqual(await told(evening(`DimWit: Jump ${target} ${JUMP}`)), [JUMPED]);
    });
  }

  it('leaves a target out of dice, labels, effects and free text', async () => {
    const text =
      'A pit (DC 77, **AC** 77, Ref 77 half, a 77 DC, D.C. of 77/77), and an ogre (hp 77)';
    const notes = evening(
      '1d20+5>=77 => [3] + 5 = 8 failure',
      'Lock DC 77: 1d20 ≥ 77 => [3] = 3 failure',
      `draw Traps => [1] = 1 "${text}"`,
      'DimWit: gain poison (DC 77) => {+"poison (DC 77)" ["vs 77"]}',
      'DimWit: 1d20 + ac => [3] + 77 ac = 80',
    );
    assert.doesNotMatch((await told(notes)).join('\n'), /77/);
    assert.deepEqual(textsOf(await recapPage(notes, ['dcs', 'monsters']), 'rb-text'), [text]);
  });

  it('does not name the note that a table is in', async () => {
    const notes = evening('draw [[Traitor#Gems]] => [1] = 1 "see [this](traitor.md)"');
    assert.deepEqual(await told(notes), ['draw Gems 1 = 1 see this']);
  });

  it("shows a monster's name, its verdict and what it did to the party", async () => {
    const notes = evening(
      'Goblin 1: attack club +2 high ground damage +1d6 vs DimWit => [17] + 2 attack = 19 hit',
      '  damage => [3] + [1] = 4 {DimWit: hp -4}',
      'DimWit: attack vs Goblin 2 => [11] + 9 bab = 20 hit',
      '  damage => [3] + 6 str = 9 "Goblin 2: drops to -4" {Goblin 2: hp -9, +dying}',
      'DimWit: Spot vs Goblin: Hide +4 cover => [9] = 9 vs [7] + 9 hide = 16 failure',
      'Goblin 1: gain invisibility => {+invisibility}',
      "Goblin's morale: 2d6 => [1, 1] = 2",
      'Falling rocks: 2d6 => [4, 2] = 6',
    );
    assert.deepEqual(await told(notes), [
      'Goblin 1 attack club vs DimWit hit',
      '  damage DimWit: hp −4',
      'DimWit attack vs Goblin 2 11 + 9 bab = 20 hit',
      '  damage 3 + 6 str = 9',
      'DimWit Spot vs Goblin 9 = 9 failure',
      'Falling rocks 2d6 4 2 = 6',
    ]);
    const all = (await told(notes, 'monsters')).join('\n');
    for (const shown of ['17 + 2 attack = 19', 'Goblin 2: hp −9', 'vs 7 + 9 hide', 'invisibility'])
      assert.ok(all.includes(shown), shown);
  });

  it("knows a monster's dice without an indent, under a defence, or with its block gone", async () => {
    const notes = evening(
      'Goblin: attack vs DimWit => [17] = 17 hit',
      'damage => [3] + 1 = 4 {DimWit: hp -4}',
      'DimWit: defend vs Goblin => [2] = 2 failure',
      '  damage => [3] + 1 = 4 {hp -4}',
      'Lich: Spot vs 10 => [3] + 20 spot = 23 success',
    );
    assert.deepEqual(await told(notes), [
      'Goblin attack vs DimWit hit',
      '  damage DimWit: hp −4',
      'DimWit defend vs Goblin 2 = 2 failure',
      '  damage hp −4',
      'Lich Spot success',
    ]);
  });

  describe('keeps a line secret, with its steps,', () => {
    const STEP = 'reroll => [4] + 5 level = 9, keep 16 success @1.2-aaa';
    const OPEN = '1d6 => [2] = 2 @1.3-aaa';
    const line = `DimWit: Jump vs 15 ${JUMP} @1.1-aaa`;
    const marked = (marks) => line.replace('vs 15', `vs 15 ${marks}`);
    const cases = {
      'that ends in secret': roll(marked('secret'), `  ${STEP}`, OPEN),
      'with secret before anyway': roll(marked('Secret anyway'), `  ${STEP}`, OPEN),
      'with secret after anyway': roll(marked('anyway, secret'), `  ${STEP}`, OPEN),
      'whose step has no indent': roll(marked('secret'), STEP, OPEN),
      'whose comment says so': roll(`${line} # Secret: he is cursed`, `  ${STEP}`, OPEN),
      'whose label says so': roll('SECRET: 1d20 => [8] = 8 @1.1-aaa', `  ${STEP}`, OPEN),
      'whose fence says so': fence('roll secret', line, `  ${STEP}`) + roll(OPEN),
      'of which a copy says so': `${roll(line, `  ${STEP}`, OPEN)}//- z.md\n${roll(marked('secret'))}`,
    };
    for (const [title, text] of Object.entries(cases)) {
      it(title, async () => {
        const notes = new Notes(`${HOME}//- one.md\n${text}`);
        const rest = RECAP_PARTS.filter((part) => part !== 'secret');
        assert.deepEqual(await told(notes, ...rest), ['1d6 2 = 2']);
        assert.equal(textsOf(await recapPage(notes, ['secret']), 'rb-secret').length, 2);
      });
    }

    it('and a further attempt at it', async () => {
      const notes = evening(`${line} # secret`, `  ${STEP}`, OPEN);
      await notes.act({ kind: 'again' }, notes.lineOf('Jump'), [9]);
      assert.match(notes.text(), /\[9\]/);
      assert.deepEqual(await told(notes), ['1d6 2 = 2']);
    });

    it('and the comments under it', async () => {
      const notes = evening(marked('secret'), '  # he is cursed', '# secret plan', '# rain', OPEN);
      assert.deepEqual(await told(notes, 'comments'), ['rain', '1d6 2 = 2']);
    });
  });

  it('adds prose, comments and unplayed lines only when asked, still without DCs', async () => {
    const notes = new Notes(
      `${HOME}//- one.md\n# The chasm\n\nIt is DC 15. <!-- a trap -->\n\n` +
        roll(...played(`DimWit: Jump vs 15 ${JUMP} # windy`, 'DimWit: Climb vs 20')) +
        '\nHe fell.\n\n# The lair\n\nA dragon.\n',
    );
    assert.doesNotMatch(await recapPage(notes), /chasm|windy|Climb|fell/);
    const page = await recapPage(notes, ['prose', 'comments', 'unplayed']);
    assert.deepEqual(textsOf(page, 'rb-prose'), ['The chasm\nIt is DC ?.\n', 'He fell.\n']);
    assert.deepEqual(linesOf(page), [`${JUMPED} windy`, 'DimWit Climb']);
  });

  it('keeps markup as text, and needs no script or network', async () => {
    const name = '<b>Al</b>';
    const quoted = JSON.stringify(MARKUP);
    const notes = new Notes(
      `${character(`name: ${name}`)}${MARKUP} ![map](http://localhost/map.png) <http://localhost>\n\n` +
        roll(`${name}: 1d6 => [1] ${quoted} = 1 ${quoted} {+${quoted}} @1.1-aaa # ${MARKUP}`),
    );
    const page = await recapPage(notes, [...RECAP_PARTS]);
    assertInert(page);
    assert.doesNotMatch(page, /url\(|@import/);
    assert.deepEqual(textsOf(page, 'rb-who'), [name]);
    for (const kind of ['rb-label', 'rb-text', 'rb-comment'])
      assert.deepEqual(textsOf(page, kind), [MARKUP]);
  });
});
