// What a level gives, whether all at once or a piece at a time through ELOs.
import { pool } from '../../../dice/expression';
import { counted, type Effect } from '../../../record/effect';
import { extended } from '../../../record/extended';
import { nearest } from '../../../record/names';
import { listed } from '../../../record/prose';
import { unlessZero, type Addend } from '../../contract/addend';
import { didYouMean, squash } from '../../contract/fields';
import { Refusal, type Topic, type Args, type Verb } from '../../contract/plan';
import { ABILITY_WORDS, modifier, type Ability } from '../../d20/character/abilities';
import { named } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import { featOf, printFeat, type Feat } from '../../d20/character/feats';
import { timesTaken } from '../../d20/character/gathered';
import { rolledWith } from '../../d20/character/hardiness';
import { levelGrants, overspent, type Grant } from './budget';
import type { Build } from './build';
import { otherHalf } from './crafts';
import { featObstacle, illegal } from './feat-rules';
import { SKILLFUL } from './house';
import { ChangeList } from './level-book';
import { EXPERT, rankAt } from './ranks';

export const GAINS =
  '[skills|skill <skill...>] [feat <featName:text>] [feature|features <featureName:text...>]';

export function gainWords({ rules, training }: Build): Verb['words'] {
  const { classes, skills } = rules.catalogue;
  return {
    class: classes.map(({ name }) => name),
    skill: [...skills.words, ...training.skills()],
    ability: ABILITY_WORDS,
  };
}

/** No list can hold every speciality, such as `Perform (drum)`, so a second form takes any text. */
export function withSpecialities(verb: Verb): Verb[] {
  const pattern = verb.pattern.replace('<skill...>', '<skill:text...>');
  return pattern === verb.pattern ? [verb] : [verb, extended(verb, { pattern })];
}

export function skillsIn(args: Args, { rules }: Build): string[] {
  const { skills } = rules.catalogue;
  return args.list('skill').map((typed) => {
    const skill = skills.find(typed);
    if (skill) return skill.name;
    throw new Refusal(`"${typed}" is not a skill.${didYouMean(nearest(typed, skills.names))}`);
  });
}

/** The class of the next level: the one named, the one an ELO has fixed, or the only one. */
export function classIn(args: Args, { name, rules, levels, nextClass }: Build): CharacterClass {
  const [only] = levels.size === 1 ? levels.keys() : [];
  const chosen = named(rules.catalogue.classes, args.text('class') ?? '') ?? nextClass ?? only;
  if (!chosen)
    throw new Refusal(
      `In which class? ${name} is ${listed(
        [...levels.keys()].map((each) => `a ${each.name}`),
        'and',
      )}.`,
    );
  return chosen;
}

export const HIT_DIE: Topic = { kind: 'hit die', name: 'the hit die' };

export function hitDieSum({ body }: Build, { hitDie, name }: CharacterClass): Addend[] {
  const con = body.permanent.con;
  return [
    { amount: pool(1, hitDie), reason: `A ${name}'s hit die` },
    ...unlessZero(modifier(con), 'con', `Constitution ${con}`),
  ];
}

/** Moves skills up or down a step each. Returns the first that had no further to go. */
export function stepSkills(
  { training }: Build,
  changes: ChangeList,
  skills: readonly string[],
  by: 1 | -1,
): string | undefined {
  const steps = new Map<string, number>();
  const own = (skill: string): number => steps.get(skill) ?? training.own(skill);
  let stuck: string | undefined;
  for (const skill of skills) {
    if (by > 0 ? own(skill) + own(otherHalf(skill) ?? '') >= EXPERT : own(skill) === 0)
      stuck ??= skill;
    else steps.set(skill, own(skill) + by);
  }
  for (const [skill, to] of steps) changes.set(skill, rankAt(training.own(skill)), rankAt(to));
  return stuck;
}

const isSame = (a: Feat) => (b: Feat) => squash(printFeat(a)) === squash(printFeat(b));

export function countFeat(
  { body }: Build,
  changes: ChangeList,
  feat: Feat,
  kind: 'feat' | 'feature',
  by: 1 | -1,
): void {
  const times = (kind === 'feat' ? body.feats : body.features).filter(isSame(feat)).length;
  if (times + by >= 0) changes.add(timesTaken(feat, kind), times, by);
}

