// What a hand edit, a copy or a deletion has done to a record.
import type { Stray } from '../../notes/note';
import { baseName } from '../../notes/paths';
import { unknownName } from '../../play/mismatch';
import { actorOf } from '../../play/result';
import { TABLE } from '../../record/effect';
import { keyOf, nearest } from '../../record/names';
import type { StampedStep } from '../../record/record';
import { compareStamps, printStamp } from '../../record/stamp';
import { addUp } from '../../record/working';
import { unlessRefused } from '../../rules/contract/plan';
import { isAlike } from '../../state/journal';
import type { Page, PageLine } from '../../workspace/page';
import type { Problem } from './problem';

const MOST_RELATED = 10;

type Finding = Omit<Problem, 'span'>;

export function recordProblems(page: Page, at: PageLine, record: StampedStep): Problem[] {
  const { span, resultStart = span.start } = at.line;
  const findings = [
    ...wrongSums(record),
    ...strandedAmendment(at, record),
    ...ownerProblems(page, at, record),
    ...differingCopies(page, at, record),
  ];
  return findings.map((finding) => ({ ...finding, span: { ...span, start: resultStart + 1 } }));
}

function wrongSums({ sum, against, kept }: StampedStep): Finding[] {
  return [sum, against, kept].flatMap((each): Finding[] => {
    if (!each || each.terms.length === 0 || addUp(each.terms) === each.total) return [];
    const message = `This comes to ${addUp(each.terms)}, not ${each.total}. The effects count as they are written.`;
    return [{ severity: 'warning', code: 'wrong-sum', message }];
  });
}

function strandedAmendment({ script, index }: PageLine, { kept, stamp }: StampedStep): Finding[] {
  if (!kept) return [];
  const chain = script.lines.slice(script.subject(index), index + 1).map(({ record }) => record);
  const value = kept.terms.length > 0 ? addUp(kept.terms.slice(0, 1)) : kept.total;
  const above = chain.at(-2);
  const follows = above?.stamp.session === stamp.session && compareStamps(above.stamp, stamp) < 0;
  if (follows && chain.some((each) => each?.sum?.total === value)) return [];
  const message =
    'This step was not played on the line above it, which may have been moved or deleted. Its effects still count.';
  return [{ severity: 'warning', code: 'stranded-step', message }];
}

function ownerProblems({ campaign }: Page, at: PageLine, record: StampedStep): Finding[] {
  const { game, journal } = campaign;
  if (record.effects.length === 0) return [];
  const actor = actorOf(at.roll.lines, at.index);
  return [...new Set(record.effects.map(({ owner }) => owner ?? actor))].flatMap(
    (owner): Finding[] => {
      if (owner === undefined) {
        if (journal.counted(record.stamp)?.actor !== undefined) return [];
        const message = 'These effects belong to nobody, because no line above names anyone.';
        return [{ severity: 'error', code: 'unknown-name', message }];
      }
      if (keyOf(owner) === TABLE) return [];
      if (game.find(owner) === undefined) {
        const { code, message } = unknownName(owner, nearest(owner, game.names()));
        return [{ severity: 'error', code, message }];
      }
      const doubts = unlessRefused(() => game.loaded(owner).review().doubts) ?? [];
      const messages = doubts
        .filter(({ stamp, repeats }) => !repeats && compareStamps(stamp, record.stamp) === 0)
        .map(({ message }) => message);
      return [...new Set(messages)].map((message) => ({
        severity: 'warning',
        code: 'impossible-value',
        message,
      }));
    },
  );
}

function differingCopies(
  { path, campaign }: Page,
  { line }: PageLine,
  { stamp }: StampedStep,
): Finding[] {
  const copies = campaign.journal.copies(stamp);
  if (copies.length < 2) return [];
  const own = copies.find((copy) => copy.path === path && copy.line === line.line);
  const others = copies.filter((copy) => !isAlike(copy, own));
  // Copies are kept in the order that they were read, which an edit changes.
  const [other] = others.sort((a, b) =>
    a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1,
  );
  if (!own || !other) return [];
  const counts = isAlike(campaign.journal.counted(stamp), own);
  const message = `${printStamp(stamp)} also stands in ${baseName(other.path)} line ${other.line + 1}, with other effects. ${counts ? 'This copy counts' : 'This copy does not count'}.`;
  const related = others.slice(0, MOST_RELATED).map((copy) => ({
    path: copy.path,
    line: copy.line,
    message: 'The other copy',
  }));
  return [{ severity: 'warning', code: 'differing-copy', message, related }];
}

/** A record that is live somewhere else may be quoted anywhere. */
export function strayProblems({ campaign }: Page, { span, stamp, swallowedBy }: Stray): Problem[] {
  if (campaign.journal.copies(stamp).length > 0) return [];
  const cause =
    swallowedBy === undefined
      ? 'it is not in a roll block'
      : `the fence on line ${swallowedBy + 1} is never closed`;
  return [
    {
      span,
      severity: 'warning',
      code: 'stray-record',
      message: `This record does not count, because ${cause}.`,
    },
  ];
}
