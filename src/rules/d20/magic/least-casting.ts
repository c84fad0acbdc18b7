// The lowest level at which anyone casts a spell, which is how an item holds it.
import type { Definition } from '../../language/rule';
import { casterLevelOf } from './casters';
import { levelOnList, usualLevel } from './spell-facts';
import { printedSlots, type SpellTable } from './spells-per-day';

/** Items are made by the first of these that can. */
const MAKERS: readonly (readonly SpellTable[])[] = [
  ['wizard', 'cleric', 'druid'],
  ['bard', 'paladin', 'ranger'],
];

function leastCasterLevel(table: SpellTable, level: number): number {
  const levels = Array.from({ length: 20 }, (_, at) => at + 1);
  const classLevel = levels.find((each) => printedSlots(table, each).has(level)) ?? 20;
  return casterLevelOf({ table, classLevel });
}

export function leastCasting(spell: Definition): { level: number; casterLevel: number } {
  const by = (table: SpellTable, level: number): { level: number; casterLevel: number } => ({
    level,
    casterLevel: leastCasterLevel(table, level),
  });
  const [least] = MAKERS.flatMap((tables) =>
    tables
      .flatMap((table) => {
        const level = levelOnList(spell, table);
        return level === undefined ? [] : by(table, level);
      })
      .sort((a, b) => a.casterLevel - b.casterLevel),
  );
  return least ?? by('wizard', usualLevel(spell) ?? 1);
}

/** With the least score that can cast a spell of this level. */
export function leastDc(level: number): number {
  return 10 + level + Math.floor(level / 2);
}
