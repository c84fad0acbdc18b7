// A rule is a `Plan`: the sum to roll, and a function from that roll to one record line. Random
// dice, typed faces, hovers and exact odds all go through the same plan.
import type { Sum as Dice } from '../../dice/expression';
import { UntracedError } from '../../dice/untraced-error';
import type { Duration } from '../../record/duration';
import type { Effect } from '../../record/effect';
import { extended } from '../../record/extended';
import type { StampedStep, Step, Sum, Verdict } from '../../record/record';
import { addUp, naturalOf } from '../../record/working';
import type { Scope } from '../language/scope';
import type { FollowUp } from './action';
import type { Addend } from './addend';

export interface Roll {
  readonly total: number;
  /** What the leading dice came to. Unknown when a player called out the total. */
  readonly natural?: number;
  /** The faces of those dice, less any that were dropped. */
  readonly faces?: readonly number[];
  /** The opponent's total in an opposed check. */
  readonly against?: number;
  /** What each addend came to. Unknown for a called total. */
  readonly parts?: readonly number[];
}

export interface Consequence {
  readonly text?: string;
  readonly effects?: readonly Effect[];
  readonly follows?: readonly FollowUp[];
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
  /** The deeds that it is, by which a condition may forbid it: `act`, `full attack`. */
  readonly deeds?: readonly string[];
  /** Every name by which rules know a declared roll. Its own plan has applied them. */
  readonly rolls?: readonly string[];
  /** The strength of the spell that it casts. */
  readonly casting?: { readonly casterLevel: number; readonly dc?: number };
  /** It is the damage of a critical hit. */
  readonly isCritical?: boolean;
  /** What a roll of damage counts as: `slashing`, `magic`. */
  readonly tags?: readonly string[];
  /** The damage that it is rolled against, where damage takes no points off. */
  readonly damage?: number;
  /** The roller's rules in this roll, where it has a weapon or a target that they may test. */
  readonly scope?: Scope;
}

/** One target's chances to be spared by a spell. */
export interface Resistance {
  readonly name: string;
  /** Why it does nothing at all to them. */
  readonly unaffected?: string;
  /** That spell resistance stops it. */
  readonly resists?: number;
  /** That they ignore its damage. */
  readonly ignores?: number;
  /** That they pass the save, if it comes to one. */
  readonly saves?: number;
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
  /** A few words beside it in a list of suggestions, such as the slots that are left. */
  readonly brief?: string;
  /** A first sentence for the hover that takes some working out, and so waits to be asked for. */
  readonly outlook?: () => string;
  /** The figures behind the outlook of a cast. */
  readonly resistances?: () => readonly Resistance[];
  /** Why it comes out as it does, such as a target's defences. Shown on its record too. */
  readonly reasons?: () => readonly string[];
  /** Figures for the hover, as plain text. */
  readonly table?: {
    readonly headings: readonly string[];
    readonly rows: readonly (readonly string[])[];
  };
  /** Why the rules do not allow it. The line still plays when it ends in `anyway`. */
  readonly forbidden?: string;
  /** It is forbidden only because it is so already, and as a step it is left out. */
  readonly isMoot?: boolean;
  /** The misspelt words for which it is forbidden. */
  readonly slip?: { readonly typed: string; readonly meant: string };
  /** How an attack is made: its weapon, and then stances such as `Power Attack 5`. */
  readonly manner?: readonly string[];
  /** The words that it takes over from the manner of its actor's last attack, as a cleave does. */
  readonly takesOver?: (manner: readonly string[]) => readonly string[];
  /** It takes the place of the result of the line above it. */
  readonly amends?: true;
  /** The session that this line opens. */
  readonly opens?: number;
  /** The game time that it takes. Several who do it together spend the time once. */
  readonly takes?: Duration;
  /** Whoever does it spends that time at rest. */
  readonly rests?: { readonly care: boolean };
  /** Dice that are rolled once when several are asked, and the request that each then gets. */
  readonly shared?: {
    readonly sum: readonly Addend[];
    readonly needsFaces?: true;
    request(roll: Roll): FollowUp;
  };
  /** The names of its bands of outcome. A text begins with one, and the odds list only these. */
  readonly bands?: readonly string[];
  /** What is lost, as someone who is given it would gain it, and what else the giver's record needs. Throws a `Refusal`. */
  asGiven?(): { readonly name: string; readonly effects?: readonly Effect[] };
  /** It is for several, who each roll on a line of their own. */
  readonly isGroup?: boolean;
  /** It takes in an area, and so all whom its line names. */
  readonly isArea?: boolean;
  /** Its rule reads each addend, so a called total will not do. */
  readonly needsFaces?: true;
  /** Its rule looks for ones or doubles among the leading dice, and so must the odds. */
  readonly readsPattern?: true;
  /** Its rule reads each type of damage apart, and so must the odds. */
  readonly splits?: true;
  /** Why it fails whatever the dice show. */
  readonly doomed?: string;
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
  /** Every line that stands under it, played or not. */
  readonly below: readonly { readonly who?: string; readonly phrase: string }[];
}

