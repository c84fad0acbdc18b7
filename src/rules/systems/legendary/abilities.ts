import type { Addend } from '../../contract/addend';
import { findName, type Field } from '../../contract/fields';
import { namedScores } from '../../contract/named-scores';
import { Refusal } from '../../contract/plan';

export const ABILITY_NAMES = {
  str: 'Strength',
  dex: 'Dexterity',
  rea: 'Reason',
  pre: 'Presence',
  con: 'Constitution',
} as const;

export type Ability = keyof typeof ABILITY_NAMES;
export type Scores = Readonly<Record<Ability, number>>;
export const [ABILITIES, ABILITY_WORDS, ABILITY_BY_NAME] = namedScores(ABILITY_NAMES);

export const HIGHEST_SCORE = 10;

/** The text has no rules for a new hero. Its one example has scores that add up to this. */
export const USUAL_ABILITY_POINTS = 21;

/** What a score of 0 to 10 adds to each burst. */
const STAMINA = [0, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20];

export function staminaFrom(score: number): number {
  return STAMINA[Math.min(score, HIGHEST_SCORE)] ?? 0;
}

export function burstFrom(scores: Scores): number {
  return ABILITIES.reduce((sum, ability) => sum + staminaFrom(scores[ability]), 0);
}

export function abilityOf(word: string): Ability | undefined {
  return ABILITY_BY_NAME[word] ?? ABILITIES.find((ability) => ability === word);
}

/** "take 2 str damage" and "regain 5 stamina" must not pass for hit points. */
export function refuseOtherValues(sum: readonly Addend[], sign: '+' | '-'): void {
  for (const { amount, label = '' } of sum) {
    const ability = abilityOf(findName(label, ABILITY_WORDS) ?? '');
    const by = typeof amount === 'number' ? amount : 1;
    if (findName(label, ['stamina']))
      throw new Refusal(`Stamina is not hit points. Write "adjust stamina ${sign}${by}".`);
    if (!ability) continue;
    throw new Refusal(
      `Legendary Heroes has no ability damage. To change the score, write "adjust ${ability} ${sign}${by}".`,
    );
  }
}

export function eachAbility(score: (ability: Ability) => number): Scores {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, score(ability)])) as Scores;
}

/** No score is average in this game, so none can be left out. */
export function readScores(block: Field): Scores {
  block.get('abilities').only(ABILITY_WORDS, 'an ability of Legendary Heroes');
  return eachAbility((ability) => {
    const field = block.listed('abilities', [ability, ABILITY_NAMES[ability]]);
    const score = field.number(0);
    if (!field.present)
      field.error(`${ABILITY_NAMES[ability]} needs a score, as in "${ability}: 4".`);
    else if (score !== undefined && (score < 1 || score > HIGHEST_SCORE))
      field.warn(`Abilities run from 1 to ${HIGHEST_SCORE}, and this is ${score}.`);
    return score ?? 1;
  });
}
