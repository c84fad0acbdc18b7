// Rolls pasted from Roll20, Foundry and Avrae. The same letters mean different things in each.
import {
  asItIs,
  passedOver,
  spelling,
  translate,
  type Spelling,
  type Translation,
} from './translate';

interface Tool {
  readonly name: string;
  /** What may stand before its dice. */
  readonly opening: RegExp;
  readonly spellings: readonly Spelling[];
  /** Rewrites what is no modifier of one pool. */
  readonly prepare: (dice: string) => string | undefined;
}

/** Roll20's `>7` is 7 or more. */
const inclusive = (point = ''): string => point.replace(/[<>]/, '$&=');
const POINT = String.raw`[<>=]?\d+`;

const ROLL20: Tool = {
  name: 'Roll20',
  opening: /^(?:\/(?:r|roll|gr|gmroll)\s+)?(?:\[\[\s*)?$/i,
  spellings: [
    spelling('!p|mt', null),
    spelling(`(!!?|ro?)(${POINT})?`, (_, mark = '', point) => mark + inclusive(point)),
    spelling(String.raw`[kd][hl]?\d*`, asItIs),
    // These only colour criticals, sort the dice and show matches.
    spelling(`c[sf]${POINT}|s[ad]?|m(?![a-z])`, passedOver),
    spelling(String.raw`[<>=]\d+`, (point) => `cs${inclusive(point)}`),
    spelling(`f(${POINT})`, (_, point) => `f${inclusive(point)}`),
  ],
  prepare: (dice) => dice.replace(/([-+*/] ?\d+ ?|[\s)])>(?= ?\d+\s*$)/, '$1>='),
};

const TEST = String.raw`(?:[<>]=?|=)?\d+`;

const FOUNDRY: Tool = {
  name: 'Foundry',
  opening: /^(?:\[\[\s*)?(?:\/(?!gr\s)\w+\s+)?$/i,
  spellings: [
    // The first number limits the whole pool, and not each die.
    spelling(String.raw`(?:rr?|xo?)\d+[<>=]+\d+|even|odd|(?:ms|sf)${TEST}`, null),
    // It applies modifiers in the order typed, and Rollbook keeps and drops last.
    spelling(String.raw`[kd][hl]?\d+[xr]\S*`, null),
    spelling(`rr(?:${TEST})?`, asItIs),
    spelling(`r(?!o)(${TEST})?`, (_, test = '') => `ro${test}`),
    spelling(`x(o?)(${TEST})?`, (_, once, test = '') => `!${once ? '{1}' : ''}${test}`),
    spelling(`df(${TEST})`, (_, test = '') => `f${test}`),
    spelling(`c[sf](${TEST})`, (_, test = '') => `cs${test}`),
    spelling(String.raw`[kd][hl]?(?![hlx])\d*|(?:min|max)\d+`, asItIs),
  ],
  // Nobody counts one d20 as a success and then adds a bonus: that is Roll20's mark for criticals.
  // A closing comparison is Roll20's too.
  prepare: (dice) =>
    /^(?:1?d20|2d20k[hl]?1?)(?:c[sf][<>=]?\d+)+ ?[-+]|[\d\s)]>=? ?\d+$/i.test(dice)
      ? undefined
      : dice,
};

const AVRAE: Tool = {
  name: 'Avrae',
  opening: /^!/,
  spellings: [
    spelling(String.raw`[kp][hl]\d+|(?:rr|ro|e)[<>]?\d+|m[ia]\d+`, asItIs),
    // `k3` keeps the dice that show 3.
    spelling(String.raw`(?:k|p|ra)[<>]?\d+|(?:rr|ro|ra|e)[hl]\d+`, null),
  ],
  prepare: (dice) =>
    dice
      .replace(
        /\b1?d20\b(.*) (adv|dis)$/i,
        (_, rest: string, word: string) => `2d20k${/^a/i.test(word) ? 'h' : 'l'}1${rest}`,
      )
      // It compares the total, and never counts dice.
      .replace(/^([^<>]*d\d+(?:[kp][hl]\d+)?) ?(>=? ?\d+)$/i, '($1)$2'),
};

export const COMMAND = String.raw`[/!](?:r|roll|gmr?|[gbsp]r|(?:gm|blind|b|self|public)roll)\s+`;
const PASTED = new RegExp(
  String.raw`^(\s*(?:${COMMAND})?\[\[\s*(?:${COMMAND})?)(.*)\]\](?:\{[^{}]*\})?\s*$|^\s*${COMMAND}`,
  'is',
);

export interface Paste {
  /** The text as far as its dice go, and where they start in it. */
  readonly text: string;
  readonly start: number;
  /** Where the whole paste ends, with any closing brackets. */
  readonly end: number;
  /** One for each tool that it may come from. */
  readonly readings: readonly (Translation & { readonly tool?: string })[];
}

export function pasteIn(whole: string): Paste | undefined {
  const [matched, opening = matched, inside] = PASTED.exec(whole) ?? [];
  if (opening === undefined) return undefined;
  const dice = inside ?? whole.slice(opening.length);
  const readings = [ROLL20, FOUNDRY, AVRAE].flatMap(({ name, spellings, ...tool }) => {
    const prepared = tool.opening.test(opening.trimStart()) ? tool.prepare(dice.trim()) : undefined;
    const reading = prepared === undefined ? undefined : translate(prepared, name, spellings);
    return reading ? { ...reading, tool: name } : [];
  });
  // `2d4x10` explodes on a face that the die lacks, so the GM may well mean a product.
  const mayMultiply = [...dice.matchAll(/d(\d+)x(\d+)/gi)].some(
    ([, sides, face]) => Number(face) > Number(sides),
  );
  return {
    text: opening + dice,
    start: opening.length,
    end: whole.length,
    readings: mayMultiply ? [{ dice }, ...readings] : readings,
  };
}
