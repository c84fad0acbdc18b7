// Blocks that hold definitions. Each is read as YAML by itself, and so fails by itself.
import type { Block, BlockLine } from './block';
import { isDefinition, missingBrackets, piecesOf, type Piece } from './outline';
import type { Span } from './span';
import {
  readYamlBlock,
  tooLarge,
  type Path,
  type Place,
  type YamlBlock,
  type YamlError,
  type YamlValue,
} from './yaml-block';

/** In characters. Several thousand definitions. */
const LARGEST_BLOCK = 500_000;

/** An alias reaches from one definition into another, and braces may hold the whole block. */
const IS_ONE_TEXT = /^\s*\{|(?:^|[\s[{,])&\w/;

export function readRulesBlock(block: Block): YamlBlock {
  const refusal = tooLarge(block, LARGEST_BLOCK);
  if (refusal) return refusal;
  const isOneText = IS_ONE_TEXT.test(block.lines.map(({ text }) => text).join('\n'));
  const whole = isOneText ? readYamlBlock(block) : undefined;
  return whole?.errors.length === 0 ? whole : readPieces(block);
}

export function readCampaignBlock(block: Block): YamlBlock {
  const whole = readYamlBlock(block);
  if (whole.errors.length === 0 || tooLarge(block)) return whole;
  const pieces = readPieces(block);
  return pieces.errors.length > 0 && pieces.errors.every(({ path }) => path) ? pieces : whole;
}

// A keystroke changes one definition, and YAML is slow to read.
const known = new Map<string, YamlBlock>();
const MOST_KNOWN = 5_000;

/** Its lines count from 0, and its columns from the start of each line's text. */
function readText(kind: Block['kind'], lines: readonly BlockLine[]): YamlBlock {
  const text = lines.map((each) => each.text).join('\n');
  let read = known.get(text);
  if (!read) {
    if (known.size > MOST_KNOWN) known.clear();
    read = readYamlBlock({
      kind,
      fence: { line: -1, start: 0, end: 0 },
      lines: text.split('\n').map((each, line) => ({ line, column: 0, text: each })),
    });
    known.set(text, read);
  }
  return read;
}

/** Where a span of some lines stands in the note. */
function placedOn(lines: readonly BlockLine[], { line, start, end }: Span): Span | undefined {
  const own = lines[line];
  return own && { line: own.line, start: Math.max(0, own.column + start), end: own.column + end };
}

// Most keys move no line, so most definitions stand where they stood.
const lastPlaced = new WeakMap<YamlBlock, { lines: readonly BlockLine[]; places: Place[] }>();

function placesOn(lines: readonly BlockLine[], read: YamlBlock, first: Span): readonly Place[] {
  const last = lastPlaced.get(read);
  const isUnmoved =
    last?.lines.length === lines.length &&
    last.lines.every(
      ({ line, column }, at) => line === lines[at]?.line && column === lines[at].column,
    );
  if (isUnmoved) return last.places;
  const placed = (span: Span): Span => placedOn(lines, span) ?? first;
  const places = read.places.map(({ path, key, value, scalar }) => ({
    path,
    key: key && placed(key),
    value: placed(value),
    scalar,
  }));
  lastPlaced.set(read, { lines, places });
  return places;
}

function spanOfText({ line, column, text }: BlockLine): Span {
  const start = Math.max(0, column + text.search(/\S/));
  return { line, start, end: column + text.trimEnd().length };
}

const ASKEW =
  'This line is not read, because its indent is like no other. Line it up with the definitions, or with the rules of the one above it.';

class Assembly {
  readonly data = new Map<string, YamlValue>();
  readonly places: Place[] = [];
  readonly errors: YamlError[] = [];
  private readonly lists = new Map<string, YamlValue[]>();
  private readonly maps = new Map<string, Map<string, YamlValue>>();

  constructor(private readonly kind: Block['kind']) {}

  add(piece: Piece): void {
    const lines = piece.heading ? [piece.heading, ...piece.lines] : piece.lines;
    const first = spanOfText(piece.lines[0]);
    const read = readText(this.kind, lines);

    const [error] = read.errors;
    if (!error && !piece.isAskew) return this.take(read, lines, first);

    const bare = piece.heading && nameAlone(this.kind, piece.heading, piece.lines[0]);
    const isRule = piece.isAskew === true && !isDefinition(piece);
    if (bare && !isRule) this.take(bare, lines, first);
    const last = bare && this.places.findLast((each) => isEntry(each.path));
    const path = last?.path.filter((step) => typeof step === 'string');
    if (piece.isAskew) this.errors.push({ span: first, message: ASKEW, path });
    else if (error)
      this.errors.push({
        ...(unclosed(piece) ?? { ...error, span: placedOn(lines, error.span) ?? first }),
        path,
      });
  }

  private take(read: YamlBlock, lines: readonly BlockLine[], first: Span): void {
    const places = placesOn(lines, read, first);
    for (const [heading, value] of read.data) {
      const isNew = !this.data.has(heading);
      const offset = this.lists.get(heading)?.length ?? 0;
      const twin = this.merge(heading, value);
      if (twin) {
        const key = places.findLast(({ path }) => path.join() === twin.join())?.key;
        const message = `"${twin.at(-1)}" is given twice, and only the first counts. Put all that it holds in one place.`;
        this.errors.push({
          span: key ?? first,
          message,
          path: twin[1] ? twin : undefined,
        });
        continue;
      }
      for (const place of places) {
        const { path } = place;
        if (path[0] !== heading || (path.length === 1 && !isNew)) continue;
        this.places.push(
          typeof path[1] === 'number' ? { ...place, path: path.with(1, path[1] + offset) } : place,
        );
      }
    }
  }

  /** Returns the path of what is there already, if the value cannot be added. */
  private merge(heading: string, value: YamlValue): Path | undefined {
    const [map, list] = [this.maps.get(heading), this.lists.get(heading)];
    if (this.data.has(heading) && value === '') return undefined;
    const isFree = !this.data.get(heading);
    if (value instanceof Map && (map ?? isFree)) {
      const entries = [...(value as ReadonlyMap<string, YamlValue>)];
      const twin = entries.find(([name]) => map?.has(name));
      if (twin) return [heading, twin[0]];
      const all = map ?? new Map<string, YamlValue>();
      for (const [name, entry] of entries) all.set(name, entry);
      this.maps.set(heading, all);
      this.data.set(heading, all);
    } else if (Array.isArray(value) && (list ?? isFree)) {
      const all = [...(list ?? []), ...(value as readonly YamlValue[])];
      this.lists.set(heading, all);
      this.data.set(heading, all);
    } else if (isFree) this.data.set(heading, value);
    else return [heading];
    return undefined;
  }
}

/** A definition that cannot be read keeps its name, so that whoever has it is told why it does nothing. */
function nameAlone(
  kind: Block['kind'],
  heading: BlockLine,
  first: BlockLine,
): YamlBlock | undefined {
  const text = `${/^[^:：{[]*/.exec(first.text)?.[0].trimEnd() ?? ''}:`.replace(/^(?=[^\s-])/, ' ');
  const read = readText(kind, [heading, { ...first, text }]);
  return read.errors.length === 0 && read.places.some(({ path }) => isEntry(path))
    ? read
    : undefined;
}

function unclosed({ lines }: Piece): YamlError | undefined {
  const missing = missingBrackets(lines.map(({ text }) => text).join('\n'));
  const last = lines.at(-1) ?? lines[0];
  if (missing === '') return undefined;
  const end = spanOfText({ ...last, text: last.text.replace(/\s#.*/, '') }).end;
  const text = missing.replaceAll('}', ' }');
  const isSure = lines.length === 1 && /[^\]}]$/.test(last.text.slice(0, end - last.column));
  return {
    span: spanOfText(lines.findLast((each) => missingBrackets(each.text) !== '') ?? last),
    message: `This is not valid YAML: a closing "${missing.charAt(0)}" is missing.`,
    mend: isSure ? { line: last.line, start: end, end, text } : undefined,
  };
}

function readPieces(block: Block): YamlBlock {
  const assembly = new Assembly(block.kind);
  for (const piece of piecesOf(block.lines)) assembly.add(piece);
  const { data, places, errors } = assembly;
  return { block, data, places, errors };
}

/** Whether a path leads to a name under a heading, in a map or in a list. */
function isEntry(path: Path): boolean {
  return path.length === (typeof path[1] === 'number' ? 3 : 2) && typeof path.at(-1) === 'string';
}

/** A name under a heading, with all that it holds. */
interface BlockEntry {
  readonly heading: string;
  readonly name: string;
  readonly path: Path;
  readonly key: Span;
  /** The line after its last. */
  readonly next: number;
}

export function entriesIn({ places, block }: YamlBlock): BlockEntry[] {
  const starts = places.filter(({ path, key }) => key && (path.length === 1 || isEntry(path)));
  const textAt = (line: number): string => block.lines[line - block.fence.line - 1]?.text ?? '';
  return starts.flatMap(({ path, key }, at): BlockEntry[] => {
    if (!key || path.length === 1) return [];
    let next = starts[at + 1]?.key?.line ?? block.fence.line + block.lines.length + 1;
    while (next > key.line && /^(?:\s*(?:#|$)|\S)/.test(textAt(next - 1))) next--;
    const [heading, name] = [String(path[0]), String(path.at(-1))];
    return [{ heading, name, path, key, next: Math.max(next, key.line + 1) }];
  });
}
