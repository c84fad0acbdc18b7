// From a block's line as a GM typed it to the YAML that they meant.
import { INVISIBLE } from '../record/names';
import { matchesOf } from './matches';

/** A mended line, and for each of its columns and its end, the column that was typed. */
interface Mended {
  readonly text: string;
  readonly columns: readonly number[];
}

type Mend = readonly [pattern: RegExp, to: (found: string) => string];

const KEY = String.raw`\p{L}[\p{L}\p{M}\p{N} '’()/.+-]*`;
const LEAD = '^ *(?:- +)?';
const mend = (source: string, to: Mend[1]): Mend => [new RegExp(source, 'gu'), to];
const quoted = (text: string): string => JSON.stringify(text);

const CHARACTERS: readonly Mend[] = [
  mend(INVISIBLE, () => ''),
  mend(String.raw`(?<=^\s*)\t`, () => '    '),
  mend(String.raw`[^\S ]`, () => ' '),
];

const MARKS: readonly Mend[] = [
  mend('(?<=^ *)[•*‐-―−](?= )', () => '-'),
  mend(String.raw`(?<=${LEAD})\*\*${KEY}:?\*\*`, (found) => found.slice(2, -2)),
  // Curly quotes around a whole key or value. Those inside one are the GM's to keep.
  mend(
    String.raw`(?<=^ *|[:,[{-] *)[“‘„«][^“”"]*?[”’“»](?= *(?:$|[:,\]}#]))`,
    (found) => `"${found.slice(1, -1)}"`,
  ),
  mend(String.raw`(?<=${LEAD}${KEY})(?:：|:(?=\S)(?!//))(?<!:.*.)`, () => ': '),
  // A wiki link stands for the name that it shows.
  mend(String.raw`(?<!["'].*)\[\[[^[\],"]+\]\]`, (found) => found.slice(2, -2).replace(/.*\|/, '')),
];

/** Inside `{ }` or `[ ]`. A quoted text is matched first, so that it is passed over. */
const inFlow = (source: string, to: Mend[1]): Mend =>
  mend(String.raw`"(?:[^"\\]|\\.)*"|(?<=[:,[{] *)'[^']*'| #.*|${source}`, (found) =>
    /^(?:["']| #)/.test(found) ? found : to(found),
  );

const WITHIN = String.raw`[^(){}[\]":]`;
/** Round brackets, as deep as any formula has them. */
const BRACKETED = Array.from({ length: 4 }).reduce<string>(
  (inner) => String.raw`\((?:${WITHIN}|${inner})*\)`,
  String.raw`\(${WITHIN}*\)`,
);
const LABEL = String.raw`(?<=[\d)] ?)\[[\p{L} ]+\]`;

const FLOW: readonly Mend[] = [
  inFlow('[，、،]', () => ', '),
  inFlow(String.raw`：|(?<=[\p{L}\p{M})]):(?=[^\s/])`, () => ': '),
  inFlow(String.raw`(?<=: +[-+]?\d{1,3}(?:,\d{3})*),(?=\d{3}\b)`, () => ''),
  // `Knowledge: nature: 4`
  inFlow(String.raw`(?<=[,[{] *)${KEY}: +${KEY}(?=: )`, quoted),
  // `Weapon Focus (axe, hand)`, `+max(cha, 0)` and `1d6 [fire]`
  inFlow(
    String.raw`(?<=[:,[{] *)(?! )(?:[^(){}[\]":,#]|${BRACKETED}|${LABEL})+?(?= *(?:$|[:,\]}]| #))`,
    (found) => (/[,[]/.test(found) ? quoted(found) : found),
  ),
];

/** A value that holds a colon, as in `feats: Weapon Focus: axe`, or that starts like a list. */
const PLAIN_VALUE = mend(
  String.raw`(?<=${LEAD}${KEY}: +)(?:-(?= |$)|[^\s"'[{|>&*!#](?:(?! #).)*?:(?= ))(?:(?! +#| +$).)*`,
  quoted,
);

const OPENS_FLOW = /^ *(?:- +)?(?:[^:#]*: +)?[[{]/;
const OPENS_TEXT = /: +[|>][-+\d]* *(?:#.*)?$/;
/** Far longer than anything typed by hand, and the mends look behind them at each column. */
const LONGEST_MENDED = 1_000;

export function mendYaml(lines: readonly string[]): Mended[] {
  let openBrackets = 0;
  /** The indent of a key whose value is the free text under it. */
  let textUnder = Infinity;
  return lines.map((text) => {
    const typed = { text, columns: Array.from({ length: text.length + 1 }, (_, at) => at) };
    if (text.length > LONGEST_MENDED) return typed;
    const spaced = CHARACTERS.reduce(mended, typed);
    const indent = spaced.text.search(/\S/);
    if (indent < 0 || indent > textUnder) return spaced;

    const line = MARKS.reduce(mended, spaced);
    textUnder = OPENS_TEXT.test(line.text) ? indent : Infinity;
    if (openBrackets <= 0 && !OPENS_FLOW.test(line.text)) return mended(line, PLAIN_VALUE);
    const bare = line.text.replace(/"[^"]*"| #.*/g, '');
    openBrackets += bare.split(/[[{]/).length - bare.split(/[\]}]/).length;
    return FLOW.reduce(mended, line);
  });
}

function mended(line: Mended, [pattern, to]: Mend): Mended {
  let { text, columns } = line;
  for (const { 0: found, index } of matchesOf(pattern, line.text).reverse()) {
    const put = to(found);
    if (put === found) continue;
    const end = index + found.length;
    const within = Array.from(
      { length: put.length },
      (_, at) => line.columns[Math.min(index + at, end - 1)] ?? 0,
    );
    text = text.slice(0, index) + put + text.slice(end);
    columns = columns.toSpliced(index, found.length, ...within);
  }
  return { text, columns };
}
