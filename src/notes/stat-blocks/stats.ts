// A stat block as names, labels and values, whatever its layout.

/** A label, which is empty for a line such as `Large Giant`, and its value with its Markdown. */
export type Stat = readonly [label: string, value: string];

/** Before the label of a paragraph that is the creature's own, and of one that its kin share. */
export const [OWN, SHARED] = ['¶', '¶¶'];

export interface Label {
  /** What all its spellings have in common. */
  readonly row: string;
  /**
   * A `vital` row is hit points or AC, and a `head` row stands over the figures, as Senses does. A
   * `section` divides the block. A `variant` gives figures that are not the usual ones.
   */
  readonly role: 'vital' | 'head' | 'figure' | 'note' | 'section' | 'variant';
}

/** The system that plays a stat block, or the end of a sentence that says why none does. */
export interface Game {
  readonly system?: string;
  readonly unplayed?: string;
}

/** How the rules tell stat blocks from other tables, lists and paragraphs. */
export interface StatWords {
  /** Finds each label in running text. */
  readonly labels: RegExp;
  /** Finds each phrase that says what kind of creature this is. */
  readonly kinds: RegExp;
  labelOf(text: string): Label | undefined;
  /** Whether a value begins as the figures of this row do. */
  isFigure(row: string, value: string): boolean;
  /** Whether words with no bold or colon are a label. They may open a line, or `within` a row. */
  isBareLabel(text: string, value: string, within: string, opensLine: boolean): boolean;
  /** Whether a line says what kind of creature this is, and so is not its name. */
  isKind(text: string): boolean;
  /** Nothing, if the rows are no creature's. */
  gameOf(stats: readonly Stat[]): Game | undefined;
}

export interface Found {
  /** What its column, its row or its first line calls it. */
  readonly title?: string;
  /** Whether the title only picks one of what the heading names, as `Adult` does of a dragon. */
  readonly isStage?: boolean;
  /** Whether it is a fence or front matter, which is often a poorer copy of a printed one. */
  readonly isFence?: boolean;
  /** Its first line, and the line after its last. */
  readonly line: number;
  readonly next: number;
  readonly stats: readonly Stat[];
}

/** From a line, up to the line after. */
export type Stretch = Pick<Found, 'line' | 'next'>;

export interface StatBlock extends Pick<Found, 'line' | 'next' | 'isFence'> {
  /**
   * Its rows, and then the paragraphs of its entry, which are looked for when this is first read.
   * A paragraph's label is after `¶` if it is the creature's own, and after `¶¶` if its kin share it.
   */
  readonly stats: readonly Stat[];
  /** Whether `stats` has been asked for. */
  readonly isRead: boolean;
  readonly game: Game;
  readonly name: string;
  readonly heading: string;
  /** The heading or title that names it, with any list number or rating. */
  readonly written: string;
  /** The heading over that heading, such as `Angel`. */
  readonly family?: string;
}
