export interface Starter {
  /** As written after `system:`. */
  readonly system: string;
  readonly title: string;
  /** One line on what it is like. */
  readonly about: string;
  /** Whether a campaign may be played in it, or it is only for monsters. */
  readonly isStock: boolean;
  /** The lines of a new character's block, after its name and its system. */
  readonly block: readonly string[];
}
