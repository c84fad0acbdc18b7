// The formulas of Obsidian's Dice Roller plug-in, with that plug-in's meanings.
import { parseDice, type ParsedDice } from '../parse';
import { roundedOnce } from '../rounding';
import { asItIs, passedOver, spelling, translate, type Spelling } from './translate';

const CONDITION = String.raw`(?:=[!<>]?|[<>]=?)\d+`;
const CONDITIONS = new RegExp(CONDITION, 'g');
/** What the plug-in takes for "without end". */
const ENDLESS = 100;

/** A die that meets any of a chain of conditions meets the chain. */
function anyOf(chain = ''): string {
  return (chain.match(CONDITIONS) ?? []).map((each) => each.replace(/^=([<>])/, '$1=')).join('|');
}

const SPELLINGS: readonly Spelling[] = [
  spelling(
    String.raw`(!!?|r(?![or]))(i|\d+)?((?:${CONDITION})*)`,
    (_, mark = '', times = '1', chain) =>
      `${mark}{${/i/i.test(times) ? ENDLESS : times}}${anyOf(chain)}`,
  ),
  spelling(
    String.raw`((?:${CONDITION})*)(?:-=|=-)(\d+)((?:${CONDITION})*)`,
    (_, before = '', face = '', after = '') =>
      `${before || after ? `cs${anyOf(before + after)}` : ''}f=${face}`,
  ),
  spelling(`(?:${CONDITION})+`, (chain) => `cs${anyOf(chain)}`),
  spelling('s[ad]?', passedOver),
  spelling(
    String.raw`[kd][hl]?\d*|u|(?:r[or]|cs|f)(?:${CONDITION}|\d+)?|(?:min|max)\d+|x(?=\d)`,
    asItIs,
  ),
];

const NOT_ROLLED: readonly (readonly [RegExp, string])[] = [
  [/\^/, 'Rollbook does not roll powers.'],
  [/(?<![a-z])ds\b/i, 'Rollbook does not roll stunt dice. For their total, write 3d6.'],
  [/[<>=]!?\d*d[\d%[f]/i, 'Rollbook compares a die with a number, and not with other dice.'],
  [/d\[\d+,\d+\][^-+*/)]/i, 'Rollbook rolls a range of faces only without modifiers.'],
];

/** One die for each digit, such as two d6 for `66`. */
export function digitDice(digits: string): string {
  if (digits === '66') return '1d66';
  const places = Array.from(digits, (sides, at) => `1d${sides}*${10 ** (digits.length - 1 - at)}`);
  return places.join('+').replace(/\*1$/, '');
}

/** `2d[3,5]` and `2d[3-5]` have faces from 3 to 5, and `1d[1,3,5]` has those three. */
function withFaces(formula: string): string {
  return formula
    .replace(/d\[(-?\d+(?:,-?\d+){2,})\]/gi, 'd{$1}')
    .replace(
      /(?<!\d)(\d*)d\[(-?\d+)[,-](-?\d+)\]/gi,
      (_, count: string, from: string, to: string) => {
        const [low = 0, high = 0] = [Number(from), Number(to)].sort((a, b) => a - b);
        const shift = (Number(count) || 1) * (low - 1);
        return `(${count}d${high - low + 1}${shift < 0 ? '' : '+'}${shift})`;
      },
    );
}

export function parseSpan(written: string, rounding?: 'ceil' | 'round'): ParsedDice {
  const refused = (message: string): ParsedDice => ({
    fault: { start: 0, end: written.length, message },
  });
  // The plug-in passes over spaces and braces, and a die with no sides is a d100.
  const formula = written
    .replace(/[{}]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ ?([<>=!,]) ?| (?=-=|\])|(?<=\[) /g, '$1')
    .replace(/(?<![\p{L}\p{N}])(\d*d)(?![\p{L}\p{N}%([])/giu, '$1100');
  const reason = NOT_ROLLED.find(([pattern]) => pattern.test(formula.replace(/ /g, '')))?.[1];
  if (reason) return refused(reason);
  const listed = withFaces(formula);
  const ours = translate(listed, 'Dice Roller', SPELLINGS) ?? { dice: listed };
  if ('refusal' in ours) return refused(ours.refusal);
  const parsed = parseDice(
    ours.dice
      .replace(/d0?66%/gi, 'd66')
      .replace(/(?<!\d)1?d([1-9]{1,6})%/gi, (_, digits: string) => `(${digitDice(digits)})`),
  );
  if ('sum' in parsed) return { ...parsed, sum: roundedOnce(parsed.sum, rounding) };
  const [, name] = /^(".+") is not dice or a number/.exec(parsed.fault.message) ?? [];
  return refused(
    name
      ? `${name} may be a Dataview field or a formula saved in Obsidian. Rollbook reads neither.`
      : parsed.fault.message,
  );
}
