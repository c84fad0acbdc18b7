// The `statblock` fences of Obsidian's Fantasy Statblocks plug-in, and front matter, as labels and values.
// They look like YAML, but a value that opens with a wiki link is not, so they are read by the line.
import type { Note } from '../note';
import { isSection } from './headings';
import { piecesIn } from './pieces';
import { OWN, type Found, type Stat, type StatWords, type Stretch } from './stats';

const OPENING = /^([\s>]*)(?:```+|~~~+)\s*statblock\s*$/i;
const PAIR = /^["']?([^:"[{]{1,60}?)["']?\s*:(?:\s+(.*))?$/;
/** `[Bite, "Melee…"]`, or `{ name: Bite, desc: "Melee…" }` */
const ON_ONE_LINE = /^(?:\[(?!\[)|\{ ?"?name"?: )\s*(".*?"|[^,]*),\s*(?:"?desc"?: )?(.*?)\s*[\]}]$/;

/** The plug-in's keys that a printed stat block labels otherwise. */
const LABELS = new Map([
  ['ini', 'initiative'],
  ['modifier', 'initiative'],
  ['stats', 'abilities'],
  ['pf1e stats', 'abilities'],
  ['skillsaves', 'skills'],
  ['monster cr', 'cr'],
  ['monster xp', 'xp'],
  ['hp extra', 'sq'],
  ['weak', 'weaknesses'],
  ['ac class', 'armour worn'],
]);
const UNREAD =
  /^(?:statblock|columns?\w*|forcecolumns|image|token|dice|render|bestiary|tags?|alias(?:es)?|cssclass(?:es)?|title|created|updated|obsidianuimode)$/;
/** YAML drops the sign of a bonus. */
const BONUS = /^(?:initiative|bab|cmb|grapple|perception|fort\w*|ref\w*|will|saves|skills)$/;

const unquoted = (text = ''): string =>
  text
    .replace(/^(["'])(.*)\1$|^\[(?!\[)(.*)\]$|^\{(.*)\}$|^[>|][-+]?$/, '$2$3$4')
    .replace(/\\n|\\?"/g, (mark) => (mark === '\\n' ? ' ' : ''))
    .trim();

/** An item such as `Combat Statistics` may hold rows for which the plug-in's layout has no key. */
function rowsIn(stat: Stat, words: StatWords): Stat[] {
  const [label, source] = stat;
  const isOfRows = label.startsWith(OWN) && isSection(label) && !words.labelOf(label.slice(1));
  const pieces = isOfRows ? piecesIn({ line: 0, next: 1, source }, words) : [];
  const rows = pieces.flatMap((each): Stat[] => (each.known ? [[each.label, each.value]] : []));
  return pieces[0]?.known ? rows : [stat];
}

function statsIn(lines: readonly string[], words: StatWords): Stat[] {
  const stats: [string, string][] = [];
  const row = (label: string): [string, string] => {
    const found = stats.find(([each]) => each === label) ?? [label, ''];
    if (!stats.includes(found)) stats.push(found);
    return found;
  };
  const add = (stat: [string, string], text: string, joint = ', '): void => {
    const value = BONUS.test(stat[0])
      ? text.replace(/(?<=^|\p{L}:? |\): )(?=\d+(?:,|$))/gu, '+')
      : text;
    if (value !== '') stat[1] += (stat[1] === '' ? '' : joint) + value;
  };
  /** An item such as `Full Attack` under `actions` is a row, and any other is a paragraph. */
  const item = (name: string): [string, string] => {
    const role = words.labelOf(name)?.role;
    if (name === '') return key;
    if (role === 'figure' || role === 'vital') return row(name.toLowerCase());
    if (words.labelOf(key[0])?.role === 'figure') add(key, name.replace(/ ?\(.*/, ''));
    return stats[stats.push([OWN + name, '']) - 1] ?? key;
  };
  let key: [string, string] = ['', ''];
  let open = key;
  let [textFrom, depth] = [Infinity, Infinity];
  for (const line of lines) {
    const [, indent = '', dash = '', text = ''] =
      /^(\s*)((?:-(?:\s+|$))*)(.*?)\s*$/.exec(line) ?? [];
    const column = indent.length + dash.length;
    const [, name, written] = (indent.length > textFrom ? null : PAIR.exec(text)) ?? [];
    const [value, typed = ''] = [unquoted(written), name?.toLowerCase().replaceAll('_', ' ')];
    const label = LABELS.get(typed) ?? typed;
    const [, title, description] = (dash && ON_ONE_LINE.exec(text)) || [];
    if (text === '' || text.startsWith('#')) continue;
    if (name !== undefined) textFrom = written ? column : Infinity;
    const isList = /^(?:saves|skills|feats|abilities|ability scores)$/.test(key[0]);
    if (name !== undefined && column === 0) {
      add((open = key = row(label)), value);
      depth = Infinity;
    } else if (title !== undefined) add(item(unquoted(title)), unquoted(description));
    else if (typed === 'name' && isList) add(key, value);
    else if (typed === 'name') open = item(value);
    else if (/^desc(?:ription)?$/.test(typed))
      add(open, value, open[0] === 'attack' ? ' or ' : isList ? ' ' : ', ');
    else if (name === undefined) add(open, unquoted(text), dash ? ', ' : ' ');
    else if (open !== key || column > (depth = Math.min(depth, column))) continue;
    else if (/^(?:value|bonus|total|base|max)$/.test(typed) || label === key[0]) add(key, value);
    else if (!isList && words.labelOf(label)) add(row(label), value);
    else add(key, `${name} ${value}`);
  }
  return stats.filter(([label]) => !UNREAD.test(label)).flatMap((stat) => rowsIn(stat, words));
}

export function statFencesOf(
  { verbatim, lines }: Note,
  words: StatWords,
  stretch: Stretch,
): Found[] {
  const found: Found[] = [];
  for (const { line, next } of verbatim) {
    if (line < stretch.line || line >= stretch.next) continue;
    const margin = OPENING.exec(lines[line] ?? '')?.[1];
    if (margin === undefined) continue;
    const body = lines.slice(line + 1, next).map((text) => text.slice(margin.length));
    const stats = statsIn(
      body.filter((text) => !/^\s*(?:```|~~~)/.test(text)),
      words,
    );
    // The plug-in lays a fence out for the fifth edition unless it is told otherwise.
    found.push({ line, next, stats: [...stats, ['layout', 'default']], isFence: true });
  }
  return found;
}

export function frontMatterOf({ lines, bodyStart }: Note, words: StatWords): Found[] {
  const body = lines.slice(1, Math.max(1, bodyStart - 1));
  if (!body.some((text) => /^\s*(?:hp|hd|hit.?(?:points|dice))\s*:/i.test(text))) return [];
  return [{ line: 0, next: bodyStart, stats: statsIn(body, words), isFence: true }];
}

export function titleInFrontMatter({ lines, bodyStart }: Note): string | undefined {
  const titles = lines.slice(0, bodyStart).map((text) => /^(?:name|title): +(.+)/i.exec(text)?.[1]);
  return unquoted(titles.find(Boolean)?.trim()) || undefined;
}
