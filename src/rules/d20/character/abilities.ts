import { lowered } from '../../../record/names';
import type { Field } from '../../contract/fields';
import { namedScores } from '../../contract/named-scores';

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
export const [ABILITIES, ABILITY_WORDS, ABILITY_BY_NAME] = namedScores(ABILITY_NAMES);

export const SAVE_NAMES = { fort: 'Fortitude', ref: 'Reflex', will: 'Will' } as const;
export type Save = keyof typeof SAVE_NAMES;
export const [SAVES, SAVE_WORDS, SAVE_BY_NAME] = namedScores(SAVE_NAMES);
export const SAVE_ABILITY: Readonly<Record<Save, Ability>> = {
  fort: 'con',
  ref: 'dex',
  will: 'wis',
};

export function modifier(score: number): number {
  return Math.floor(score / 2) - 5;
}

export function eachAbility(score: (ability: Ability) => number): Scores {
  return Object.fromEntries(ABILITIES.map((ability) => [ability, score(ability)])) as Scores;
}

export function abilityOf(word: string | undefined): Ability | undefined {
  return ABILITIES.find((ability) => word?.toLowerCase().startsWith(ability));
}

export function saveOf(word: string | undefined): Save | undefined {
  return SAVES.find((save) => word?.toLowerCase().startsWith(save));
}

/** The dash that a stat block prints for a score that the creature does not have. */
export function isNoScore({ written }: Field): boolean {
  return typeof written === 'string' && /^(?:[-‐-―−]+|none|Ø)$/i.test(written.trim());
}

export function scoreField(block: Field, ability: Ability): Field {
  return block.listed('abilities', [ability, ABILITY_NAMES[ability]]);
}

/** A score that is not listed, or that the creature lacks, adds nothing: it is 10. */
export function readScores(block: Field): Scores {
  block.get('abilities').only(ABILITY_WORDS, 'an ability');
  return eachAbility((ability) => {
    const field = scoreField(block, ability);
    return isNoScore(field) ? 10 : (readScore(field) ?? 10);
  });
}

/** `18`, or with its modifier, `18 (+4)` or `+4 (18)`. A modifier alone fits two scores. */
function readScore(field: Field): number | undefined {
  const text = lowered(field.text() ?? '');
  const both =
    /^(?<score>\d+) ?[(/ ] ?(?<bonus>[-+]\d+|0)\)?$/.exec(text) ??
    /^(?<bonus>[-+]\d+) ?\((?<score>\d+)\)$/.exec(text);
  if (!both) {
    if (!/^\+\d$/.test(text)) return field.number(0);
    field.error(
      `"${field.key}" takes the score, such as ${10 + 2 * Number(text)}, not its modifier.`,
    );
    return undefined;
  }
  const score = Number(both.groups?.score);
  if (modifier(score) !== Number(both.groups?.bonus))
    field.warn(
      `A score of ${score} has a modifier of ${modifier(score)}, and the score is what counts.`,
      { code: 'bad-value' },
    );
  return score;
}

export function readSaves(block: Field): Readonly<Record<Save, number | undefined>> {
  block.get('saves').only(SAVE_WORDS, 'a save');
  const read = (save: Save): number | undefined => {
    const field = block.listed('saves', [save, SAVE_NAMES[save]]);
    return isNoScore(field) ? undefined : field.about(save).number();
  };
  return { fort: read('fort'), ref: read('ref'), will: read('will') };
}

const BY_LOWER_NAME = new Map(ABILITY_WORDS.map((word) => [word.toLowerCase(), abilityOf(word)]));

/** Only by its whole name or its three letters, in lower case. */
export function abilityNamed(name: string): Ability | undefined {
  return BY_LOWER_NAME.get(name);
}