/** What a request put in the slots of a verb's pattern. */
export interface Args {
  /** Whether the request holds this slot or this word of the pattern, or ends in `anyway`. */
  has(name: string): boolean;
  /** Free text as typed; a name or a word of a vocabulary as its owner spells it. */
  text(slot: string): string | undefined;
  /** The words that filled a slot, as they stand in the request. */
  typed(slot: string): string | undefined;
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
  /** The step that its lens writes, if it has one. The lens takes its title from the plan. */
  readonly step?: string;
}

/** A request that cannot be played, with or without `anyway`. */
export class Refusal extends UntracedError {
  /** Where it asks a question, `answers` are the words that would settle it at the request's end. */
  constructor(
    message: string,
    readonly answers: readonly string[] = [],
  ) {
    super(message);
  }
}

/** What `read` gives, unless it is refused. */
export function unlessRefused<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function meets(total: number, target: number | undefined): Verdict | undefined {
  if (target === undefined) return undefined;
  return total >= target ? 'success' : 'failure';
}

export function versus(target: number | string | undefined): string {
  return target === undefined ? '' : ` vs ${target}`;
}

export function together(...all: readonly (Consequence | undefined)[]): Consequence {
  let text: string | undefined;
  const [effects, follows]: [Effect[], FollowUp[]] = [[], []];
  for (const each of all) {
    if (each?.text) text = text === undefined ? each.text : `${text}; ${each.text}`;
    if (each?.effects) effects.push(...each.effects);
    if (each?.follows) follows.push(...each.follows);
  }
  return { text, effects, follows };
}

/** The same plan, with more that comes of each outcome. */
export function also(plan: Plan, more: (outcome: Outcome, roll: Roll) => Consequence): Plan {
  return {
    ...plan,
    settle(roll, before): Outcome {
      const outcome = plan.settle(roll, before);
      return extended(outcome, together(outcome, more(outcome, roll)));
    },
  };
}

/** How many dice show a 1, and the most that show any one face. */
export function patternOf(faces: Roll['faces']): { ones?: number; matches?: number } {
  if (!faces) return {};
  const counts = new Map<number, number>();
  for (const face of faces) counts.set(face, 1 + (counts.get(face) ?? 0));
  return { ones: counts.get(1) ?? 0, matches: Math.max(0, ...counts.values()) };
}

/** A record's roll, as a rule reads it. */
export function rollOf({ sum, against }: Pick<Step, 'sum' | 'against'>): Roll {
  const terms = sum?.terms ?? [];
  const lead = terms[0]?.operand;
  return {
    total: sum?.total ?? 0,
    natural: naturalOf(terms),
    faces:
      lead?.kind === 'faces'
        ? lead.faces.flatMap(({ face, dropped }) => (dropped ? [] : face))
        : undefined,
    against: against?.total,
    parts: terms.length > 0 ? terms.map((term) => addUp([term])) : undefined,
  };
}
