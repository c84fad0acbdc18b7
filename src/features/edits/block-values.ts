// Which value of a character each scalar of their block stands for, and how to change just that one.
import type { Edit } from '../../notes/span';
import {
  readYamlBlock,
  valueAt,
  type Path,
  type Place,
  type YamlValue,
  type YamlBlock,
} from '../../notes/yaml-block';
import { keyOf } from '../../record/names';
import { findName, squash } from '../../rules/contract/fields';
import { SYNONYMS } from '../../rules/contract/wording';

/** `Climb` under `hashes` is "Climb hashes", `Hit Points` is "hp", and `Strength` is "Str". */
export function nameAt({ path, key }: Place, names: readonly string[]): string | undefined {
  if (!key) return undefined;
  const [own, parent = ''] = [
    String(path.at(-1)),
    path.length > 1 ? String(path.at(-2)) : undefined,
  ];
  const usual = SYNONYMS.find(([other]) => squash(other) === squash(own))?.[1] ?? own;
  const exact = [`${own} ${parent}`, `${parent} ${own}`, usual]
    .map((each) => findName(each, names))
    .find(Boolean);
  const isLongForm = path.length === 1 || /^(?:abilit|sav|stat|attrib)/.test(keyOf(parent));
  return (
    exact ??
    (isLongForm && /^\p{L}{6,}$/u.test(own)
      ? names.find((name) => /^\p{L}{3,4}$/u.test(name) && keyOf(own).startsWith(keyOf(name)))
      : undefined)
  );
}

/** One scalar of a block, as it is written. */
export interface BuildValue {
  readonly path: Path;
  /** Such as `skills › Jump`. */
  readonly label: string;
  readonly text: string;
  /** The label of the sheet's row that it stands for. */
  readonly row?: string;
  /** Why the rules cannot read it. */
  readonly fault?: string;
}

/** The name is left out: changing it is a rename, which reaches every record. */
export function buildValues({ places, data }: YamlBlock, rows: readonly string[]): BuildValue[] {
  return places.flatMap((place): BuildValue[] => {
    const { path } = place;
    const text = valueAt(data, path);
    if (
      typeof text !== 'string' ||
      !place.scalar ||
      text === '' ||
      text.includes('\n') ||
      (path.length === 1 && keyOf(String(path[0])) === 'name')
    )
      return [];
    const label = path.map((step) => (typeof step === 'number' ? step + 1 : step)).join(' › ');
    return [{ path, label, text, row: nameAt(place, rows) }];
  });
}

export function flattened(data: YamlValue, path: Path = []): [string, string][] {
  if (typeof data === 'string') return [[JSON.stringify(path), data]];
  const entries: [string | number, YamlValue][] = [...data.entries()];
  return entries.flatMap(([step, value]) => flattened(value, [...path, step]));
}

/** An edit within a block, and the block as it reads afterwards. */
export interface BlockEdit {
  readonly edit: Edit;
  readonly source: YamlBlock;
}

/** The edit is within one line, and may add further ones. `margin` begins each of those in the note. */
export function edited({ block }: YamlBlock, edit: Edit, margin = ''): BlockEdit {
  const lines = block.lines.flatMap((own) => {
    if (own.line !== edit.line) return own;
    const [before, after] = [
      own.text.slice(0, edit.start - own.column),
      own.text.slice(edit.end - own.column),
    ];
    return (before + edit.text + after).split('\n').map((text) => ({ ...own, text }));
  });
  return {
    edit: { ...edit, text: edit.text.replaceAll('\n', `\n${margin}`) },
    source: readYamlBlock({ ...block, lines }),
  };
}

/** The text goes in bare if YAML reads it back so, and else in quotes. Nothing else may change. */
export function editValue(
  source: YamlBlock,
  path: Path,
  was: string,
  typed: string,
): BlockEdit | { readonly error: string } {
  const text = typed.trim();
  const place = source.places.find(
    (each) => each.scalar && JSON.stringify(each.path) === JSON.stringify(path),
  );
  if (!place || valueAt(source.data, path) !== was)
    return { error: 'The block has changed since the sheet was drawn. Try again.' };
  if (text === '' || /[\r\n]/.test(text))
    return { error: 'A value is one line, and cannot be empty. To remove it, edit the block.' };
  const wanted = flattened(source.data).map(([at, value]) => [
    at,
    at === JSON.stringify(path) ? text : value,
  ]);
  return (
    [text, JSON.stringify(text)]
      .map((spelling) => edited(source, { ...place.value, text: spelling }))
      .find(
        ({ source: { data, errors } }) =>
          errors.length === 0 && JSON.stringify(flattened(data)) === JSON.stringify(wanted),
      ) ?? { error: 'This value cannot be changed by itself. Edit the block.' }
  );
}
