// What a view asks before it plays something that the GM may not have meant.
import { TABLE } from '../../record/effect';
import { plural } from '../../record/prose';
import { printStamp } from '../../record/stamp';
import { TURN } from '../../state/ledger';
import { scriptOf, type Page } from '../../workspace/page';
import { newestAction, type LoggedRoll } from './log';

export async function questionBeforeRest(page: Page): Promise<string | undefined> {
  if (page.campaign.game.inBattle)
    return 'A battle is under way, and a rest of 8 hours or more ends it.';
  const head = await newestAction(page);
  // Only a line that passed time is worth planning again.
  if (!head?.record.effects.some(({ owner }) => owner === TABLE)) return undefined;
  const planning = scriptOf(page, head.roll).plan(head.roll.lines.indexOf(head.line));
  const isParty = 'plan' in planning && (planning.members?.length ?? 0) > 1;
  return isParty && planning.plan.rests ? 'The party has just rested.' : undefined;
}

export interface WayBack {
  /** It takes back the record that began this turn. */
  readonly request: string;
  readonly question?: string;
}

export function wayBack(log: readonly LoggedRoll[]): WayBack | undefined {
  const at = log.findLastIndex(({ record }) =>
    record.effects.some(
      ({ owner, kind, name }) =>
        owner === TABLE && (kind === 'begin' ? name === TURN : /^(?:round|burst)s$/.test(name)),
    ),
  );
  const began = log[at];
  if (!began) return undefined;
  const since = log.slice(at + 1).filter(({ isStep }) => !isStep).length;
  return {
    request: `${printStamp(began.record.stamp)} take back`,
    question:
      since === 0
        ? undefined
        : `This turn's ${plural(since, 'action')} will stand. To undo one, click ↶ beside it in the log.`,
  };
}
