import assert from 'node:assert/strict';
import fc from 'fast-check';
import { readRollLine } from '../../src/notes/roll-line';
import { TIME_UNITS } from '../../src/record/duration';
import { parseRecord } from '../../src/record/parse';
import { printRecord } from '../../src/record/print';
import { percent } from '../../src/record/prose';
import { FUNCTIONS, VERDICTS } from '../../src/record/record';
import { compareStamps } from '../../src/record/stamp';

const awkward = fc.constantFrom(
  'hp',
  'for 5 rounds',
  'a for 1 day',
  'x -3',
  '2',
  'vs',
  'keep',
  'd',
  'success',
  'a -> b',
  '# c',
  '@1.1-abc',
  '−',
  'Knowledge (nature)',
  "O'Neil",
  'Goblin 2',
  'Жанна',
  'min',
);
const text = fc.oneof(
  awkward,
  fc.string(),
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.tuple(awkward, awkward).map((pair) => pair.join(' ')),
);
const integer = fc.integer({ min: -999, max: 999 });
const some = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });
const record = (required, optional = {}) =>
  fc.record(
    { ...required, ...optional },
    { requiredKeys: Object.keys(required), noNullPrototype: true },
  );
const kind = (name) => ({ kind: fc.constant(name) });

const face = record(
  { face: integer },
  { as: integer, dropped: fc.constant(true), exploded: fc.constant(true) },
);
const number = record({ ...kind('number'), value: fc.nat(999) });
const faces = record({ ...kind('faces'), faces: some(face) });
const { terms } = fc.letrec((tie) => ({
  terms: some(
    record({ sign: fc.constantFrom(1, -1), operand: tie('operand') }, { label: text }),
    1,
  ),
  atom: fc.oneof(
    { maxDepth: 2 },
    number,
    faces,
    record({ ...kind('group'), terms: tie('terms') }),
    record({ ...kind('call'), name: fc.constantFrom(...FUNCTIONS), args: some(tie('terms'), 1) }),
  ),
  operand: fc.oneof(
    { maxDepth: 2 },
    number,
    tie('atom'),
    record({ ...kind('faces'), faces: some(face), count: faces }),
    record({
      ...kind('product'),
      operator: fc.constantFrom('*', '/'),
      left: tie('operand'),
      right: tie('atom'),
    }),
  ),
}));
const sum = record({ terms: fc.oneof(fc.constant([]), terms), total: integer });
const value = fc.oneof(integer, text);
const duration = record({ amount: fc.nat(99), unit: fc.constantFrom(...TIME_UNITS) });
const effect = fc.oneof(
  record({ ...kind('count'), name: text, by: integer }, { owner: text }),
  record({ ...kind('change'), name: text, from: value, to: value }, { owner: text }),
  record({ ...kind('begin'), name: text }, { owner: text, detail: text, duration }),
  record({ ...kind('end'), name: text }, { owner: text }),
);
const stamp = record({
  session: fc.nat(99),
  entry: fc.nat(999),
  tail: fc.stringMatching(/^[0-9a-z]{3}$/),
});
const rest = { verdict: fc.constantFrom(...VERDICTS), text };
const records = fc.oneof(
  record({ effects: some(effect), stamp }, rest),
  record({ effects: some(effect), stamp, sum }, { ...rest, against: sum, kept: sum }),
);

describe('records', () => {
  it('parse back to what was printed, on a line with a comment', () => {
    fc.assert(
      fc.property(records, (made) => {
        const line = readRollLine({
          line: 0,
          column: 0,
          text: `A: b => ${printRecord(made)}  # said "so" @9.9-zzz`,
        });
        assert.equal(line.fault, undefined);
        assert.deepEqual(line.record, made);
      }),
      { seed: 1, numRuns: 1500 },
    );
  });

  for (const written of [
    '@3.1-q2d',
    '[4, 2] + 3 = 9 @3.2-k7f',
    '[4] + 5 level = 9, keep 13 + 3 reroll = 16 success {skill rerolls -1} @3.4-p9a',
    '[2 as 10] + 5 level + 3 expert = 18 success @3.5-c3w',
    '[3] + 6 str = 9 {Goblin 2: hp -9} @3.7-t5e',
    '[6, 5, 3, ~1] = 14 @3.8-z6b',
    '"a } and a # sign" {rogue 2 -> 3, +raging for 5 rounds; Ogre: -prone} @3.9-aaa',
  ]) {
    it(`print as they are written: ${written}`, () => {
      assert.equal(printRecord(parseRecord(written).record), written);
    });
  }

  it('keep their effects when the working is damaged', () => {
    const { record, fault } = parseRecord('[3 + 6 str = 9 {hp -9} @3.7-t5e');
    assert.deepEqual(record.effects, [{ kind: 'count', name: 'hp', by: -9 }]);
    assert.equal(fault.at, 3);
  });

  it('are ordered by number, not by spelling', () => {
    const [nine, ten] = [9, 10].map((entry) => ({ session: 3, entry, tail: 'aaa' }));
    assert.ok(compareStamps(nine, ten) < 0);
    assert.ok(compareStamps({ ...ten, session: 2 }, nine) < 0);
  });

  it('never make the parser throw', () => {
    const piece = fc.constantFrom(
      '[',
      ']',
      '(',
      ')',
      '{',
      '}',
      '"',
      '\\',
      '=',
      ',',
      ';',
      ':',
      '+',
      '-',
      '->',
      ' ',
      '7',
      'vs',
      'keep',
      'hp',
      '@1.2-abc',
      '×',
      'min(',
      '~',
    );
    fc.assert(
      fc.property(
        fc.array(piece, { maxLength: 20 }),
        (pieces) => typeof parseRecord(pieces.join('')) === 'object',
      ),
      { seed: 2, numRuns: 3000 },
    );
  });
});

describe('a chance', () => {
  it('is 0% or 100% only when it is impossible or certain', () => {
    assert.deepEqual([0, 1e-9, 0.001, 0.55, 0.1875, 0.9991, 1].map(percent), [
      '0%',
      '<0.1%',
      '0.1%',
      '55%',
      '18.8%',
      '>99.9%',
      '100%',
    ]);
  });
});
