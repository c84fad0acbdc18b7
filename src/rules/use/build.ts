import { nearest } from '../../record/names';
import { readScores, type Scores } from '../d20/abilities';
import { SKILLS } from '../d20/skills';
import { didYouMean, findName, type Field } from '../fields';
import { RANKS, type Rank } from './ranks';

export interface Build {
  readonly name: string;
  readonly classes: ReadonlyMap<string, number>;
  readonly level: number;
  readonly scores: Scores;
  rank(skill: string): Rank;
}

export const SKILL_NAMES = SKILLS.map(({ name }) => name);

export function readBuild(name: string, block: Field): Build {
  const levels = block.get('classes').entries();
  const classes = new Map(levels.map((entry) => [entry.key.toLowerCase(), entry.number(0) ?? 0]));
  const level = [...classes.values()].reduce((sum, each) => sum + each, 0);
  if (level === 0)
    block.get('classes').error(`${name} needs a level, as in "classes: { fighter: 1 }".`);
  const ranks = readRanks(block.get('skills'));
  return {
    name,
    classes,
    level,
    scores: readScores(block),
    rank: (skill) => ranks.get(skill) ?? 'untrained',
  };
}

function readRanks(skills: Field): Map<string, Rank | undefined> {
  const ranks = new Map<string, Rank | undefined>();
  for (const entry of skills.entries()) {
    const skill = findName(entry.key, SKILL_NAMES);
    if (skill) {
      ranks.set(skill, entry.about(skill).choice(RANKS, { unskilled: 'untrained' }));
      continue;
    }
    const fix = nearest(entry.key, SKILL_NAMES);
    entry
      .about(fix ?? entry.key)
      .error(`"${entry.key}" is not a skill.${didYouMean(fix)}`, { on: 'key', fix });
  }
  return ranks;
}
