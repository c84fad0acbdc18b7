import {
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type ErrorCode,
  type Node,
} from 'yaml';
import type { Block } from './block';
import type { Span } from './span';
import { mendYaml } from './typed-yaml';

/** YAML with every scalar read as text, so that `+2`, `08` and `no` stay as the GM wrote them. */
export type YamlValue = string | readonly YamlValue[] | ReadonlyMap<string, YamlValue>;

/** The keys and list positions that lead to a value. */
export type Path = readonly (string | number)[];

export interface Place {
  readonly path: Path;
  readonly key?: Span;
  readonly value: Span;
  readonly scalar: boolean;
}

export interface YamlBlock {
  readonly block: Block;
  readonly data: ReadonlyMap<string, YamlValue>;
  readonly places: readonly Place[];
  readonly errors: readonly { readonly span: Span; readonly message: string }[];
}

const PLAINER: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'this key is given twice. Put all that it holds in one place',
  MULTILINE_IMPLICIT_KEY: 'a line needs a colon after its key, as in "hp: 30"',
  RESOURCE_EXHAUSTION: 'it is nested too deep',
};

/** In characters. Fifty times a long character sheet, and still read in a moment. */
const LARGEST_BLOCK = 100_000;

export function readYamlBlock(block: Block): YamlBlock {
  if (block.lines.reduce((size, { text }) => size + text.length + 1, 0) > LARGEST_BLOCK) {
    const message = `This ${block.kind} block is over 100,000 characters long, so it is not read. Move its long texts out into the note.`;
    return { block, data: new Map(), places: [], errors: [{ span: block.fence, message }] };
  }
  const lineCounter = new LineCounter();
  const mended = mendYaml(block.lines.map(({ text }) => text));
  const source = mended.map(({ text }) => text).join('\n');
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, prettyErrors: false });

  const spanOf = ([from, to]: readonly number[]): Span => {
    const { line, col } = lineCounter.linePos(from ?? 0);
    const within = block.lines[line - 1];
    if (!within) return block.fence;
    const typed = (column: number): number => mended[line - 1]?.columns[column] ?? Infinity;
    const end = Math.min(typed(col - 1 + (to ?? 0) - (from ?? 0)), within.text.trimEnd().length);
    const start = Math.max(0, Math.min(typed(col - 1), end - 1));
    return {
      line: within.line,
      start: Math.max(0, within.column + start),
      end: within.column + end,
    };
  };
  const errors = document.errors.slice(0, 1).map(({ pos, code, message }) => ({
    span: spanOf(pos),
    message: `This is not valid YAML: ${PLAINER[code] ?? message}.`,
  }));

  const places: Place[] = [];
  const visit = (node: unknown, path: Path, key?: Node): void => {
    const range = (isNode(node) ? node.range : key?.range) ?? [0, 0];
    const keySpan = key?.range ? { key: spanOf(key.range) } : {};
    places.push({ path, ...keySpan, value: spanOf(range), scalar: isScalar(node) });
    if (path.length > MAX_DEPTH) return;
    if (isSeq(node)) node.items.forEach((item, index) => visit(item, [...path, index]));
    if (!isMap(node)) return;
    for (const pair of node.items) {
      if (isScalar(pair.key)) visit(pair.value, [...path, String(pair.key.value)], pair.key);
    }
  };
  visit(document.contents, []);

  let data: YamlValue = new Map();
  try {
    data = asWritten(document.toJS({ mapAsMap: true }) ?? data, 0, { values: 0 });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    errors.push({ span: block.fence, message: `This YAML cannot be read: ${cause}.` });
  }
  if (data instanceof Map) return { block, data, places, errors };
  const message = `A ${block.kind} block is a list of "key: value" lines.`;
  return { block, data: new Map(), places, errors: [...errors, { span: block.fence, message }] };
}

const MAX_DEPTH = 32;
/** Aliases can make a few lines stand for millions of values. */
const MOST_VALUES = 20_000;

function asWritten(value: unknown, depth: number, seen: { values: number }): YamlValue {
  if (depth > MAX_DEPTH) throw new Error(`it is nested more than ${MAX_DEPTH} deep`);
  if (++seen.values > MOST_VALUES) throw new Error('it holds more than 20,000 values');
  const inner = (item: unknown): YamlValue => asWritten(item, depth + 1, seen);
  if (Array.isArray(value)) return value.map(inner);
  if (!(value instanceof Map)) return typeof value === 'string' ? value : '';
  // A key may be an alias too, so it is measured before it is spelt out.
  return new Map([...value].map(([key, item]) => (inner(key), [String(key), inner(item)])));
}

/** The place of a value, or of the nearest thing around it that is written. */
export function placeOf({ places }: YamlBlock, path: Path): Place | undefined {
  return places.findLast((place) => place.path.every((part, index) => part === path[index]));
}
