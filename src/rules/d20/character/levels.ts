// The `classes` and `skills` of a block, in any system that has them.
import { nearest } from '../../../record/names';
import { findName, squash, type Field } from '../../contract/fields';
import type { Changes } from '../../contract/tally';
import { casterLevelOf } from '../magic/casters';
import { named, readDie, type Catalogue } from './catalogue';
import type { CharacterClass } from './classes';
import type { Skill, SkillList } from './skills';

export type Levels = ReadonlyMap<CharacterClass, number>;

const HIGHEST_LEVEL = 1_000;

/** As the SRD's stat blocks and spell lists shorten them. */
const SHORT_NAMES = new Map(
  Object.entries({
    adp: 'adept',
    ari: 'aristocrat',
    bbn: 'barbarian',
    brd: 'bard',
    clr: 'cleric',
    com: 'commoner',
    drd: 'druid',
    exp: 'expert',
    ftr: 'fighter',
    mnk: 'monk',
    pal: 'paladin',
    rgr: 'ranger',
    rog: 'rogue',
    sor: 'sorcerer',
    war: 'warrior',
    wiz: 'wizard',
  }),
);

/** `stated` is the block's `level`, which is that of a lone class that has none. */
export function writtenLevels(list: Field, { classes }: Catalogue, stated?: Field): Levels {
  const levels = new Map<CharacterClass, number>();
  const entries = list.figures().entries();
  for (const written of entries) {
    const { key } = written;
    const found = named(classes, key) ?? named(classes, SHORT_NAMES.get(squash(key)) ?? key);
    const entry =
      !written.present && entries.length === 1 && stated?.present && found ? stated : written;
    const level = entry.number(0);
    if (!found)
      entry.unknown(
        entry.key,
        'a class that the SRD or the campaign block defines',
        classes.map(({ name }) => name),
        { on: 'key' },
      );
    else if (levels.has(found))
      entry.error(`The ${found.name} class is given twice.`, { on: 'key' });
    else if (!entry.present)
      entry.error(`Give the level too, as in "${found.name}: 1".`, { on: 'key' });
    else if ((level ?? 0) > HIGHEST_LEVEL) entry.error(`A level may be ${HIGHEST_LEVEL} at most.`);
    else levels.set(found, level ?? 0);
  }
  return levels;
}

/** The written levels with those that records have added, the written classes first. */
export function levelsNow(written: Levels, changes: Changes, { classes }: Catalogue): Levels {
  const now = [...new Set([...written.keys(), ...classes])].map(
    (each) =>
      [
        each,
        Math.min(HIGHEST_LEVEL, Number(changes.changed(each.name, written.get(each) ?? 0))),
      ] as const,
  );
  return new Map(now.filter(([, level]) => level > 0));
}

/** The written levels, less any that play gave and the GM has copied in. */
export function levelsAtStart(written: Levels, changes: Changes): Levels {
  const levels = [...written].map(
    ([each, own]) => [each, changes.started(each.name, own)] as const,
  );
  return new Map(levels.filter(([, level]) => level > 0));
}

export function totalOf(levels: Levels): number {
  return [...levels.values()].reduce((sum, level) => sum + level, 0);
}

export function printLevels(levels: Levels): string {
  return [...levels].map(([{ name }, level]) => `${name} ${level}`).join(' / ');
}

interface SkillEntry {
  readonly typed: string;
  readonly field: Field;
}

const FAMILIES = ['Craft', 'Knowledge', 'Perform', 'Profession'];

/**
 * A map of skills, with `Knowledge: { nature: 4 }` and `Knowledge: nature 4` taken as
 * `Knowledge (nature)`. Where `ranks` are words, `Jump (expert)` and `expert: [Jump]` are read too.
 */
export function skillEntries(map: Field, ranks: readonly string[] = []): SkillEntry[] {
  const isRank = (text: string): boolean => findName(text, ranks) !== undefined;
  const ranked = (typed: string, field: Field): SkillEntry => {
    const [, name, rank = ''] = /^(.+?)[\s:(-]+(\p{L}+)\)?$/u.exec(typed) ?? [];
    return name && !field.present && isRank(rank)
      ? { typed: name, field: field.holding(rank) }
      : { typed, field };
  };
  return map
    .figures()
    .entries()
    .flatMap((field) => {
      const { key, written } = field;
      if (isRank(key))
        return field.list().map((item) => ({ typed: item.text() ?? '', field: item.holding(key) }));
      const namesSpeciality =
        findName(key, FAMILIES) !== undefined &&
        (typeof written !== 'string' || (/^\p{L}{2}/u.test(written) && !isRank(written)));
      if (!field.isMap && !namesSpeciality) return ranked(key, field);
      return field
        .figures()
        .entries()
        .map((inner) => {
          const own = ranked(inner.key, inner);
          return { ...own, typed: `${key} (${own.typed})` };
        });
    });
}

/** Each listed skill and its value. An error in one spoils only rolls of that skill. */
export function readSkills<T>(
  map: Field,
  skills: Pick<SkillList, 'find' | 'names'>,
  read: (field: Field, skill: Skill) => T | undefined,
  ranks: readonly string[] = [],
): Map<string, T> {
  const values = new Map<string, T>();
  for (const { typed, field } of skillEntries(map, ranks)) {
    const skill = skills.find(typed);
    if (!skill) {
      const fix = nearest(typed, skills.names);
      field.about(fix ?? typed).unknown(typed, 'a skill', skills.names, {
        on: 'key',
        fix: typed === field.key ? fix : undefined,
      });
      continue;
    }
    const own = field.about(skill.name);
    if (!own.present)
      own.error(`"${typed}" needs a value after it, as in "${skill.name}: ${ranks[1] ?? 4}".`, {
        on: 'key',
      });
    if (values.has(skill.name)) own.error(`${skill.name} is given twice.`, { on: 'key' });
    const value = read(own, skill);
    if (value !== undefined) values.set(skill.name, value);
  }
  return values;
}

/** The listed skills, and any others whose value a record has changed. */
export function skillsTouched(
  listed: Iterable<string>,
  changes: Changes,
  skills: Pick<SkillList, 'find'>,
): string[] {
  const changed = changes.changedNames().flatMap((name) => {
    const skill = skills.find(name);
    return skill && squash(skill.name) === squash(name) ? skill.name : [];
  });
  return [...new Set([...listed, ...changed])];
}

export const HIT_DIE_SIZES = [4, 6, 8, 10, 12];

/** `[d8, d6, 3d4]`, one entry for each die. */
export function listedDice(list: Field): { sides: number; field: Field }[] {
  return list.list().flatMap((field) => {
    const text = (field.text() ?? '').replace(/^(d\d+)(?::| ?[x×]) ?(\d+)$/i, '$2$1');
    const [, times = '1', die = text] = /^(\d{1,3})(d.*)$/i.exec(text) ?? [];
    const sides = readDie(field.holding(die)) ?? 4;
    if (!HIT_DIE_SIZES.includes(sides)) field.error('A hit die is a d4, d6, d8, d10 or d12.');
    return Array.from({ length: Number(times) }, () => ({ sides, field }));
  });
}

/** Each class level by its name, and the best caster level, as formulas read them. */
export function levelValues(levels: Levels): Record<string, number> {
  const casterLevels = [...levels].map(([{ casting }, level]) =>
    casting ? casterLevelOf({ table: casting.table, classLevel: level }) : 0,
  );
  return {
    ...Object.fromEntries([...levels].map(([{ name }, level]) => [name, level])),
    'caster level': Math.max(0, ...casterLevels),
  };
}
