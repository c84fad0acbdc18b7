import assert from 'node:assert/strict';
import { forecast } from '../../../src/features/line-forecast';
import { finished } from '../../../src/play/resumable';
import { oddsOf } from '../../../src/play/odds';
import { Script } from '../../../src/play/script';
import { type Plan } from '../../../src/rules/contract/plan';
import { addendsOf } from '../../../src/rules/contract/addend';
import { hoverMarkdown } from '../../../src/views/hover';
import { oddsText } from '../../../src/views/odds-text';
import { DIMWIT, near, Notes, roll } from '../fixture';
import { dice } from './oracle';

const hover = (line) => new Notes(DIMWIT + roll(`$0${line}`)).hover();

describe('the hover of a request', () => {
  it('gives the mean, the range and a chart with the target', async () => {
    assert.match(
      await hover('2d6+3 vs 11'),
      /^\*\*41\.7%[^]*target 11\]\(data:.*Average 10, from 5 to 15/,
    );
    assert.match(await hover('1d6!'), /Average 4\.2, from 1 with no upper limit/);
  });

  it('has no chart where there are no dice', async () => {
    assert.doesNotMatch(await hover('new session'), /data:/);
    assert.doesNotMatch(await hover('7/2'), /data:/);
  });

  it('keeps 0% for the impossible and 100% for the certain', async () => {
    const chances = {
      '1000d6 vs 1000': '100%',
      '1000d6 vs 1001': '>99.9%',
      '1000d6 vs 6000': '<0.1%',
      '1000d6 vs 6001': '0%',
      '1d6! vs 5000': '<0.1%',
      '10000d1000000 vs 10001': 'over 99%',
      '10000d1000000 vs 10000': '100%',
    };
    for (const [line, chance] of Object.entries(chances))
      assert.ok((await hover(line)).includes(`**${chance}** to succeed`), line);
  });

  it('stays exact over very many totals', async () => {
    near(await new Notes('').chance('1d100000 vs 778'), 1 - 777 / 100_000, 1e-9);
  });

  it('labels an estimate, as the hint does', async () => {
    assert.match(await hover('10000d1000000'), /Average about 5000000000, .*an estimate/);
    assert.deepEqual(await new Notes(roll('10000d1000000')).hints(), ['avg ≈5000000000']);
  });
});

describe('the outcomes of a rule', () => {
  const plan = (text, name: (total: number) => string): Plan => ({
    title: 'Reaction',
    sum: addendsOf(dice(text)),
    table: { headings: ['Roll', 'Mood'], rows: [['2 | 3', '![x](y)']] },
    settle: ({ total }) => ({ text: name(total) }),
  });
  const mood = plan('2d6', (total) => (total < 6 ? 'hostile' : total < 12 ? 'wary' : '*friendly*'));

  it('are listed in order of total, beside its table, as plain text', () => {
    const content = finished(
      forecast(new Script([], undefined), 0, { plan: mood, head: 0, anyway: false }),
    );
    const markdown = hoverMarkdown({ content }).replaceAll('&emsp;', '');
    assert.match(
      markdown,
      /27\.8%\*\* \| hostile.*\n.*69\.4%\*\* \| wary.*\n.*2\.8%\*\* \| \\\*friendly/,
    );
    assert.ok(markdown.includes('| Roll | Mood |\n| --: | :-- |\n| 2 \\| 3 | \\!\\[x\\](y) |'));
    assert.match(oddsText(content), /27\.8% hostile\n 69\.4% wary\n {2}2\.8% \*friendly\*/);
  });

  it('are left out unless there are 2 to 12', () => {
    const counts = ['1d1', '1d2', '1d12', '1d13', '1d50000'].map(
      (text) => oddsOf(plan(text, String)).outcomes?.length,
    );
    assert.deepEqual(counts, [undefined, 2, 12, undefined, undefined]);
  });

  it('are exact over very many totals', () => {
    const { outcomes } = oddsOf(plan('1d50000', (total) => (total <= 123 ? 'rare' : 'common')));
    near(outcomes[0].chance, 123 / 50_000);
  });
});

describe('the hover of a record', () => {
  it('says how lucky plain dice were', async () => {
    assert.match(
      await hover('Rocks: 2d6+3 vs 9 => [6, 4] + 3 = 13 success @1.1-abc'),
      /Lucky: 2d6 ?\+ ?3 rolls lower 83\.3% of the time, and higher 8\.3%[^]*target 9, rolled 13\]/,
    );
    assert.match(await hover('2d6 => [1, 1] = 2 @1.1-abc'), /The worst that 2d6 can roll/);
  });

  it('reads a d20 line from its own text, whatever becomes of the character', async () => {
    const line = roll('$0DimWit: Jump vs 15 => [4] + 5 level = 9 failure @1.1-abc');
    const luck = async (block) => /Unlucky[^]*/.exec(await new Notes(block + line).hover())[0];
    const before = await luck(DIMWIT);
    assert.match(before, /lower 15% of the time, and higher 80%[^]*target 15, rolled 9\]/);
    assert.equal(
      await luck(DIMWIT.replace('5', '9').replace('Jump: skilled', 'Jump: expert')),
      before,
    );
    assert.equal(await luck(''), before);
  });

  it('leaves luck out where the text cannot say what the dice were', async () => {
    const lines = [
      'DimWit: 1d12 + str => [3] + 4 str = 7',
      'DimWit: Jump vs 15 => 25 success',
      'DimWit: Jump +1d4 vs 15 => [8] + 5 level + [2] = 15 success',
      '1d4 => [6, 6] = 12',
    ];
    for (const line of lines) assert.doesNotMatch(await hover(`${line} @1.1-abc`), /data:/, line);
  });
});
