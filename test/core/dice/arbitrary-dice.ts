// Random notation of every kind. Some of it breaks a limit, and is left out by `rollable`.
import fc from 'fast-check';
import { parseDice } from '../../../src/dice/parse';

const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.join(''));
const maybe = (...texts) =>
  fc.oneof({ arbitrary: fc.constant(''), weight: 2 }, fc.constantFrom(...texts));

const die = joined(
  fc.constantFrom('d4', 'd6', 'd10', 'dF', 'd66', 'd066', 'd%'),
  maybe('r', 'ro<3', 'r1r2', 'r{2}<=2', 'r>20'),
  maybe('min2', 'max3', 'min0max1', 'min25'),
  maybe('!', '!!', '!>=4', '!{2}', '!!{1}<2', '!=-1'),
  maybe('kh1', 'kl2', 'dl1', 'dh1dl1'),
  maybe('cs>=3', 'cs>2f=1', 'cs<=0f>0'),
);

const { sum } = fc.letrec((tie) => ({
  factor: fc.oneof(
    { maxDepth: 3, depthSize: 'medium' },
    { arbitrary: joined(fc.integer({ min: 1, max: 5 }), die), weight: 3 },
    fc.constantFrom('0', '1', '3', '19', '20', '1,000'),
    joined(fc.constantFrom('(1d4)', '(1d4-1)', '(1d6/2+1)', '((1d2)d2)'), die),
    joined(fc.constantFrom('(', 'floor(', 'ceil(', 'round(', 'abs('), tie('sum'), ')'),
    joined(fc.constantFrom('min(', 'max('), tie('sum'), ', ', tie('sum'), ')'),
  ),
  term: joined(
    tie('factor'),
    maybe('*2', '/3', '÷19', '/1d4', '*-1d4', '/-2'),
    maybe(' fire', '[cold iron]', '[+1, "keen"]'),
  ),
  sum: fc.oneof(
    tie('term'),
    joined('-', tie('term')),
    joined(tie('term'), fc.constantFrom('+', '-'), tie('term')),
  ),
}));

export const notation = sum;
export const rollable = notation.map((text) => parseDice(text).sum).filter(Boolean);
