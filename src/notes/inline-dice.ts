// Dice and table links in running text: Obsidian Dice Roller's spans, and plain dice.
import { parseSpan } from '../dice/dialects/spans';
import { parseDice, type Dice } from '../dice/parse';
import { printDice } from '../dice/print';
import { SPAN_MARK, sumsIn } from './prose-sums';

/** A table, and how to draw from it. */
export interface Draw {
  /** The note that a link names. Empty for the same note, and absent when it is not a link. */
  readonly note?: string;
  readonly id?: string;
  readonly name?: string;
  /** A number of draws, or dice that give it. */
  readonly times?: string;
  readonly column?: string;
  readonly lookup?: string;
}

interface Rollable {
  readonly dice: Dice;
  /** As typed, less a span's marks and flags. */
  readonly written: string;
  /** The words that follow, such as "gold". */
  readonly after?: string;
}

type Meaning = Rollable | { readonly draw: Draw } | { readonly error: string };

export type Inline = {
  readonly start: number;
  readonly end: number;
  readonly isSpan: boolean;
} & Meaning;

const LINK = String.raw`!?\[\[([^[\]\n]{1,300})\]\]|\[[^[\]]{0,300}\]\(<?((?:[^()>\n]|\([^()\n]{0,80}\)){1,300})>?\)`;
const LINKED = new RegExp(String.raw`^([^[]*?)(?:${LINK})(.*)$`, 's');
const DISPLAY =
  /^(?:no(?:form|parens?|dice|render)|form|parens?|avg|none|render|signed|round|noround|floor|ceil|text\(.*\))$/i;
const SPAN = /^dice(?:\+|-|-mod)?:\s*(.*)$/is;

function unescaped(path: string): string {
  return path.replace(/(?:%[\da-f]{2})+/gi, (code) =>
    new TextDecoder().decode(
      Uint8Array.from(code.slice(1).split('%'), (byte) => parseInt(byte, 16)),
    ),
  );
}

export function withFlags(draw: Draw, written: string): Draw {
  const flags = written
    .split(/\|(?![<>=])/)
    .map((flag) => flag.trim().replace(/\\$/, ''))
    .filter((flag) => flag && !DISPLAY.test(flag));
  const lookup = flags.find((flag) => /^lookup\s*=/i.test(flag));
  return {
    ...draw,
    lookup: lookup?.replace(/^lookup\s*=\s*/i, ''),
    column: flags.find((flag) => flag !== lookup),
  };
}

/** `3[[Note^id]]|Column`, `[[Note#Heading]]` or `[](note.md#^id)` */
export function readLink(text: string): Draw | undefined {
  const [, times, wiki, path, flags = ''] = LINKED.exec(text.trim()) ?? [];
  const target = wiki?.split(/\\?\|/)[0] ?? (path === undefined ? undefined : unescaped(path));
  const [, note, id, name] = /^([^#^]*)(?:#?\^(.+)|#(.+))?$/.exec(target ?? '') ?? [];
  if (target === undefined || note === undefined || /^\w+:\/\//.test(target)) return undefined;
  return withFlags(
    {
      note: note.trim(),
      id: id?.trim(),
      name: name?.split('#').at(-1)?.trim(),
      // The plug-in writes a number of draws as `3[[…]]` or `3d[[…]]`.
      times:
        times
          ?.trim()
          .replace(/(?:d|x|×|from)$/i, '')
          .trim() || undefined,
    },
    flags,
  );
}

const leadsToTable = (draw: Draw | undefined): draw is Draw =>
  (draw?.id ?? draw?.name) !== undefined;

/** A span's number of draws and its lookup are the plug-in's dice too. */
function inOurNotation(formula: string | undefined): string | undefined {
  const parsed =
    formula && /[^\d\sd+-]|d(?:66|\D|$)/i.test(formula) ? parseSpan(formula) : undefined;
  return parsed && 'sum' in parsed ? printDice(parsed.sum) : formula;
}

function readSpan(body: string): Meaning {
  if (/\]\]\.\p{L}|(?<!\p{L})dv\(/u.test(body))
    return { error: 'This reads a Dataview field or query, which Rollbook does not do.' };
  const draw = readLink(body);
  if (leadsToTable(draw))
    return {
      draw: { ...draw, times: inOurNotation(draw.times), lookup: inOurNotation(draw.lookup) },
    };
  if (draw || /^\d*d?#/i.test(body))
    return {
      error:
        'This draws a random part of a note. Rollbook draws only from tables and lists with a block id or a heading.',
    };
  const [formula = '', ...flags] = body.split(/\\?\|/).map((part) => part.trim());
  const rounding = (['round', 'ceil'] as const).find((name) =>
    flags.some((flag) => flag.toLowerCase() === name),
  );
  const parsed = parseSpan(formula, rounding);
  return 'fault' in parsed ? { error: parsed.fault.message } : { dice: parsed, written: formula };
}

const MARKED = new RegExp(
  String.raw`\x60( ?dice(?:\+|-|-mod)?:[^\x60]{1,500})\x60|${LINK}|https?://\S+|<[a-z/!][^<>\n]{0,300}>`,
  'giu',
);

function meaningOf([whole, code, wiki, path]: RegExpExecArray): Meaning | undefined {
  if (code !== undefined) return readSpan(SPAN.exec(code.trim())?.[1] ?? '');
  // Roll20 and Foundry put dice in the brackets that Obsidian puts links in.
  const pasted = /^(?:\/\w+ |[\d(]+d[\d%])/i.test(wiki ?? '') ? parseDice(whole) : undefined;
  if (pasted && 'sum' in pasted && !pasted.sum.terms.some(({ label }) => label))
    return { dice: pasted, written: wiki ?? '' };
  const draw = (wiki ?? path) === undefined ? undefined : readLink(whole);
  return leadsToTable(draw) ? { draw } : undefined;
}

/** In the order of the text. Arithmetic that stands around a span, as in `` `dice: 1d4`×100 ``, joins it. */
export function inlinesIn(text: string): Inline[] {
  // Most text has none, and the patterns below are slow to start.
  if (!/[dD](?:[\d%F]|ice|ICE)|[#^]/.test(text)) return [];
  const marked = new Map<number, Inline>();
  let masked = '';
  for (const match of text.matchAll(MARKED)) {
    const { 0: whole, index: start } = match;
    const meaning = meaningOf(match);
    const end = start + whole.length;
    if (meaning) marked.set(start, { start, end, isSpan: match[1] !== undefined, ...meaning });
    const mask = meaning && 'dice' in meaning ? SPAN_MARK : '\0';
    masked +=
      text.slice(masked.length, start) + mask.padEnd(whole.length, mask === '\0' ? mask : '\u0001');
  }
  masked += text.slice(masked.length);

  const spanAt = (start: number): Rollable | undefined => {
    const inline = marked.get(start);
    return inline && 'dice' in inline ? inline : undefined;
  };
  for (const { spans, ...sum } of sumsIn(masked, spanAt)) {
    const isSpan = spans.some((start) => marked.get(start)?.isSpan);
    for (const start of spans) marked.delete(start);
    marked.set(sum.start, { ...sum, isSpan });
  }
  return [...marked.values()]
    .sort((a, b) => a.start - b.start)
    .map((inline) => {
      if (!('dice' in inline)) return inline;
      const rest = text.slice(inline.end, inline.end + 60).replace(/\s+/g, ' ');
      return { ...inline, after: /^[*_]* ?(?!x ?\d)(\p{L}+(?: \p{L}+)?)/u.exec(rest)?.[1] };
    });
}
