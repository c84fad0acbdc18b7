// Hashes buy rises, and a rise gives a hash to an ability, which may rise in turn.
import { change, counted } from '../../../record/effect';
import { capitalised, plural, signed } from '../../../record/prose';
import { ownValue } from '../../contract/options';
import type { Consequence } from '../../contract/plan';
import { modifier, type Ability } from '../../d20/character/abilities';
import { spellsPerDay } from '../../d20/magic/spells-per-day';
import { hashesOf, valueOf, type Build, type Track } from './build';

/** A score as it lasts: rises and the GM's adjustments count, and spells do not. */
type Lasting = (ability: Ability) => number;

function lasting({ tally }: Build, tracks: ReadonlyMap<string, Track>): Lasting {
  return (ability) => (tracks.get(ability)?.value ?? 10) + tally.count(ability);
}

export function learningModifier(build: Build, score = lasting(build, build.tracks)): number {
  return modifier(score('int')) + build.rules.learningOf(build.body.race);
}

function rankPrice(ranks: number): number {
  return ranks === 0 || ranks >= 10 ? 20 : 10;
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
        rankPrice(value) - learningModifier(build, score),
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

/** Says so where a price does not come from the text. */
export function ownPrice(build: Build, track: Track): string | undefined {
  const { kind, value } = track;
  if (kind === 'save') return ownValue(value < 10 ? 'save hashes' : 'high save hashes');
  return kind === 'skill' && priceOf(build, track) > rankPrice(value) - learningModifier(build)
    ? ownValue('least rank price')
    : undefined;
}

export function progressOf(build: Build, track: Track): string {
  const [price, own] = [plural(priceOf(build, track), 'hash', 'hashes'), ownPrice(build, track)];
  return `${capitalised(track.title)} has ${track.hashes} of ${price}${own ? ` (${own})` : ''}.`;
}

function announced({ kind, title, value }: Track): string {
  if (kind === 'save') return `base ${title} rises to ${signed(value)}`;
  return `${title} rises to ${kind === 'bab' ? signed(value) : value}`;
}

/** The record gives what was earned apart from what was spent, so that a reader can check both. */
export function earn(build: Build, track: Track | undefined, hashes: number): Consequence {
  if (!track || hashes <= 0) return {};
  // An untried skill has no track yet, and its record must still say that it began at none.
  if (!build.tracks.has(track.name)) build.tally.started(hashesOf(track.name), 0);
  const tracks = new Map(build.tracks).set(track.name, { ...track, hashes: track.hashes + hashes });
  const score = lasting(build, tracks);
  const earned = new Map([[track.name, hashes]]);
  const isDue = (each: Track): boolean =>
    each.hashes > 0 && each.hashes >= priceOf(build, each, score);
  for (let due; (due = [...tracks.values()].find(isDue));) {
    tracks.set(due.name, {
      ...due,
      value: due.value + 1,
      hashes: due.hashes - priceOf(build, due, score),
    });
    earned.set(due.name, earned.get(due.name) ?? 0);
    const fed = tracks.get(due.feeds ?? '');
    if (!fed) continue;
    earned.set(fed.name, (earned.get(fed.name) ?? 0) + 1);
    tracks.set(fed.name, { ...fed, hashes: fed.hashes + 1 });
  }

  const pairs = [...earned].map(
    ([name, gain]) => [build.tracks.get(name) ?? track, tracks.get(name) ?? track, gain] as const,
  );
  const risen = pairs.filter(([was, now]) => now.value > was.value);
  return {
    text: risen.map(([, now]) => announced(now)).join('; ') || undefined,
    effects: pairs.flatMap(([was, now, gain]) => [
      ...counted(hashesOf(now.name), gain),
      ...counted(hashesOf(now.name), now.hashes - was.hashes - gain),
      ...(now.value > was.value ? [change(valueOf(now), was.value, now.value)] : []),
    ]),
  };
}

/** How many multiples of `each` a running count passes when `amount` is added to it. */
export function marksPassed(build: Build, counter: string, amount: number, each: number): number {
  const before = build.tallied(counter);
  return Math.floor((before + amount) / each) - Math.floor(before / each);
}

/** Adds to a running count that gives an ability one hash for every `each`. */
export function earnByCount(
  build: Build,
  counter: string,
  amount: number,
  each: number,
  ability: Ability,
): Consequence {
  const hashes = marksPassed(build, counter, amount, each);
  const { text, effects = [] } = earn(build, build.tracks.get(ability), hashes);
  return { text, effects: [...counted(counter, amount), ...effects] };
}
