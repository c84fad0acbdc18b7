// The dice that a random table is rolled with: those its header names, or those its keys span.
import { boundsOf } from '../../dice/bounds';
import { digitDice, parseSpan } from '../../dice/dialects/spans';
import { pool, sumOf, type Sum } from '../../dice/expression';
import { parseDice, type ParsedDice } from '../../dice/parse';
import { printDice } from '../../dice/print';
import { plainText } from '../grid';
import { inlinesIn } from '../inline-dice';
import { extentOf, type Range } from './keys';

/** What a header says of its column of keys. One such as `Roll` leaves the die to the keys. */
export interface DieHeader {
  readonly die?: Sum;
  readonly modifier?: string;
}

export const dieOf = (sides: number, count = 1): Sum =>
  sumOf([{ sign: 1, value: pool(count, sides) }]);
const ROLL = /^(?:roll|rolls|die|dice|(?:die|dice) roll|(?:roll|die|dice) result):?$/i;
const SPAN = /^dice(?:\+|-|-mod)?: ?([^|]*)/i;
const LEAD = /^(?:(?:die |dice )?roll|die|dice|result)(?: an?| on)?:? /i;
const OPENS_WITH_DIE = /^\(?\d*d(?:[\d%]|f\b)/i;
const MODIFIED = /^(.*?) ?([-+−–] ?(?!d[\d%])\p{L}.*)$/iu;

function sumIn(parsed: ParsedDice): Sum | undefined {
  if ('fault' in parsed) return undefined;
  return sumOf(parsed.sum.terms.map(({ sign, value }) => ({ sign, value })));
}

/** Each header is asked about several times, and most tables share a few such as `d6`. */
const known = new Map<string, DieHeader | undefined>();
// A longer slice of a note's text would keep all of that text in memory.
const [MOST_KNOWN, LONGEST_KNOWN] = [1_000, 12];

export function dieIn(header: string): DieHeader | undefined {
  if (!/[d%]|roll/i.test(header)) return undefined;
  if (header.length > LONGEST_KNOWN || known.size >= MOST_KNOWN) return readDie(header);
  if (!known.has(header)) known.set(header, readDie(header));
  return known.get(header);
}

function readDie(header: string): DieHeader | undefined {
  const text = plainText(header.slice(0, 200).replace(/(?<=[\d)] ?)\\?\*(?= ?\d)/g, '×'));
  if (ROLL.test(text)) return {};
  const span = SPAN.exec(text)?.[1];
  const words = text
    .replace(LEAD, '')
    .replace(/^\(([^()]*)\)$|:$/, '$1')
    .replace(/^(?:%|1?d00|d100%|percentile(?: dice| roll)?|% ?(?:roll|dice?))$/i, 'd%');
  if (span === undefined && !OPENS_WITH_DIE.test(words)) return undefined;
  const [, dice = words, modifier] = MODIFIED.exec(span ?? words) ?? [];
  const die = sumIn(span === undefined ? parseDice(dice) : parseSpan(modifier ? dice : span));
  return die && { die, modifier };
}

/** The dice among other words, as in `Weather (d8)`. The last comes first. */
export function diceAmong(words: string): Sum[] {
  return inlinesIn(words)
    .flatMap((inline) => ('dice' in inline ? (sumIn(inline.dice) ?? []) : []))
    .reverse();
}

export function spans(die: Sum, keys: readonly Range[]): boolean {
  const [{ min, max }, { low, high }] = [boundsOf(die), extentOf(keys)];
  return (low === min || low === -Infinity) && (high === max || high === Infinity);
}

/** The keys show whether `d66` or `d666` is one die, or a die for each digit. */
export function asKeysShow(die: Sum, keys: readonly Range[]): Sum {
  const digits = /^1d0?([2-9]{2,4})$/.exec(printDice(die))?.[1];
  if (digits === undefined) return die;
  const isDigits = extentOf(keys).low >= Number('1'.repeat(digits.length));
  return (isDigits ? sumIn(parseDice(digitDice(digits))) : undefined) ?? dieOf(Number(digits));
}

/** Keys from 2 to 12 are 2d6, and any others are all as likely as each other. */
export function dieFor(ranges: readonly Range[]): Sum | undefined {
  const { low: least, high: most } = extentOf(ranges);
  if (!Number.isFinite(most - least)) return undefined;
  if (least === 11 && most === 66) return asKeysShow(dieOf(66), ranges);
  const isSound =
    least === 1 || (least > 1 && least < 6 && [4, 6, 8, 10, 12].includes(most / least));
  return isSound && most > 1 ? dieOf(most / least, least) : undefined;
}

export const USUAL_SIDES: readonly number[] = [4, 6, 8, 10, 12, 20, 100];

/** The face that zeros stand for: the highest of a d10 or a d%, unless a key has that in full. */
export function zerosFace(
  die: Sum | undefined,
  keys: readonly (string | undefined)[],
): number | undefined {
  const { min, max } = die ? boundsOf(die) : { min: 1, max: 0 };
  if (min !== 1 || ![10, 100, 1_000].includes(max)) return undefined;
  const isWritten = keys.some(
    (key) => /\d+(?=\D*$)/.exec(key?.slice(0, 40) ?? '')?.[0] === String(max),
  );
  return isWritten ? undefined : max;
}
