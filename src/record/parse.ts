import type { Effect } from './effect';
import { plainlySpaced } from './names';
import { parseEffects } from './parse-effects';
import { parseFaces, parseSum } from './parse-sum';
import { VERDICTS, type StampedStep, type Step } from './record';
import { Scanner, Unreadable } from './scanner';
import { STRING } from './spelling';
import { findStamp } from './stamp';
import { facesIn } from './working';

/** Real dice, or a total that a player called out. With both, the faces must come to the total. */
export interface Typed {
  readonly faces?: readonly number[];
  readonly total?: number;
}

/** What stands after `=>`. A damaged record keeps the parts that can still be read. */
export interface Reading {
  readonly record?: StampedStep;
  readonly typed?: Typed;
  readonly fault?: Unreadable;
}

const VERDICT = new RegExp(`(?:${VERDICTS.join('|')})\\b`, 'iy');
const TEXT = new RegExp(STRING, 'sy');
const STRINGS = new RegExp(STRING, 'gs');
const SUM_START = /(?=[-+\d[(]|[a-z]+\()/y;

const STRING_OR_REST = new RegExp(`(${STRING})|“([^"“”]*)”|[^"“]+`, 'gs');

/** Undoes a word processor's work one unit for one, so that positions hold. Strings keep theirs. */
function asPrinted(written: string): string {
  if (/^[ -~]*$/.test(written)) return written;
  return written.replace(STRING_OR_REST, (rest, string?: string, curled?: string) =>
    curled === undefined
      ? (string ??
        plainlySpaced(rest)
          .replace(/[‐-―−]/g, '-')
          .replaceAll('：', ':'))
      : `"${curled}"`,
  );
}

/** Only the effects and the stamp, which are all that the ledger counts. */
export function skimRecord(written: string): Reading {
  const { text, stamped, headEnd, stampStart } = partsOf(written);
  return {
    record: stamped && {
      effects: sharedEffects(text.slice(headEnd, stampStart)),
      stamp: stamped.stamp,
    },
  };
}

/** A campaign says `{table: rounds +1}` or `{Goblin 1: hp -3}` thousands of times. */
const known = new Map<string, readonly Effect[]>();
const MOST_KNOWN = 20_000;

function sharedEffects(text: string): readonly Effect[] {
  let effects = known.get(text);
  if (!effects) {
    // A slice of a note's text would keep all of that text in memory.
    const own = JSON.parse(JSON.stringify(text)) as string;
    if (known.size >= MOST_KNOWN) known.clear();
    known.set(own, (effects = effectsIn(own)));
  }
  return effects;
}

function effectsIn(text: string): readonly Effect[] {
  try {
    return text === '' ? [] : parseEffects(new Scanner(text, 0, text.length));
  } catch (error) {
    if (error instanceof Unreadable) return [];
    throw error;
  }
}

/** Where the effects and the stamp begin. A part that is missing begins where the next one does. */
function partsOf(written: string): {
  text: string;
  stamped: ReturnType<typeof findStamp>;
  headEnd: number;
  stampStart: number;
} {
  const text = asPrinted(written);
  const outside = text.includes('"')
    ? text.replace(STRINGS, (string) => '"'.repeat(string.length))
    : text;
  const stamped = findStamp(outside);
  const stampStart = stamped?.start ?? text.length;
  const brace = outside.indexOf('{');
  return {
    text,
    stamped,
    headEnd: brace < 0 ? stampStart : Math.min(brace, stampStart),
    stampStart,
  };
}

export function parseRecord(written: string): Reading {
  const { text, stamped, headEnd, stampStart } = partsOf(written);
  let fault: Unreadable | undefined;
  const read = <T>(start: number, end: number, parse: (s: Scanner) => T): T | undefined => {
    let value: T | undefined;
    try {
      const scanner = new Scanner(text, start, end);
      value = parse(scanner);
      scanner.expectEnd(
        end === text.length ? 'the end of the line, or "# " and a comment,' : 'the stamp',
      );
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      fault ??= error;
    }
    return value;
  };

  if (!stamped && /^\s*\[[^=]*\]\s*$/.test(text)) {
    const faces = read(0, text.length, parseTypedFaces);
    return fault ? { fault } : { typed: { faces } };
  }
  const head = read(0, headEnd, parseHead);
  const effects = headEnd < stampStart ? (read(headEnd, stampStart, parseEffects) ?? []) : [];
  if (!stamped) return fault ? { fault } : typedFrom(head);
  if (stamped.end < text.length) read(stamped.end, text.length, () => undefined);
  const record = Object.assign(head ?? {}, { effects, stamp: stamped.stamp });
  return fault ? { record, fault } : { record };
}

function parseHead(scanner: Scanner): Omit<Step, 'effects'> {
  const sum = scanner.take(SUM_START) && parseSum(scanner);
  const against = sum && scanner.take(/vs\s/iy) && parseSum(scanner);
  const kept = sum && scanner.take(/,\s*keep\s/iy) && parseSum(scanner);
  const word = scanner.take(VERDICT)?.[0].toLowerCase();
  const verdict = VERDICTS.find((each) => each === word);
  const text = scanner.take(TEXT)?.[0];
  return {
    ...(sum && { sum }),
    ...(against && { against }),
    ...(kept && { kept }),
    ...(verdict && { verdict }),
    ...(text === undefined ? {} : { text: scanner.unquote(text) }),
  };
}

function parseTypedFaces(scanner: Scanner): number[] {
  const faces: number[] = [];
  while (scanner.take(/(?:(?:[+,d]|vs)\s*)?\[/y)) {
    for (const { face } of parseFaces(scanner)) faces.push(face);
  }
  return faces;
}

function typedFrom(head: Omit<Step, 'effects'> | undefined): Reading {
  if (!head?.sum) return {};
  const faces = [head.sum, head.against].flatMap((sum) => facesIn(sum?.terms ?? []));
  const { total } = head.sum;
  return { typed: faces.length > 0 ? { faces: faces.map(({ face }) => face), total } : { total } };
}
