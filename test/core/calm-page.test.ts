import assert from 'node:assert/strict';
import { applyEdits, seededSource } from '../../src/features';
import { campaign, character, DIMWIT, Notes, roll, withoutStamps } from './fixture';

const TROLL = character('name: Troll', 'system: srd', 'hp: 63', 'ac: 16');
const AXEMAN = DIMWIT.replace('skills:', 'weapons: [greataxe]\nskills:');
const jump = (entry) => `DimWit: Jump vs 15 => [8] + 5 level = 13 failure @1.${entry}-abc`;
const REROLL = 'Re-roll (skill re-rolls: 1 left)';

/** Each row of lenses in roll blocks as it is drawn, by the text of the line below it. */
async function rows(notes: Notes, choice?, note = notes.main) {
  const view = await notes.view(note);
  const byLine = new Map<number, string[]>();
  for (const { span, above = span.line, lead, title } of view.lenses(choice))
    if (view.rollBlocks().some(([first, last]) => first <= above && above <= last))
      byLine.set(above, [...(byLine.get(above) ?? []), ...(lead ? [lead] : []), title]);
  const lines = notes.text(note).split('\n');
  return [...byLine].map(([line, titles]) => [lines[line].split(' =>')[0], ...titles]);
}

const offers = async (notes: Notes, text) =>
  (await notes.view()).offers(notes.lineOf(text)).map(({ title }) => title);

