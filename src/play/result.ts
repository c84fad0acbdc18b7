import { TABLE } from '../record/effect';
import type { StampedStep } from '../record/record';
import { keptRoll } from '../record/stranded';
import { rollOf, type Plan, type Result, type Roll } from '../rules/contract/plan';
import { PARTY_UNLESS_NAMED, type ScriptLine } from './script-line';

/** A played line as it stands, from the records alone. Amendments from `before` on are left out. */
export function resultOf(
  lines: readonly ScriptLine[],
  index: number,
  plan: Plan,
  before = Infinity,
): Result | undefined {
  const first = lines[index]?.record;
  if (!first) return undefined;
  const chain: StampedStep[] = [first];
  let next = index + 1;
  for (let record; next < before && (record = lines[next]?.record)?.kept; next++)
    chain.push(record);

  const later: Result['later'][number][] = [];
  const steps = [...ownSteps(lines, index, next), ...unindentedSteps(lines, index, next)];
  for (const line of steps) {
    if (line.record) later.push({ phrase: line.phrase, record: line.record });
  }

  const { kept, verdict } = chain.at(-1) ?? first;
  // Most steps never read the dice above them, and a forecast then holds one plan for every roll.
  let all: Roll[] | undefined;
  const rolls = (): Roll[] => (all ??= chain.map(rollOf));
  const standing = (): Roll => {
    const keeps = kept && keptRoll(kept);
    return rolls().find(({ total }) => total === keeps) ?? rollOf(first);
  };
  return {
    plan,
    session: first.stamp.session,
    get total(): number {
      return kept?.total ?? standing().total;
    },
    get natural(): Roll['natural'] {
      return standing().natural;
    },
    get parts(): Roll['parts'] {
      return standing().parts;
    },
    get against(): Roll['against'] {
      return first.against?.total;
    },
    get rolls(): Roll[] {
      return rolls();
    },
    verdict,
    effects: chain.flatMap(({ effects }) => effects),
    later,
    below: steps,
  };
}

/** The lines from `from` on that stand under a line, or beside it as further steps of its request. */
export function stepsUnder(
  lines: readonly ScriptLine[],
  index: number,
  from = index + 1,
): ScriptLine[] {
  const depth = lines[headingOf(lines, index)]?.depth ?? 0;
  const under: ScriptLine[] = [];
  for (let line; (line = lines[from]) && line.depth > depth; from++) under.push(line);
  return under;
}

/** The same, less the steps of any of them that is a request of its own. */
export function ownSteps(
  lines: readonly ScriptLine[],
  index: number,
  from = index + 1,
): ScriptLine[] {
  let nested = Infinity;
  return stepsUnder(lines, index, from).filter(({ who, depth }) => {
    if (depth > nested) return false;
    nested = who === undefined ? Infinity : depth;
    return true;
  });
}

/** A step that the GM did not indent still counts, up to the next name, plain dice or request to the table. */
export function unindentedSteps(
  lines: readonly ScriptLine[],
  index: number,
  from = index + 1,
): ScriptLine[] {
  const depth = lines[headingOf(lines, index)]?.depth ?? 0;
  const isOwn = ({ who, phrase, record }: ScriptLine): boolean =>
    who === undefined &&
    !/^(?:\P{L}|d[\d%f])/iu.test(phrase) &&
    !PARTY_UNLESS_NAMED.test(phrase) &&
    !record?.effects.some(({ owner }) => owner === TABLE);
  const steps: ScriptLine[] = [];
  for (
    let at = from + stepsUnder(lines, index, from).length, line;
    (line = lines[at]) && line.depth >= depth && isOwn(line);
    at++
  )
    steps.push(line);
  return steps;
}

/** The line that this one is indented under, or -1. */
export function parentOf(lines: readonly ScriptLine[], index: number): number {
  const depth = lines[index]?.depth ?? 0;
  let above = depth === 0 ? -1 : index - 1;
  while ((lines[above]?.depth ?? -1) >= depth) above--;
  return above;
}

/** The line that a step is indented under. A line that names someone heads its own steps. */
export function headingOf(lines: readonly ScriptLine[], index: number): number {
  const line = lines[index];
  if (!line || line.who !== undefined || line.depth === 0) return index;
  for (let above = index - 1; above >= 0; above--) {
    const { who, depth = 0 } = lines[above] ?? {};
    if (who !== undefined || depth === 0) return depth < line.depth ? above : index;
  }
  return index;
}

/** Who a line's effects belong to, unless they say: the nearest name at or above it. */
export function actorOf(
  lines: readonly Pick<ScriptLine, 'who'>[],
  index: number,
): string | undefined {
  while (index > 0 && lines[index]?.who === undefined) index--;
  return lines[index]?.who;
}
