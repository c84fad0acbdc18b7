// A stat block plays as the character block that it would be turned into, so the two cannot disagree.
import { Document, isMap } from 'yaml';
import { plainText } from '../notes/grid';
import type { Note } from '../notes/note';
import { statBlocksOf, type StatBlock } from '../notes/stat-block';
import { readYamlBlock, type YamlBlock } from '../notes/yaml-block';
import { keyOf } from '../record/names';
import { SYSTEMS } from '../rules/registry';
import type { RuleSystem } from '../rules/system';
import { misreading, type Character } from './cast';
import { titleOf } from './vault';

type Printed = StatBlock & { readonly system: RuleSystem };
export type PrintedCharacter = Character & { readonly printed: Printed };

/** A name less the marks that mean something in a request or a record. */
function usable(name: string): string {
  return name
    .replace(/=>|\bvs\.? |[,:：#[\]{};"@\\†‡]/gi, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

const ON_ONE_LINE = 6;

function blockText(name: string, { system, stats }: Printed): string[] {
  const entries = system.statBlocks?.block(stats.map(([label, text]) => [label, plainText(text)]));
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

/** Looking through so few lines again costs less than remembering each note of a large campaign. */
const SHORT_NOTE = 100;
const found = new WeakMap<Note, { path: string; creatures: PrintedCharacter[] }>();

export function creaturesIn(note: Note, path: string): readonly PrintedCharacter[] {
  const kept = found.get(note);
  if (kept?.path === path) return kept.creatures;
  const isName = (name: string): boolean => name !== '' && !misreading(name);
  const creatures = SYSTEMS.flatMap((system) =>
    (system.statBlocks ? statBlocksOf(note, titleOf(path), system.statBlocks) : []).flatMap(
      (block) => {
        const name = usable(block.name);
        const shortNames = [block.name.split(/[,(]/)[0] ?? '', block.heading]
          .map(usable)
          .filter((short) => keyOf(short) !== keyOf(name) && isName(short));
        return isName(name) ? printedCharacter(name, shortNames, path, { ...block, system }) : [];
      },
    ),
  );
  if (creatures.length > 0 || note.lines.length > SHORT_NOTE) found.set(note, { path, creatures });
  return creatures;
}
