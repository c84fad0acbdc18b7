import assert from 'node:assert/strict';
import { fence, Notes } from '../fixture';
import { drawn, hoverOn, keyed, pipes, tableLenses } from './tables';

describe('Mistakes in a random table', () => {
  const twelve = Array.from({ length: 12 }, (_, at) => at + 1);
  for (const [die, keys, problem, fix] of [
    ['d%', ['01-22', '23-34', '25-26', '27-00'], /overlap "23-34"/, '23-24'],
    ['d%', ['01–78', '79–64', '85–00'], /reversed "79–64"/, '79–84'],
    ['d%', ['1-63', '64-88', '88-100'], /overlap "88-100".*also has 88\./, '89-100'],
    ['d6', ['1-2', '**5-3**', '6'], /reversed/, '3-5'],
    ['D6', twelve, /unreachable "D6".*6 rows from 7-12/, 'd12'],
    ['d%', ['1-84', '88-100'], /gap "88-100": No row has 85-87/],
    ['d6', ['1-2', '3-5'], /gap.*No row has 6/],
    ['2d6', ['1', '2-12'], /unreachable "1"/],
    ['d8', ['1-3', '4+', '6-8'], /overlap "4\+": 4\+ runs over/, '4-5'],
  ] as const) {
    it(`marks ${keys.join(' | ')} under ${die}, once`, async () => {
      const notes = keyed(die, ...keys);
      await notes.onlyProblem(problem);
      await notes.onlyProblem(/^warning/);
      if (!fix) return;
      await notes.fix(`Change to "${fix}"`);
      assert.deepEqual(await notes.problems(), []);
      assert.doesNotMatch(notes.text(), /\d\+/);
    });
  }

  it('takes a repeated first key for a slip, and not for a table inside a row', async () => {
    assert.match((await keyed('d4', 1, 1, 3, 4).problems()).join(), /also has 1/);
  });

  it('shows both results where rows overlap', async () => {
    assert.match(
      (await drawn(keyed('d6', '1-3', '3-6'), 'draw Loot', 3))[0],
      /r0.*overlap at 3.*r1/,
    );
  });
});

describe('What is not a random table', () => {
  const gapped = pipes('d6 | Find', '1 | a', '5 | b');
  for (const [what, text] of Object.entries({
    'a price list': pipes('Item | Cost', 'Rope | 1', 'Lamp | 5'),
    'a level table': pipes('Level | Damage', '1-4 | 1d6', '4-9 | 2d6'),
    'a count of dice': pipes('Level | Dice | Note', '1 | 1 | a', '2 | 1 | b', '3 | 4 | c'),
    'a table of averages': pipes('Kind | 2d6 | Note', 'Mean | 7 | a', 'Best of two | 8 | b'),
    'a list of steps': '1. Wake\n2. Eat\n',
    'an example in a fence': fence('markdown', gapped),
    'a comment': `<!--\n${gapped}-->\n`,
  })) {
    it(`gets no lens and no mark: ${what}`, async () => {
      const notes = new Notes(text);
      assert.deepEqual([await tableLenses(notes), await notes.problems()], [[], []]);
    });
  }
});

describe('What is not dice', () => {
  for (const [text, word] of [
    ['D11: the crypt', 'D11'],
    ['D12: the well', 'D12'],
    ['the d20 System', 'd20'],
    ['commit 3d4f9a1', '3d4'],
    ['id 550e8400-4d12-a716', '4d12'],
    ['colour #1d4', '1d4'],
    ['https://example.com/a?2d6', '2d6'],
    ['![map](maps/x-2d6.png)', '2d6'],
    ['```js\nroll(2d6)\n```', '2d6'],
    ['text <!-- 2d6 --> text', '2d6'],
    ['---\nhp: 2d6\n---', '2d6'],
  ]) {
    it(`gets no hover and no mark: ${JSON.stringify(text)}`, async () => {
      const notes = new Notes(`${text}\n`);
      assert.deepEqual([await hoverOn(notes, word), await notes.problems()], [undefined, []]);
    });
  }
});
