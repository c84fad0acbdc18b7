import type { Field } from '../../contract/fields';
import type { ActorContext } from '../../contract/system';
import type { Changes } from '../../contract/tally';
import { deriveBody, type Body } from '../../d20/character/body';
import { compileBody, type BodyBuild } from '../../d20/character/body-build';
import { named } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import type { Feat } from '../../d20/character/feats';
import {
  levelsAtStart,
  levelsNow,
  levelValues,
  listedDice,
  readSkills,
  totalOf,
  writtenLevels,
  type Levels,
} from '../../d20/character/levels';
import { totalPrice } from './class-prices';
import { SKILLED_COMBATANT, type TierRules } from './house';

/** What a Tier block says. */
export interface TierBlock {
  readonly rules: TierRules;
  readonly body: BodyBuild;
  readonly tier: number;
  readonly levels: Levels;
  readonly favoured?: CharacterClass;
  readonly ranks: ReadonlyMap<string, number>;
  readonly xp?: number;
  /** Absent when the block lists none. */
  readonly hitDice?: readonly number[];
  readonly load: Load;
  readonly speed?: number;
}

/** A Tier character: the block, with the XP and the classes that play has added. */
export interface Derived {
  readonly name: string;
  readonly written: TierBlock;
  readonly rules: TierRules;
  readonly body: Body;
  readonly tier: number;
  readonly levels: Levels;
  readonly favoured?: CharacterClass;
  readonly ranks: ReadonlyMap<string, number>;
  /** All that was ever earned. Spending never lowers it. */
  readonly xp: number;
  /** A block with no `xp` is taken to have just what its classes cost, and to owe nothing else. */
  readonly tracksXp: boolean;
  readonly isYoung: boolean;
}

/** The same at one moment. */
export interface Build extends Derived, ActorContext {}

export const LOADS = ['light', 'medium', 'heavy', 'overloaded'] as const;
export type Load = (typeof LOADS)[number];

export const ADULT_XP = 1_000;
export const HIGHEST_TIER = 100;

export function abilityBonusAt(tier: number): number {
  return Math.floor(tier / 4);
}

export function compileBlock(name: string, block: Field, rules: TierRules): TierBlock {
  const { catalogue } = rules;
  const tier = block.get('tier').number(1) ?? 1;
  if (tier > HIGHEST_TIER) block.get('tier').error(`A tier may be ${HIGHEST_TIER} at most.`);
  const levels = writtenLevels(block.get('classes', 'class'), catalogue, block.get('level'));
  const level = block.get('level');
  if ((level.number() ?? totalOf(levels)) !== totalOf(levels))
    level.warn(`The classes come to level ${totalOf(levels)}, and they are what counts.`);
  const favourite = block.get('favored class', 'favoured class');
  const favoured = named(catalogue.classes, favourite.text() ?? '');
  if (favourite.present && !favoured)
    favourite.unknown(
      favourite.text() ?? '',
      'a class',
      catalogue.classes.map(({ name }) => name),
    );
  const dice = block.get('hit dice');
  return {
    rules,
    tier,
    levels,
    favoured,
    body: compileBody(name, block, catalogue),
    ranks: readSkills(block.get('skills'), catalogue.skills, (field) => field.number(0)),
    xp: block.get('xp').number(0),
    hitDice: dice.present ? listedDice(dice).map(({ sides }) => sides) : undefined,
    load: block.get('load').choice(LOADS) ?? 'light',
    speed: block.get('speed').number(0),
  };
}

export function derive(written: TierBlock, changes: Changes): Derived {
  const { rules, favoured, ranks } = written;
  const tier = Math.min(
    HIGHEST_TIER,
    Math.max(1, Number(changes.changed('tier', written.tier)) + changes.count('tier')),
  );
  const usual = totalPrice([...levelsAtStart(written.levels, changes).values()]);
  const reckoning = { isUsual: written.xp === undefined };
  const xp = Number(changes.changed('xp', written.xp ?? usual, reckoning)) + changes.count('xp');
  const levels = levelsNow(written.levels, changes, rules.catalogue);
  const combatant = written.body.feats
    .concat(written.body.features)
    .filter(({ name }) => name === SKILLED_COMBATANT);
  const body = deriveBody(written.body, changes, {
    classes: [...levels.keys()].map(({ name }) => name),
    values: {
      ...levelValues(levels),
      tier,
      level: tier,
      bab: combatBonusAt(tier, combatant.length),
    },
    innate: ['tier', ...(rules.options['multiply criticals'] ? [] : ['injuring criticals'])],
  });
  const tracksXp = written.xp !== undefined;
  return {
    name: body.name,
    written,
    rules,
    body,
    tier,
    levels,
    favoured,
    ranks,
    xp,
    tracksXp,
    isYoung: tracksXp && xp < ADULT_XP,
  };
}

export function taken({ body }: Derived, feat: string): Feat[] {
  return [...body.feats, ...body.features].filter(({ name }) => name === feat);
}

export function combatBonusAt(tier: number, feats: number): number {
  return Math.floor((tier * Math.min(4, 2 + feats)) / 4);
}
