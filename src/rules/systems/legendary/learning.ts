// XP is kept for each skill and ability, and buys its next rise as soon as there is enough.
import { pool } from '../../../dice/expression';
import { change, count, counted } from '../../../record/effect';
import { plural } from '../../../record/prose';
import { isRolled } from '../../contract/addend';
import { happeningTo } from '../../contract/crossing';
import { ownValue } from '../../contract/options';
import {
  Refusal,
  together,
  type Args,
  type Consequence,
  type Outcome,
  type Plan,
  type Verb,
} from '../../contract/plan';
import { ABILITY_NAMES, ABILITY_WORDS, abilityOf, HIGHEST_SCORE, staminaFrom } from './abilities';
import { attempt, chanceOf, EFFORT, effortPlan } from './effort';
import { UNLEARNED, type Hero } from './hero';
import { ABILITY_POINTS, POOL } from './hero-block';
import { mentourOf } from './house';
import { MENTOUR, type Skill } from './skills';

const SKILL_POINT = 75;
export const ABILITY_POINT = 200;
const EASIEST_LESSON = 10;
const LONGEST_LESSON = 1_000;

export function priceOf(hero: Hero, skill: Skill): number {
  return hero.points(skill) === undefined ? hero.rules.options['new skill xp'] : SKILL_POINT;
}

/** The XP that would take a skill to some number of points, and no further. */
function xpTo(hero: Hero, skill: Skill, cap: number): number {
  const points = hero.points(skill);
  const toLearn = points === undefined ? priceOf(hero, skill) : 0;
  return Math.max(0, toLearn + (cap - (points ?? 0)) * SKILL_POINT - hero.xp(skill.name));
}

function learn(hero: Hero, skill: Skill, xp: number): Consequence {
  const [points, price] = [hero.points(skill), priceOf(hero, skill)];
  const surplus = hero.xp(skill.name) + xp - price;
  if (surplus < 0) return { effects: counted(`${skill.name} xp`, xp) };
  const more = Math.floor(surplus / SKILL_POINT);
  const now = (points ?? -1) + 1 + more;
  return {
    text:
      points === undefined
        ? `learns ${skill.name}${now > 0 ? `, with ${plural(now, 'point')}` : ''}`
        : `${skill.name} rises to ${now}`,
    effects: [
      ...counted(`${skill.name} xp`, xp - price - more * SKILL_POINT),
      change(skill.name, points ?? UNLEARNED, now),
    ],
  };
}

function gain(hero: Hero, subject: string, xp: number): Consequence {
  const ability = abilityOf(subject);
  if (!ability) return learn(hero, hero.skill(subject), xp);
  const score = hero.permanent[ability];
  const rises = Math.max(
    0,
    Math.min(HIGHEST_SCORE - score, Math.floor((hero.xp(ability) + xp) / ABILITY_POINT)),
  );
  const kept = counted(`${ability} xp`, xp - rises * ABILITY_POINT);
  if (rises === 0) return { effects: kept };
  // The bursts that have passed gave their stamina at the old score.
  const unearned = hero.game.round * (staminaFrom(score + rises) - staminaFrom(score));
  return {
    text: `${ABILITY_NAMES[ability]} rises to ${score + rises}`,
    effects: [
      ...kept,
      change(ability, score, score + rises),
      count(ABILITY_POINTS, rises),
      ...counted('stamina', -unearned),
    ],
  };
}

function atItsPeak(hero: Hero, subjects: readonly string[]): string | undefined {
  const peak = subjects
    .map(abilityOf)
    .find((ability) => ability && hero.permanent[ability] >= HIGHEST_SCORE);
  return (
    peak &&
    `${hero.name}'s ${ABILITY_NAMES[peak]} is ${HIGHEST_SCORE}, which is as high as it goes.`
  );
}

/** `pupilOf` finds another hero at the table. */
export function learningVerbs(hero: Hero, pupilOf: (name: string) => Hero): Verb[] {
  const { name, rules } = hero;
  const subject = [...rules.words(), ...ABILITY_WORDS];
  const skill = rules.words();
  return [
    ...['award <n> [xp] [to|for|in] [<subject...>]', 'award <subject...> <n> [xp]'].map(
      (pattern): Verb => ({
        pattern,
        words: { subject },
        plan(args): Plan {
          const [xp = 0, subjects] = [args.number('n'), [...new Set(args.list('subject'))]];
          return {
            title: `Award ${xp} XP to ${subjects.join(', ') || 'the pool'}`,
            sum: [],
            notes: subjects.length > 0 ? [] : [`The pool has ${hero.xp()} XP so far.`],
            forbidden: atItsPeak(hero, subjects),
            settle: () =>
              subjects.length > 0
                ? together(...subjects.map((each) => gain(hero, each, xp)))
                : { effects: counted(POOL, xp) },
          };
        },
      }),
    ),
    {
      pattern: 'spend <n> [xp] [on] <subject>',
      words: { subject },
      plan: (args) => spending(hero, args.number('n') ?? 0, args.text('subject') ?? ''),
    },
    {
      pattern: 'learn <skill>',
      words: { skill },
      plan(args): Plan {
        const wanted = hero.skill(args.text('skill'));
        if (hero.points(wanted) !== undefined)
          throw new Refusal(`${name} has already learned ${wanted.name}.`);
        return spending(hero, xpTo(hero, wanted, 0), wanted.name);
      },
    },
    {
      pattern: 'practise|practice <skill> [for] <hours:n> hours|hour',
      words: { skill },
      plan: (args) => practice(hero, hero.skill(args.text('skill')), hoursOf(args)),
    },
    ...['<who> [in] <skill>', '<skill> to <who>'].map((what): Verb => ({
      pattern: `teach|mentour|mentor ${what} [[for] <hours:n> hours|hour] ${EFFORT} [<dc>]`,
      words: { skill },
      plan: (args) =>
        lesson(hero, pupilOf(args.text('who') ?? ''), hero.skill(args.text('skill')), args),
    })),
  ];
}

