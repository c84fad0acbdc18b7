// All that some lines have done, in a form that is quick to add up and to compare.
import type { Effect } from '../../record/effect';
import { sameName } from '../../record/names';
import type { HarmCounter } from '../../rules/contract/system';
import { NONLETHAL } from '../../rules/language/damage-types';
import type { Work } from '../resumable';

/** The counters that damage moves in any system, and which way. */
export const HARM: readonly (readonly [string, 1 | -1])[] = [
  [NONLETHAL, 1],
  ['hp', -1],
  ['vp', -1],
  ['wp', -1],
];

export interface NetChange {
  /** Each with its owner. */
  readonly effects: readonly Effect[];
  /** The same for two that leave the same state. The key of a sum is the sum of the keys. */
  readonly key: number;
  /** The part of the key that is not the victim's damage. */
  readonly marks: number;
  /** The victim's damage on each counter, the nonlethal first. */
  readonly harm: readonly number[];
}

export const NO_CHANGE: NetChange = { effects: [], key: 0, marks: 0, harm: HARM.map(() => 0) };

export function damageOf({ harm }: NetChange): number {
  return harm.reduce((sum, each) => sum + each, 0);
}

export function plus(a: NetChange, b: NetChange): NetChange {
  if (b.effects.length === 0) return a;
  return {
    effects: [...a.effects, ...b.effects],
    key: a.key + b.key,
    marks: a.marks + b.marks,
    harm: a.harm.map((each, at) => each + (b.harm[at] ?? 0)),
  };
}

/** Reads effects as changes to one victim. `weight` gives a large whole number at random. */
export function changeReader(
  victim: string | undefined,
  weight: () => number,
  own?: HarmCounter,
): (effects: readonly Effect[]) => NetChange {
  const counters = own ? HARM.with(1, [own.name, own.sign]) : HARM;
  const weights = new Map<string, number>();
  return (effects) => {
    const harm = [...NO_CHANGE.harm];
    let [key, marks] = [0, 0];
    for (const effect of effects) {
      const { owner = '', name } = effect;
      const by =
        effect.kind === 'count'
          ? effect.by + Math.sign(effect.by) * (effect.beyond ?? 0)
          : undefined;
      const what = by === undefined ? JSON.stringify(effect) : `${owner}:${name}`;
      const unit = weights.get(what) ?? weight();
      weights.set(what, unit);
      key += unit * (by ?? 1);
      const at = counters.findIndex(([counter]) => counter === name);
      const lost = (by ?? 0) * (counters[at]?.[1] ?? 0);
      if (lost > 0 && sameName(owner, victim ?? '')) harm[at] = (harm[at] ?? 0) + lost;
      else marks += unit * (by ?? 1);
    }
    return { effects, key, marks, harm };
  };
}

interface Changed {
  readonly change: NetChange;
}

/**
 * Tells `visit` of the value of each state, without working out most of them. Of states that differ
 * only in damage, all have one value if the least and the most hurt on every counter do.
 */
export function* eachAlike<S extends Changed, V>(
  states: Iterable<S>,
  valueOf: (state: S) => Work<V>,
  isSame: (a: V, b: V) => boolean,
  visit: (states: readonly S[], value: V) => void,
): Work<void> {
  const known = new Map<S, V>();
  function* value(state: S): Work<V> {
    if (!known.has(state)) known.set(state, yield* valueOf(state));
    return known.get(state) as V;
  }
  const measures = [
    ({ change }: S): number => damageOf(change),
    ...HARM.map(
      (_, at) =>
        (state: S): number =>
          state.change.harm[at] ?? 0,
    ),
  ];
  function* cover(group: readonly S[]): Work<void> {
    const ranges = measures.map((measure) => {
      const least = group.reduce((a, b) => (measure(b) < measure(a) ? b : a));
      const most = group.reduce((a, b) => (measure(b) > measure(a) ? b : a));
      return { measure, least, most, width: measure(most) - measure(least) };
    });
    const { measure, least, width } = ranges.reduce((a, b) => (b.width > a.width ? b : a));
    const [first, middle] = [yield* value(least), measure(least) + width / 2];
    for (const end of ranges.flatMap((range) => [range.least, range.most])) {
      if (isSame(yield* value(end), first)) continue;
      yield* cover(group.filter((state) => measure(state) <= middle));
      return yield* cover(group.filter((state) => measure(state) > middle));
    }
    visit(group, first);
    yield;
  }
  const groups = new Map<number, S[]>();
  for (const state of states) {
    const group = groups.get(state.change.marks);
    if (group) group.push(state);
    else groups.set(state.change.marks, [state]);
  }
  for (const group of groups.values()) yield* cover(group);
}
