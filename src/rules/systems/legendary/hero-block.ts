// What a hero's block says.
import { keyOf, nearest } from '../../../record/names';
import { ownRuleEntries, readOwnRules } from '../../common/effects/own-rules';
import { spellings } from '../../common/name-index';
import { findName, squash, type Field } from '../../contract/fields';
import type { Rule } from '../../language/rule';
import { ABILITIES, ABILITY_WORDS, abilityOf, readScores, type Scores } from './abilities';
import type { HeroRules } from './house';
import { MENTOUR } from './skills';

export const ABILITY_POINTS = 'ability points';
export const POOL = 'xp';

export interface HeroBlock {
  readonly name: string;
  readonly rules: HeroRules;
  readonly scores: Scores;
  /** Skill points, by skill. */
  readonly listed: ReadonlyMap<string, number>;
  readonly openingXp: ReadonlyMap<string, number>;
  readonly hp?: number;
  readonly ac?: number;
  readonly abilityPoints: number;
  readonly items: readonly string[];
  readonly ownRules: readonly Rule[];
}

export function compileHero(name: string, block: Field, rules: HeroRules): HeroBlock {
  return {
    name,
    rules,
    items: rules.effects.readItems(block),
    scores: readScores(block),
    hp: block.get('hp').unhurt().number(1),
    ac: block.get('ac').number(),
    listed: readListed(block, rules),
    openingXp: readXp(block, rules),
    abilityPoints: block.get(ABILITY_POINTS).number(1) ?? rules.options[ABILITY_POINTS],
    ownRules: readOwnRules(ownRuleEntries(block), rules.effects.book),
  };
}

function readListed(block: Field, rules: HeroRules): Map<string, number> {
  const listed = new Map<string, number>();
  const { skills } = rules;
  for (const entry of block.get('skills').figures().entries()) {
    const skill = skills.get(squash(entry.key));
    if (!skill) {
      const names = spellings(skills);
      const what = 'a skill that the rules or the campaign block define';
      entry
        .about(nearest(entry.key, names) ?? entry.key)
        .unknown(entry.key, what, names, { on: 'key' });
      continue;
    }
    if (listed.has(skill.name))
      entry.about(skill.name).error(`${skill.name} is given twice.`, { on: 'key' });
    if (skill.name === MENTOUR.name)
      entry.warn('Mentour is learned for one subject at a time, as in "Mentour (Great Sword)".', {
        on: 'key',
      });
    listed.set(skill.name, entry.about(skill.name).number(0) ?? 0);
  }
  return listed;
}

/** `xp: 40` is a pool, and `xp: { Tinker: 30, str: 120, pool: 40 }` is progress so far. */
function readXp(block: Field, rules: HeroRules): Map<string, number> {
  const openingXp = new Map<string, number>();
  const field = block.get('xp');
  if (!field.isMap) return openingXp.set(POOL, field.number(0) ?? 0);
  for (const entry of field.entries()) {
    const name =
      keyOf(entry.key) === 'pool'
        ? POOL
        : (abilityOf(findName(entry.key, ABILITY_WORDS) ?? '') ??
          rules.skills.get(squash(entry.key))?.name);
    if (name !== undefined) openingXp.set(name, entry.number(0) ?? 0);
    else
      entry.unknown(
        entry.key,
        'a skill, an ability or "pool"',
        [...ABILITIES, ...spellings(rules.skills)],
        { on: 'key' },
      );
  }
  return openingXp;
}
