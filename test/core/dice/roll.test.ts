import assert from 'node:assert/strict';
import fc from 'fast-check';
import { boundsOf } from '../../../src/dice/bounds';
import { parseDice } from '../../../src/dice/parse';
import { rollDice } from '../../../src/dice/roll';
import { givenSource, seededSource } from '../../../src/dice/source';
import { rollSum } from '../../../src/play/working';
import { parseRecord } from '../../../src/record/parse';
import { printSum } from '../../../src/record/print';
import { addUp, facesIn } from '../../../src/record/working';
import { addendsOf } from '../../../src/rules/contract/addend';
import { Notes } from '../fixture';
import { rollable } from './arbitrary-dice';

const forAnyRoll = (check) =>
  fc.assert(fc.property(rollable, fc.nat(), check), { seed: 3, numRuns: 600 });
const written = (sum, source) => printSum(rollSum(addendsOf(sum), source));
const readBack = (text) => parseRecord(`${text} @1.1-abc`).record.sum;

describe('rolling dice', () => {
  it('writes a record whose own text adds up to the total', () => {
    forAnyRoll((sum, seed) => {
      const { terms, total } = readBack(written(sum, seededSource(seed)));
      assert.equal(total + 0, rollDice(sum, seededSource(seed)).total);
      if (terms.length > 0) assert.equal(addUp(terms), total);
    });
  });

  it('gives the same record again from its faces', () => {
    forAnyRoll((sum, seed) => {
      const text = written(sum, seededSource(seed));
      const faces = facesIn(readBack(text).terms).map(({ face }) => face);
      assert.equal(
        written(
          sum,
          givenSource(faces, () => assert.fail('too few faces')),
        ),
        text,
      );
      assert.deepEqual(faces, []);
    });
  });

  it('stays within its bounds', () => {
    forAnyRoll((sum, seed) => {
      const { min, max } = boundsOf(sum);
      const { total } = rollDice(sum, seededSource(seed));
      assert.ok(min <= total && total <= max, `${total} is outside ${min} to ${max}`);
    });
  });

  it('knows the least and the most of common rolls', () => {
    const ranges = {
      '3d6-3': [0, 15],
      '4d6r1kh3': [6, 18],
      '8d6min2': [16, 48],
      '2d6!': [2, Infinity],
      '1d6!{1}': [1, 12],
      '6d10>=6f=1': [-6, 6],
      '(1d4)d6': [1, 24],
      'abs(1d6-4)': [0, 3],
      'ceil(1d6/4)': [1, 2],
      d66: [11, 66],
    };
    for (const [text, [min, max]] of Object.entries(ranges)) {
      assert.deepEqual(boundsOf(parseDice(text).sum), { min, max }, text);
    }
  });

  it('takes a rolled count typed as the record shows it', async () => {
    assert.equal(await new Notes('').say('(1d4)d6 => [2]d[3, 4]'), '(1d4)d6 => [2]d[3, 4] = 7');
  });

  it('refuses a called total that the dice cannot reach', async () => {
    assert.match(await new Notes('').say('2d6! => 1'), /refused: .*2 or more/);
  });

  it('records a huge pool as its subtotal', () => {
    const text = written(parseDice('10000d6+1').sum, () => 4);
    assert.equal(text, '(40000 "from 10000 dice") + 1 = 40001');
    assert.equal(addUp(readBack(text).terms), 40001);
  });
});
