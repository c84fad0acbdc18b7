// Advancement points, a level gained, and a level drained.
import { change, count, counted } from '../../../record/effect';
import { plural } from '../../../record/prose';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import { abilityOf } from '../../d20/character/abilities';
import { named } from '../../d20/character/catalogue';
import { featOf } from '../../d20/character/feats';
import { amountOf, earned, overspent } from './budget';
import { averageHp, type Build } from './build';
import {
  classIn,
  countFeat,
  GAINS,
  Gains,
  gainWords,
  HIT_DIE,
  hitDieSum,
  skillsIn,
  stepSkills,
} from './gains';
import type { Languages } from './languages';
import { ChangeList, LevelBook, LOST } from './level-book';
import { owedFeatVerb } from './level-features';

export const POINTS_A_LEVEL = 3;

export function levellingVerbs(build: Build, languages: Languages): Verb[] {
  const words = gainWords(build);
  return [
    {
      // Others in the party may count it.
      pattern: 'award <n> xp|experience',
      plan: () => ({
        title: 'Award',
        sum: [],
        settle: () => ({ text: 'USE has no XP: a level takes 3 points, and award 1 gives one' }),
      }),
    },
    {
      pattern: 'award [<n>] [advancement] [points|point]',
      plan: (args) => award(build, args.number('n') ?? 1),
    },
    {
      pattern: `level-up [[to|in|as] [a] <class>] ${GAINS} [ability <score:ability>] [language <tongue:text>]`,
      words,
      plan: (args) => levelUp(build, languages, args),
    },
    {
      // Not something to carry about.
      pattern: 'gain [a|1] level [[of|in|as] <class>]',
      words,
      when: () => true,
      plan: (args) => levelUp(build, languages, args),
    },
    owedFeatVerb(build),
    { pattern: 'upgrade <skill...>', words, plan: (args) => upgrade(build, skillsIn(args, build)) },
    {
      pattern: 'lose [a|1] level [<class>] [skills|skill <skill...>]',
      words,
      plan: (args) => drain(build, args),
    },
  ];
}

function award({ advancement }: Build, points: number): Plan {
  const text = advancement + points >= POINTS_A_LEVEL ? 'ready to level up' : undefined;
  return {
    title: `Award ${plural(points, 'advancement point')}`,
    sum: [],
    settle: () => ({ text, effects: [count('advancement', points)] }),
  };
}

function levelUp(build: Build, languages: Languages, args: Args): Plan {
  const { name, next, levels, advancement } = build;
  const gains = new Gains(build, classIn(args, build));
  const { chosen } = gains;
  const ability = abilityOf(args.text('score'));
  gains.feat(args.text('featName'));
  gains.features(args.list('featureName'));
  const rise = gains.ability(ability);
  const skills = skillsIn(args, build);
  gains.skills(skills, true);

  const tongue = args.text('tongue');
  const noTongue = tongue && languages.obstacleAtLevelUp(tongue, skills);
  const isRolled = next.first('hp') === undefined;
  // A better Constitution counts for every level, this one too.
  const hardier = ability === 'con' ? rise * next.level : 0;
  const unspent = amountOf(gains.allowance(true)) - next.list('skills').length - skills.length;
  const own = levels.get(chosen) ?? 0;
  return {
    title: `Level ${next.level}: ${chosen.name} ${own + 1}`,
    topic: HIT_DIE,
    sum: isRolled ? hitDieSum(build, chosen) : [],
    notes: [
      ...gains.notes,
      ...(isRolled ? [] : ['An ELO has rolled these hit points already.']),
      ...(unspent > 0
        ? [`This leaves ${plural(unspent, 'upgrade')}, for "skills …" here or "upgrade …" later.`]
        : []),
      ...(next.level % 3 === 0 && !args.has('feat') && !next.first('feat')
        ? ['This level gives a feat: add "feat …", or play "take feat …" later.']
        : []),
      ...(next.level % 4 === 0 && !ability
        ? ['This level raises an ability: add "ability str" or the like.']
        : []),
    ],
    forbidden:
      advancement < POINTS_A_LEVEL
        ? `${name} has ${plural(advancement, 'advancement point')}, and a level takes ${POINTS_A_LEVEL}.`
        : (gains.objections[0] ?? noTongue),
    settle: ({ total }, before) => ({
      effects: [
        ...counted('advancement', -Math.max(0, Math.min(POINTS_A_LEVEL, advancement))),
        { ...change(chosen.name, own, own + 1), detail: gains.detail(isRolled) },
        ...gains.effects(
          isRolled || hardier > 0 ? (isRolled ? Math.max(1, total) : 0) + hardier : undefined,
          before !== undefined,
        ),
        ...(tongue ? [change(`${tongue} language`, 0, 1)] : []),
      ],
    }),
  };
}

