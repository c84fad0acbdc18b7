// Hashes buy rises, and a rise gives a hash to an ability, which may rise in turn.
import { change, counted } from '../../record/effect';
import { modifier, type Ability } from '../d20/abilities';
import { spellsPerDay } from '../d20/spells-per-day';
import type { Consequence } from '../plan';
import { hashesOf, valueOf, type Build, type Track } from './build';

/** A score as it lasts: rises and the GM's adjustments count, and spells do not. */
type Lasting = (ability: Ability) => number;

function lasting({ tally }: Build, tracks: ReadonlyMap<string, Track>): Lasting {
  return (ability) => (tracks.get(ability)?.value ?? 10) + tally.count(ability);
}

export function learningModifier(build: Build, score = lasting(build, build.tracks)): number {
  return modifier(score('int')) + build.rules.learningOf(build.body.race);
}

/** The hashes that the next rise takes. */
export function priceOf(
  build: Build,
  { kind, value, casting }: Track,
  score = lasting(build, build.tracks),
): number {
  const { options } = build.rules;
  switch (kind) {
    case 'skill':
      return Math.max(
        options['least rank price'],
        (value === 0 || value >= 10 ? 20 : 10) - learningModifier(build, score),
      );
    case 'ability':
      return value < 20 ? 10 : 20;
    case 'bab':
      return value < 10 ? 10 : 20;
    case 'save':
      return value < 10 ? options['save hashes'] : options['high save hashes'];
    case 'caster': {
      const levels = casting
        ? spellsPerDay(casting.table, value, score(casting.ability)).keys()
        : [];
      return 5 * (1 + Math.max(0, ...levels));
    }
  }
}

export function earn(build: Build, track: Track | undefined, hashes: number): Consequence {
  if (!track || hashes <= 0) return {};
  const tracks = new Map(build.tracks).set(track.name, { ...track, hashes: track.hashes + hashes });
  const score = lasting(build, tracks);
  const order = new Set([track.name]);
  const isDue = (each: Track): boolean =>
    each.hashes > 0 && each.hashes >= priceOf(build, each, score);
  for (let due; (due = [...tracks.values()].find(isDue));) {
    tracks.set(due.name, {
      ...due,
      value: due.value + 1,
      hashes: due.hashes - priceOf(build, due, score),
    });
    order.add(due.name);
    const fed = tracks.get(due.feeds ?? '');
    if (fed) order.add(fed.name);
    if (fed) tracks.set(fed.name, { ...fed, hashes: fed.hashes + 1 });
  }

  const pairs = [...order].map(
    (name) => [build.tracks.get(name) ?? track, tracks.get(name) ?? track] as const,
  );
  const risen = pairs.filter(([was, now]) => now.value > was.value);
  return {
    text: risen.map(([, { title, value }]) => `${title} rises to ${value}`).join('; ') || undefined,
    effects: pairs.flatMap(([was, now]) => [
      ...counted(hashesOf(now.name), now.hashes - was.hashes),
      ...(now.value > was.value ? [change(valueOf(now), was.value, now.value)] : []),
    ]),
  };
}

/** Adds to a count that gives an ability one hash for every `each`, and keeps the remainder. */
export function earnByCount(
  build: Build,
  counter: string,
  amount: number,
  each: number,
  ability: Ability,
): Consequence {
  const hashes = Math.max(0, Math.floor((build.tallied(counter) + amount) / each));
  const { text, effects = [] } = earn(build, build.tracks.get(ability), hashes);
  return { text, effects: [...counted(counter, amount - hashes * each), ...effects] };
}
