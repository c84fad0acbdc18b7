import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describeDice } from '../../../src/dice/describe';
import { parseSpan } from '../../../src/dice/dialects/spans';
import { parseDice } from '../../../src/dice/parse';
import { printDice } from '../../../src/dice/print';
import { rollDice } from '../../../src/dice/roll';
import { seededSource } from '../../../src/dice/source';
import { notation } from './arbitrary-dice';

const PIECES = [
  ...'0 1 2 6 20 66 999999 1,000 d d6 2d6 dF d% k kh dl r ro rr ! !! i {2} min max cs f'.split(' '),
  ...'< > = >= + - -- − * x / ÷ ( ) [ ] [[ ]] , . floor( max( /19-20 /x3 /r plus fire str'.split(
    ' ',
  ),
  ' ',
];
const piece = fc.constantFrom(...PIECES);

const TEXTS = {
  'any text': fc.string({ unit: 'binary' }),
  'jumbled notation': fc.array(piece, { maxLength: 8 }).map((pieces) => `2d6${pieces.join('')}`),
  'a long repeat': fc
    .tuple(piece, piece, fc.nat(1000))
    .map(([a, b, times]) => (a + b).repeat(times)),
  'dice with one slip': fc.tuple(notation, fc.nat(), piece).map(([text, place, slip]) => {
    const at = place % text.length;
    return text.slice(0, at) + slip + text.slice(at + 1);
  }),
};

describe('the dice parser', () => {
  const source = seededSource(3);
  const values = (name) => (name === 'str' ? -2 : undefined);

  for (const [name, texts] of Object.entries(TEXTS)) {
    it(`gives dice that roll, or a fault inside the text, for ${name}`, () => {
      const check = (text, isSpan) => {
        const parsed = isSpan ? parseSpan(text) : parseDice(text, { values });
        if ('fault' in parsed) {
          const { start, end } = parsed.fault;
          assert.ok(0 <= start && start <= end && end <= text.length);
          return;
        }
        assert.ok(Number.isSafeInteger(rollDice(parsed.sum, source).total));
        assert.doesNotMatch(describeDice(parsed), /undefined|NaN|Infinity/);
        const printed = printDice(parsed.sum);
        if (printed.length < 500) assert.deepEqual(parseDice(printed), { sum: parsed.sum });
      };
      fc.assert(fc.property(texts, fc.boolean(), check), {
        seed: 3,
        numRuns: 1000,
      });
    });
  }
});
