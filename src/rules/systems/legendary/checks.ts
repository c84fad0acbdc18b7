// A skill check against a DV, a rival or a blast.
import { keyOf } from '../../../record/names';
import { againstDamage, FOR_HALF } from '../../common/area-damage';
import { harmOf } from '../../common/health';
import { againstRival, RIVAL } from '../../common/opposed';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import { withSequels } from '../../d20/combat/sequels';
import { stepsOf } from '../../d20/powers/outcomes';
import { ownerIn, TOLD, toldIn, useNamed } from '../../d20/powers/use';
import { ABILITY_WORDS } from './abilities';
import { hitOn } from './armour';
import { EFFORT, effortPlan, unlessHelpless } from './effort';
import type { Hero } from './hero';
import type { Skill } from './skills';

/** A mixed party is asked for one d20 roll, so each has the skill that does its work here. */
const STAND_INS: Readonly<Record<string, string>> = {
  Fort: 'Endure',
  Fortitude: 'Endure',
  Ref: 'React',
  Reflex: 'React',
  Will: 'Will Power',
  Spot: 'Perception',
  Listen: 'Perception',
  Search: 'Perception',
  Hide: 'Stealth',
  'Move Silently': 'Stealth',
  Balance: 'Acrobatics',
  Climb: 'Acrobatics',
  Jump: 'Acrobatics',
  Tumble: 'Acrobatics',
  'Disable Device': 'Tinker',
  'Open Lock': 'Tinker',
  Disguise: 'Deceive',
  Forgery: 'Deceive',
};
const D20_ROLLS = Object.keys(STAND_INS);

/** What the other side rolls: the first of these that it has. */
const OPPOSED_BY: Readonly<Record<string, readonly string[]>> = {
  Stealth: ['Perception', 'Spot'],
  Perception: ['Stealth', 'Hide'],
};

export function checkVerbs(hero: Hero): Verb[] {
  const terms = `[check|save] ${EFFORT} [<dc>] ${FOR_HALF} ${RIVAL}`;
  return [
    {
      pattern: `<skill> ${terms}`,
      words: { skill: hero.rules.words() },
      plan: (args) => checkPlan(hero, hero.skill(args.text('skill')), args),
    },
    {
      pattern: `<kind:save> ${terms}`,
      words: { save: D20_ROLLS },
      plan: (args) => checkPlan(hero, hero.skill(STAND_INS[args.text('kind') ?? '']), args),
    },
    {
      pattern: `<kind:save> ${EFFORT} vs|against <source:text> ${TOLD} ${EFFORT} ${FOR_HALF}`,
      words: { save: D20_ROLLS },
      when: (args) => args.has('dc') && ownerIn(args.text('source') ?? '', hero.game) !== undefined,
      plan: (args) => savePlan(hero, args),
    },
    // Without this, "Str vs 10" would be read as dice, and set the bare score against the DV.
    {
      pattern: '<ability> [check] <dc>',
      words: { ability: ABILITY_WORDS },
      plan() {
        throw new Refusal(
          'Legendary Heroes has no check of one ability. Use a skill, such as Endure or Acrobatics.',
        );
      },
    },
  ];
}

/** A save against the power of someone from another system, and what failing it brings. */
function savePlan(hero: Hero, args: Args): Plan {
  const { game, bearer } = hero;
  const [user = '', name = ''] = ownerIn(args.text('source') ?? '', game) ?? [];
  const use = useNamed(game.actor(user), name, toldIn(args));
  const plan = checkPlan(hero, hero.skill(STAND_INS[args.text('kind') ?? '']), args);
  return withSequels(plan, (hasSaved) => stepsOf(use, bearer, hasSaved));
}

function oppositeOf({ game }: Hero, { name, kind, power }: Skill, rival: string): string {
  if (power) {
    const verb = kind === 'spell' ? 'cast' : 'attack';
    const strike = kind === 'spell' || kind === 'weapon' ? `"${verb} ${name} vs ${rival}"` : '';
    throw new Refusal(
      `${strike && `To use it on ${rival}, write ${strike}. `}For a contest, name the other roll, as in "vs ${rival}: ${name}".`,
    );
  }
  const choices = OPPOSED_BY[name] ?? [name];
  const values = game.actor(rival).values();
  return choices.find((each) => keyOf(each) in values) ?? choices[0] ?? name;
}

function checkPlan(hero: Hero, skill: Skill, args: Args): Plan {
  const check = effortPlan(hero, skill, args.number('dc'), args);
  const rival = args.has('their') ? undefined : args.text('who');
  const plan = againstRival(
    hero.game,
    check,
    args,
    rival ? oppositeOf(hero, skill, rival) : args.text('their'),
  );
  // A fireball does not wait for a hero who is down or out of stamina.
  const isHelpless = args.has('dice') && hero.points(skill) !== undefined && !args.has('effort');
  if (args.has('dice')) harmOf(args);
  return againstDamage(isHelpless ? unlessHelpless(plan) : plan, args, {
    bearer: hero.bearer,
    hit: (hit) => hitOn(hero, hit),
  });
}
