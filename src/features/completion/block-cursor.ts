// Where the cursor stands in YAML that is half typed, and so cannot be parsed.

export interface BlockCursor {
  /** The keys that lead to it. */
  readonly path: readonly string[];
  /** A key could stand here, or else only a value or a list's item. */
  readonly expects: 'key' | 'value' | 'item';
  /** What has been typed of it. */
  readonly typed: string;
}

const KEY = /^\s*([^\s:#[\]{},-][^:#[\]{},]*?)\s*:(?:\s+|$)/;
/** A comma inside round brackets parts nothing. */
const MARKS = /([[\]{}]|(?<!\((?:[^(){}[\]]|\([^()]*\)){0,200}),|:(?=\s))/;
const indentOf = (line: string): number => line.replace(/^(\s*)-(?=\s)/, '$1 ').search(/\S|$/);

/** `lines` end at the cursor. Nothing in a comment or a quoted text. */
export function cursorIn(lines: readonly string[]): BlockCursor | undefined {
  const last = lines.at(-1) ?? '';
  if (/(?:^|\s)#|["“]/.test(last.replace(/"[^"]*"/g, ''))) return undefined;
  const bare = lines.map((line) => line.replace(/"[^"]*"/g, 'x').replace(/(?:^|\s)#.*/, ''));

  let path: string[] = [];
  let parents: { key: string; indent: number }[] = [];
  const open: { mark: string; depth: number }[] = [];
  let expects: BlockCursor['expects'] = 'key';
  let typed = '';
  for (const [at, line] of bare.entries()) {
    if (line.trim() === '' && at < bare.length - 1) continue;
    let rest = line;
    // A bracket that an earlier entry left open spoils only that entry.
    if (indentOf(line) <= (parents.at(-1)?.indent ?? -1) && !/^\s*[\]}]/.test(line))
      open.length = 0;
    if (open.length === 0) {
      const indent = indentOf(line);
      parents = parents.filter((parent) => parent.indent < indent);
      const [lead = /^\s*(?:-\s+)?/.exec(line)?.[0] ?? '', key] = KEY.exec(line) ?? [];
      if (key !== undefined) parents.push({ key, indent });
      path = parents.map((parent) => parent.key);
      expects = key !== undefined ? 'value' : lead.includes('-') ? 'item' : 'key';
      rest = line.slice(lead.length);
    }
    typed = '';
    for (const piece of rest.split(MARKS)) {
      if (piece === '[' || piece === '{') open.push({ mark: piece, depth: path.length });
      const inner = open.at(-1);
      if (piece === ']' || piece === '}') {
        open.pop();
        // Nothing can follow a closing bracket but a comma.
        typed = piece;
      } else if (piece === '[' || piece === '{' || piece === ',') {
        path = path.slice(0, inner?.depth);
        expects = inner?.mark === '{' ? 'key' : 'item';
        typed = '';
      } else if (piece === ':') {
        path = [...path, typed.trim()];
        expects = 'value';
        typed = '';
      } else typed += piece;
    }
  }
  return /^[\]}]/.test(typed) ? undefined : { path, expects, typed: typed.trimStart() };
}
