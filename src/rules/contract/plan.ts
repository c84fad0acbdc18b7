// A rule is a `Plan`: the sum to roll, and a function from that roll to one record line. Random
// dice, typed faces, hovers and exact odds all go through the same plan.
import {
  constantTerm,
  sumOf,
  type Expression,
  type Sum as Dice,
  type SumTerm,
} from '../../dice/expression';
import { printDice } from '../../dice/print';
import type { Duration } from '../../record/duration';
import type { Effect } from '../../record/effect';
import { signed } from '../../record/prose';
import type { StampedStep, Sum, Verdict } from '../../record/record';
import type { Part } from './sheet';

export interface Addend {
  readonly amount: number | Expression;
  /** Written into the record, and so part of the file format. */
  readonly label?: string;
  /** For the hover and the sheet. */
  readonly reason?: string;
}

export interface Roll {
  readonly total: number;
  /** What the leading dice came to. Unknown when a player called out the total. */
  readonly natural?: number;
  /** The opponent's total in an opposed check. */
  readonly against?: number;
  /** What each addend came to. Unknown for a called total, and while odds are worked out. */
  readonly parts?: readonly number[];
}

export interface Consequence {
  readonly text?: string;
  readonly effects?: readonly Effect[];
  /** The requests to add under this line, as text. */
  readonly follows?: readonly string[];
}

export interface Outcome extends Consequence {
  readonly verdict?: Verdict;
  /** The result that stands, when this line amends the one above it. */
  readonly kept?: Sum;
  /** The same roll is made again to decide it, so the odds leave this one out. */
  readonly tied?: true;
}

/** What a roll is for, so that other rules can ask whether they apply to it. */
export interface Topic {
  readonly kind: string;
  readonly name?: string;
}

export interface Plan {
  readonly title: string;
  readonly topic?: Topic;
  /** Empty when the line has no total. */
  readonly sum: readonly Addend[];
  readonly against?: readonly Addend[];
  /** The total to reach. */
  readonly target?: number;
  /** Sentences for the hover. */
  readonly notes?: readonly string[];
  /** Figures for the hover, as plain text. */
  readonly table?: {
    readonly headings: readonly string[];
    readonly rows: readonly (readonly string[])[];
  };
  /** Why the rules do not allow it. The line still plays when it ends in `anyway`. */
  readonly forbidden?: string;
  /** It takes the place of the result of the line above it. */
  readonly amends?: true;
  /** The session that this line opens. */
  readonly opens?: number;
  /** The game time that it takes. Several who do it together spend the time once. */
  readonly takes?: Duration;
  /** Whoever does it spends that time at rest. */
  readonly rests?: { readonly care: boolean };
  /** Dice that are rolled once when several are asked, and the request that each then gets. */
  readonly shared?: { readonly sum: readonly Addend[]; request(total: number): string };
  /** Its rule reads each addend, so a called total will not do. */
  readonly needsFaces?: true;
  /** `before` is the line as it stands, when a later step settles it afresh. */
  settle(roll: Roll, before?: Result): Outcome;
  /** The verbs of the steps that may stand under this line, once it is played. */
  steps?(result: Result): readonly Verb[];
}

/** A played line as it stands, after any steps that amend it. */
export interface Result extends Roll {
  readonly plan: Plan;
  readonly session: number;
  readonly verdict?: Verdict;
  /** The first roll, and each made again since. */
  readonly rolls: readonly Roll[];
  /** The effects of the line and of its amendments. */
  readonly effects: readonly Effect[];
  /** The other steps that have been played under it. */
  readonly later: readonly { readonly phrase: string; readonly record: StampedStep }[];
  /** Someone else has a line under it, played or not. */
  readonly isPassedOn?: boolean;
}

/** What a request put in the slots of a verb's pattern. */
export interface Args {
  /** Whether the request holds this slot, or this word of the pattern. */
  has(name: string): boolean;
  /** Free text as typed; a name or a word of a vocabulary as its owner spells it. */
  text(slot: string): string | undefined;
  list(slot: string): readonly string[];
  number(slot: string): number | undefined;
  dice(slot: string): Dice | undefined;
  duration(slot: string): Duration | undefined;
  /** The request again, with these slots and words replaced. */
  rewritten(changes: Readonly<Record<string, string>>): string;
}

