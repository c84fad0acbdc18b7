import assert from 'node:assert/strict';
import fc from 'fast-check';
import { constantTerm, pool } from '../../../src/dice/expression';
import { parseSpan } from '../../../src/dice/dialects/spans';
import { parseDice } from '../../../src/dice/parse';
import { printDice } from '../../../src/dice/print';
import { DIMWIT, Notes, roll } from '../fixture';
import { rollable } from './arbitrary-dice';

describe('dice notation', () => {
  const PLAYS = [
    ['D6', [4], '[4] = 4'],
    ['1D6\t+\u00a02', [4], '[4] + 2 = 6'],
    ...['1d20−2', '1d20–2', '1d20--2', '1d20 + -2'].map((text) => [text, [1], '[1] - 2 = -1']),
    ['1d20 - -2', [1], '[1] + 2 = 3'],
    ...['2d4×10', '2d4 x 10', '2d4x10'].map((text) => [text, [1, 2], '[1, 2] × 10 = 30']),
    ['1d10x1,000', [3], '[3] × 1000 = 3000'],
    ['1d12+1,102', [3], '[3] + 1102 = 1105'],
    ...['1d8+3/19-20', '1d8+3/19–20/×2', '1d8+3/x3'].map((text) => [text, [5], '[5] + 3 = 8']),
    ['1d8+3/20', [5], '[5] + 3 = 8'],
    ['1d100/20', [45], '[45] / 20 = 2'],
    ['1d8/19-20 plus 1d6 fire', [5, 2], '[5] + [2] fire = 7'],
    ['7 (2d6)', [1, 2], '[1, 2] = 3'],
    ['10 (2d6 + 3) plus 3 (1d6) fire', [1, 2, 6], '[1, 2] + 3 + [6] fire = 12'],
    ['2d8+11 (20 hp)', [1, 2], '[1, 2] + 11 = 14'],
    ['2d6 fire', [1, 2], '[1, 2] fire = 3'],
    ['1d8[slashing] plus 1d6[fire]', [8, 1], '[8] slashing + [1] fire = 9'],
    ['7/2', [], '7 / 2 = 3'],
    ['ceil(1d6/2)', [3], 'ceil([3] / 2) = 2'],
    ['round(1d6/4)', [2], 'round([2] / 4) = 1'],
    ['floor(1d6/2+1d6/2)', [3, 3], 'floor([3] / 2 + [3] / 2) = 3'],
    ['max(1,1d4-2)', [1], 'max(1, [1] - 2) = 1'],
    ['min(1d6,100)', [4], 'min([4], 100) = 4'],
    ['abs(1d4-4)', [1], 'abs([1] - 4) = 3'],
    ['d%', [100], '[100] = 100'],
    ['d66', [3, 5], '[3 as 30, 5] = 35'],
    ['4dF', [-1, 0, 1, 1], '[-1, 0, 1, 1] = 1'],
    ['(1d4)d6', [2, 3, 4], '[2]d[3, 4] = 7'],
    ['-1d4', [3], '-[3] = -3'],
    ...['3d6kh2', '3d6k2', '3d6dl', '3d6d1'].map((text) => [text, [2, 2, 5], '[2, ~2, 5] = 7']),
    ...['3d6kl', '3d6dh2'].map((text) => [text, [2, 2, 5], '[2, ~2, ~5] = 2']),
    ['4d6dl1dh1', [6, 1, 6, 3], '[6, ~1, ~6, 3] = 9'],
    ['2d6ro<3', [2, 1, 3], '[~2, 1, 3] = 4'],
    ...['1d6r1', '1d6rr1'].map((text) => [text, [1, 1, 4], '[~1, ~1, 4] = 4']),
    ['2d6min2max5', [1, 6], '[1 as 2, 6 as 5] = 7'],
    ['2d6!', [6, 6, 1, 2], '[6!, 6!, 1, 2] = 15'],
    ['1d10!>=9', [9, 8], '[9!, 8] = 17'],
    ['1d6!{1}', [6, 6], '[6!, 6] = 12'],
    ['2d6!kh1', [6, 1, 5], '[6!, ~1, ~5] = 6'],
    ['2d6!!kh1', [6, 1, 5], '[6!, 1, ~5] = 7'],
    ...['2d10>=7', '2d10cs>=7', '2d10>6'].map((text) => [text, [7, 6], '[7 as 1, 6 as 0] = 1']),
    ['3d10>=6f=1', [8, 3, 1], '[8 as 1, 3 as 0, 1 as -1] = 0'],
    ['1d10!>=10>=8+1', [10, 8], '[10! as 1, 8 as 1] + 1 = 3'],
    ['2d6=6', [6, 5], '[6 as 1, 5 as 0] = 1'],
    ['2d20<=12', [12, 13], '[12 as 1, 13 as 0] = 1'],
    ['1d20+5>=15', [10], '[10] + 5 = 15 success'],
    ['1d20>=15', [15], '[15] = 15 success'],
    ['1d20>15', [15], '[15] = 15 failure'],
    ['1d20+2d4>=4', [2, 1, 1], '[2] + [1, 1] = 4 success'],
    ['1d20cs>=15', [15], '[15 as 1] = 1'],
    ...['/r 1d20+5', '!roll 1d20+5', '[[1d20+5]]', '[[/r 1d20+5]]'].map((text) => [
      text,
      [9],
      '[9] + 5 = 14',
    ]),
    ['[[1d20+5]] vs 15', [9], '[9] + 5 = 14 failure'],
    ['DimWit: 1d12 + str', [9], '[9] + 4 str = 13'],
    ['DimWit: 1d12 - cha', [9], '[9] + 1 cha = 10'],
  ];

  for (const [request, faces, record] of PLAYS) {
    it(`plays ${request}`, async () => {
      const notes = new Notes(DIMWIT);
      assert.equal(await notes.say(request, ...faces), `${request} => ${record}`);
      if (faces.length > 0)
        assert.equal(await notes.say(`${request} => [${faces}]`), `${request} => ${record}`);
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('reads a threat range and a multiplier', () => {
    assert.deepEqual(parseDice('1d8+3/19-20'), {
      sum: { kind: 'sum', terms: [{ sign: 1, value: pool(1, 8) }, constantTerm(3)] },
      critical: { threat: 19, multiplier: 2 },
    });
    assert.deepEqual(parseDice('1d12/x3').critical, { threat: 20, multiplier: 3 });
    assert.deepEqual(parseDice('1d6/18–20/×4').critical, { threat: 18, multiplier: 4 });
  });

  it('gives ! and r the meanings of the Obsidian plug-in on request', () => {
    const meanings = {
      '1d6!': '1d6!{1}',
      '1d6!i': '1d6!{100}',
      '1d6!3': '1d6!{3}',
      '1d6r': '1d6ro=1',
      '1d6r2': '1d6r{2}=1',
    };
    for (const [typed, meant] of Object.entries(meanings)) {
      assert.equal(printDice(parseSpan(typed).sum), meant);
    }
  });

  const SLIPS = [
    ['4d6kx3', 'kx', '4d6kh3'],
    ['4d6h3', 'h', '4d6kh3'],
    ['2d6fire', 'fire', '2d6 fire'],
    ['2d20 kh', ' kh', '2d20kh'],
    ['2 d6', ' d', '2d6'],
    ['3d6>=10', '>=10', '3d6 vs 10'],
    ['(1d6+2', '(1d6+2', '(1d6+2)'],
    ['1d6)', ')', '1d6'],
    ['2(1d6)', '(', '2*(1d6)'],
    ['1d8+3 (1d6)', '(', '1d8+3 + (1d6)'],
    ['1d20+5 adv', 'adv'],
    ['1d20>=10+5', '>=10'],
    ['4d6 drop lowest', 'drop lowest'],
    ['1d20+5<=15', '<=15'],
    ['1d6*1.5', '1.5'],
    ['1d6+', '+'],
    ['6d10f1', 'f1'],
    ['1/2d8+1', '1/2d8', '1d8/2+1'],
    ['1d20+12/+7', '+7'],
  ];

  for (const [text, marked, mended] of SLIPS) {
    it(`points at the slip in ${text}`, () => {
      const { start, end, fix } = parseDice(text).fault;
      assert.equal(text.slice(start, end), marked);
      assert.equal(
        fix === undefined ? undefined : text.slice(0, start) + fix + text.slice(end),
        mended,
      );
    });
  }

  it('marks a slip in the note', async () => {
    await new Notes(roll('Stats: /r 4d6kx3')).onlyProblem(/bad-dice "kx"/);
  });

  it('never loses a target', async () => {
    const notes = new Notes(DIMWIT);
    assert.match(await notes.say('1d20>=15 vs 10'), /refused: .*two targets/);
    assert.match(await notes.say('DimWit: Jump +2>=15'), /refused: .*"vs"/);
  });

  it('prints dice that parse back to the same tree', () => {
    const roundTrip = (sum) => assert.deepEqual(parseDice(printDice(sum)), { sum });
    fc.assert(fc.property(rollable, roundTrip), { seed: 3, numRuns: 1000 });
    roundTrip(parseDice('1d100÷19-20').sum);
    roundTrip(parseDice('1d8÷20').sum);
  });
});
