// Skill upgrades: how many a character has earned, and whether what they have spent fits.
import { plural } from '../../../record/prose';
import { modifier } from '../../d20/character/abilities';
import { isClassSkill, type CharacterClass } from '../../d20/character/classes';
import type { Build } from './build';
import { SKILLFUL } from './house';
import { withLevel } from './tracks';

export interface Grant {
  readonly amount: number;
  readonly reason: string;
  /** Absent when it may go to any skill. */
  readonly only?: CharacterClass;
}

export function levelGrants({ rules }: Build, each: CharacterClass, levels = 1): Grant[] {
  return [
    { amount: levels, reason: 'levels' },
    { amount: levels * rules.upgradesOf(each), reason: each.name, only: each },
  ];
}

export function earned(build: Build): Grant[] {
  const { body, rules, nextClass, next } = build;
  const levels =
    nextClass && next.list('elo').includes('skills')
      ? withLevel(build.levels, nextClass)
      : build.levels;
  const [first] = levels.keys();
  const int = modifier(body.permanent.int);
  // A dull wit costs only first-level upgrades, the free one first.
  const dulled = first ? Math.min(Math.max(0, -int - 1), rules.upgradesOf(first)) : 0;
  const grants: Grant[] = [
    ...[...levels].flatMap(([each, level]) => levelGrants(build, each, level)),
    { amount: Math.max(-1, int), reason: 'Intelligence' },
    { amount: -dulled, reason: 'Intelligence', only: first },
    { amount: Number(body.race.versatile), reason: body.race.name },
    { amount: 2 * body.feats.filter(({ name }) => name === SKILLFUL).length, reason: SKILLFUL },
  ];
  return grants.filter(({ amount }) => amount !== 0);
}

export function amountOf(grants: readonly Grant[]): number {
  return grants.reduce((sum, { amount }) => sum + amount, 0);
}

function printGrants(grants: readonly Grant[]): string {
  const reasons = [...new Set(grants.map(({ reason }) => reason))];
  const terms = reasons.map(
    (reason) => `${amountOf(grants.filter((grant) => grant.reason === reason))} for ${reason}`,
  );
  return terms.join(' + ').replaceAll('+ -', '- ');
}

/** The upgrades that no class's own can pay for, however they are shared out among the classes. */
function crossClass(
  { rules }: Build,
  spent: readonly string[],
  grants: readonly Grant[],
): string[] {
  const classes = [...new Set(grants.flatMap(({ only }) => only ?? []))];
  const places = classes.map((each) => ({
    each,
    room: amountOf(grants.filter(({ only }) => only === each)),
    taken: [] as string[],
  }));
  const place = (skill: string, tried: Set<object>): boolean =>
    places.some((at) => {
      if (
        tried.has(at) ||
        !isClassSkill(at.each.skills, rules.catalogue.skills.find(skill) ?? { name: skill })
      )
        return false;
      tried.add(at);
      const moved =
        at.taken.length < at.room
          ? at.taken.length
          : at.taken.findIndex((other) => place(other, tried));
      if (moved >= 0) at.taken[moved] = skill;
      return moved >= 0;
    });
  return spent.filter((skill) => !place(skill, new Set()));
}

/** The arithmetic of what does not fit, if anything. */
export function overspent(
  build: Build,
  spent: readonly string[],
  grants: readonly Grant[],
): string | undefined {
  if (spent.length > amountOf(grants)) {
    return `${plural(spent.length, 'upgrade')} spent, ${amountOf(grants)} earned${grants.length > 0 ? ` (${printGrants(grants)})` : ''}.`;
  }
  const free = grants.filter(({ only }) => !only);
  const outside = crossClass(build, spent, grants);
  if (outside.length <= amountOf(free)) return undefined;
  const skills = [...new Set(outside)].join(', ');
  return `${plural(outside.length, 'upgrade')} spent outside the class skills (${skills}), ${amountOf(free)} earned for any skill.`;
}
