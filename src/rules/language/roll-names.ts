// The names by which a rule picks out rolls: `advantage on: saves`, `when roll is damage`.
import { findName, squash } from '../contract/fields';

import { oneOfWords, type Vocabulary } from './vocabulary';

/** An attack that someone else makes on the rule's bearer. */
export const INCOMING = 'incoming attack';
/** Every roll that succeeds or fails, and initiative. */
export const ALL_ROLLS = 'all rolls';

const OTHER_NAMES: Readonly<Record<string, string>> = {
  attacks: 'attack',
  check: 'checks',
  save: 'saves',
  'incoming attacks': INCOMING,
};

export function rollNames({ numbers, skills }: Vocabulary): string[] {
  const counted = ['checks', 'skills', 'saves', 'fort', 'ref', 'will', 'initiative'];
  return [
    ...new Set([
      ...['attack', INCOMING, 'damage', ALL_ROLLS],
      ...counted.filter((name) => name in numbers),
      ...skills,
    ]),
  ];
}

/** Throws a `Mistake`. */
export function rollNamed(typed: string, vocabulary: Vocabulary): string {
  const { checks = {} } = vocabulary;
  return (
    checks[findName(typed, Object.keys(checks)) ?? ''] ??
    (vocabulary.isSkill(typed) ? typed : undefined) ??
    OTHER_NAMES[findName(typed, Object.keys(OTHER_NAMES)) ?? ''] ??
    oneOfWords(typed, rollNames(vocabulary), 'a roll')
  );
}

const BY_KIND: Readonly<Record<string, readonly string[]>> = {
  attack: ['attack', ALL_ROLLS],
  confirm: ['attack', ALL_ROLLS],
  damage: ['damage'],
  skill: ['checks', 'skills', ALL_ROLLS],
  ability: ['checks', ALL_ROLLS],
  save: ['saves', ALL_ROLLS],
  initiative: [ALL_ROLLS],
  defence: [ALL_ROLLS],
  move: [ALL_ROLLS],
  aid: [ALL_ROLLS],
  'caster level': [ALL_ROLLS],
};

/** Squashed, as an `Occasion` lists them. */
export function rollNamesOf({
  kind,
  name = '',
  rolls,
}: {
  kind: string;
  name?: string;
  rolls?: readonly string[];
}): string[] {
  return (rolls ?? [...(BY_KIND[kind] ?? []), name]).map(squash);
}

/** What a band of outcome makes so: its name, and `critical` for one that is called so and does not fail. */
export function factsOfBand(name: string | undefined, passes: boolean | undefined): string[] {
  if (name === undefined) return [];
  return [squash(name), ...(passes !== false && /^crit/i.test(name) ? ['critical'] : [])];
}
