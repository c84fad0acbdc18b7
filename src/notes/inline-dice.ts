// Dice and table links in running text: Obsidian Dice Roller's spans, and plain dice.
import { parseDice, type Dice } from '../dice/parse';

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

export type Inline = { readonly start: number; readonly end: number; readonly isSpan: boolean } & (
  | {
      readonly dice: Dice;
      /** As typed, less a span's marks and flags. */
      readonly written: string;
      /** The words that follow, such as "gold". */
      readonly after?: string;
    }
  | { readonly draw: Draw }
  | { readonly error: string }
);

const LINK = String.raw`!?\[\[([^[\]\n]{1,300})\]\]|\[[^[\]\n]{0,300}\]\(<?((?:[^()>\n]|\([^()\n]{0,80}\)){1,300})>?\)`;
const LINKED = new RegExp(String.raw`^([^[]*?)(?:${LINK})(.*)$`, 's');
const DISPLAY =
  /^(?:no(?:form|parens?|dice|render)|form|parens?|avg|none|render|signed|round|noround|floor|ceil|text\(.*\)|xy)$/i;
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
    .split('|')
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

/** The plug-in's own dice: `2d` is two d100, `d66%` is d66, and `2d[3,5]` has faces from 3 to 5. */
function inOurNotation(formula: string): string {
  return formula
    .replace(/(?<![\p{L}\p{N}])(\d*d)(?![\p{L}\p{N}%([])/giu, '$1100')
    .replace(/d66%/gi, 'd66')
    .replace(
      /(?<!\d)(\d*)d\[ ?(-?\d+) ?[,-] ?(-?\d+) ?\]/gi,
      (_, count: string, low: string, high: string) => {
        const shift = (Number(count) || 1) * (Number(low) - 1);
        // The zero keeps 66 faces from being read as two digits.
        return `(${count}d0${Number(high) - Number(low) + 1}${shift < 0 ? '' : '+'}${shift})`;
      },
    );
}

function readSpan(
  body: string,
): { dice: Dice; written: string } | { draw: Draw } | { error: string } {
  const draw = readLink(body);
  if (draw?.id !== undefined) return { draw };
  if (draw || /^\d*#/.test(body))
    return {
      error:
        'This draws a random part of a note. Rollbook draws only from tables and lists with a block id.',
    };
  const [formula = '', ...flags] = body.split(/\\?\|/).map((part) => part.trim());
  const rounding = flags.find((flag) => /^(?:round|ceil)$/i.test(flag));
  const whole = inOurNotation(formula);
  const parsed = parseDice(rounding ? `${rounding}(${whole})` : whole, { dialect: 'obsidian' });
  return 'fault' in parsed ? { error: parsed.fault.message } : { dice: parsed, written: formula };
}

const DIE = String.raw`\d{0,4}[dD](?:\d{1,4}|%)(?:[kd][hl]\d*)?`;
const AMOUNT = String.raw`\d{1,3}(?:,\d{3})+|\d{1,7}`;
const OPERATOR = String.raw`[+−–×*x-]|--`;
const PLAIN = String.raw`(?<![\p{L}\p{N}_#/\\%=&^]|\d[.,]|[\da-f]{4}-)${DIE}(?:(?:\s?\+\s?|${OPERATOR}|\s(?:${OPERATOR})\s|\s[×x](?=\d))(?:${DIE}|${AMOUNT})(?![\p{L}\p{N}%](?<!\d[cgsp]p?)))*(?![\p{N}]|(?![cgsp]p\b)\p{L}|\.\w)`;
const FOUND = new RegExp(
  String.raw`\x60([^\x60\n]{1,500})\x60|${LINK}|https?://\S+|<[^<>\n]{1,300}>|(${PLAIN})`,
  'gu',
);
const USUAL_DIE = /^d(?:[23468]|1[02]|20|30|66|100|%)(?!\d)/i;

/** `D11:` is a room on a map, and `d20 System` is a name. */
function isDice(text: string, rest: string): boolean {
  if (/^\d/.test(text)) return !/^0/.test(text);
  const isKey = text.startsWith('D') && /^[*_]*\s?(?:[:.)]\s+\S|[:–—]|-\s)/.test(rest);
  return USUAL_DIE.test(text) && !isKey && !/^\s+(?:System|Modern|SRD|Future|games?)\b/i.test(rest);
}

export function inlinesIn(text: string, offset = 0): Inline[] {
  return [...text.matchAll(FOUND)].flatMap((match): Inline[] => {
    const [whole, code, wiki, path, plain] = match;
    const at = {
      start: offset + match.index,
      end: offset + match.index + whole.length,
      isSpan: false,
    };
    const rest = text.slice(match.index + whole.length, match.index + whole.length + 60);
    const after = /^[*_]*\s?(?!x ?\d)(\p{L}+(?: \p{L}+)?)/u.exec(rest)?.[1];
    if (code !== undefined) {
      const body = SPAN.exec(code.trim())?.[1];
      return body === undefined
        ? inlinesIn(code, at.start + 1)
        : [{ ...at, isSpan: true, after, ...readSpan(body) }];
    }
    const draw = (wiki ?? path) === undefined ? undefined : readLink(whole);
    if (draw?.id !== undefined) return [{ ...at, draw }];
    const parsed = plain !== undefined && isDice(plain, rest) ? parseDice(plain) : undefined;
    return parsed && 'sum' in parsed ? [{ ...at, dice: parsed, written: whole, after }] : [];
  });
}
