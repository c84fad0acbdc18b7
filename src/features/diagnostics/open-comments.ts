// An HTML comment that is left open hides the blocks below it.
import type { Note } from '../../notes/note';
import type { Problem } from './problem';

const OPENING = /^[\s>]*<!--/;
const FENCE = /^[\s>]*(?:```+|~~~+)\s*(?:roll|character|campaign|rules|encounter)\b/i;

export function openComments({ verbatim, lines }: Note): Problem[] {
  return verbatim.flatMap(({ line, next }): Problem[] => {
    const opening = OPENING.exec(lines[line] ?? '')?.[0];
    if (opening === undefined || /^(?: {4}|\t)/.test(opening)) return [];
    const within = lines.slice(line, next);
    // It runs to the end of the note, or borrows the end of a later comment.
    const later = within.findIndex((text, at) => at > 0 && text.includes('<!--'));
    if (later < 0 && within.at(-1)?.includes('-->')) return [];
    const fence = within.findIndex((text) => FENCE.test(text));
    if (fence < 0 || (later >= 0 && later < fence)) return [];
    const last = line + within.findIndex((text, at) => at === fence || text.trim() === '') - 1;
    const end = lines[last]?.length ?? 0;
    return [
      {
        span: { line, start: opening.length - '<!--'.length, end: opening.length },
        severity: 'error',
        code: 'unclosed-comment',
        message:
          'This comment is never closed, so the blocks below it do not count. End it with -->.',
        fix: { title: 'Close the comment', edit: { line: last, start: end, end, text: ' -->' } },
      },
    ];
  });
}
