import { extended } from './extended';
import type { Duration } from './duration';

export type Value = number | string;

interface Owned {
  /** Absent when the effect belongs to the line's actor. */
  readonly owner?: string;
  readonly name: string;
  /** In brackets, after the rest. It changes no sum. */
  readonly detail?: string;
}

/** `hp -7` */
export interface Count extends Owned {
  readonly kind: 'count';
  readonly by: number;
  /** Harm past the counter's end. It counts in the odds, and no record states it. */
  readonly beyond?: number;
}

/** `rogue 2 -> 3`. It applies only while the value is `from`. */
export interface Change extends Owned {
  readonly kind: 'change';
  readonly from: Value;
  readonly to: Value;
}

/** `+Jump spell [caster level 5] for 5 minutes` */
export interface Begin extends Owned {
  readonly kind: 'begin';
  readonly duration?: Duration;
  /** Whose turn it began on. It lasts into its last round, until that turn comes round. */
  readonly turn?: string;
}

/** `-raging` */
export interface End extends Owned {
  readonly kind: 'end';
}

export type Effect = Count | Change | Begin | End;

/** The owner of what belongs to nobody in particular: the clock, the battle. */
export const TABLE = 'table';

export function count(name: string, by: number): Count {
  return { kind: 'count', name, by };
}

export function change(name: string, from: Value, to: Value): Change {
  return { kind: 'change', name, from, to };
}

export function begin(name: string, more: Pick<Begin, 'detail' | 'duration' | 'turn'> = {}): Begin {
  return { kind: 'begin', name, ...more };
}

export function end(name: string): End {
  return { kind: 'end', name };
}

export function ownedBy(owner: string, effects: readonly Effect[]): Effect[] {
  return effects.map((effect) => extended(effect, { owner: effect.owner ?? owner }));
}

/** A count, unless it would change nothing. */
export function counted(name: string, by: number): Count[] {
  return by === 0 ? [] : [count(name, by)];
}

/** The effects that make `was` into `now`, for a result that is settled afresh. */
export function difference(was: readonly Effect[], now: readonly Effect[]): Effect[] {
  const counts = new Map<string, Count>();
  for (const [effects, sign] of [
    [now, 1],
    [was, -1],
  ] as const) {
    for (const effect of effects) {
      if (effect.kind !== 'count') continue;
      const key = JSON.stringify([effect.owner, effect.name]);
      const { owner, name, by } = effect;
      const known = counts.get(key);
      const detail = sign > 0 ? effect.detail : known?.detail;
      const sum = { ...count(name, (known?.by ?? 0) + sign * by), ...(detail && { detail }) };
      counts.set(key, owner === undefined ? sum : { ...sum, owner });
    }
  }
  const old = new Set(was.map((effect) => JSON.stringify(effect)));
  const others = now.filter(
    (effect) => effect.kind !== 'count' && !old.has(JSON.stringify(effect)),
  );
  const isSame = (a: Effect, b: Effect): boolean => a.owner === b.owner && a.name === b.name;
  const undone = was
    .filter((effect) => effect.kind === 'begin' && !now.some((other) => isSame(effect, other)))
    .map(({ owner, name }): End => ({ kind: 'end', owner, name }));
  return [...[...counts.values()].filter(({ by }) => by !== 0), ...undone, ...others];
}
