// What a hand edit, a copy or a deletion has done to a record.
import type { Stray } from '../../notes/note';
import { baseName } from '../../notes/paths';
import { unknownName } from '../../play/mismatch';
import { actorOf } from '../../play/result';

import { TABLE } from '../../record/effect';
import { keyOf, nearest } from '../../record/names';
import type { StampedStep } from '../../record/record';
import { compareStamps, printStamp } from '../../record/stamp';
import { unlessRefused } from '../../rules/contract/plan';
import type { Doubt } from '../../state/block-value';
import type { GameState } from '../../state/game-state';
import { isAlike } from '../../state/journal';
import type { Page, PageLine } from '../../workspace/page';
import type { Problem } from './problem';

const MOST_RELATED = 10;

type Finding = Omit<Problem, 'span'>;

export function doubtsOf(game: GameState, name: string): readonly Doubt[] {
  return unlessRefused(() => game.loaded(name).doubts) ?? [];
}

export function recordProblems(page: Page, at: PageLine, record: StampedStep): Problem[] {
  const { span, resultStart = span.start } = at.line;
  const findings = [...ownerProblems(page, at, record), ...differingCopies(page, at, record)];
  return findings.map((finding) => ({ ...finding, span: { ...span, start: resultStart + 1 } }));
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
      if (at.roll.block.isTrial) return [];
      const messages = doubtsOf(game, owner)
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
  const [other] = others;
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