describe('a calm page', () => {
  describe('lenses', () => {
    const forty = Array.from({ length: 40 }, (_, at) => jump(at + 1));

    it('stand on the newest action and on unplayed lines, and nowhere else', async () => {
      assert.deepEqual(await rows(new Notes(DIMWIT + roll(...forty, '2d6'))), [
        ['DimWit: Jump vs 15', 'Result: 13', REROLL, 'Roll again'],
        ['2d6', 'Roll'],
      ]);
    });

    it('all come back with the setting', async () => {
      assert.equal((await rows(new Notes(DIMWIT + roll(...forty)), 'all')).length, 40);
    });

    it('follow the order of play, across blocks and notes', async () => {
      const notes = new Notes(
        `//- campaign.md\n${campaign()}//- a.md\n${roll('1d4 => [1] = 1 @1.3-abc', '1d6 => [2] = 2 @1.2-abc')}` +
          `//- b.md\n${roll('1d8 => [3] = 3 @1.1-abc')}`,
      );
      assert.deepEqual(await rows(notes, 'newest', 'a.md'), [['1d4', 'Result: 1', 'Roll again']]);
      assert.deepEqual(await rows(notes, 'newest', 'b.md'), []);
    });

    it('share one row for a party, and each still re-rolls its own member', async () => {
      const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
      const notes = new Notes(names.map((name) => DIMWIT.replace('DimWit', name)).join('\n'));
      await notes.say('party: Jump vs 15', 1, 2, 3, 4, 5);
      const titles = names.map((name, at) => `Re-roll (${name} ${at + 1 + 5})`);
      const expected = [['party: Jump vs 15', 'Just played', 'Roll again', ...titles]];
      assert.deepEqual(await rows(notes), expected);

      notes.workspace.edit('/notes/note.md', notes.text());
      await rows(notes);
      notes.write(`Moved down.\n\n${notes.text()}`);
      notes.workspace.edit('/notes/note.md', notes.text());
      assert.deepEqual(await rows(notes), expected);
      const lens = (await notes.view()).lenses().find(({ title }) => title === titles[2]);
      assert.equal(lens.span.line, notes.lineOf('Cy: Jump'));
    });

    it('put plain text where Roll stood, on every row of the newest action', async () => {
      const notes = new Notes(AXEMAN + TROLL);
      await notes.say('DimWit: attack greataxe vs Troll', 15, 2);
      for (const choice of ['newest', 'all'])
        for (const [, first] of await rows(notes, choice)) assert.match(first, /^Result: \d+$/);
      assert.notDeepEqual(await rows(notes), []);
    });
  });

  describe('what a line offers', () => {
    it('is the same for an older record, with Take back', async () => {
      const notes = new Notes(DIMWIT + roll(jump(1), '1d6 => [2] = 2 @1.2-abc', '2d8'));
      assert.deepEqual(await offers(notes, 'Jump vs'), [REROLL, 'Roll again', 'Take back']);
      assert.deepEqual(await offers(notes, '2d8'), ['Roll']);
      assert.equal((await offers(notes, '```character'))[0], 'Sheet');
    });

    for (const [request, faces, hasDice] of [
      ['DimWit: Jump vs 15', [8], true],
      ['DimWit: Jump vs 15 => 14', [], true],
      ['party: Jump vs 15', [8], true],
      ['Troll: take 2d6 damage', [1, 2], true],
      ['Troll: take 7 damage', [], false],
      ['DimWit: Jump take 10 vs 15', [], false],
      ['DimWit: gain shaken', [], false],
      ['DimWit: adjust gold +12', [], false],
      ['party: rest 8 hours', [], false],
      ['battle', [], false],
    ] as const) {
      it(`${hasDice ? 'has' : 'lacks'} Roll again for ${request}`, async () => {
        const notes = new Notes(AXEMAN + TROLL);
        assert.doesNotMatch(await notes.say(request, ...faces), /^refused/);
        const titles = await offers(notes, `${request.split(' =>')[0]} =>`);
        assert.equal(titles.includes('Roll again'), hasDice);
      });
    }
  });

  describe('the hint after a blow', () => {
    const afterRecords = async (notes: Notes) => {
      const lines = notes.text().split('\n');
      const hints = (await notes.view()).hints();
      return hints.filter(({ line }) => lines[line].includes('=>')).map(({ text }) => text);
    };

    it('says what was left then, though the battle has ended since', async () => {
      const notes = new Notes(AXEMAN + TROLL);
      await notes.say('battle');
      await notes.say('DimWit: attack greataxe vs Troll', 15, 7);
      await notes.say('Troll: take 20 damage');
      await notes.say('DimWit: adjust gold +12');
      await notes.say('Troll: heal 5');
      await notes.say('end battle');
      await notes.say('new session');
      await notes.say('Troll: take 3 damage');
      // The axe deals 7, and 6 for Strength in two hands.
      const left = [63 - 13, 63 - 33, 63 - 28, 63 - 3].map((hp) => `Troll ${hp}/63`);
      assert.deepEqual(await afterRecords(notes), left);
    });

    it('goes by the stamps, and follows an edit to an earlier session', async () => {
      const hero = DIMWIT.replace('skills:', 'hp: 50\nskills:');
      const notes = new Notes(
        hero +
          roll(
            'DimWit: take 4 damage => 4 {hp -4} @2.1-abc',
            'DimWit: take 10 damage => 10 {hp -10} @1.1-abc',
          ),
      );
      assert.deepEqual(await afterRecords(notes), ['DimWit 36/50', 'DimWit 40/50']);
      notes.write(notes.text().replace('hp -10', 'hp -1'));
      assert.deepEqual(await afterRecords(notes), ['DimWit 45/50', 'DimWit 49/50']);
    });

    for (const [system, keys, effects, hint] of [
      ['srd', ['hp: 20'], 'nonlethal +5', /^Ann 20\/20, 5 nonlethal$/],
      [
        'legendary',
        ['hp: 20', 'abilities: { str: 4, dex: 4, rea: 4, pre: 4, con: 4 }'],
        'hp -5, stamina -2',
        /^Ann 15\/20$/,
      ],
      ['tier', [], 'wounds +2', /^Ann 2 wounds$/],
      ['pointbuy', [], 'wp -3', /^Ann \d+\/\d+ VP, 7\/10 WP$/],
    ] as const) {
      it(`speaks in the terms of ${system}`, async () => {
        const block = character('name: Ann', `system: ${system}`, ...keys);
        const notes = new Notes(block + roll(`Ann: take 5 damage => 5 {${effects}} @1.1-abc`));
        assert.match((await afterRecords(notes)).join('|'), hint);
      });
    }
  });

  it('folds the steps of an action, and of each member', async () => {
    const notes = new Notes(roll('party: Ref', '  A: Ref', '    take 3', '  B: Ref', '1d6'));
    assert.deepEqual((await notes.view()).folds(), [
      [1, 4],
      [2, 3],
    ]);
  });

  describe('playing from the keyboard', () => {
    /** The note afterwards, with `|` at the cursor and without its results. */
    async function goOn(text, request, startFirst = false) {
      const notes = new Notes(text);
      const [view, line, source] = [await notes.view(), notes.lineOf(request), seededSource(1)];
      const played = view.play(
        { kind: 'play' },
        line,
        { dice: source, stamps: source },
        startFirst,
      );
      if ('error' in played) assert.fail(played.error);
      const { edits, cursor } = view.freshLineAfter(line, played.edits);
      const caret = { line: cursor.line, start: cursor.column, end: cursor.column, text: '|' };
      return withoutStamps(applyEdits(applyEdits(text, edits), [caret])).replace(/ =>.*/g, '');
    }

    it('leaves the cursor at the margin, below the steps', async () => {
      assert.equal(
        await goOn(DIMWIT + roll('party: Jump  # the chasm', '1d6'), 'party'),
        DIMWIT + roll('party: Jump', '  DimWit: Jump', '|', '1d6'),
      );
    });

    it('goes below the whole action when a step is played', async () => {
      const block = ['party: Jump => @1.1-abc', '  DimWit: Jump', '  DimWit: Spot'];
      assert.equal(
        await goOn(DIMWIT + roll(...block), 'DimWit: Jump'),
        DIMWIT + roll('party: Jump', '  DimWit: Jump', '  DimWit: Spot', '|'),
      );
    });

    it('uses an empty line that is there', async () => {
      assert.equal(await goOn(roll('1d6', '  '), '1d6'), roll('1d6', '|'));
    });

    it('keeps the margin of a quote', async () => {
      assert.equal(
        await goOn('> ```roll\n> 1d6\n> ```\n', '1d6'),
        '> ```roll\n> 1d6\n> |\n> ```\n',
      );
    });

    it('counts the lines that start a session first', async () => {
      const text = `${roll('1d4 => [1] = 1 @1.1-abc')}# Session 2\n${roll('1d6')}`;
      assert.match(await goOn(text, '1d6', true), /new session 2\n[^]*\n1d6\n\|\n```\n$/);
    });

    it('keeps that line last when a request comes from elsewhere', async () => {
      const text = roll('1d4 => [1] = 1 @1.1-abc', '');
      const source = seededSource(1);
      const played = (await new Notes(text).view()).playAtEnd('1d6', {
        dice: source,
        stamps: source,
      });
      if ('error' in played) assert.fail(played.error);
      assert.match(applyEdits(text, played.edits), /abc\n1d6 => .*\n\n```\n$/);
    });
  });
});

describe('a request to several, or under another name', () => {
  const party = DIMWIT + character('name: Ann', 'classes: { fighter: 1 }');

  it('is offered as Roll only when someone has dice', async () => {
    const notes = new Notes(party + roll('party: Jump vs 15', 'party: gain shaken'));
    assert.deepEqual(
      [await notes.titles('Jump vs'), await notes.titles('shaken')],
      [['Roll'], ['Play']],
    );
  });

  it("hovers as the character's own line when it means one of them", async () => {
    const notes = new Notes(DIMWIT);
    assert.deepEqual(
      await notes.forecast('party: Jump vs 15'),
      await notes.forecast('DimWit: Jump vs 15'),
    );
  });

  it('is left out of the count of Roll all when it has an error', async () => {
    const notes = new Notes(party + roll('Ann: Jump', 'Nobody, Ann: Jump', 'Ann: Jmp', '1d6'));
    assert.deepEqual(await notes.titles('```roll'), ['Roll all 2']);
  });
});
