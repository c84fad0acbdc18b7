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
import { grouped } from '../record/prose';
import type { Block } from './block';
import type { Edit, Span } from './span';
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

export interface YamlError {
  readonly span: Span;
  readonly message: string;
  /** The heading and the name of the one definition that it spoils. Without it, it may spoil all. */
  readonly path?: Path;
  readonly mend?: Edit;
}

export interface YamlBlock {
  readonly block: Block;
  readonly data: ReadonlyMap<string, YamlValue>;
  readonly places: readonly Place[];
  readonly errors: readonly YamlError[];
}

const PLAINER: Partial<Record<ErrorCode, string>> = {
  BAD_INDENT: 'a line here is not indented like its neighbours, or a bracket is not closed',
  BLOCK_AS_IMPLICIT_KEY: 'a line here is indented too far, or has a colon too many',
  DUPLICATE_KEY: 'this key is given twice. Put all that it holds in one place',
  MULTILINE_IMPLICIT_KEY: 'a line needs a colon after its key, as in "hp: 30"',
  RESOURCE_EXHAUSTION: 'it is nested too deep',
};

/** In characters. Fifty times a long character sheet, and still read in a moment. */
const LARGEST_BLOCK = 100_000;

/** A block that says only that it is too long to read, if it is. */
export function tooLarge(block: Block, largest = LARGEST_BLOCK): YamlBlock | undefined {
  if (block.lines.reduce((size, { text }) => size + text.length + 1, 0) <= largest)
    return undefined;
  const mend =
    block.kind === 'rules' ? 'Split it into several' : 'Move its long texts out into the note';
  const message = `This ${block.kind} block is over ${grouped(largest)} characters long, so it is not read. ${mend}.`;
  return { block, data: new Map(), places: [], errors: [{ span: block.fence, message }] };
}

/** The parser would find this out by running out of stack, which the process may not survive. */
function isBottomless(source: string): boolean {
  let depth = 0;
  for (const [mark] of source.matchAll(/[[\]{}]/g)) {
    depth += mark === '[' || mark === '{' ? 1 : -1;
    if (depth > 200) return true;
  }
  return /^ *(?:[-?] +){200}/m.test(source);
}

export function readYamlBlock(block: Block): YamlBlock {
  const refusal = tooLarge(block);
  if (refusal) return refusal;
  const lineCounter = new LineCounter();
  const mended = mendYaml(block.lines.map(({ text }) => text));
  const source = mended.map(({ text }) => text).join('\n');
  if (isBottomless(source)) {
    const message = 'This is not valid YAML: it is nested too deep.';
    return { block, data: new Map(), places: [], errors: [{ span: block.fence, message }] };
  }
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

export function valueAt(data: YamlValue | undefined, [step, ...rest]: Path): YamlValue | undefined {
  if (step === undefined || data === undefined) return data;
  if (typeof data === 'string') return undefined;
  return valueAt(
    data instanceof Map
      ? (data as ReadonlyMap<string, YamlValue>).get(String(step))
      : (data as readonly YamlValue[])[Number(step)],
    rest,
  );
}
