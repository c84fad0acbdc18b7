// Tables that hold a part of one creature's stat block, such as its scores or its weapons.
import { plainText, type Cell, type Grid } from '../grid';
import type { Found, Stat, StatWords } from './stats';

/** Most labels have no marks to take off, and every table of a vault comes this way. */
const PLAIN_LABEL = /^([a-z\d/]+(?: [a-z\d/]+)*):?$/i;

export function labelIn(cell: Cell | undefined): string {
  const text = cell?.text.slice(0, 200) ?? '';
  return PLAIN_LABEL.exec(text)?.[1] ?? plainText(text).replace(/\s*:.*$/, '');
}

export function isLabel(text: string, words: StatWords): boolean {
  const role = text === '' ? undefined : words.labelOf(text)?.role;
  return role !== undefined && role !== 'section' && role !== 'note';
}

/** Labels across the top and their values below, as the six scores often are. */
export function across({ rows, line, next }: Grid, words: StatWords): Found | undefined {
  const [header = [], values = [], ...rest] = rows.filter((row) => row.some(({ text }) => text));
  const labels = header.map(labelIn);
  const known = header.some(({ text }) => /\d/.test(text))
    ? []
    : labels.filter((label) => isLabel(label, words));
  const isOwn = isLabel(labels[0] ?? '', words)
    ? words.labelOf(labels[0] ?? '')?.row !== 'name'
    : /^(?:scores?|values?|total|base)?$/i.test(labelIn(values[0]));
  const areScores =
    known.filter((label) => /^(?:str|cha)/i.test(label)).length === 2 && known.length === 6;
  if (known.length < 2 || !isOwn || (rest.length > 0 && !areScores)) return undefined;
  return {
    line,
    next,
    stats: labels.flatMap((label, at): Stat[] =>
      label && values[at]?.text ? [[label, values[at].text]] : [],
    ),
  };
}

/** Whether its cells read as a paragraph would: several labels on a row, or each with its value. */
export function isRunningText({ rows }: Grid, words: StatWords): boolean {
  const isMixed = (cells: readonly Cell[]): boolean => {
    const [first, ...rest] = [...new Set(cells)];
    const opens = (cell: Cell | undefined): boolean =>
      /^[*_]*(?:AC|HP|Armou?r Class|Hit Points)[*_: ]+\d/i.test(cell?.text ?? '');
    if (!isLabel(labelIn(first), words) || opens(first)) return opens(first) || rest.some(opens);
    return rest.some(
      (cell, at) =>
        isLabel(labelIn(cell), words) &&
        /\d/.test(rest[at - 1]?.text ?? '') &&
        /\d/.test(rest[at + 1]?.text ?? ''),
    );
  };
  return rows.length < 40 && rows.some(isMixed);
}

/** A weapon a row, as the row of attacks that says the same. */
export function weaponsIn({ rows: [header = [], ...rows], line, next }: Grid): Found | undefined {
  const labels = header.map(labelIn);
  if (!/^(?:weapon|attack|action)s?$/i.test(labels[0] ?? '')) return undefined;
  const [bonus = -1, damage = -1, critical = -1, range = -1] = [
    /attack|bonus|hit|atk/i,
    /^(?:damage|dmg)/i,
    /^crit/i,
    /^range/i,
  ].map((name) => labels.findIndex((label, at) => at > 0 && name.test(label)));
  if (bonus < 0 || damage < 0) return undefined;
  const attacks = rows.map((cells) => {
    const cell = (at: number): string => plainText(cells[at]?.text ?? '');
    const blow = [cell(damage), cell(critical)].filter((text) => /\d/.test(text)).join('/');
    return `${cell(0)} ${cell(bonus)}${/\d\d/.test(cell(range)) && !/dagger|spear|club/i.test(cell(0)) ? ' ranged' : ''} (${blow})`;
  });
  return { line, next, stats: [['melee', attacks.join(' or ')]] };
}
