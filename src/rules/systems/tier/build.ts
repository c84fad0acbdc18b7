import type { ActorContext } from '../../contract/system';
import { ABILITIES } from '../../d20/character/abilities';
import { Body } from '../../d20/character/body';
import { named } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import type { Feat } from '../../d20/character/feats';
import {
  levelsNow,
  readSkills,
  totalOf,
  writtenLevels,
  type Levels,
} from '../../d20/character/levels';
import { totalPrice } from './class-prices';
import type { TierRules } from './house';

/** A Tier character: the block, with the XP and the classes that play has added. */
export interface Build extends ActorContext {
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

export const ADULT_XP = 1_000;
export const HIGHEST_TIER = 100;

export function abilityBonusAt(tier: number): number {
  return Math.floor(tier / 4);
}

export function readBuild(context: ActorContext, rules: TierRules): Build {
  const { block, tally } = context;
  const { catalogue } = rules;
  const stated = block.get('tier').number(1) ?? 1;
  if (stated > HIGHEST_TIER) block.get('tier').error(`A tier may be ${HIGHEST_TIER} at most.`);
  const tier = Math.min(
    HIGHEST_TIER,
    Math.max(1, Number(tally.changed('tier', stated)) + tally.count('tier')),
  );
  const bonuses = Object.fromEntries(ABILITIES.map((ability) => [ability, abilityBonusAt(tier)]));
  const written = writtenLevels(block.get('classes', 'class'), catalogue, block.get('level'));
  const level = block.get('level');
  if ((level.number() ?? totalOf(written)) !== totalOf(written))
    level.warn(`The classes come to level ${totalOf(written)}, and they are what counts.`);
  const earned = block.get('xp').number(0);
  const xp = (earned ?? totalPrice([...written.values()])) + tally.count('xp');

  const favourite = block.get('favored class', 'favoured class');
  const favoured = named(catalogue.classes, favourite.text() ?? '');
  if (favourite.present && !favoured)
    favourite.unknown(
      favourite.text() ?? '',
      'a class',
      catalogue.classes.map(({ name }) => name),
    );
  return {
    ...context,
    rules,
    body: new Body(context, catalogue, [{ name: 'tier', bonuses }]),
    tier,
    levels: levelsNow(written, context, catalogue),
    favoured,
    ranks: readSkills(block.get('skills'), catalogue.skills, (field) => field.number(0)),
    xp,
    tracksXp: earned !== undefined,
    isYoung: earned !== undefined && xp < ADULT_XP,
  };
}

export function taken({ body }: Build, feat: string): Feat[] {
  return [...body.feats, ...body.features].filter(({ name }) => name === feat);
}
