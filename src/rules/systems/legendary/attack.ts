// Weapons and spells: make the chosen DV, and roll what it bought.
import { listed } from '../../../record/prose';
import { missChanceVerb } from '../../common/miss-chance';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { addendsOf, bonusOf, isRolled, printAddends, type Addend } from '../../contract/addend';
import { happeningTo } from '../../contract/crossing';
import { squash } from '../../contract/fields';
import { ownValue } from '../../contract/options';
import { Refusal, type Args, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { damageVerb, missChanceFor, reasonsFor } from './blow';
import { EFFORT, unlessHelpless } from './effort';
import type { Hero } from './hero';
import { chooseRung, diceAt, powerOf, rungPlan, stepsTo, type Rung } from './ladder';
import { OFF_HAND, type Skill } from './skills';

/** `range +2` in steps, `range +20 ft` further, or `range 50 ft` in all. */
const distance = (kind: string): string =>
  `[${kind} <${kind}-more:signed> ft|feet] [${kind} <${kind}-feet:n> ft|feet] [${kind} <${kind}:signed>]`;
const STEPS = `[damage|dice|healing|restore <dice:signed>] ${distance('range')} ${distance('radius')}`;
/** `+1 damage`. It is tried last, so that `+2 damage +1` stays a circumstance and a step. */
const STEPS_FIRST =
  '[<dice:signed> damage|dice|die|healing] [<range:signed> range] [<radius:signed> radius]';
const TERMS = `${STEPS} [off-hand|off-handed] [touch] [flat-footed] [full] ${EFFORT} [damage <added:bonus>] ${STEPS_FIRST} [<dc>] [vs|versus|against|on|at <who...> [<their>]]`;

export function attackVerbs(hero: Hero): Verb[] {
  const { rules } = hero;
  return [
    {
      pattern: `attack [with] [<weapon>] ${TERMS}`,
      words: { weapon: rules.words('weapon', 'spell') },
      plan: (args) =>
        usePlan(
          hero,
          args.has('weapon') ? hero.skill(args.text('weapon')) : onlyWeapon(hero),
          args,
        ),
    },
    {
      pattern: `cast <spell> ${TERMS}`,
      words: { spell: rules.words('spell') },
      plan: (args) => usePlan(hero, hero.skill(args.text('spell')), args),
    },
  ];
}

function onlyWeapon(hero: Hero): Skill {
  const [first, ...others] = hero.learned().filter(({ kind }) => kind === 'weapon');
  if (first && others.length === 0) return first;
  const names = [first ?? [], ...others].flat().map(({ name }) => name);
  throw new Refusal(
    `With which weapon? ${hero.name} has learned ${listed(names, 'and') || 'none'}.`,
    names.map((name) => `with ${name}`),
  );
}

function stepsOf(skill: Skill, args: Args, kind: 'range' | 'radius'): number | undefined {
  const reach = powerOf(skill)[kind];
  const more = args.number(`${kind}-more`);
  const feet = more === undefined ? args.number(`${kind}-feet`) : (reach?.feet ?? 0) + more;
  return feet === undefined ? args.number(kind) : stepsTo(reach, feet);
}

function rungOf(skill: Skill, args: Args): Rung {
  const { offHand } = powerOf(skill);
  if (args.has('off-hand') && offHand === undefined)
    throw new Refusal(`${skill.name} cannot be used in one hand.`);
  // In `damage +1, range +1` the comma makes the first read as dice.
  const bare = addendsOf(args.dice('added')).filter(({ label }) => label === undefined);
  const asked = {
    dice: args.number('dice') ?? (bare.length > 0 ? bonusOf(bare) : undefined),
    range: stepsOf(skill, args, 'range'),
    radius: stepsOf(skill, args, 'radius'),
    awkward: args.has('off-hand') ? offHand : 0,
  };
  return chooseRung(skill, asked, args.number('dc'));
}

function extraDamage(args: Args): Addend[] {
  const added = addendsOf(args.dice('added'));
  if (isRolled(added.filter(({ label }) => label === undefined))) {
    throw new Refusal(
      'Write "damage +1" to buy a die with DV. Dice that come free need a label, as in "damage +1d6 poison".',
    );
  }
  return added.filter(({ label }) => label !== undefined);
}

function usePlan(hero: Hero, skill: Skill, args: Args): Plan {
  const power = powerOf(skill);
  const rung = rungOf(skill, args);
  const check = rungPlan(hero, skill, rung, args.number('dc'), args);
  const own = diceAt(power, rung);
  const dice = [...own, ...extraDamage(args)];
  const targets = args.list('who');

  const isWeapon = skill.kind === 'weapon';

  const healing = (targets.length > 0 ? targets : [hero.name]).map((name) =>
    stepFor(name, step('regain', printAddends(dice))),
  );
  const blow = { hero, skill, own, added: dice.slice(own.length), targets };
  const missing = isWeapon && targets.length === 1 ? missChanceFor(blow) : undefined;
  const harm = missing ? step('miss', 'chance') : step('damage');
  const lands = dice.length === 0 ? [] : power.heals ? healing : [harm];
  const counter = args.has('their') ? counterVerb(hero, args, check.target ?? 0, lands) : undefined;
  return {
    ...check,
    title: `${check.title}${targets.length > 0 ? ` ${power.heals ? 'on' : 'vs'} ${targets.join(', ')}` : ''}`,
    topic: { kind: isWeapon ? 'attack' : 'cast', name: skill.name },
    reasons: () => (power.heals ? [] : reasonsFor(blow)),
    forbidden:
      check.forbidden ??
      (targets.length > 1 && !power.radius
        ? `${skill.name} has no radius, so it takes one target.`
        : undefined),
    notes: [
      ...(check.notes ?? []),
      ...(targets.length > 0 && !power.heals
        ? ["Making the DV is a hit, whatever the target's defence: Rollbook's own ruling."]
        : []),
      ...(args.has('off-hand') && power.offHand === OFF_HAND && skill.name !== 'Long Sword'
        ? [`The off hand adds ${OFF_HAND} to the DV, as for a long sword: ${ownValue('off-hand')}.`]
        : []),
      ...(power.heals && targets.length > 0 && !counter
        ? [`Add ": Will Power" after the name if it is resisted.`]
        : []),
    ],
    settle(roll): Outcome {
      const { verdict, effects } = check.settle(roll);
      const made = verdict === 'success';
      return {
        verdict: isWeapon ? (made ? 'hit' : 'miss') : verdict,
        effects,
        follows: !made ? [] : counter ? [step('counter')] : lands,
      };
    },
    steps: () => [
      ...(counter ? [counter] : []),
      ...(power.heals ? [] : [damageVerb(blow), missChanceVerb(missing, () => [step('damage')])]),
    ],
  };
}

/** The target's own check against the same DV, which negates the whole effect. */
function counterVerb(hero: Hero, args: Args, dv: number, lands: readonly FollowUp[]): Verb {
  const [target = '', ...others] = args.list('who');
  if (others.length > 0)
    throw new Refusal('Only one target can counter on a line. Give each a line of their own.');
  const roll = args.text('their') ?? '';
  const guard = hero.rules
    .words('armour', 'shield')
    .find((name) => squash(roll).startsWith(squash(name)));
  if (guard)
    throw new Refusal(
      `Armour lessens damage, and negates nothing. End this line at "${target}", then put "block with ${guard}" under the "take" line that it writes.`,
    );
  // "Will" is understood by a hero and a d20 creature alike.
  const theirs = unlessHelpless(
    hero.game.plan(target, `${roll.replace(/^will\s*power/i, 'Will')} vs ${dv}`),
  );
  return {
    pattern: 'counter',
    plan: () => ({
      ...theirs,
      title: `${target}: ${theirs.title}`,
      topic: undefined,
      steps: undefined,
      settle(roll): Outcome {
        const { verdict, effects, text } = theirs.settle(roll);
        const isNegated = verdict === 'success';
        return {
          ...happeningTo(target, { effects }),
          verdict,
          text: isNegated ? 'negated' : text,
          follows: isNegated ? [] : lands,
        };
      },
    }),
  };
}
