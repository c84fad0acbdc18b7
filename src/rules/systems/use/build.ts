import { findName } from '../../contract/fields';
import type { ActorContext } from '../../contract/system';
import { modifier, readScores } from '../../d20/character/abilities';
import { Body } from '../../d20/character/body';
import { named } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import { levelsNow, totalOf, writtenLevels, type Levels } from '../../d20/character/levels';
import type { UseRules } from './house';
import { LevelBook } from './level-book';
import { withLevel } from './tracks';
import { Training } from './training';

/** A USE character: the block, with every level and early gain that play has added. */
export interface Build extends ActorContext {
  readonly rules: UseRules;
  readonly body: Body;
  readonly levels: Levels;
  readonly level: number;
  /** The levels that count for attacks and saves, which an ELO may put one ahead. */
  readonly tracks: Levels;
  /** The levels that count for spells a day, which an ELO may also put one ahead. */
  readonly casting: Levels;
  readonly training: Training;
  /** Before any passing change to Constitution. */
  readonly maxHp: number;
  readonly advancement: number;
  /** What has been taken early of the next level, and its class once that is fixed. */
  readonly next: LevelBook;
  readonly nextClass?: CharacterClass;
}

/** What a GM may call the class feature that is a level's spells. */
const SPELLCASTING = ['spellcasting', 'spells', 'spells per day'];

export function averageHp({ hitDie }: CharacterClass, con: number): number {
  return Math.max(1, Math.ceil((hitDie + 1) / 2) + modifier(con));
}

/** For a block with no `hp`: the first die whole, and each other at its average, rounded up. */
function usualHp(levels: Levels, con: number): number {
  const [first] = levels.keys();
  const head = first ? Math.max(1, first.hitDie + modifier(con)) - averageHp(first, con) : 0;
  return [...levels].reduce((sum, [each, level]) => sum + level * averageHp(each, con), head);
}

export function readBuild(context: ActorContext, rules: UseRules): Build {
  const { name, block, tally } = context;
  const { catalogue } = rules;
  const body = new Body(context, catalogue);
  const list = block.get('classes', 'class');
  const written = writtenLevels(list, catalogue, block.get('level'));
  if (!list.present || (written.size > 0 && totalOf(written) === 0))
    list.error(`${name} needs a level, as in "classes: { fighter: 1 }".`);
  const levels = levelsNow(written, context, catalogue);
  const level = totalOf(levels);
  const stated = block.get('level');
  if ((stated.number() ?? level) !== level && stated.number() !== totalOf(written)) {
    stated.warn(`The classes come to level ${totalOf(written)}, and they are what counts.`);
  }
  const next = new LevelBook(tally, level + 1);
  const nextClass = named(catalogue.classes, next.first('class') ?? '');
  const ahead = nextClass ? withLevel(levels, nextClass) : levels;
  return {
    ...context,
    rules,
    body,
    levels,
    level,
    tracks: next.list('elo').includes('basics') ? ahead : levels,
    casting: next.list('features').some((each) => findName(each, SPELLCASTING)) ? ahead : levels,
    training: new Training(body, rules),
    maxHp: Number(
      tally.changed('max hp', block.get('hp').number(1) ?? usualHp(written, readScores(block).con)),
    ),
    advancement: (block.get('advancement').number(0) ?? 0) + tally.count('advancement'),
    next,
    nextClass,
  };
}