export interface Verb {
  /** Such as `teach <who> <skill> <hours:n> hours [<dc>]`. The slots are in play/slots.ts. */
  readonly pattern: string;
  /** The words that each of this verb's own slots takes. */
  readonly words?: Readonly<Record<string, readonly string[]>>;
  /** A special reading, which gives way to the verbs after it. It is never offered, nor blamed. */
  when?(args: Args): boolean;
  /** Throws a `Refusal` when the request has no meaning. */
  plan(args: Args): Plan;
}

export interface Reaction extends Verb {
  /** The step that its lens writes. The lens takes its title from the plan. */
  readonly step: string;
}

/** A request that cannot be played, with or without `anyway`. */
export class Refusal extends Error {}

/** What `read` gives, unless it is refused. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The sum of the fixed addends. */
export function bonusOf(addends: readonly Addend[]): number {
  return addends.reduce((sum, { amount }) => sum + (typeof amount === 'number' ? amount : 0), 0);
}

export function partsOf(addends: readonly Addend[]): Part[] {
  return addends.map(({ amount, label = '', reason = '' }) => ({
    amount: typeof amount === 'number' ? signed(amount) : printDice(amount),
    label,
    reason,
  }));
}

/** Dice that a GM typed, one addend a term. */
export function addendsOf(dice: Dice | undefined, reason?: string): Addend[] {
  return (dice?.terms ?? []).map(({ sign, value, label }): Addend => {
    if (value.kind === 'constant') return { amount: sign * value.value + 0, label, reason };
    return { amount: sign > 0 ? value : { kind: 'sum', terms: [{ sign, value }] }, label, reason };
  });
}

export function diceOf(addends: readonly Addend[]): Dice {
  return sumOf(
    addends.map(({ amount, label }): SumTerm => {
      if (typeof amount === 'number') return constantTerm(amount, label);
      const only = amount.kind === 'sum' && amount.terms.length === 1 ? amount.terms[0] : undefined;
      const term = only ?? { sign: 1, value: amount };
      return label === undefined ? term : { ...term, label };
    }),
  );
}

export function meets(total: number, target: number | undefined): Verdict | undefined {
  if (target === undefined) return undefined;
  return total >= target ? 'success' : 'failure';
}

export function versus(target: number | string | undefined): string {
  return target === undefined ? '' : ` vs ${target}`;
}

export function isRolled(addends: readonly Addend[]): boolean {
  return addends.some(({ amount }) => typeof amount !== 'number');
}

/** A term that would add nothing is left out of the record. */
export function unlessZero(amount: number, label: string, reason: string): Addend[] {
  return amount === 0 ? [] : [{ amount, label, reason }];
}

export function together(...all: readonly (Consequence | undefined)[]): Consequence {
  const text = all.flatMap((each) => each?.text ?? []).join('; ');
  return {
    text: text || undefined,
    effects: all.flatMap((each) => each?.effects ?? []),
    follows: all.flatMap((each) => each?.follows ?? []),
  };
}

/** The same plan, with more that comes of each outcome. */
export function also(plan: Plan, more: (outcome: Outcome, roll: Roll) => Consequence): Plan {
  return {
    ...plan,
    settle(roll, before): Outcome {
      const outcome = plan.settle(roll, before);
      return { ...outcome, ...together(outcome, more(outcome, roll)) };
    },
  };
}

/** The same verbs with each plan altered, and the plans of their steps too. */
export function altered(
  verbs: readonly Verb[],
  alter: (plan: Plan, args: Args, above?: Result) => Plan,
  above?: Result,
): Verb[] {
  return verbs.map((verb) => ({
    ...verb,
    plan(args): Plan {
      const plan = verb.plan(args);
      const steps = (result: Result): Verb[] => altered(plan.steps?.(result) ?? [], alter, result);
      return alter({ ...plan, steps }, args, above);
    },
  }));
}

/** `1d12+6`: the dice, then the fixed addends as one number. */
export function printAddends(addends: readonly Addend[]): string {
  const dice = addends.flatMap(({ amount }) =>
    typeof amount === 'number' ? [] : printDice(amount),
  );
  const bonus = bonusOf(addends);
  return dice.length === 0
    ? String(bonus)
    : dice.join('+').replaceAll('+-', '-') + (bonus === 0 ? '' : signed(bonus));
}
