/** A note's lenses in a twentieth of the bytes of LSP's form. A session's note has hundreds. */
export interface PackedLenses<Command extends string = string> {
  readonly version: number;
  readonly kinds: readonly {
    readonly title: string;
    readonly command: Command;
    /** The command's argument also takes the version and the line. */
    readonly isOnLine: boolean;
    readonly more: object;
  }[];
  /** Four numbers for each lens: its line, its start and end, and the index of its kind. */
  readonly places: readonly number[];
}

interface Position {
  line: number;
  character: number;
}

export interface UnpackedLens {
  range: { start: Position; end: Position };
  command: { title: string; command: string; arguments: object[] };
}

export function unpackLenses(packed: PackedLenses | null, uri: string): UnpackedLens[] {
  const { version, kinds = [], places = [] } = packed ?? {};
  const lenses: UnpackedLens[] = [];
  for (let at = 0; at < places.length; at += 4) {
    const [line, kind] = [places[at] ?? 0, kinds[places[at + 3] ?? 0]];
    if (!kind) continue;
    const argument = Object.assign(kind.isOnLine ? { uri, version, line } : { uri }, kind.more);
    lenses.push({
      range: {
        start: { line, character: places[at + 1] ?? 0 },
        end: { line, character: places[at + 2] ?? 0 },
      },
      command: { title: kind.title, command: kind.command, arguments: [argument] },
    });
  }
  return lenses;
}
