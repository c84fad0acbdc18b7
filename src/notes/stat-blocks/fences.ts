// The `statblock` fences of Obsidian's Fantasy Statblocks plug-in, as labels and values.
// They look like YAML, but a value that opens with a wiki link is not, so they are read by the line.
import type { Note } from '../note';
import type { Found, Stat } from './stats';

const OPENING = /^([\s>]*)(?:```+|~~~+)\s*statblock\s*$/i;
const PAIR = /^([^:]{1,60}?)\s*:(?:\s+(.*))?$/;

/** The plug-in's keys that a printed stat block labels otherwise. */
const LABELS = new Map([
  ['ini', 'initiative'],
  ['stats', 'abilities'],
  ['pf1e stats', 'abilities'],
  ['skillsaves', 'skills'],
  ['perception', 'skills'],
]);
const DISPLAY = /^(?:statblock|layout|columns|forcecolumns|image|dice|render)$/;

const unquoted = (text = ''): string =>
  text.replace(/^(["'])(.*)\1$|^\[(?!\[)(.*)\]$|^[>|][-+]?$/, '$2$3').trim();

/** YAML drops the sign of a bonus. */
const signed = (text: string): string => text.replace(/^(?=\d)/, '+');

function statsIn(lines: readonly string[]): Stat[] {
  const values = new Map<string, string>();
  const add = (label: string, text: string, joint = ', '): void => {
    if (text !== '') values.set(label, values.has(label) ? values.get(label) + joint + text : text);
  };
  // `label` is the key, or the `name` of an item under it, such as `Full Attack` under `actions`.
  let [key, label] = ['', ''];
  for (const line of lines) {
    const [, indent, dash, text = ''] = /^(\s*)(-\s+)?(.*?)\s*$/.exec(line) ?? [];
    const [, name, written] = PAIR.exec(text) ?? [];
    const value = unquoted(written);
    if (text.startsWith('#')) continue;
    if (name !== undefined && !indent && !dash) {
      const typed = name.toLowerCase().replaceAll('_', ' ');
      label = key = LABELS.get(typed) ?? typed;
      if (typed === 'perception') add(key, value && `Perception ${signed(value)}`);
      else add(key, key === 'initiative' || key === 'bab' ? signed(value) : value);
    } else if (name === 'name') label = value.toLowerCase() || key;
    else if (name === 'desc') add(label, value, label === 'attack' ? ' or ' : ', ');
    else if (name !== undefined && (key === 'saves' || key === 'skills'))
      add(key, `${name} ${signed(value)}`);
    else add(label, unquoted(text), dash ? ', ' : ' ');
  }
  return [...values].filter(([each]) => !DISPLAY.test(each));
}

export function statFencesOf({ verbatim, lines }: Note): Found[] {
  const found: Found[] = [];
  for (const { line, next } of verbatim) {
    const margin = OPENING.exec(lines[line] ?? '')?.[1];
    if (margin === undefined) continue;
    const body = lines.slice(line + 1, next).map((text) => text.slice(margin.length));
    const stats = statsIn(body.filter((text) => !/^\s*(?:```|~~~)/.test(text)));
    // The plug-in serves many games, and only those of the 3.5 family have a touch AC.
    const hasTouch = stats.some(
      ([label, value]) => label === 'touch' || (label === 'ac' && /\btouch\b/i.test(value)),
    );
    // The rest of such a creature is in the plug-in's own bestiary.
    const isPartial = stats.some(([label]) => /^(?:extends|monster|creature)$/.test(label));
    if (hasTouch && !isPartial) found.push({ line, next, stats, isFence: true });
  }
  return found;
}
