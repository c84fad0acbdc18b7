// The records that a `# to check:` comment names, for as long as they could not stand as they do.
import { lineSearch } from '../../notes/line-search';
import { baseName } from '../../notes/paths';
import { splitLine, TO_CHECK } from '../../record/line';
import { findStamp, printStamp } from '../../record/stamp';
import type { Page } from '../../workspace/page';
import { endsOtherwise, locateStamps, obstacleAt } from '../edits/later-records';
import { CORRECT, CORRECT_AFRESH, TAKE_BACK } from '../mending';
import { keepAsWritten, standsAsWritten } from './corrections';
import type { Problem } from './problem';

const commentLines = lineSearch({ test: (text) => text.includes(TO_CHECK) });

export async function impossibleRecords(page: Page): Promise<Problem[]> {
  const comments = commentLines(page.note).flatMap((line) =>
    page.note.rolls.flatMap(({ block }) => block.lines[line - block.fence.line - 1] ?? []),
  );
  const problems = new Map<string, Problem>();
  for (const { line, column, text } of comments) {
    const words = splitLine(text).comment?.split(' ') ?? [];
    const stamps = words.flatMap((word) => findStamp(word)?.stamp ?? []);
    for (const located of await locateStamps(page, stamps)) {
      const { path, line: own, record } = located;
      const game = page.campaign.game.before(record.stamp);
      const obstacle = obstacleAt(page, located, game);
      if (!obstacle && (standsAsWritten(own) || !endsOtherwise(page, located, game))) continue;
      const found = { severity: 'warning', code: 'impossible-record' } as const;
      const cause = obstacle
        ? `could not have been played, now that an earlier record has changed. ${obstacle.message}`
        : 'would have ended otherwise, now that an earlier record has changed.';
      const edit = { line: own.line, start: own.requestEnd, end: own.requestEnd, text: ' anyway' };
      const allow = obstacle?.code === 'forbidden' ? { title: 'Allow it anyway', edit } : undefined;
      problems.set(
        printStamp(record.stamp),
        path === page.path
          ? {
              ...found,
              span: { ...own.span, end: own.requestEnd },
              message: `This ${cause}`,
              fix: obstacle ? allow : keepAsWritten(page, own),
              remedies: [obstacle ? TAKE_BACK : { ...CORRECT_AFRESH, title: CORRECT.title }],
            }
          : {
              ...found,
              span: { line, start: column + text.indexOf('#'), end: column + text.length },
              message: `${baseName(path)} line ${own.line + 1} ${cause}`,
              related: [{ path, line: own.line, message: 'The later record' }],
            },
      );
    }
  }
  return [...problems.values()];
}
