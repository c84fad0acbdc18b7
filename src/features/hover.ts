import type { Span } from '../notes/span';
import { luckOf, type Luck } from '../play/luck';
import { successOf, type SecondChance } from '../play/odds';
import { actorOf } from '../play/result';
import type { Work } from '../play/resumable';
import { sameName } from '../record/names';
import type { StampedStep } from '../record/record';
import { unlessRefused } from '../rules/contract/plan';
import type { SheetRow } from '../rules/contract/sheet';
import { NONLETHAL } from '../rules/language/damage-types';
import { nameOf } from '../state/character';
import { lineAt, type Page, type PageLine } from '../workspace/page';
import { nameHover, ruleHover, type Explanation } from './definitions/hover';
import { systemHover } from './definitions/system-hover';
import { nameAt } from './edits/block-values';
import { forecastOfLine, reasonsOf, type Forecast } from './line-forecast';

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

export function* hoverAt(page: Page, line: number, column: number): Work<Hover | undefined> {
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
  const content = yield* forecastOfLine(at);
  return content && { span, content };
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
