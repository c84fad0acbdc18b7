// Adds an entry to a list of a block, such as a feat or a skill, in the layout that the GM gave it.
import type { Edit } from '../../notes/span';
import type { YamlBlock, YamlValue } from '../../notes/yaml-block';
import { findName } from '../../rules/contract/fields';
import { edited, flattened, type BlockEdit } from './block-values';

/** The lists that grow as a character does, if their system reads them. */
const GROWING = ['skills', 'feats', 'features', 'spells', 'weapons', 'items'];

/** Each as the block spells it, where it has one. */
export function listsOf({ data }: YamlBlock, fields: readonly string[]): string[] {
  return GROWING.filter((key) => fields.includes(key)).map(
    (key) => findName(key, data.keys()) ?? key,
  );
}

/** `Swim 2` and `Swim skilled` say what `Swim: 2` does. */
function asPair(entry: string): string {
  return entry.includes(':') ? entry : entry.replace(/ ([-+]?\d\S*|skilled|expert)$/i, ': $1');
}

function placing(source: YamlBlock, key: string, entry: string): Edit | undefined {
  const { block, places, data } = source;
  const held: YamlValue | undefined = data.get(key);
  const lineAt = (line: number): (typeof block.lines)[number] | undefined =>
    block.lines.find((each) => each.line === line);
  const below = (line: number, text: string): Edit | undefined => {
    const own = lineAt(line);
    const end = own && own.column + own.text.length;
    return end === undefined ? undefined : { line, start: end, end, text: `\n${text}` };
  };
  if (held === undefined) {
    const last = block.lines.findLast(({ text }) => text.trim() !== '');
    const pair = asPair(entry);
    const isMap = key === 'skills' || entry.includes(':');
    return last && below(last.line, isMap ? `${key}: { ${pair} }` : `${key}: [${entry}]`);
  }
  const within = places.filter(({ path }) => path[0] === key);
  const [own, last] = [within[0], within.findLast(({ path }) => path.length === 2)];
  const [opening, closing] = [own && lineAt(own.value.line), within.at(-1)];
  if (!own || !opening || !closing) return undefined;
  const { line, start, end } = own.value;
  const at = (place: number, text: string, on = line): Edit => ({
    line: on,
    start: place,
    end: place,
    text,
  });
  if (typeof held === 'string') return at(end, held === '' ? ` [${entry}]` : `, ${entry}`);
  const written = held instanceof Map ? asPair(entry) : entry;
  if (!last) return at(start + 1, written);
  if (/[[{]/.test(opening.text.charAt(start - opening.column)))
    return at(last.value.end, `, ${written}`, last.value.line);
  const lead = /^\s*(?:- +)?/.exec(opening.text)?.[0] ?? '';
  return below(closing.value.line, lead + written);
}

/** Nothing that the block holds may change, but for a list that is one text. */
export function addEntry(
  source: YamlBlock,
  key: string,
  typed: string,
  margin: string,
): BlockEdit | { readonly error: string } {
  const entry = typed.trim();
  if (entry === '' || /[\r\n#]/.test(entry))
    return { error: 'An entry is one line, with no comment.' };
  const edit = placing(source, key, entry);
  const after = edit && edited(source, edit, margin);
  const [fault] = after?.source.errors ?? [];
  if (fault) return { error: fault.message };
  const [old, now] = [flattened(source.data), new Map(flattened(after?.source.data ?? ''))];
  const keeps = old.every(
    ([path, value]) => now.get(path) === value || path === JSON.stringify([key]),
  );
  return after && keeps
    ? after
    : { error: `"${key}" cannot be added to from here. Edit the block.` };
}