function spending(hero: Hero, xp: number, on: string): Plan {
  return {
    title: `Spend ${xp} XP on ${on}`,
    sum: [],
    forbidden:
      xp > hero.xp()
        ? `${hero.name} has ${hero.xp()} XP in the pool, not ${xp}.`
        : atItsPeak(hero, [on]),
    settle: () => together({ effects: counted(POOL, -xp) }, gain(hero, on, xp)),
  };
}

function hoursOf(args: Args): number {
  const hours = args.number('hours') ?? 1;
  if (hours < 1 || hours > LONGEST_LESSON)
    throw new Refusal(`One line covers 1 to ${LONGEST_LESSON} hours.`);
  return hours;
}

function practice(hero: Hero, skill: Skill, hours: number): Plan {
  const { options } = hero.rules;
  const xp = Math.min(hours * options['practice xp'], xpTo(hero, skill, 0) || Infinity);
  return {
    title: `Practise ${skill.name}`,
    sum: [],
    takes: { amount: hours, unit: 'hour' },
    notes: [
      `${options['practice xp']} XP an hour, until it is learned: ${ownValue('practice xp')}.`,
    ],
    forbidden: !options['self-teaching']
      ? 'Heroes teach themselves only under the option "self-teaching".'
      : hero.points(skill) === undefined
        ? undefined
        : `${hero.name} has already learned ${skill.name}.`,
    settle: () => learn(hero, skill, xp),
  };
}

function lesson(teacher: Hero, pupil: Hero, subject: Skill, args: Args): Plan {
  const [hours, dv = EASIEST_LESSON] = [hoursOf(args), args.number('dc')];
  if (dv < EASIEST_LESSON) throw new Refusal(`A lesson is DV ${EASIEST_LESSON} at least.`);
  const own = teacher.skill(mentourOf(subject).name);
  const mentour =
    teacher.points(own) === undefined && teacher.points(MENTOUR) !== undefined ? MENTOUR : own;
  const check = effortPlan(teacher, mentour, dv, args);
  const rate = 1 + Math.floor((dv - EASIEST_LESSON) / 5);
  const cap = teacher.points(subject);
  const room = xpTo(pupil, subject, cap ?? 0);
  const taught = (good: number): Consequence => {
    // A lesson with no room is played only when the GM overrules the cap.
    const xp = Math.min(good * rate, room || Infinity);
    return together({ text: `${xp} XP` }, happeningTo(pupil.name, learn(pupil, subject, xp)));
  };
  const plan: Plan = {
    ...check,
    title: `Teach ${pupil.name} ${subject.name} for ${plural(hours, 'hour')}, DV ${dv}`,
    takes: { amount: hours, unit: 'hour' },
    notes: [
      `A check an hour, and ${rate} XP for each that passes. ${room} XP would bring ${pupil.name} level with ${teacher.name}.`,
      ...(check.notes ?? []).slice(0, 1),
    ],
    forbidden:
      cap === undefined
        ? `${teacher.name} has not learned ${subject.name}.`
        : (check.forbidden ??
          (room === 0
            ? `${teacher.name} has ${plural(cap, 'point')} in ${subject.name}, and can take ${pupil.name} no further.`
            : undefined)),
    settle(roll): Outcome {
      const { verdict } = check.settle(roll);
      return { verdict, ...taught(verdict === 'success' ? hours : 0) };
    },
  };
  const each = attempt(teacher, mentour, dv, args);
  if (hours === 1 || !isRolled(each.sum) || chanceOf(each) === 0) return plan;
  if (isRolled(each.sum.slice(1)))
    throw new Refusal('A circumstance that is rolled fits one hour at a time.');
  const dice = pool(hours, 6, { successes: { operator: '>=', value: each.needs } });
  return {
    ...plan,
    sum: [
      {
        amount: dice,
        label: 'good hours',
        reason: `A die for each hour, and ${each.needs} or more passes`,
      },
    ],
    target: 1,
    settle: ({ total }) => ({
      verdict: total > 0 ? 'success' : 'failure',
      ...taught(Math.min(hours, total)),
    }),
  };
}
