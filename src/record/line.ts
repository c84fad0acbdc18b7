// One line of a roll block, split into its parts. It knows no verb and no character.
import { INVISIBLE, keyOf, plainlySpaced } from './names';
import { parseRecord, skimRecord, type Reading } from './parse';
import { STRING } from './spelling';

/** `[who:] phrase [=> record] [# comment]`. Positions count from the start of the text. */
export interface SplitLine extends Reading {
  /** The width of its indent. */
  readonly depth: number;
  /** Its first character, and the one after its last, without the comment. Equal with no request. */
  readonly start: number;
  readonly end: number;
  readonly who?: string;
  readonly phrase: string;
  readonly phraseStart: number;
  /** Where the request ends, and where the text after `=>` begins. */
  readonly requestEnd: number;
  readonly resultStart?: number;
  /** Without its `#`. */
  readonly comment?: string;
}

const ARROW_OR_COMMENT = /=>|#(?=\s|$)/;
const STRING_OR_COMMENT = new RegExp(`${STRING}|#(?=\\s|${INVISIBLE}|$)`, 'gs');
const PAST_INDENT = new RegExp(`[^\\s${INVISIBLE.slice(1)}|$`);
/** A table's name may hold a colon. */
const WHO = /^(?!draw\s)([^:：[\]]*)[:：]\s*/i;
/** The words that may end any request, in any order. */
const MARKS =
  /(?:(?:^|[\s,]+)(?:anyway|shown|(?:in )?secret|secretly|(?:[([](?:(?:in )?secret|[gd]m[ -]only)[)\]]|[gd]m[ -]only)(?<!^draw .*))){1,3}$/i;
/** These hide a line wherever they stand. Someone may be hidden, so that word hides only what is gained. */
const SECRET_WORDS =
  /\bsecretly\b|\b[gd]m[ -]only\b|[([](?:in )?secret[)\]]|^gains? .+ [([]?hidden[)\]]?$/;
/** How Roll20 and Foundry are asked for a roll that the players do not see. */
export const GM_ROLL = /^(?:\[\[\s*)?[/!](?:gmr?|gr|[bs]r|(?:gm|blind|b|self)roll)\s/i;
/** A secret door is a thing in the game, and says nothing of the roll. */
const SECRET_REMARK =
  /^secret|\bsecret(?:ly)?\b(?! (?:door|passage|compartment|panel|room|tunnel|stair))|\b(?:hidden|blind|private|[gd]m) roll|\b[gd]m[ -](?:only|eyes)\b|^(?:hidden|private|[gd]m)\W*$|(?:n't|\bnot) (?:show|tell|for)(?: to)? (?:the )?players\b/;
/** Opens the comment that names the records which a correction has made impossible. */
export const TO_CHECK = 'to check:';
const NOTHING: Reading = {};

export function splitLine(text: string): SplitLine {
  return split(text, parseRecord);
}

/** The same, with only the effects and the stamp of its record. */
export function skimLine(text: string): SplitLine {
  return split(text, skimRecord);
}

function split(text: string, read: (result: string) => Reading): SplitLine {
  const start = text.search(PAST_INDENT);
  const body = text.slice(start);

  const spaced = plainlySpaced(body);
  const stop = spaced.search(ARROW_OR_COMMENT);
  const request = (stop < 0 ? body : body.slice(0, stop)).trimEnd();
  const afterArrow = stop >= 0 && spaced[stop] === '=' ? stop + 2 : undefined;
  const result = afterArrow === undefined ? undefined : beforeComment(body.slice(afterArrow));
  const length = afterArrow === undefined ? request.length : afterArrow + (result?.length ?? 0);
  const hash = body.indexOf('#', length);
  const comment = hash < 0 ? '' : plainlySpaced(body.slice(hash + 1)).trim();
  const plain = spaced === body ? request : plainlySpaced(request).trimEnd();
  const named = WHO.exec(plain);
  const lead = named?.[0].length ?? 0;
  const { record, typed, fault } = result ? read(result) : NOTHING;
  return {
    depth: start === 0 ? 0 : widthOf(text.slice(0, start)),
    start,
    end: start + length,
    who: named?.[1]?.trimEnd() || undefined,
    phrase: plain.slice(lead),
    phraseStart: start + lead,
    requestEnd: start + request.length,
    resultStart: afterArrow === undefined ? undefined : start + afterArrow,
    comment: comment || undefined,
    record,
    typed,
    fault,
  };
}

function widthOf(indent: string): number {
  return (/^ *$/.test(indent) ? indent : indent.replace(/\p{Cf}/gu, '').replaceAll('\t', '    '))
    .length;
}

function beforeComment(result: string): string {
  if (!result.includes('#')) return result.trimEnd();
  const comment = [...result.matchAll(STRING_OR_COMMENT)].find(([found]) => found === '#');
  return result.slice(0, comment?.index).trimEnd();
}

/** No line from this one on is a step of any above it. */
export function beginsPassage({ who, depth }: Pick<SplitLine, 'who' | 'depth'>): boolean {
  return who !== undefined && depth === 0;
}

/** False for a blank line, and for a comment on its own. */
export function hasRequest({ start, end }: SplitLine): boolean {
  return end > start;
}

/** A phrase without the `anyway`, `secret` or `shown` at its end. */
export function withoutMarks(phrase: string): string {
  return phrase.replace(MARKS, '');
}

function marksOf(phrase: string): string {
  return keyOf(MARKS.exec(phrase)?.[0] ?? '');
}

/** Whether the line itself says so. Its fence, or the line that it is a step of, may too. */
export function saysSecret({ who = '', phrase, comment = '' }: SplitLine): boolean {
  return (
    marksOf(phrase).includes('secret') ||
    SECRET_WORDS.test(keyOf(phrase)) ||
    GM_ROLL.test(phrase) ||
    /^secret$|[([]secret/.test(keyOf(who)) ||
    SECRET_REMARK.test(keyOf(comment))
  );
}

/** Whether the line itself says that the players may see it. */
export function saysShown({ phrase, comment = '' }: SplitLine): boolean {
  return marksOf(phrase).includes('shown') || keyOf(comment) === 'shown';
}

/** `info` is what follows the backticks, such as `roll secret`. */
export function isSecretFence(info: string): boolean {
  return /\bsecret\b/.test(keyOf(info));
}

export function isShownFence(info: string): boolean {
  return /\broll shown$/.test(keyOf(info));
}

/** For each line, the index of the one that it is indented under. */
export function parentsOf(lines: readonly SplitLine[]): (number | undefined)[] {
  const open: { index: number; depth: number }[] = [];
  return lines.map((line, index) => {
    const parent = open.findLastIndex(({ depth }) => depth < line.depth);
    if (hasRequest(line)) open.splice(parent + 1, Infinity, { index, depth: line.depth });
    return open[parent]?.index;
  });
}
