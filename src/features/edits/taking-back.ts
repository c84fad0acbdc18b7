// Removes one action with its steps, however old.
import { baseName } from '../../notes/paths';
import type { RollLine } from '../../notes/roll-line';
import { requestOf, stepsOf } from '../../play/own-requests';
import { actorOf, stepsUnder } from '../../play/result';
import type { Script } from '../../play/script';
import { sameName } from '../../record/names';
import { compareStamps, printStamp } from '../../record/stamp';
import { strandedSteps } from '../../record/stranded';
import type { Page, PageLine } from '../../workspace/page';
import { lineRemoval, type Writing } from './playing';

export function takeBack(page: Page, { roll, script, index, line }: PageLine): Writing {
  if (!line.record) return { error: 'This line has not been played, so it can just be deleted.' };
  const old = [index, ...whatFollowed(script, index)].flatMap((at) => roll.lines[at] ?? []);
  const [copy] = roll.block.isTrial ? [] : old.flatMap((each) => whyStillCounted(page, each));
  if (copy !== undefined) return { error: copy };
  const request = page.note.lines[line.line]?.slice(line.span.start, line.requestEnd);
  return {
    edits: old.map((each) => lineRemoval(page, each.line)),
    text: `Took back "${request}".`,
    game: script.game,
    mending: { roll, old, played: [] },
  };
}

/** A request's steps. For a step, those played after it, up to the same character's next request. */
function whatFollowed(script: Script, index: number): number[] {
  const { lines } = script;
  const stranded = strandedSteps(lines);
  const found: number[] = [];
  if (stranded.has(index)) {
    for (let at = index + 1; stranded.has(at); at++) found.push(at);
    return found;
  }
  const head = requestOf(script, index);
  const steps = stepsOf(script, head);
  const own = lines[index]?.record?.stamp;
  if (head === index || !own) return steps;
  let skipTo = index;
  for (const at of steps) {
    const { who, phrase = '', record } = lines[at] ?? {};
    if (at <= skipTo) continue;
    const isFurther = /^attack\b/i.test(phrase) && sameName(who ?? '', actorOf(lines, head) ?? '');
    if (isFurther) break;
    if (!record || compareStamps(record.stamp, own) > 0) found.push(at);
    else if (who !== undefined) skipTo = at + stepsUnder(lines, at).length;
  }
  return found;
}

function whyStillCounted({ path, campaign }: Page, { record, line }: RollLine): string[] {
  if (!record) return [];
  return campaign.journal
    .copies(record.stamp)
    .filter((copy) => copy.effects.length > 0 && (copy.path !== path || copy.line !== line))
    .map(
      (copy) =>
        `${printStamp(record.stamp)} also stands in ${baseName(copy.path)} line ${copy.line + 1}, and would go on counting from there. Delete that copy first.`,
    );
}
