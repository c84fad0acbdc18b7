// The one check of the game: effort, skill points and perhaps a d6 against a DV, paid in stamina.
import { pool } from '../../../dice/expression';
import { counted } from '../../../record/effect';
import { plural } from '../../../record/prose';
import { addendsOf, bonusOf, type Addend } from '../../contract/addend';
import { meets, Refusal, type Args, type Plan } from '../../contract/plan';
import type { Hero } from './hero';
import { difficultyOf, type Skill } from './skills';

const DIE: Addend = { amount: pool(1, 6), reason: 'The lucky die, which is free' };

/** What may follow the name of any check. */
export const EFFORT = '[effort <effort:n>] [<bonus>]';

interface Attempt {
  readonly sum: readonly Addend[];
  readonly cost: number;
  /** The lowest face that passes: 1 when it cannot fail, and above 6 when it cannot pass. */
  readonly needs: number;
}

function limitOf(hero: Hero, skill: Skill): number {
  const banked = hero.rules.options['banked effort']
    ? Math.max(0, hero.stamina - hero.perBurst)
    : 0;
  return hero.effort(skill).amount + banked;
}

/** The highest DV that a 6 would make. */
export function reachOf(hero: Hero, skill: Skill, args?: Args): number {
  return (
    limitOf(hero, skill) + bonusOf([...hero.training(skill), ...addendsOf(args?.dice('bonus'))]) + 6
  );
}

/** With no DV, as against an opponent, all effort goes in and the die is rolled. */
export function attempt(hero: Hero, skill: Skill, dv: number | undefined, args?: Args): Attempt {
  const alwaysRolls = hero.rules.options['always roll'];
  const [own, limit] = [hero.effort(skill), limitOf(hero, skill)];
  const free = [...hero.training(skill), ...addendsOf(args?.dice('bonus'), 'A circumstance')];
  const wanted = dv === undefined ? own.amount : dv - bonusOf(free) - Number(alwaysRolls);
  const effort = args?.number('effort') ?? Math.min(limit, wanted);
  if (effort > limit)
    throw new Refusal(`${hero.name} can put ${limit} effort into ${skill.name} at most.`);

  const rolls = alwaysRolls || dv === undefined || effort < wanted;
  // Where no die is rolled the record shows all the effort to hand, and the cost shows what it took.
  const shown = rolls ? Math.max(1, effort) : Math.max(own.amount, effort);
  const sum = [
    ...(rolls ? [DIE] : []),
    { ...own, amount: Math.min(own.amount, shown) },
    ...(shown > own.amount
      ? [{ amount: shown - own.amount, label: 'banked', reason: 'Banked stamina' }]
      : []),
    ...free,
  ];
  return {
    sum,
    cost: Math.max(1, effort),
    needs: rolls ? Math.max(1, (dv ?? 0) - bonusOf(sum)) : 1,
  };
}

export function chanceOf({ needs }: Attempt): number {
  return Math.max(0, 7 - needs) / 6;
}

export function unlearned(hero: Hero, skill: Skill): string | undefined {
  return hero.points(skill) === undefined
    ? `${hero.name} has not learned ${skill.name}.`
    : undefined;
}

const isGuard = ({ kind }: Skill): boolean => kind === 'armour' || kind === 'shield';

/** These stand where a d20 creature has saves, so whoever cannot act still makes them. */
const RESISTING = ['Will Power', 'Endure', 'React'];

/** Why a hero cannot do this now. Armour still answers the blow that brings them down. */
function obstacle(hero: Hero, skill: Skill, cost: number, args?: Args): string | undefined {
  const { name, stamina, game, rules } = hero;
  if (hero.points(skill) === undefined) return unlearned(hero, skill);
  if (args?.has('effort') && !rules.options['always roll'])
    return 'Effort is chosen only under the option "always roll". Without it, the die comes at full effort.';
  if (game.inBattle && cost > stamina)
    return `This costs ${cost} stamina, and ${name} has ${stamina}. The next "round" brings ${hero.perBurst} more.`;
  return hero.hp <= 0 && !isGuard(skill) ? `${name} is down.` : undefined;
}

export function effortPlan(hero: Hero, skill: Skill, dv: number | undefined, args?: Args): Plan {
  const { sum, cost, needs } = attempt(hero, skill, dv, args);
  const { inBattle } = hero.game;
  const die = sum.includes(DIE)
    ? needs > 6
      ? 'is out of reach'
      : needs > 1
        ? `needs ${needs} or more on the die`
        : 'is sure'
    : `needs no die, with ${bonusOf(sum) - (dv ?? 0)} to spare`;
  return {
    title: dv === undefined ? skill.name : `${skill.name} vs DV ${dv}`,
    topic: {
      kind: 'skill',
      name: skill.name,
      deeds: isGuard(skill) || RESISTING.includes(skill.name) ? [] : ['act'],
    },
    sum,
    target: dv,
    forbidden: obstacle(hero, skill, cost, args),
    notes: [
      ...(dv === undefined ? [] : [`DV ${dv} is ${difficultyOf(dv)}, and ${die}.`]),
      inBattle
        ? `It costs ${cost} of ${hero.stamina} stamina, pass or fail. What is left is banked until the battle ends (Rollbook's own ruling).`
        : `In a battle it would cost ${plural(cost, 'point')} of stamina.`,
    ],
    settle: ({ total }) => ({
      verdict: meets(total, dv),
      effects: counted('stamina', inBattle ? -cost : 0),
    }),
  };
}

/** A defence that cannot be made fails, so that what it was meant to stop still lands. */
export function unlessHelpless(plan: Plan): Plan {
  if (plan.forbidden === undefined) return plan;
  return {
    title: plan.title,
    sum: [],
    target: plan.target,
    notes: [`No check can be made. ${plan.forbidden}`],
    settle: () => ({ verdict: 'failure', text: 'cannot try' }),
  };
}
