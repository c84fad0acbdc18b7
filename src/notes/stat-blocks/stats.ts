// A stat block as names, labels and values, whatever its layout.

/** A label, which is empty for a line such as `Large Giant`, and its value with its Markdown. */
export type Stat = readonly [label: string, value: string];

/** How a rule system tells its stat blocks from other tables and lists. */
export interface StatWords {
  isLabel(text: string): boolean;
  /** Whether a line says what kind of creature this is, and so is not its name. */
  isKind(text: string): boolean;
  isCreature(stats: readonly Stat[]): boolean;
}

export interface Found {
  /** What its column, its row or its first line calls it. */
  readonly title?: string;
  /** Whether the title only picks one of what the heading names, as `Adult` does of a dragon. */
  readonly isStage?: boolean;
  /** Whether it is a plug-in's fence, which is often a poorer copy of a printed one. */
  readonly isFence?: boolean;
  /** Its first line, and the line after its last. */
  readonly line: number;
  readonly next: number;
  readonly stats: readonly Stat[];
}

export interface StatBlock extends Pick<Found, 'line' | 'next' | 'isFence'> {
  /**
   * Its rows, and then the paragraphs of its entry, which are looked for when this is first read.
   * A paragraph's label is after `¶` if it is the creature's own, and after `¶¶` if its kin share it.
   */
  readonly stats: readonly Stat[];
  readonly name: string;
  readonly heading: string;
  /** The heading over that heading, such as `Angel`. */
  readonly family?: string;
}
