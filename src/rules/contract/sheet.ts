import { printAction, type Action } from './action';

/** A character as plain data. A system fills it in; the views and the webview only draw it. */
export interface Sheet {
  readonly name: string;
  /** The system's title, such as "USE". */
  readonly system: string;
  /** One line under the name, such as "Half-orc barbarian 5". */
  readonly summary: string;
  readonly conditions: readonly string[];
  readonly sections: readonly SheetSection[];
}

/** The parts of a sheet, from the top. Sections of one place keep their order. */
export const PLACES = [
  'health',
  'pools',
  'abilities',
  'defences',
  'attacks',
  'effects',
  'skills',
  'features',
] as const;

export type Place = (typeof PLACES)[number];

export function inSheetOrder(sections: readonly SheetSection[]): SheetSection[] {
  const rank = ({ place }: SheetSection): number => (place ? PLACES.indexOf(place) : PLACES.length);
  return sections.toSorted((a, b) => rank(a) - rank(b));
}

export interface SheetSection {
  readonly title: string;
  /** Where it stands on the sheet. Without one, it follows those that have. */
  readonly place?: Place;
  /** `tiles` suits a few large numbers, such as ability scores. */
  readonly layout: 'tiles' | 'list';
  /** Seldom needed, so shown only when asked for. */
  readonly folded?: boolean;
  readonly rows: readonly SheetRow[];
}

export interface SheetRow {
  readonly label: string;
  readonly value: string;
  /** A second, quieter text, such as a skill's rank or a score's modifier. */
  readonly note?: string;
  /** The sum behind the value. */
  readonly parts?: readonly Part[];
  readonly gauge?: Gauge;
  /** What a click on the row plays. */
  readonly control?: Control;
  readonly buttons?: readonly Button[];
  /** Where it stands in the view of the whole party, if it belongs there. */
  readonly glance?: Glance;
}

export type Glance = 'health' | 'defence' | 'sense' | 'pool';

export function atAGlance(glance: Glance, rows: readonly SheetRow[]): SheetRow[] {
  return rows.map((row) => ({ ...row, glance }));
}

/**
 * What a control is for, which is all that a view knows of it. An `attack` or a `defence` takes any
 * target, a `check` a DC or a rival, a `save` only a DC, and a `cast` only someone.
 */
export type Purpose = 'attack' | 'defence' | 'check' | 'save' | 'cast' | 'harm' | 'heal' | 'other';

export interface Control {
  readonly purpose: Purpose;
  /** Without the character's name. */
  readonly phrase: string;
  /** The rest of the phrase, where the GM types an amount after its start. */
  readonly afterAmount?: string;
}

export interface Button extends Control {
  readonly label: string;
}

export function control(purpose: Purpose, action: Action): Control {
  return { purpose, phrase: printAction(action) };
}

export function button(label: string, action: Action, purpose: Purpose = 'other'): Button {
  return { label, ...control(purpose, action) };
}

/** The amount stands between `before` and `after`, which hold their own spaces. */
export function amountButton(
  label: string,
  before: string,
  after = '',
  purpose: Purpose = 'other',
): Button {
  return { label, purpose, phrase: before, afterAmount: after };
}

/** One term of a sum, explained. */
export interface Part {
  /** As printed: "+5" or "1d20". */
  readonly amount: string;
  readonly label: string;
  readonly reason: string;
}

export interface Gauge {
  readonly left: number;
  readonly max: number;
  readonly style: 'pips' | 'bar';
}
