// What a request would do, and its odds.
import { readRollLine } from '../notes/roll-line';
import { blowOdds, type BlowOdds } from '../play/blows/blow-odds';
import { oddsOf, secondChance, type Odds, type SecondChance } from '../play/odds';
import { MOST_MEMBERS, partyOdds, type PartyOdds } from '../play/party-odds';
import type { Planned } from '../play/planning';
import { finished, Resumable, type Work } from '../play/resumable';
import { Script } from '../play/script';
import { partsOf } from '../rules/contract/addend';
import { unlessRefused, type Plan } from '../rules/contract/plan';
import type { Part } from '../rules/contract/sheet';
import { isUnplayed, linesOf, type Page, type PageLine } from '../workspace/page';

/** What a line would do if it were played now. */
export interface Forecast {
  readonly kind: 'request';
  readonly title: string;
  readonly parts: readonly Part[];
  readonly against: readonly Part[];
  readonly notes: readonly string[];
  /** Those of the notes that say why it comes out as it does, such as a target's defences. */
  readonly reasons: readonly string[];
  /** What passing its roll is: `hit`, `succeed`. */
  readonly aim: string;
  readonly blow?: BlowOdds;
  readonly resistances?: ReturnType<NonNullable<Plan['resistances']>>;
  readonly table?: Plan['table'];
  readonly target?: number;
  readonly odds?: Odds;
  readonly party?: PartyOdds;
  readonly secondChance?: SecondChance;
}

/** What a request would do, without its standing in any note. */
export function forecastOf(
  { campaign, verbs }: Page,
  request: string,
): Forecast | { readonly error: string } {
  const line = readRollLine({ line: 0, column: 0, text: request }) ?? { phrase: '', depth: 0 };
  const script = new Script([line], campaign.game, verbs);
  const planning = script.plan(0);
  return 'fault' in planning
    ? { error: planning.fault.message }
    : finished(forecast(script, 0, planning));
}

/** A line's planning lasts for as long as its block and the state of play do. */
const begun = new WeakMap<Planned, Resumable<Forecast>>();

/** It goes on from wherever an earlier asking left off. Nothing, for a line that cannot be played. */
export function* forecastOfLine({ script, index }: PageLine): Work<Forecast | undefined> {
  const planning = script.plan(index);
  if ('fault' in planning) return undefined;
  const kept = begun.get(planning) ?? new Resumable(forecast(script, index, planning));
  begun.set(planning, kept);
  return yield* kept.resumed();
}

/** Has the forecasts of some unplayed lines ready for their hovers. */
export function* prepareForecasts(page: Page, first: number, last: number): Work<void> {
  for (const at of linesOf(page, first, last)) if (isUnplayed(at.line)) yield* forecastOfLine(at);
}

export function* forecast(script: Script, index: number, planned: Planned): Work<Forecast> {
  const [{ game }, { plan, actor, members, anyway }] = [script, planned];
  // Another name for one character, such as `party` when it has one member, reads as their own line.
  const [only, ...others] = members ?? [];
  const line = only && others.length === 0 && script.lines[index];
  if (line) {
    const own = script.trying(index, { ...line, ...planned.written, who: only.name });
    const planning = own.plan(index);
    if ('plan' in planning && !planning.members) return yield* forecast(own, index, planning);
  }
  const [rolls, reasons] = [plan.sum.length > 0, reasonsOf(plan)];
  const limit =
    members && members.length > MOST_MEMBERS
      ? [`The odds are given for ${MOST_MEMBERS} at most, and this is ${members.length}.`]
      : [];
  const notes = [...new Set([plan.outlook?.() || [], plan.notes ?? [], reasons, limit].flat())];
  yield;
  const resistances = plan.resistances?.();
  yield;
  const party = members && partyOdds(members, plan.title, anyway, game);
  const odds = rolls ? oddsOf(plan) : undefined;
  yield;
  return {
    kind: 'request',
    title: actor ? `${actor.name}: ${plan.title}` : plan.title,
    parts: partsOf(plan.sum),
    against: partsOf(plan.against ?? []),
    notes,
    reasons,
    aim: aimOf(planned),
    blow: yield* blowOdds(script, index, planned),
    resistances,
    table: plan.table,
    target: plan.target,
    party,
    odds,
    secondChance:
      rolls && actor && !plan.amends ? secondChance(plan, actor, game.session) : undefined,
  };
}

function aimOf({ plan: { topic }, args }: Planned): string {
  if (topic?.kind !== 'attack') return 'succeed';
  return args?.has('full') && topic.deeds?.includes('full attack') ? 'hit with the first' : 'hit';
}

export function reasonsOf({ reasons }: Plan): readonly string[] {
  return unlessRefused(() => reasons?.()) ?? [];
}
