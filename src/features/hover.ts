import { readRollLine } from '../notes/roll-line';
import type { Span } from '../notes/span';
import { blowOdds, type BlowOdds } from '../play/blows/blow-odds';
import { luckOf, type Luck } from '../play/luck';
import { oddsOf, secondChance, successOf, type Odds, type SecondChance } from '../play/odds';
import { MOST_MEMBERS, partyOdds, type PartyOdds } from '../play/party-odds';
import { actorOf } from '../play/result';
import type { Planned } from '../play/planning';
import { Script } from '../play/script';
import { sameName } from '../record/names';
import type { StampedStep } from '../record/record';
import { partsOf } from '../rules/contract/addend';
import { unlessRefused, type Plan } from '../rules/contract/plan';
import type { Part, SheetRow } from '../rules/contract/sheet';
import { NONLETHAL } from '../rules/language/damage-types';
import { nameOf } from '../state/roster';
import { lineAt, type Page, type PageLine } from '../workspace/page';
import { nameHover, ruleHover, type Explanation } from './definitions/hover';
import { systemHover } from './definitions/system-hover';
import { nameAt } from './edits/block-values';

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

/** What a line did, from its own text. Only `offers` and `reasons` depend on the state now. */
export interface Recollection {
  readonly kind: 'record';
  readonly title: string;
  readonly record: StampedStep;
  readonly actor?: string;
  readonly glossary: Readonly<Record<string, string>>;
  /** Why the rules make of it what its text says, as they stand now. */
  readonly reasons: readonly string[];
  readonly luck?: Luck;
  readonly offers: readonly SecondChance[];
}

/** One row of a random table. */
export interface RowChance {
  readonly kind: 'row';
  readonly table: string;
  readonly die: string;
  readonly chance: number;
}

export type HoverContent =
  | Forecast
  | Explanation
  | RowChance
  | { readonly kind: 'remark'; readonly text: string }
  | Recollection
  | { readonly kind: 'value'; readonly name: string; readonly row: SheetRow };

export interface Hover {
  readonly span: Span;
  readonly content: HoverContent;
  /** What a click in the hover plays. */
  readonly request?: string;
  /** The row that the hovered dice stand in. */
  readonly row?: RowChance;
}

export function hoverAt(page: Page, line: number, column: number): Hover | undefined {
  const named = nameHover(page, line, column);
  if (named) return named;
  const at = lineAt(page, line);
  if (!at)
    return (
      systemHover(page, line, column) ??
      ruleHover(page, line, column) ??
      valueHover(page, line, column)
    );
  const { span, record } = at.line;
  if (column < span.start || column > span.end) return undefined;
  if (record) return { span, content: recollection(page, at, record) };
  const planning = at.script.plan(at.index);
  return 'fault' in planning
    ? undefined
    : { span, content: forecast(at.script, at.index, planning) };
}

/** What a request would do, without its standing in any note. */
export function forecastOf(
  { campaign, verbs }: Page,
  request: string,
): Forecast | { readonly error: string } {
  const line = readRollLine({ line: 0, column: 0, text: request }) ?? { phrase: '', depth: 0 };
  const script = new Script([line], campaign.game, verbs);
  const planning = script.plan(0);
  return 'fault' in planning ? { error: planning.fault.message } : forecast(script, 0, planning);
}

export function forecast(script: Script, index: number, planned: Planned): Forecast {
  const [{ game }, { plan, actor, members, anyway }] = [script, planned];
  // Another name for one character, such as `party` when it has one member, reads as their own line.
  const [only, ...others] = members ?? [];
  const line = only && others.length === 0 && script.lines[index];
  if (line) {
    const own = script.trying(index, { ...line, ...planned.written, who: only.name });
    const planning = own.plan(index);
    if ('plan' in planning && !planning.members) return forecast(own, index, planning);
  }
  const [rolls, reasons] = [plan.sum.length > 0, reasonsOf(plan)];
  const limit =
    members && members.length > MOST_MEMBERS
      ? [`The odds are given for ${MOST_MEMBERS} at most, and this is ${members.length}.`]
      : [];
  return {
    kind: 'request',
    title: actor ? `${actor.name}: ${plan.title}` : plan.title,
    parts: partsOf(plan.sum),
    against: partsOf(plan.against ?? []),
    notes: [...new Set([plan.outlook?.() || [], plan.notes ?? [], reasons, limit].flat())],
    reasons,
    aim: aimOf(planned),
    blow: blowOdds(script, index, planned),
    resistances: plan.resistances?.(),
    table: plan.table,
    target: plan.target,
    party: members && partyOdds(members, plan.title, anyway, game),
    odds: rolls ? oddsOf(plan) : undefined,
    secondChance:
      rolls && actor && !plan.amends ? secondChance(plan, actor, game.session) : undefined,
  };
}

function aimOf({ plan: { topic }, args }: Planned): string {
  if (topic?.kind !== 'attack') return 'succeed';
  return args?.has('full') && topic.deeds?.includes('full attack') ? 'hit with the first' : 'hit';
}

function reasonsOf({ reasons }: Plan): readonly string[] {
  return unlessRefused(() => reasons?.()) ?? [];
}

function recollection(
  { campaign }: Page,
  { line, roll, script, index }: PageLine,
  record: StampedStep,
): Recollection {
  const actor = actorOf(roll.lines, index);
  const isExplained =
    record.text !== undefined ||
    record.effects.some(({ name }) => name === NONLETHAL) ||
    line.phrase.startsWith('miss chance');
  const planning = isExplained ? script.plan(index) : undefined;
  const system = unlessRefused(() => campaign.game.loaded(actor ?? '').system);
  return {
    kind: 'record',
    title: line.who === undefined ? line.phrase : `${line.who}: ${line.phrase}`,
    record,
    actor,
    glossary: system?.glossary ?? {},
    reasons: planning && 'plan' in planning ? reasonsOf(planning.plan) : [],
    luck: luckOf(script, index),
    offers: script.offers(index).map(({ plan }) => ({
      title: plan.title,
      forbidden: plan.forbidden,
      success: successOf(plan),
    })),
  };
}

/** A key of a character block explains the row of the sheet that it stands for. */
function valueHover({ note, campaign }: Page, line: number, column: number): Hover | undefined {
  const source = note.characters.findLast(({ block }) => block.fence.line < line);
  const place = source?.places.findLast(({ key, value, scalar }) => {
    const end = scalar && value.line === line ? value.end : (key?.end ?? 0);
    return key?.line === line && key.start <= column && column <= end;
  });
  const actor = source && place && unlessRefused(() => campaign.game.actor(nameOf(source) ?? ''));
  const rows = actor?.sections().flatMap((section) => section.rows);
  const name =
    place &&
    rows &&
    nameAt(
      place,
      rows.map(({ label }) => label),
    );
  // A skill's own pool of re-rolls has a row under the skill's name too.
  const named = rows?.filter(({ label }) => sameName(label, name ?? ''));
  const row = named?.find(({ gauge }) => !gauge) ?? named?.[0];
  return (
    row &&
    actor &&
    place?.key && { span: place.key, content: { kind: 'value', name: actor.name, row } }
  );
}
