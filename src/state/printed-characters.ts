// A stat block plays as the character block that it would be turned into, so the two cannot disagree.
import { Document, isMap } from 'yaml';
import { plainText } from '../notes/grid';
import { isLong, type Note } from '../notes/note';
import { titleOf } from '../notes/paths';
import { statBlocksOf } from '../notes/stat-blocks/find';
import type { StatBlock } from '../notes/stat-blocks/stats';
import { readYamlBlock, type YamlBlock } from '../notes/yaml-block';
import { keyOf } from '../record/names';
import { BUILT_IN } from '../rules/systems/shipped';
import { misreading, type Character, type Printed } from './character';

export type PrintedCharacter = Character & { readonly printed: Printed };

/** A name less the marks that mean something in a request or a record. */
function usable(name: string): string {
  return name
    .replace(/=>|\bvs\.? |[,:：#[\]{};"@\\†‡]/gi, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

const stemOf = (name: string): string => name.split(/[,(]/)[0] ?? '';

/** What a GM would say for `Bear, Polar`, `Angel, Solar` or `Ice Devil (Gelugon)`. */
function spokenNames({ name, family = '' }: StatBlock): string[] {
  const [, head = '', tail] =
    /^([^,(]+), ([^,(\d]+)(?<! form)$/i.exec(name.replace(/ \(.*/, '')) ?? [];
  const other = /\((\p{Lu}\p{Ll}+)\)$/u.exec(name)?.slice(1) ?? [];
  if (tail === undefined) return other;
  return [...other, `${tail} ${head}`, ...(keyOf(head) === keyOf(family) ? [tail] : [])];
}

/** A heading belongs to the creature whose name begins with it, and not to its kin in the table. */
function shortNamesOf(block: StatBlock, stems: ReadonlySet<string>): string[] {
  const heading = stems.has(keyOf(block.heading)) ? [] : [block.heading];
  // Records may have been made under the title as it is written, list number and all.
  const written = block.written === block.name ? [] : [stemOf(block.written)];
  return [stemOf(block.name), ...heading, ...written, ...spokenNames(block)].map(usable);
}

/** One reader finds the stat blocks of every game, since they share their layouts and many labels. */
const READER = BUILT_IN.find(({ statBlocks }) => statBlocks)?.statBlocks;

const ON_ONE_LINE = 6;

function blockText(name: string, { system, stats, unplayed }: Printed): string[] {
  // A table may give a figure by a word of the name, such as `Elder`.
  const plain = [['name', name] as const, ...stats].map(
    ([label, text]) => [label, plainText(text)] as const,
  );
  const entries = unplayed === undefined ? READER?.block(plain, system.name) : [];
  const all = new Map([['name', name], ['system', system.name], ...(entries ?? [])]);
  const document = new Document(all, { schema: 'failsafe' });
  for (const { value } of isMap(document.contents) ? document.contents.items : []) {
    if (isMap(value))
      value.flow =
        value.items.length <= ON_ONE_LINE &&
        value.items.every((pair) => /^[-+?\d]+$/.test(String(pair.value)));
  }
  return document.toString({ lineWidth: 0 }).trimEnd().split('\n');
}

/** Its values are read only when it is first used. */
function printedCharacter(
  name: string,
  shortNames: readonly string[],
  path: string,
  printed: Printed,
): PrintedCharacter {
  const { line } = printed;
  let source: YamlBlock | undefined;
  return {
    name,
    path,
    printed,
    shortNames,
    get source(): YamlBlock {
      return (source ??= readYamlBlock({
        kind: 'character',
        fence: { line, start: 0, end: 0 },
        lines: blockText(name, printed).map((text) => ({ line, column: 0, text })),
      }));
    },
  };
}

const found = new WeakMap<Note, { path: string; creatures: PrintedCharacter[] }>();

export function creaturesIn(note: Note, path: string): readonly PrintedCharacter[] {
  const kept = found.get(note);
  if (kept?.path === path) return kept.creatures;
  const isName = (name: string): boolean => name !== '' && !misreading(name);
  const blocks = READER ? statBlocksOf(note, titleOf(path), READER) : [];
  const stems = new Set(blocks.map(({ name }) => keyOf(stemOf(name))));
  const creatures = blocks.flatMap((block) => {
    const name = usable(block.name);
    const shortNames = [...new Set(shortNamesOf(block, stems))].filter(
      (short) => keyOf(short) !== keyOf(name) && isName(short),
    );
    const { system: game = 'srd', unplayed } = block.game;
    const own = BUILT_IN.find((each) => each.name === game);
    const system = own?.monsters?.system ?? own;
    return system && isName(name)
      ? printedCharacter(name, shortNames, path, Object.assign(block, { system, unplayed }))
      : [];
  });
  if (creatures.length > 0 || isLong(note)) found.set(note, { path, creatures });
  return creatures;
}
