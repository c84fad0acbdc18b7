/** What the suite must be told about a system. Requests are written without a name. */
export interface Sample {
  /** The note that declares the system, if it is not built in. */
  readonly note?: string;
  /** The lines of a legal character block, less `name` and `system`. */
  readonly block: readonly string[];
  /** A check with a target that can go either way, on a few dice that do not explode. */
  readonly check: string;
  /** A roll against a target, to which ` half 2d6` can be added. */
  readonly save: string;
  /** An attack with no target, to which ` vs Dummy` can be added. */
  readonly attack: string;
  /** A request that the rules forbid, and that plays with `anyway`. */
  readonly forbidden: string;
  /** The system's own verbs, which must play in this order. */
  readonly own: readonly string[];
}
