import { sameName } from '../../record/names';
import { onceEach } from '../../record/once-each';
import { printAction, type Action } from './action';
import type { Choice } from './guide';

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
  /** Stands for a long value in a narrow view. */
  readonly brief?: string;
  /** The sum behind the value. */
  readonly parts?: readonly Part[];
  readonly gauge?: Gauge;
  /** What a click on the row plays. */
  readonly control?: Control;
  readonly buttons?: readonly Button[];
  /** Where it stands in the view of the whole party, if it belongs there. */
  readonly glance?: Glance;
}

/** The note of a row that no rule plays. */
export const NOT_APPLIED = 'yours to apply';

export type Glance = 'health' | 'defence' | 'sense' | 'pool';

/**
 * How little of a sheet will do. A `glance` needs the effects, the rows that have a `glance`, and any roll in defence.
 * A place in a `fight` needs only health, AC and the effects.
 */
export type SheetExtent = 'glance' | 'fight';

export function atAGlance(glance: Glance, rows: readonly SheetRow[]): SheetRow[] {
  return rows.map((row) => ({ ...row, glance }));
}

/**
 * What a control is for, which is all that a view knows of it. An `attack` or a `defence` takes any
 * target, a `check` a DC or a rival, a `save` only a DC, a `cast` only someone, and `help` a friend.
 * An `act` takes none. The side bar offers each `attack`, `cast`, `help` and `act` on its owner's turn.
 */
export type Purpose =
  | 'attack'
  | 'defence'
  | 'check'
  | 'save'
  | 'cast'
  | 'help'
  | 'act'
  | 'harm'
  | 'heal'
  | 'rest'
  | 'other';

export interface Control {
  readonly purpose: Purpose;
  /** Without the character's name. */
  readonly phrase: string;
  /** The rest of the phrase, where the GM types an amount after its start. */
  readonly afterAmount?: string;
  /** Follows an amount that is a bare number, as `d8` makes dice of `2`. */
  readonly unit?: string;
  /** Given where the amount is words. It must be one that the request can read. */
  readonly example?: string;
  readonly choices?: readonly Choice[];
  /** Its amount, or what comes of it, takes the GM's judgement, so a forecast leaves it alone. */
  readonly isRuling?: true;
  /** Words that may follow the phrase, such as `flanking`. The side bar has a switch for each. */
  readonly situations?: readonly string[];
  /** The word before a target, if not `vs`, or `on` for `help`. */
  readonly joint?: string;
  /** How a `defence` names this attack, for a target who rolls in the attacker's place. */
  readonly defended?: { readonly manner?: string; readonly weapon?: string };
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

/** A field for words that follow `before`. Any may be typed, and these are offered. */
export function choiceButton(
  label: string,
  before: string,
  choices: readonly Choice[],
  example = choices[0]?.label,
): Button {
  return { ...amountButton(label, before), choices, example };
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

const MOST_PIPS = 12;

/** Pips while there are few enough to count at a glance. */
export function gaugeOf(left: number, max: number): Gauge {
  return { left, max, style: max > MOST_PIPS ? 'bar' : 'pips' };
}

const wearingIn = onceEach((sections: readonly SheetSection[]) =>
  sections.flatMap(({ place, rows }) =>
    place === 'effects' ? rows.filter(({ gauge }) => gauge) : [],
  ),
);

/** A condition in a few words. One that has begun to wear out says how far: `Mirror Image 3 of 4`. */
export function asItStands(condition: string, sections: readonly SheetSection[]): string {
  const { gauge } = wearingIn(sections).find(({ label }) => sameName(label, condition)) ?? {};
  return gauge && gauge.left < gauge.max
    ? `${condition.replace(/ \d+$/, '')} ${gauge.left} of ${gauge.max}`
    : condition;
}