/** One request's part of the next level. `objections` gathers what the rules have against it. */
export class Gains {
  readonly objections: string[] = [];
  readonly notes: string[] = [];
  readonly changes = new ChangeList();
  private readonly grants: Grant[] = [];
  private takesSkillful: boolean;

  constructor(
    private readonly build: Build,
    readonly chosen: CharacterClass,
  ) {
    const { name, next, nextClass } = build;
    this.takesSkillful = next.first('feat') === SKILLFUL;
    if (nextClass && nextClass !== chosen)
      this.objections.push(`An ELO has fixed ${name}'s next level as ${nextClass.name}.`);
  }

  /** One that an ELO has given already is not given again. */
  feat(typed: string | undefined): Feat | undefined {
    if (typed === undefined) return undefined;
    const { build, changes } = this;
    const feat = featOf(typed, build.rules.catalogue.feats);
    const early = build.next.first('feat');
    if (early !== undefined && squash(early) === squash(printFeat(feat))) return feat;
    const objection =
      early !== undefined
        ? `${build.name} took this level's feat early: ${early}.`
        : build.next.level % 3 !== 0
          ? `Level ${build.next.level} gives no feat: every third level does. A bonus feat is a "feature".`
          : featObstacle(build, feat);
    this.notes.push(...[illegal(build, feat, this.chosen) ?? []].flat());
    if (objection) this.objections.push(objection);
    this.takesSkillful ||= feat.name === SKILLFUL;
    countFeat(build, changes, feat, 'feat', 1);
    return feat;
  }

  /** Returns those that are new. */
  features(typed: readonly string[]): Feat[] {
    const { build, changes } = this;
    const early = build.next.list('features').map(squash);
    const features = typed
      .map((name) => featOf(name, build.rules.catalogue.feats))
      .filter((each) => !early.includes(squash(printFeat(each))));
    for (const feature of features) countFeat(build, changes, feature, 'feature', 1);
    return features;
  }

  /** Returns the rise in its modifier. */
  ability(ability: Ability | undefined): number {
    if (ability === undefined) return 0;
    const { body, next } = this.build;
    if (next.level % 4 !== 0)
      this.objections.push(`Level ${next.level} raises no ability: every fourth level does.`);
    const score = body.permanent[ability];
    this.changes.set(ability, score, score + 1);
    const rise = modifier(score + 1) - modifier(score);
    if (ability === 'int' && rise > 0) this.grants.push({ amount: rise, reason: 'Intelligence' });
    return rise;
  }

  /** What this level has to spend, with its own upgrades or only those of its feat. */
  allowance(withLevel: boolean): Grant[] {
    return [
      ...(withLevel ? levelGrants(this.build, this.chosen) : []),
      ...this.grants,
      ...(this.takesSkillful ? [{ amount: 2, reason: SKILLFUL }] : []),
    ];
  }

  /** Comes after the feat and the ability, which may add upgrades. */
  skills(skills: readonly string[], withLevel: boolean): void {
    if (skills.length === 0) return;
    const { build, changes } = this;
    const early = build.next.list('skills');
    const stuck = stepSkills(build, changes, skills, 1);
    const over = overspent(build, [...early, ...skills], this.allowance(withLevel));
    if (stuck) this.objections.push(`${build.name} cannot go past Expert in ${stuck}.`);
    if (over)
      this.objections.push(
        `For level ${build.next.level}: ${over}${early.length > 0 ? ` An ELO took ${listed(early, 'and')}.` : ''}`,
      );
  }

  /** What ties a record to its level. */
  detail(rollsHitDie: boolean, ...words: readonly string[]): string {
    const { next, body } = this.build;
    const con = rollsHitDie ? [rolledWith(body.permanent.con)] : [];
    return ['level', next.level, ...words, ...con].join(' ');
  }

  /** The changes, with hit points added. */
  /** A re-roll's record holds only the hit points, so there they name their level. */
  effects(hp = 0, isRerolled = false): Effect[] {
    const level = isRerolled ? { detail: `level ${this.build.next.level}` } : {};
    return [
      ...counted('max hp', hp).map((each) => ({ ...each, ...level })),
      ...this.changes.effects(),
    ];
  }
}
