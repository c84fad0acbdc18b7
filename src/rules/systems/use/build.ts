import { bonusOf } from '../../contract/addend';
import { findName, type Field } from '../../contract/fields';
import type { ActorContext } from '../../contract/system';
import type { Changes } from '../../contract/tally';
import { joinedIn } from '../../contract/wording';
import { modifier } from '../../d20/character/abilities';
import { deriveBody, type Body } from '../../d20/character/body';
import { compileBody, type BodyBuild } from '../../d20/character/body-build';
import { named } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import { hardiness } from '../../d20/character/hardiness';
import {
  levelsAtStart,
  levelsNow,
  levelValues,
  totalOf,
  writtenLevels,
  type Levels,
} from '../../d20/character/levels';
import type { UseRules } from './house';
import { LevelBook } from './level-book';
import type { Rank } from './ranks';
import { baseAttack, withLevel } from './tracks';
import { readRanks, Training } from './training';

/** What a USE block says. */
export interface UseBlock {
  readonly rules: UseRules;
  readonly body: BodyBuild;
  readonly levels: Levels;
  readonly ranks: ReadonlyMap<string, Rank>;
  readonly hp?: number;
  readonly advancement: number;
  readonly languages: readonly string[];
}

/** A USE character: the block, with every level and early gain that play has added. */
export interface Derived {
  readonly name: string;
  readonly written: UseBlock;
  readonly rules: UseRules;
  readonly body: Body;
  readonly levels: Levels;
  readonly level: number;
  /** The levels that count for attacks and saves, which an ELO may put one ahead. */
  readonly tracks: Levels;
  /** The levels that count for spells a day, which an ELO may also put one ahead. */
  readonly casting: Levels;
  readonly training: Training;
  /** Before the counts on `max hp`, and any passing change to Constitution. */
  readonly maxHp: number;
  /** What has been taken early of the next level, and its class once that is fixed. */
  readonly next: LevelBook;
  readonly nextClass?: CharacterClass;
}

/** The same at one moment. */
export interface Build extends Derived, ActorContext {
  readonly advancement: number;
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

export function compileBlock(name: string, block: Field, rules: UseRules): UseBlock {
  const { catalogue } = rules;
  const body = compileBody(name, block, catalogue);
  const list = block.get('classes', 'class');
  const levels = writtenLevels(list, catalogue, block.get('level'));
  if (!list.present || (levels.size > 0 && totalOf(levels) === 0))
    list.error(`${name} needs a level, as in "classes: { fighter: 1 }".`);
  block.get('level').number();
  return {
    rules,
    body,
    levels,
    ranks: readRanks(block, catalogue),
    hp: block.get('hp').unhurt().number(1),
    advancement: block.get('advancement').number(0) ?? 0,
    languages: block.get('languages').texts().flatMap(joinedIn),
  };
}

function maxHpOf(written: UseBlock, changes: Changes, body: Body, level: number): number {
  const { hp, levels } = written;
  const { con } = written.body.scores;
  const usual = usualHp(levelsAtStart(levels, changes), changes.started('con', con));
  const held = Array.from(
    { length: level },
    (_, at) => new LevelBook(changes, at + 2).records,
  ).flat();
  return Number(
    changes.changed('max hp', hp ?? usual, {
      isUsual: hp === undefined,
      starts: hp === undefined ? [usualHp(levels, con)] : [usual + bonusOf(body.bonuses('max hp'))],
      gained: hardiness(changes, con, (record) => held.includes(record)),
    }),
  );
}

export function derive(written: UseBlock, changes: Changes): Derived {
  const { rules } = written;
  const levels = levelsNow(written.levels, changes, rules.catalogue);
  const level = totalOf(levels);
  const next = new LevelBook(changes, level + 1);
  const nextClass = named(rules.catalogue.classes, next.first('class') ?? '');
  const ahead = nextClass ? withLevel(levels, nextClass) : levels;
  const tracks = next.list('elo').includes('basics') ? ahead : levels;
  const body = deriveBody(written.body, changes, {
    values: { ...levelValues(levels), level, bab: baseAttack(tracks).amount },
    classes: [...tracks.keys()].map(({ name }) => name),
  });
  return {
    name: body.name,
    written,
    rules,
    body,
    levels,
    level,
    tracks,
    casting: next.list('features').some((each) => findName(each, SPELLCASTING)) ? ahead : levels,
    training: new Training(body, written.ranks, changes),
    maxHp: maxHpOf(written, changes, body, level),
    next,
    nextClass,
  };
}
