// A point-buy character: the block, with everything bought since.
import { squash, type Field } from '../../contract/fields';
import type { ActorContext } from '../../contract/system';
import {
  ABILITIES,
  eachAbility,
  modifier,
  readSaves,
  readScores,
  SAVES,
  type Ability,
  type Save,
  type Scores,
} from '../../d20/character/abilities';
import { Body, gathered } from '../../d20/character/body';
import { named } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import { readFeats, type Feat } from '../../d20/character/feats';
import { HIT_DIE_SIZES, listedDice, readSkills, skillsTouched } from '../../d20/character/levels';
import { readPrices, type PointbuyRules } from './house';

export const LOCKED = 'locked';
export const SPELL_LEVEL = 'spell level';

/** What is bought by name: the word in its effects, and its key in a block. */
export const LISTS = {
  'weapon group': 'weapon groups',
  'weapon skill': 'weapon skills',
  'innate spell': 'innate spells',
} as const;
export type List = keyof typeof LISTS;

export interface Build extends ActorContext {
  readonly rules: PointbuyRules;
  readonly body: Body;
  /** Absent when the block gives none, and nothing is then too dear. */
  readonly points?: number;
  /** The scores that dice gave. Absent when all began at 10. */
  readonly rolled?: Scores;
  /** How many hit dice there are of each size. */
  readonly dice: ReadonlyMap<number, number>;
  readonly level: number;
  /** Before any passing change to Constitution. */
  readonly maxVp: number;
  readonly bab: number;
  readonly saves: Readonly<Record<Save, number>>;
  /** A skill that needs training is here once it is unlocked. */
  readonly ranks: ReadonlyMap<string, number>;
  readonly spellLevel: number;
  readonly tradition?: CharacterClass;
  readonly lists: Readonly<Record<List, readonly Feat[]>>;
  /** The price of a feat or an innate spell, where the GM has given one. */
  priceOf(name: string): number | undefined;
}

export const diceName = (sides: number): string => `d${sides} hit dice`;
export const rolledName = (ability: Ability): string => `rolled ${ability}`;
export const priceName = (name: string): string => `${name} price`;
export const UNPRICED = 'usual';
export const UNROLLED = 'none';

/** For a block with no `vp`: the first die whole, and each other at its average, rounded up. */
function usualVp(dice: readonly number[], con: number): number {
  return dice.reduce(
    (sum, sides, at) => sum + Math.max(1, (at === 0 ? sides : sides / 2 + 1) + modifier(con)),
    0,
  );
}

function readRolled({ block, tally }: ActorContext): Scores | undefined {
  const field = block.get('rolled');
  const written = readScores(field.holding(new Map([['abilities', field.written ?? '']])));
  const scores = eachAbility((ability) =>
    Number(tally.changed(rolledName(ability), field.present ? written[ability] : UNROLLED)),
  );
  return ABILITIES.every((ability) => Number.isFinite(scores[ability])) ? scores : undefined;
}

function readTradition(field: Field, { catalogue }: PointbuyRules): CharacterClass | undefined {
  const casters = catalogue.classes.filter(({ casting }) => casting);
  return named(casters, field.choice(casters.map(({ name }) => name)) ?? 'wizard');
}

export function readBuild(context: ActorContext, rules: PointbuyRules): Build {
  const { block, tally } = context;
  const { skills } = rules.catalogue;
  const now = (name: string, written: number | undefined): number =>
    Number(tally.changed(name, written ?? 0));
  const listed = listedDice(block.get('hit dice')).map(({ sides }) => sides);
  const dice = new Map(
    HIT_DIE_SIZES.map((sides) => [
      sides,
      now(diceName(sides), listed.filter((each) => each === sides).length),
    ]),
  );
  const written = readSkills(block.get('skills'), skills, (field) => field.number(0));
  const ranks = skillsTouched(written.keys(), context, skills).map(
    (name) =>
      [
        name,
        Number(
          tally.changed(name, written.get(name) ?? (skills.find(name)?.trainedOnly ? LOCKED : 0)),
        ),
      ] as const,
  );
  const saves = readSaves(block);
  const points = block.get('points').number(0);
  const spellLevel = block.get(SPELL_LEVEL).number(0);
  if ((spellLevel ?? 0) > 9) block.get(SPELL_LEVEL).error('Spell levels run from 0 to 9.');
  const prices = readPrices(block.get('prices').entries());
  const list = (kind: List): Feat[] => gathered(readFeats(block.get(LISTS[kind]), []), tally, kind);
  return {
    ...context,
    rules,
    body: new Body(context, rules.catalogue),
    points: points === undefined ? undefined : points + tally.count('points'),
    rolled: readRolled(context),
    dice,
    level: [...dice.values()].reduce((sum, each) => sum + each),
    maxVp: now('max vp', block.get('vp').number(0) ?? usualVp(listed, readScores(block).con)),
    bab: now('bab', block.get('bab').number(0)),
    saves: Object.fromEntries(
      SAVES.map((save) => [save, now(`base ${save}`, saves[save])]),
    ) as Build['saves'],
    ranks: new Map(ranks.filter(([, each]) => Number.isFinite(each))),
    spellLevel: now(SPELL_LEVEL, spellLevel),
    tradition: readTradition(block.get('tradition'), rules),
    lists: {
      'weapon group': list('weapon group'),
      'weapon skill': list('weapon skill'),
      'innate spell': list('innate spell'),
    },
    priceOf(name) {
      const price = Number(tally.changed(priceName(name), UNPRICED));
      return Number.isFinite(price)
        ? price
        : (prices.get(squash(name)) ?? rules.prices.get(squash(name)));
    },
  };
}
