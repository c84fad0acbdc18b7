// Plays a line again with the dice of its record.
import { givenSource, WrongFace, type FaceSource } from '../dice/source';
import type { Step, Sum, Term } from '../record/record';
import { addUp, facesIn } from '../record/working';
import { isRolled, type Addend } from '../rules/contract/addend';
import type { Plan } from '../rules/contract/plan';
import { settled, type RolledLine } from './roll-line';
import { rollSum } from './working';

/** The label of a term that comes from the total of the line above, and so follows it. */
const CARRIED = 'margin';

const hasDice = (term: Term): boolean => facesIn([term]).length > 0;

function poolsOf({ terms }: Sum): number[][] {
  return terms.filter(hasDice).map((term) => facesIn([term]).map(({ face }) => face));
}

/** Nothing unless these addends take just the dice of the old sum. */
function withSameDice(addends: readonly Addend[], old: Sum): Sum | undefined {
  const shape = (sum: Sum): string => poolsOf(sum).join(';');
  const sum = rollSum(
    addends,
    givenSource(poolsOf(old).flat(), (lowest) => lowest),
  );
  return shape(sum) === shape(old) ? sum : undefined;
}

/** Each pool takes what it can use of the old one in its place, and rolls the rest. */
function withOtherDice(addends: readonly Addend[], old: Sum, source: FaceSource): Sum {
  const fallen = poolsOf(old);
  const faces = poolsOf(rollSum(addends, (lowest) => lowest)).flatMap((pool, at) =>
    pool.map((_, die) => fallen[at]?.[die] ?? NaN),
  );
  return rollSum(addends, (lowest, highest) => {
    const face = faces.shift() ?? NaN;
    return face >= lowest && face <= highest ? face : source(lowest, highest);
  });
}

function sumAgain(
  addends: readonly Addend[] | undefined,
  old: Sum | undefined,
  source: FaceSource,
  afresh: boolean,
): Sum | undefined {
  if (!addends?.length) return undefined;
  if (!old) return rollSum(addends, source);
  // A total that was called out, or that came from too many dice to list, is all that is known.
  if (old.terms.length === 0 && (isRolled(addends) || !afresh)) return old;
  if (
    old.terms.some(
      ({ operand }) =>
        operand.kind === 'group' && /^from \d+ dice$/.test(operand.terms[0]?.label ?? ''),
    )
  )
    return { ...old, total: addUp(old.terms) };

  let same: Sum | undefined;
  try {
    same = withSameDice(addends, old);
  } catch (error) {
    // A face that was mistyped is for the GM to mend, but another weapon has other dice.
    if (!afresh || !(error instanceof WrongFace)) throw error;
  }
  if (!same) return withOtherDice(addends, old, source);
  if (afresh || same.terms.some(({ label }) => label === CARRIED)) return same;
  const dice = same.terms.filter(hasDice);
  const terms = old.terms.map((term) => (hasDice(term) ? (dice.shift() ?? term) : term));
  return { terms, total: addUp(terms) };
}

/** The record's bonuses stand too, unless they are to be taken `afresh` from the plan. Throws `WrongFace`. */
export function rollAsFallen(
  plan: Plan,
  old: Step | undefined,
  source: FaceSource,
  afresh: boolean,
): RolledLine {
  return settled(
    plan,
    sumAgain(plan.sum, old?.sum, source, afresh),
    sumAgain(plan.against, old?.against, source, afresh),
  );
}
