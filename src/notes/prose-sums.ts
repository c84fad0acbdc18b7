// Dice in a sentence, with all the arithmetic around them. What cannot be read whole is not read.
import { parseDice, type Dice } from '../dice/parse';
import { printDice } from '../dice/print';

/** Opens the place of a span whose dice are known. U+0001 fills the rest of it. */
export const SPAN_MARK = '\ue000';

interface ProseSum {
  readonly start: number;
  readonly end: number;
  readonly dice: Dice;
  readonly written: string;
  /** Where each of the spans in it starts. */
  readonly spans: readonly number[];
}

type SpanAt = (start: number) => Pick<ProseSum, 'dice' | 'written'> | undefined;

const SPAN = String.raw`${SPAN_MARK}\x01*`;
const UNIT = String.raw`(?:[cegps]p|ft|lbs?|hp|xp)\b`;
/** A `!` before a capital, or at the very end, is the sentence's own. */
const MODIFIER = String.raw`(?:[kd][hl]?|p[hl]|r[or]?|m(?:in?|ax?)|cs|[ef]|!!?)?(?:\\?[<>]=?|=)\d+|(?:[kd][hl]?|p[hl]|r[or]?|m(?:in?|ax?)|cs|e|!!?)\d+|[kd][hl]|!!?(?=\s?[-+×*] ?\d|\s\p{Ll}|[kd][hl]|\x60)`;
const SIDES = String.raw`[dD](?:\d{1,4}|%|F)(?:${MODIFIER})*`;
const ENDS = String.raw`(?!\p{N}|[.,]\d|(?!${UNIT}|x ?[\d(])\p{L})`;
const DIE = String.raw`\d{0,4}${SIDES}${ENDS}(?!\.\w)`;
const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d{1,7})`;
const ATOM = String.raw`${SPAN}|${DIE}|${NUMBER}${ENDS}`;
/** Emphasis and code marks may stand anywhere between the parts. */
const MARKS = String.raw`(?:\*\*|[_\x60]){0,3}`;
const DASH = '(?:--?|[−–])';
const TIMES = String.raw`\s?(?:[×÷]|\\\*|&times;|x(?![a-ce-z]))\s?|\*|\s\*\s?|\s(?:times|(?:multiplied|divided)\sby)\s`;
const PRODUCT = String.raw`${TIMES}|\s?/\s?(?!\d*d)`;
const SIGN = String.raw`\s?\+\s?|\s?${DASH}\s?|\s(?:plus|minus)\s(?!\d*d)`;
const inBrackets = (inside: string): string =>
  String.raw`(?:floor|ceil|round|abs|min|max)?\((?:[-−–+×x*/÷\\\s,\ddDFkhl%!\x01${SPAN_MARK}]${inside}){1,80}\)(?:${SIDES})?`;
const GROUP = inBrackets(`|${inBrackets('')}`);
const CRITICAL = String.raw`/(?:\d\d${DASH}20|[x×]\d)`;

const sticky = (source: string): RegExp => new RegExp(source, 'uy');
const SEEDS = new RegExp(
  String.raw`${SPAN}|(?<![\p{L}\p{N}#/\\%=&^]|[\p{L}\p{N}]_|\d[.,]|[\da-f]{4}-)${DIE}|(?<=\dx)${DIE}|(?<=\))${SIDES}`,
  'gu',
);
const ONWARD = sticky(`${CRITICAL}|${MARKS}(${PRODUCT}|${SIGN})${MARKS}(?:${ATOM}|${GROUP})`);
const BACKWARD = new RegExp(
  String.raw`(?<![\p{L}\p{N}/#]|\d[.,])(?:${NUMBER}|${GROUP})${MARKS}(${TIMES}|${SIGN})${MARKS}$`,
  'u',
);
const OPENED = /(?:\b(?:floor|ceil|round|abs|min|max))?\((?:\d+, ?)?$/;
const CLOSED = sticky(String.raw`(?:, ?\d+)?\)(${SIDES})?`);
const JOINS_BRACKET = sticky(
  String.raw`${MARKS}(?:${PRODUCT}|\+|${DASH})${MARKS}[\d(d${SPAN_MARK}]`,
);

const STATISTIC = String.raw`(?:(?:caster|class|character)\s)?(?:levels?|lvl|cl|hd|hit\sdi[ec]|str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|mod|modifier|bonus|ranks?)\b`;
const TIME = String.raw`(?:round|turn|second|minute|hour|day|night|week|month|year|rest)s?\b`;
/** The sum goes on into something that is no number: `+ level`, `/level`, `× 1.5`. */
const GOES_ON = new RegExp(
  String.raw`${MARKS}(?:\s?(?:[+×÷]|\\\*(?=\s?\w))\s?[^\s,.;)|]|\s?x\s\S|\sx\d|\s\*\s\S|\*\w|/(?!${TIME})[\p{L}\p{N}(]|\s?${DASH}[\d½]|(?:\s?${DASH}\s?|\s(?:plus|minus|times)\s)(?:(?:your|its|his|her|their|the|half)\s){0,2}${STATISTIC})`,
  'iuy',
);
/** In `1d8 + 1 per level`, the words belong to the last number alone. */
const RATE = new RegExp(
  String.raw`\s(?:(?:points?\s)?per|for\s(?:each|every))\s(?:\w+\s)?${STATISTIC}|(?<=/\s?\d)\s(?:your\s)?${STATISTIC}`,
  'iuy',
);
const BEGAN_EARLIER = new RegExp(
  String.raw`(?:(?:[\p{L}\p{N}½)%]\s?[×÷]|[\p{N}½]\s?[+x]|\w\s\\?\*\s|(?<!\d\s)\b${STATISTIC}\s?(?:\+|x\s|${DASH}(?!\s)))\s?)${MARKS}$`,
  'iu',
);
const USUAL_DIE = /^d(?:(?:[23468]|1[02]|20|30|66|100|%)(?!\d)|F)/i;
const REACH = 100;

function at(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

/** `D11:` is a room on a map, and `d20 System` is a name. */
function isDice(text: string, rest: string): boolean {
  if (!/^d/i.test(text)) return !text.startsWith('0');
  const isKey = text.startsWith('D') && /^[*_]*\s?(?:[:.)]\s+\S|[:–—]|-\s)/.test(rest);
  const isName = /^\s+(?:System|Modern|SRD|Future|games?)\b/i.test(rest) || text === 'DF';
  return USUAL_DIE.test(text) && !isKey && !isName;
}

const isLooseDash = (operator = ''): boolean => /^\s[-−–]+\s$/.test(operator);

/** How far the arithmetic around some dice reaches. `floor` is where the last sum ended. */
function extent(text: string, seed: number, seedEnd: number, floor: number): [number, number] {
  let [start, end] = [seed, seedEnd];
  for (let grown = 0; grown < REACH; grown++) {
    const onward = at(ONWARD, text, end);
    // After a span or a bracket, a dash between spaces is the sentence's own.
    if (onward && !(isLooseDash(onward[1]) && !/[\d%]/.test(text.charAt(end - 1)))) {
      end += onward[0].length;
      continue;
    }
    const before = text.slice(Math.max(floor, start - REACH), start);
    const backward = /[-−–+×÷x*;sy]\s?[*_`]*$/.test(before) ? BACKWARD.exec(before) : null;
    // `Room 3 - 2d4 rats` subtracts nothing.
    const isLabel =
      isLooseDash(backward?.[1]) &&
      !/(?:^|\s)\p{Ll}+\s$|\($/u.test(before.slice(0, backward?.index));
    if (backward && !isLabel) {
      start -= backward[0].length;
      continue;
    }
    const [opened, closed] = [OPENED.exec(before), at(CLOSED, text, end)];
    if (!opened || !closed) break;
    const outside = before.slice(0, opened.index);
    const isOperand =
      opened[0].length > 1 ||
      closed[1] !== undefined ||
      at(JOINS_BRACKET, text, end + closed[0].length) ||
      /[×÷]\s?$|\d\s?(?:[+x]|\\?\*)\s?$/.test(outside) ||
      /^\s?[×÷]|^\sx\s/.test(text.slice(end + 1, end + 4));
    if (!isOperand) break;
    [start, end] = [start - opened[0].length, end + closed[0].length];
  }
  const isNegative = /(?:^|[\s(])[-−–]$/.test(text.slice(Math.max(floor, start - 2), start));
  return [start - Number(isNegative && start > floor), end];
}

function asNotation(words: string): string {
  return words
    .replace(/\s(?:times|multiplied\sby)\s|&times;|\\\*/g, '*')
    .replace(/\sdivided\sby\s/g, '÷')
    .replace(/\*\*|[_`\\]/g, '');
}

/** `text` has its links and tags masked, and `spanAt` gives the dice of each span in it. */
export function sumsIn(text: string, spanAt: SpanAt): ProseSum[] {
  const sums: ProseSum[] = [];
  let done = 0;
  for (const { 0: seed, index } of text.matchAll(SEEDS)) {
    if (index < done || !isDice(seed, text.slice(index + seed.length, index + seed.length + 60)))
      continue;
    const [start, end] = extent(text, index, index + seed.length, done);
    const [words, before] = [text.slice(start, end), text.slice(Math.max(0, start - 30), start)];
    done = end;
    const endsInNumber = /[-−–+/s]\s?\d+$/.test(words);
    if (at(GOES_ON, text, end) ?? (endsInNumber && at(RATE, text, end))) continue;
    if (BEGAN_EARLIER.test(before) || (/^d/i.test(words) && before.endsWith(')'))) continue;
    if (words === seed && seed.startsWith(SPAN_MARK)) continue;

    const spans: number[] = [];
    const filled = (fill: (span: NonNullable<ReturnType<SpanAt>>) => string): string =>
      words.replace(new RegExp(SPAN, 'g'), (mask, offset: number) => {
        const span = spanAt(start + offset);
        if (!spans.includes(start + offset)) spans.push(start + offset);
        return span ? fill(span) : mask;
      });
    const dice = parseDice(
      asNotation(
        filled(({ dice: { sum } }) =>
          sum.terms.length > 1 ? `(${printDice(sum)})` : printDice(sum),
        ),
      ),
    );
    const written = filled((span) => span.written).replace(/\*\*|[_`]/g, (mark, _, all: string) =>
      // A mark whose other half stands outside the sum must stay, or that half would be left alone.
      all.split(mark).length % 2 === 0 ? mark : '',
    );
    if ('sum' in dice && !dice.sum.terms.some(({ label }) => label && spans.length === 0))
      sums.push({ start, end, dice, written, spans });
  }
  return sums;
}
