// The same thing, played once in each of two copies of a note or on two branches.
import type { Note } from '../../notes/note';
import { baseName } from '../../notes/paths';
import { requestSearch } from '../../notes/roll-parts';
import type { Edit } from '../../notes/span';
import { stepsUnder } from '../../play/result';
import { plural } from '../../record/prose';
import { compareStamps } from '../../record/stamp';
import { forksOf } from '../../state/note-copies';
import { lineAt, type Page } from '../../workspace/page';
import type { Fix, Problem } from './problem';

export async function playedTwice(page: Page): Promise<Problem[]> {
  const problems = doubledRises(page);
  for (const { other, pairs } of forksOf(page.campaign.journal, page.path)) {
    const span = lineAt(page, pairs[0]?.[0].line ?? -1)?.line.span;
    if (!span) continue;
    const [name, theirs] = [baseName(other), await page.noteAt(other)];
    const [fix, ...otherFixes] = [
      ...(theirs
        ? removal(
            `Keep this note's rolls`,
            theirs,
            pairs.map(([, { line }]) => line),
            other,
          )
        : []),
      ...removal(
        `Keep the rolls of ${name}`,
        page.note,
        pairs.map(([{ line }]) => line),
      ),
    ];
    problems.push({
      span,
      severity: 'warning',
      code: 'played-twice',
      message: `${plural(pairs.length, 'line')} of this note, from here on, ${pairs.length > 1 ? 'were' : 'was'} also played in ${name}, which looks like a copy of it. Both rolls count.`,
      fix,
      otherFixes,
      related: pairs
        .slice(0, 1)
        .map(([, { path, line }]) => ({ path, line, message: 'The other roll' })),
    });
  }
  return problems;
}

const risesIn = requestSearch(
  ({ record }) => record?.effects.some(({ kind }) => kind === 'change') === true,
);

function doubledRises({ path, note, campaign: { game, journal } }: Page): Problem[] {
  return note.rolls.flatMap(risesIn).flatMap(({ line: { line, span, record } }): Problem[] => {
    const copies = record ? journal.copies(record.stamp) : [];
    const entry = copies.find((copy) => copy.path === path && copy.line === line);
    if (!entry) return [];
    const { stamp, effects, actor } = entry;
    const doubt = effects
      .filter(({ kind }) => kind === 'change')
      .flatMap(({ owner = actor }) => game.sound(owner ?? '')?.doubts ?? [])
      .find((each) => each.repeats && compareStamps(each.stamp, stamp) === 0);
    if (!doubt?.repeats) return [];

    const first = journal.counted(doubt.repeats);
    if (!first) return [];
    return [
      {
        span,
        severity: 'warning',
        code: 'played-twice',
        message: doubt.message,
        fix: removal('Remove this record', note, [line])[0],
        related: [{ path: first.path, line: first.line, message: 'The earlier record' }],
      },
    ];
  });
}

/** Deletes these lines, each with its steps. */
export function removal(
  title: string,
  note: Note,
  numbers: readonly number[],
  path?: string,
): Fix[] {
  const gone = new Set(
    note.rolls.flatMap(({ lines }) =>
      lines.flatMap(({ line, depth }, at) => {
        if (!numbers.includes(line)) return [];
        const steps = depth === 0 ? stepsUnder(lines, at).length : 0;
        return lines.slice(at, at + 1 + steps).map((each) => each.line);
      }),
    ),
  );
  const [edit, ...more] = [...gone].flatMap((line): Edit[] => {
    if (gone.has(line - 1)) return [];
    let endLine = line;
    while (gone.has(endLine)) endLine++;
    return [{ line, start: 0, endLine, end: 0, text: '' }];
  });
  return edit ? [{ title, edit, more, path }] : [];
}