function upgrade(build: Build, skills: readonly string[]): Plan {
  const changes = new ChangeList();
  const stuck = stepSkills(build, changes, skills, 1);
  // What only an ELO's upgrades can pay for belongs to the next level, which must not give it again.
  const { next, nextClass, training } = build;
  const early = nextClass
    ? amountOf(new Gains(build, nextClass).allowance(next.list('elo').includes('skills')))
    : 0;
  const unspent = amountOf(earned(build)) - training.spent().length;
  const own = early > 0 ? Math.max(0, unspent - early + next.list('skills').length) : skills.length;
  new LevelBook(build.tally, build.level).write(changes, 'skills', skills.slice(0, own));
  next.write(changes, 'skills', skills.slice(own));
  return {
    title: `Upgrade ${skills.join(', ')}`,
    sum: [],
    forbidden: stuck
      ? `${build.name} cannot go past Expert in ${stuck}.`
      : overspent(build, [...training.spent(), ...skills], earned(build)),
    settle: () => ({ effects: changes.effects() }),
  };
}

/** Takes back the newest level, and with it whatever was taken early of the one after. */
function drain(build: Build, args: Args): Plan {
  const { name, level, levels, tally, body, rules, next } = build;
  const newest = new LevelBook(tally, level);
  const lost =
    named(rules.catalogue.classes, args.text('class') ?? newest.first('class') ?? '') ??
    [...levels.keys()].at(-1);
  const own = lost && levels.get(lost);
  if (!lost || !own) throw new Refusal(`${name} has no level in that class.`);
  if (level === 1) throw new Refusal(`${name} has only one level, and would die without it.`);

  const changes = new ChangeList();
  const books = [next, newest];
  const all = (page: Parameters<LevelBook['list']>[0]): string[] =>
    books.flatMap((book) => book.list(page));
  const hp = all('hp').reduce(
    (sum, each) => sum + Number(each),
    newest.first('hp') ? 0 : averageHp(lost, body.permanent.con),
  );
  const effects = [
    { ...change(lost.name, own, own - 1), detail: `level ${level} ${LOST}` },
    ...counted('max hp', -Math.min(hp, build.maxHp + tally.count('max hp') - 1)),
  ];
  const stuck = stepSkills(build, changes, [...all('skills'), ...skillsIn(args, build)], -1);
  for (const feat of all('feat'))
    countFeat(build, changes, featOf(feat, rules.catalogue.feats), 'feat', -1);
  for (const feature of all('features'))
    countFeat(build, changes, featOf(feature, rules.catalogue.feats), 'feature', -1);
  for (const ability of all('ability').flatMap((each) => abilityOf(each) ?? []))
    changes.add(ability, body.permanent[ability], -1);
  return {
    title: `Lose level ${level}: ${lost.name} ${own}`,
    sum: [],
    notes: newest.first('class')
      ? []
      : [
          'No record gave this level, so it costs average hit points. Name the upgrades that go with "skills …".',
        ],
    forbidden:
      stuck && args.list('skill').length > 0
        ? `${name} has no upgrade in ${stuck} to lose.`
        : undefined,
    settle: () => ({ effects: [...effects, ...changes.effects()] }),
  };
}
