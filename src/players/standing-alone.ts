// Whether a line with no name is a request of its own, or a step of the line above.
import { looksLikeDice } from '../dice/parse';
import { withUsualVerb } from '../play/idioms';
import { match } from '../play/match';
import { Script } from '../play/script';
import { PARTY_UNLESS_NAMED } from '../play/script-line';
import { onceEach } from '../record/once-each';
import type { Settings } from '../state/settings';
import type { Page } from '../workspace/page';

const ALWAYS_ALONE = /^(?:reveal|conceal|new\s+session)\b/i;
const answersUnder = onceEach<Settings, Map<string, boolean>>(() => new Map());

export function isDraw(phrase: string): boolean {
  return /^draw\b/i.test(phrase);
}

/** An old `end battle` may be refused now, and was a request of its own all the same. */
export function standsAlone({ campaign, verbs }: Page, phrase: string): boolean {
  const meant = withUsualVerb(phrase);
  if (isDraw(meant) || looksLikeDice(meant)) return true;
  if (ALWAYS_ALONE.test(meant) || PARTY_UNLESS_NAMED.test(phrase)) return true;
  const answers = answersUnder(campaign.settings);
  let isAlone = answers.get(phrase);
  if (isAlone === undefined) {
    const script = new Script([{ phrase, depth: 0 }], campaign.game, verbs);
    // Planning a table event reads everyone in play, so that is left for a line that is loosely put.
    const isExact = match(phrase, script.grammar(0).verbs, campaign.game, undefined) !== undefined;
    const planning = isExact ? undefined : script.plan(0);
    isAlone = !planning || !('fault' in planning) || planning.fault.code === 'refused';
    answers.set(phrase, isAlone);
  }
  return isAlone;
}

/** Whether today's settings give every answer that earlier ones have given. */
export function standAsUnder(earlier: Settings, page: Page): boolean {
  return [...answersUnder(earlier)].every(([phrase, was]) => standsAlone(page, phrase) === was);
}
