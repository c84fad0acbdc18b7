// A random table, as it is read from a note.
import type { Sum } from '../../dice/expression';
import type { Cell } from '../grid';
import type { Span } from '../span';
import type { Range } from './keys';

export interface Row {
  /** Absent where a row's place is its number. */
  readonly key?: Cell;
  readonly ranges: readonly Range[];
  readonly cells: readonly Cell[];
  /** The rows under it that count from the start again, which are a table of their own. */
  readonly then?: RandomTable;
}

export interface RandomTable {
  /** The first is the one that a record uses. */
  readonly names: readonly string[];
  readonly id?: string;
  /** Its first line, and the line after its last. */
  readonly line: number;
  readonly next: number;
  readonly die: Sum;
  /** What the header adds to the die that only the GM knows, such as `+ level`. */
  readonly modifier?: string;
  /** The header that names the die. */
  readonly header?: Span;
  readonly columns: readonly string[];
  readonly rows: readonly Row[];
  /** Whether it shows that it is meant to be rolled. Any numbered list can be, when asked for. */
  readonly isDeclared: boolean;
}

/** A row with the rows under it, and their `die` if a header names one. */
export type Nesting = Omit<Row, 'then'> & {
  readonly under?: readonly Nesting[];
  readonly die?: Sum;
};

/** A table as its grid alone shows it. */
export type Unnamed = Omit<RandomTable, 'names' | 'id' | 'line' | 'next' | 'rows'> & {
  /** What tells it from the others in its grid. */
  readonly part: string;
  readonly rows: readonly Nesting[];
};

export const keysOf = (rows: readonly Pick<Row, 'ranges'>[]): Range[] =>
  rows.flatMap(({ ranges }) => ranges);
