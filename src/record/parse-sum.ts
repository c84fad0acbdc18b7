import { FUNCTIONS, type Face, type Operand, type Sum, type Term } from './record';
import type { Scanner } from './scanner';
import { LABEL, STRING } from './spelling';

const MAX_DEPTH = 200;
const INTEGER = /-?\d+/y;
const NUMBER = /\d+(?:\.\d+)?/y;
const TERM_LABEL = new RegExp(`${STRING}|${LABEL}`, 'uy');
const CALL = new RegExp(`(${FUNCTIONS.join('|')})\\(`, 'y');
const FACE = /(~)?\s*(-?\d+)(!)?(?:\s+as\s+(-?\d+))?/y;
/** A total that stands alone, as far as the next part of the record. */
const BARE_TOTAL = new RegExp(
  `-?\\d+(?=\\s*(?:,|vs\\s|(?:[a-z]+\\s*)?(?:${STRING}\\s*)?$))`,
  'isy',
);

export function parseSum(scanner: Scanner): Sum {
  const bare = scanner.take(BARE_TOTAL);
  if (bare) return { terms: [], total: scanner.number(bare[0]) };
  const terms = parseTerms(scanner, 0);
  scanner.expect(/=/y, '"=" and the total');
  return { terms, total: scanner.number(scanner.expect(INTEGER, 'the total')[0]) };
}

function parseTerms(scanner: Scanner, depth: number): Term[] {
  if (depth > MAX_DEPTH) scanner.fail('fewer brackets');
  const terms: Term[] = [];
  let sign: string | undefined = scanner.take(/[-+]/y)?.[0] ?? '+';
  while (sign) {
    const operand = parseProduct(scanner, depth);
    const label = scanner.take(TERM_LABEL)?.[0];
    const labelled = label === undefined ? {} : { label: scanner.unquote(label) };
    terms.push({ sign: sign === '-' ? -1 : 1, operand, ...labelled });
    sign = scanner.take(/[-+]/y)?.[0];
  }
  return terms;
}

function parseProduct(scanner: Scanner, depth: number): Operand {
  let left = parseFactor(scanner, depth);
  for (let found; (found = scanner.take(/[×*/]/y));) {
    if (++depth > MAX_DEPTH) scanner.fail('a shorter product');
    const operator = found[0] === '/' ? '/' : '*';
    left = { kind: 'product', operator, left, right: parseFactor(scanner, depth) };
  }
  return left;
}

function parseFactor(scanner: Scanner, depth: number): Operand {
  const count = parseAtom(scanner, depth);
  return scanner.take(/d\[/y) ? { kind: 'faces', faces: parseFaces(scanner), count } : count;
}

function parseAtom(scanner: Scanner, depth: number): Operand {
  const number = scanner.take(NUMBER);
  if (number) return { kind: 'number', value: scanner.number(number[0]) };
  if (scanner.take(/\[/y)) return { kind: 'faces', faces: parseFaces(scanner) };
  const called = scanner.take(CALL)?.[1];
  const name = FUNCTIONS.find((each) => each === called);
  if (!name) scanner.expect(/\(/y, 'a number, or faces in square brackets,');
  const terms = parseTerms(scanner, depth + 1);
  const args = [terms];
  while (name && scanner.take(/,/y)) args.push(parseTerms(scanner, depth + 1));
  scanner.expect(/\)/y, '")"');
  return name ? { kind: 'call', name, args } : { kind: 'group', terms };
}

/** The faces after an opening bracket, and the closing bracket. */
export function parseFaces(scanner: Scanner): Face[] {
  const faces: Face[] = [];
  while (!scanner.take(/\]/y)) {
    const [, dropped, face, exploded, as] = scanner.expect(FACE, 'a face or "]"');
    faces.push({
      face: scanner.number(face),
      ...(as === undefined ? {} : { as: scanner.number(as) }),
      ...(dropped ? { dropped: true } : {}),
      ...(exploded ? { exploded: true } : {}),
    });
    scanner.take(/,/y);
  }
  return faces;
}
