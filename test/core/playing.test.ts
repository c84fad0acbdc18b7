import assert from 'node:assert/strict';
import { character, DIMWIT, Notes, roll, withoutStamps } from './fixture';

describe('playing a line', () => {
  it('writes the record between the request and its comment, and nothing else', async () => {
    const notes = new Notes(`${DIMWIT}\n${roll('DimWit:   Jump vs 15  # the chasm', '2d6')}`);
    const before = notes.text();
    await notes.play('Jump', 8);
    assert.equal(
      notes.text(),
      before.replace('vs 15', 'vs 15 => [8] + 5 level = 13 failure @1.1-012'),
    );
  });

  for (const [request, faces, record] of [
    ['Falling rocks: 2d6+3', [4, 2], '[4, 2] + 3 = 9'],
    ['4d6kh3', [6, 5, 3, 1], '[6, 5, 3, ~1] = 14'],
    ['(1d4+1)*10 - 7/2', [3], '([3] + 1) × 10 - 7 / 2 = 37'],
    ['1d20+5 vs 15', [10], '[10] + 5 = 15 success'],
    ['DimWit: 1d12 + str', [7], '[7] + 4 str = 11'],
    ['DimWit: 1d12 - cha', [7], '[7] + 1 cha = 8'],
    ['DimWit: Jump +2 running -1d4 vs 15', [9, 1], '[9] + 5 level + 2 running - [1] = 15 success'],
    ['dimwit: JUMP dc15', [9], '[9] + 5 level = 14 failure'],
    ['DimWit: Jump vs DC 15', [10], '[10] + 5 level = 15 success'],
    ['DimWit:\tJump,\u00a0DV 15', [10], '[10] + 5 level = 15 success'],
    ['DimWit: Knowledge: nature vs 10', [10], '[10] + 2 half level = 12 success'],
  ]) {
    it(`plays ${request}`, async () => {
      assert.equal(await new Notes(DIMWIT).say(request, ...faces), `${request} => ${record}`);
    });
  }

  it('gives each of several names a line and a stamp', async () => {
    const notes = new Notes(DIMWIT + character('name: Ève O’Hara', 'classes: { rogue: 2 }'));
    assert.equal(
      await notes.say("DimWit, E\u0300ve o'hara: Spot vs 12", 10, 10),
      [
        "DimWit, E\u0300ve o'hara: Spot vs 12 =>",
        '  DimWit: Spot vs 12 => [10] + 2 half level = 12 success',
        '  Ève O’Hara: Spot vs 12 => [10] + 1 half level = 11 failure',
      ].join('\n'),
    );
    assert.deepEqual(notes.text().match(/@\d+\.\d+/g), ['@1.1', '@1.2', '@1.3']);
  });

  it('keeps quote and list prefixes and CRLF on the lines that it adds', async () => {
    const block = [
      '- scene',
      '  > [!note]',
      '  > ~~~Roll',
      '  > DimWit: Jump vs 15',
      '  > ~~~',
      '',
    ];
    const notes = new Notes(`\ufeff${DIMWIT}\n${block.join('\n')}`.replaceAll('\n', '\r\n'));
    await notes.play('Jump vs', 8);
    await notes.click('Re-roll', 'Jump vs', 4);
    await notes.click('Roll again', 'Jump vs', 20);
    assert.deepEqual(withoutStamps(notes.text()).split('\r\n').slice(-5), [
      '  > DimWit: Jump vs 15 => [8] + 5 level = 13 failure',
      '  >   reroll => [4] + 5 level = 9, keep 13 + 3 reroll = 16 success {skill rerolls -1}',
      '  > DimWit: Jump vs 15 => [20] + 5 level = 25 success',
      '  > ~~~',
      '',
    ]);
  });

  it('never rolls a played line a second time', async () => {
    const notes = new Notes(roll('1d6 => [3] = 3 @1.1-abc'));
    assert.match(await notes.play('1d6'), /^refused: This line has been played/);
    assert.deepEqual(await notes.titles('1d6'), ['Roll again']);
  });

  it('leaves a record alone when the character changes', async () => {
    const notes = new Notes(DIMWIT);
    await notes.say('DimWit: Jump vs 15', 8);
    notes.write(notes.text().replace('barbarian: 5', 'barbarian: 9'));
    assert.deepEqual(await notes.problems(), []);
    assert.match(await notes.hover('Jump vs'), /13 failure[^]*\*\*\+5\*\*\slevel/);
  });
});

describe('real dice', () => {
  for (const [typed, record] of [
    ['DimWit: Bluff vs 12 => [9]', 'DimWit: Bluff vs 12 => [9] + 2 half level = 11 failure'],
    ['DimWit: Bluff vs 12 =>25', 'DimWit: Bluff vs 12 => 25 success'],
    ['2d6+1d4 => [4 2] [1]', '2d6+1d4 => [4, 2] + [1] = 7'],
    ['2d6+3 => [4, 2] + 3 = 9', '2d6+3 => [4, 2] + 3 = 9'],
  ]) {
    it(`completes ${typed}`, async () => {
      const notes = new Notes(DIMWIT + roll(typed));
      await notes.onlyProblem(/^warning unstamped/);
      assert.equal(await notes.click('Complete', '=>'), record);
      assert.deepEqual(await notes.problems(), []);
    });
  }

  for (const [typed, cause] of [
    ['1d20 => [21]', /shows 1 to 20, so it cannot have rolled 21/],
    ['2d6 => [4]', /needs more than the 1 face typed/],
    ['1d6 => [4, 2]', /takes 1 face, not 2/],
    ['2d6 => 13', /come to 2 to 12/],
    ['1d20 => [9] + 2 = 11', /come to 9, not 11/],
    ['1d20 => [9] + 2', /cannot be read/],
  ]) {
    it(`refuses ${typed}, and changes nothing`, async () => {
      const notes = new Notes(roll(typed));
      await notes.onlyProblem(cause);
      assert.match(await notes.play('=>'), cause);
      assert.equal(notes.text(), roll(typed));
    });
  }
});

describe('what a line shows before it is played', () => {
  it('is its bonus and its chance', async () => {
    const notes = new Notes(
      DIMWIT +
        roll(
          'DimWit: Jump vs 15',
          'DimWit: Survival vs 18',
          'DimWit: Bluff',
          '3d6-3',
          '1d20 vs 21',
        ),
    );
    assert.deepEqual(await notes.hints(), ['+5 · 55%', '+8 · 100%', '+2', 'avg 7.5', '+0 · 0%']);
  });

  it('explains each term, and gives the chance with a re-roll', async () => {
    const hover = await new Notes(DIMWIT + roll('DimWit: Ju$0mp vs 15')).hover();
    assert.match(hover, /\*\*\+5\*\*\slevel _\(Skilled: the whole character level/);
    // With the re-roll's +3 a 7 is enough, so only two dice of 6 or less fail: 1 - 0.3².
    assert.match(
      hover,
      /\*\*55%\*\* to succeed\s+\*\*91%\*\* with a Re-roll \(skill re-rolls: 1 left\)/,
    );
  });

  it('explains a skill in the character block', async () => {
    assert.match(
      await new Notes(DIMWIT).hover('Survival'),
      /Survival \+8[^]*\*\*\+3\*\* \| expert/,
    );
  });

  it('is nothing in Markdown that has no Rollbook content', async () => {
    const notes = new Notes(
      '# Session 4\n\nDimWit: Jump vs 15\n\n```js\nconst f = () => 1;\n```\n',
    );
    assert.deepEqual(
      [(await notes.view()).lenses(), await notes.hints(), await notes.problems()],
      [[], [], []],
    );
  });
});
