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

export interface SheetSection {
  readonly title: string;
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
  /** The phrase that rolls this row, without the character's name. */
  readonly request?: string;
  readonly buttons?: readonly Button[];
  /** Where it stands in the view of the whole party, if it belongs there. */
  readonly glance?: Glance;
}

export type Glance = 'health' | 'defence' | 'sense' | 'pool';

export function atAGlance(glance: Glance, rows: readonly SheetRow[]): SheetRow[] {
  return rows.map((row) => ({ ...row, glance }));
}

export interface Button {
  readonly label: string;
  /** A phrase, in which `#` stands for an amount that the GM types. */
  readonly request: string;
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
