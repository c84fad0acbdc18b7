// The rolls that can lose a spell as it is cast: Concentration, and arcane spell failure.
import { pool } from '../../../dice/expression';
import { listed } from '../../../record/prose';
import { step, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf } from '../../contract/addend';
import { meets, type Args, type Plan } from '../../contract/plan';
import { amountOf } from '../../language/scope';
import { bonusesTo } from '../../language/stacking';
import type { Body } from '../character/body';
import { D20 } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { PATHFINDER, WEIGHTS } from '../character/vocabulary';
import { isArcane, type Caster } from './casters';

/** A roll that must succeed for a spell to take effect. */
export interface Hindrance {
  readonly step: FollowUp;
  /** For the hover of the cast. */
  readonly about: string;
  plan(args?: Args): Plan;
}

export const DEFENSIVELY = 'defensively';
const CONCENTRATION = 'Concentration';
const DEFENSIVE_DC = 15;
const HURT_DC = 10;

/** The patterns of their steps, each with the word that its step begins with. */
export const HINDRANCE_STEPS = [
  ['Concentration', 'Concentration [<bonus>] [<dc>]'],
  ['Use', 'Use Magic Device [<bonus>] [<dc>]'],
  ['caster', 'caster level check [<bonus>] [<dc>]'],
  ['spell', 'spell failure [<n:percent>]'],
] as const;

/** `facts` are what the roller's rules may test, such as `defensively`. */
function skillPlan(
  creature: CreatureParts,
  skill: string,
  target: number | undefined,
  args?: Args,
  facts: readonly string[] = [],
): Plan {
  const check = creature.skillCheck(
    creature.skills.find(skill) ?? { name: skill },
    undefined,
    facts,
  );
  return {
    ...check,
    title: target === undefined ? skill : `${skill} vs ${target}`,
    sum: [...check.sum, ...addendsOf(args?.dice('bonus'), 'A circumstance')],
    target,
    settle: ({ total }) =>
      check.doomed ? { verdict: 'failure', text: check.doomed } : { verdict: meets(total, target) },
  };
}

export function skillHindrance(
  creature: CreatureParts,
  skill: string,
  dc: number,
  cause: string,
): Hindrance {
  const [verb = '', ...rest] = skill.split(' ');
  return {
    step: step(verb, ...rest, 'vs', dc),
    about: `${skill} vs ${dc} (${cause})`,
    plan: (args) => skillPlan(creature, skill, args?.number('dc') ?? dc, args),
  };
}

interface Concentrating {
  readonly level: number;
  readonly casterLevel: number;
  readonly caster?: Caster;
}

/** Pathfinder counts the spell's level twice. */
export function defensiveDc({ scope }: Body, level: number): number {
  return DEFENSIVE_DC + level * (scope.is(PATHFINDER) ? 2 : 1);
}

/** Pathfinder has no such skill, and adds the caster level and the casting ability. */
export function concentrationPlan(
  creature: CreatureParts,
  { casterLevel, caster }: Omit<Concentrating, 'level'>,
  target: number | undefined,
  args: Args | undefined,
  facts: readonly string[],
): Plan {
  const plan = skillPlan(creature, CONCENTRATION, target, args, facts);
  if (!creature.body.scope.is(PATHFINDER)) return plan;
  const body = creature.body.on({ occasion: { facts } });
  return {
    ...plan,
    sum: [
      D20,
      { amount: casterLevel, label: 'caster level', reason: 'The caster level' },
      ...body.abilityBonus(caster?.ability ?? 'cha'),
      ...body.bonuses(CONCENTRATION),
      ...addendsOf(args?.dice('bonus'), 'A circumstance'),
    ],
  };
}

/** Each distraction is a check of its own. `body` is the caster's in this cast. */
export function concentration(
  creature: CreatureParts,
  body: Body,
  spell: Concentrating,
  args: Args,
): Hindrance[] {
  const [hurt, { level }] = [args.number('hurt'), spell];
  const check = (dc: number, cause: string, ...facts: string[]): Hindrance => ({
    ...skillHindrance(creature, CONCENTRATION, dc, cause),
    plan: (said) => concentrationPlan(creature, spell, said?.number('dc') ?? dc, said, facts),
  });
  return [
    ...(args.has(DEFENSIVELY)
      ? [check(defensiveDc(body, level), 'on the defensive', DEFENSIVELY)]
      : []),
    ...(hurt === undefined ? [] : [check(HURT_DC + hurt + level, 'hurt')]),
    ...body.scope
      .applying('modifier', 'distraction')
      .map((each) => check(amountOf(each) + level, each.holding.definition.name)),
  ];
}

/** A bard casts freely in light armour, though not behind a shield. */
export function spellFailure(body: Body, caster: Caster | undefined): Hindrance[] {
  const isHampered = caster && isArcane(caster) && body.scope.is('somatic');
  const armour = (isHampered ? body.worn : [])
    .filter(
      ({ weight, spellFailure: chance }) =>
        chance > 0 && !(caster?.table === 'bard' && weight === WEIGHTS[0]),
    )
    .map(({ title, spellFailure: amount }) => ({ amount, label: title }));
  const causes = [...armour, ...bonusesTo(body.scope, ['spell failure'])];
  const usual = Math.min(100, bonusOf(causes));
  if (usual <= 0) return [];
  const cause = listed(
    causes.map(({ label = '' }) => label),
    'and',
  );
  return [
    {
      step: step('spell', 'failure', `${usual}%`),
      about: `${usual}% spell failure (${cause})`,
      plan(args): Plan {
        const chance = args?.number('n') ?? usual;
        return {
          title: `Spell failure of ${chance}%`,
          sum: [{ amount: pool(1, 100), reason: `${chance} or less loses the spell` }],
          target: chance + 1,
          notes: [`From ${cause}.`],
          settle: ({ total }) => ({ verdict: meets(total, chance + 1) }),
        };
      },
    },
  ];
}
