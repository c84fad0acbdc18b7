// Writes who the party is into the campaign block.
import { readNote } from '../../notes/note';
import { partyLine } from '../../players/party-question';
import { keyOf } from '../../record/names';
import { openingAt } from '../starters';

/** Lines and columns count from 0. */
export interface PartyEdit {
  readonly from: readonly [line: number, column: number];
  readonly to: readonly [line: number, column: number];
  readonly text: string;
}

/** A note with no campaign block gets one. Nothing but the `party` entry changes. */
export function partyEdit(home: string, names: readonly string[]): PartyEdit {
  const note = readNote(home);
  const written = partyLine(names);
  const [source] = note.campaigns;
  if (!source) {
    const { line, column, before, after } = openingAt(note, note.lines.length - 1);
    const text = `${before}\`\`\`campaign\n${written}\n\`\`\`${after}`;
    return { from: [line, column], to: [line, column], text };
  }
  const own = source.places.filter(({ path }) => keyOf(String(path[0] ?? '')) === 'party');
  const key = own[0]?.key;
  const { fence, lines } = source.block;
  if (!key) {
    const last = lines.at(-1)?.line ?? fence.line;
    const end = [last, note.lines[last]?.length ?? 0] as const;
    const first = source.places.find((place) => place.key)?.key ?? fence;
    const margin = (note.lines[first.line] ?? '').slice(0, first.start).replace(/[^>\s]/g, ' ');
    return { from: end, to: end, text: `\n${margin}${written}` };
  }
  // The entry runs up to the next key, less any blank lines and comments before that.
  const next = source.places.find(
    ({ path, key: other }) => path.length === 1 && (other?.line ?? -1) > key.line,
  );
  const last = lines.findLast(
    ({ line, text }) => line < (next?.key?.line ?? Infinity) && /^\s*[^\s#]/.test(text),
  );
  const end = (last?.column ?? 0) + (last?.text.replace(/\s+#\s.*$/, '').length ?? 0);
  return { from: [key.line, key.start], to: [last?.line ?? key.line, end], text: written };
}
