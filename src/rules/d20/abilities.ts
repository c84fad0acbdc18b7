import type { Field } from '../fields';

export const ABILITY_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
} as const;

export type Ability = keyof typeof ABILITY_NAMES;
export type Scores = Readonly<Record<Ability, number>>;
export const ABILITIES = Object.keys(ABILITY_NAMES) as Ability[];

export function modifier(score: number): number {
  return Math.floor(score / 2) - 5;
}

export function eachAbility(score: (ability: Ability) => number): Scores {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, score(ability)])) as Scores;
}

/** A score that is not listed is 10. */
export function readScores(block: Field): Scores {
  const listed = block.get('abilities');
  for (const other of listed.others(Object.entries(ABILITY_NAMES).flat())) {
    other.error(`"${other.key}" is not an ability: ${ABILITIES.join(', ')}.`, { on: 'key' });
  }
  return eachAbility((ability) => listed.get(ability, ABILITY_NAMES[ability]).number(0) ?? 10);
}
