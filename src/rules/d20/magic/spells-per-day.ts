// The 3.5 SRD's spells per day. Each word is a class level, and each digit a spell level from 0.
import { modifier } from '../character/abilities';

const DIVINE =
  '31 42 421 532 5321 5332 64321 64332 644321 644332 6544321 6544332 65544321 65544332 655544321 655544332 6555544321 6555544332 6555554433 6555554444';
const MARTIAL =
  '- - - -0 -0 -1 -1 -10 -10 -11 -110 -111 -111 -2110 -2111 -2211 -2221 -3221 -3332 -3333';

const TABLES = {
  wizard:
    '31 42 421 432 4321 4332 44321 44332 444321 444332 4444321 4444332 44444321 44444332 444444321 444444332 4444444321 4444444332 4444444433 4444444444',
  cleric: DIVINE,
  druid: DIVINE,
  sorcerer:
    '53 64 65 663 664 6653 6664 66653 66664 666653 666664 6666653 6666664 66666653 66666664 666666653 666666664 6666666653 6666666664 6666666666',
  bard: '2 30 31 320 331 332 3320 3331 3332 33320 33331 33332 333320 433331 443332 4443320 4444331 4444432 4444443 4444444',
  paladin: MARTIAL,
  ranger: MARTIAL,
  adept:
    '31 31 32 320 321 321 332 3320 3321 3321 3332 33320 33321 33321 33332 333320 333321 333321 333332 333332',
} as const;

export type SpellTable = keyof typeof TABLES;
export const SPELL_TABLES = Object.keys(TABLES) as SpellTable[];

/** The printed slots by spell level. `0` is bonus spells only; a level out of reach is absent. */
export function printedSlots(table: SpellTable, classLevel: number): Map<number, number> {
  const row = TABLES[table].split(' ')[Math.min(classLevel, 20) - 1] ?? '';
  return new Map(
    Array.from(row, (digit, level) => [level, Number(digit)] as const).filter(
      ([, slots]) => slots >= 0,
    ),
  );
}

/** The slots of each spell level that this caster can really use. A cleric's hold the domain slot. */
export function spellsPerDay(
  table: SpellTable,
  classLevel: number,
  score: number,
): Map<number, number> {
  const slots = new Map<number, number>();
  for (const [level, printed] of printedSlots(table, classLevel)) {
    const bonus =
      level > 0 && modifier(score) >= level ? Math.floor((modifier(score) - level) / 4) + 1 : 0;
    const all = printed + bonus + Number(table === 'cleric' && level > 0);
    if (all > 0 && score >= 10 + level) slots.set(level, all);
  }
  return slots;
}
