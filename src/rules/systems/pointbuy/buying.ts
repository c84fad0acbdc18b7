// What points can buy.
import { pool } from '../../../dice/expression';
import { change, count, counted, type Effect } from '../../../record/effect';
import { plural } from '../../../record/prose';
import { unlessZero } from '../../contract/addend';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import {
  ABILITY_NAMES,
  ABILITY_WORDS,
  abilityOf,
  modifier,
  SAVE_NAMES,
  SAVE_WORDS,
  saveOf,
  type Ability,
} from '../../d20/character/abilities';
import { rolledWith } from '../../d20/character/hardiness';
import { HIT_DIE_SIZES } from '../../d20/character/levels';
import { diceFor, diePrice, LOWEST_SCORE, PRICES } from './budget';
import { diceName, LOCKED, SPELL_LEVEL, type Build } from './build';
import { ALLOWANCES, AT_CREATION, isNew, purchase, rationed } from './spending';
import { trainingVerbs, withAside } from './training';

const STEPS = '[<steps:signed>]';
const MOST_STEPS = 100;
function stepsOf(args: Args): number {
  const steps = args.number('steps') ?? 1;
  if (steps < 1 || steps > MOST_STEPS)
    throw new Refusal(`One line buys from +1 to +${MOST_STEPS}.`);
  return steps;
}

export function scoreChange(build: Build, ability: Ability, to: number): Effect[] {
  const { body, level, maxVp, tally } = build;
  const from = body.permanent[ability];
  const vitality = ability === 'con' ? level * (modifier(to) - modifier(from)) : 0;
  return [
    ...(to === from ? [] : [change(ability, from, to)]),
    ...(vitality === 0
      ? []
      : counted('max vp', Math.max(level - maxVp - tally.count('max vp'), vitality))),
  ];
}

function hitDie(build: Build, sides: number): Plan {
  const { body, dice, level } = build;
  const had = dice.get(sides) ?? 0;
  const plan = purchase(build, {
    what: `a d${sides} hit die`,
    price: diePrice(sides),
    reason: `1 × ${diePrice(sides)}`,
    effects: [{ ...change(diceName(sides), had, had + 1), detail: rolledWith(body.permanent.con) }],
  });
  const die =
    level === 0
      ? { amount: sides, label: 'first die', reason: 'The first counts in full' }
      : { amount: pool(1, sides) };
  return {
    ...plan,
    sum: [
      die,
      ...unlessZero(modifier(body.permanent.con), 'con', `Constitution ${body.permanent.con}`),
    ],
    settle(roll) {
      const { text, effects = [] } = plan.settle(roll);
      return {
        text,
        effects: [...effects, count('max vp', Math.max(1, roll.total))],
      };
    },
  };
}

function skillPlan(build: Build, args: Args): Plan {
  const typed = withAside(args, 'skill');
  const skill = build.rules.catalogue.skills.find(typed);
  if (!skill) throw new Refusal(`"${typed}" is not a skill.`);
  const had = build.ranks.get(skill.name) ?? (skill.trainedOnly ? undefined : 0);
  if (args.text('buy') === 'unlock' && had !== undefined)
    throw new Refusal(`${build.name} can use ${skill.name} already. "buy ${skill.name}" adds +1.`);
  // Unlocking gives +0, so the first purchase of such a skill is only that, unless it asks for more.
  const steps = had === undefined && !args.has('steps') ? 0 : stepsOf(args);
  return purchase(build, {
    what: `${skill.name} +${(had ?? 0) + steps}`,
    price: steps * PRICES.rank + (had === undefined ? PRICES.unlock : 0),
    reason: `${steps} × ${PRICES.rank}${had === undefined ? `, and ${PRICES.unlock} to unlock it` : ''}`,
    effects: [change(skill.name, had ?? LOCKED, (had ?? 0) + steps)],
  });
}

function scorePlan(build: Build, args: Args): Plan {
  const ability = abilityOf(args.text('ability')) ?? 'str';
  const [title, sells] = [ABILITY_NAMES[ability], args.text('buy') === 'sell'];
  const steps = sells ? -Math.abs(args.number('steps') ?? 1) : stepsOf(args);
  const to = build.body.permanent[ability] + steps;
  const bought = {
    what: `${title} ${to}`,
    price: steps * PRICES.score,
    reason: `${steps} × ${PRICES.score}`,
    effects: scoreChange(build, ability, to),
  };
  if (!sells) {
    const { effects, forbidden } = rationed(build, args, ability, title, steps);
    return purchase(build, { ...bought, effects: [...bought.effects, ...effects], forbidden });
  }
  const reasons = [
    build.rolled && 'Rolled scores cannot be sold.',
    !isNew(build) && `Scores are sold only at creation, and ${build.name} has been awarded points.`,
    to < LOWEST_SCORE && `A score can be sold down to ${LOWEST_SCORE}, and no further.`,
  ];
  return purchase(build, {
    ...bought,
    forbidden: reasons.find((reason) => typeof reason === 'string'),
  });
}

function spellLevelPlan(build: Build, args: Args): Plan {
  const { name, spellLevel, level } = build;
  const to = args.number('n') ?? spellLevel + 1;
  if (to > 9) throw new Refusal('Spell levels run from 0 to 9.');
  if (to !== spellLevel + 1)
    throw new Refusal(`Spell levels are bought in order, and ${name}'s next is ${spellLevel + 1}.`);
  const { effects, forbidden } = rationed(build, args, SPELL_LEVEL, 'The spell level', 1);
  return purchase(build, {
    what: `Spell level ${to}`,
    price: PRICES.spellLevel,
    reason: `1 × ${PRICES.spellLevel}`,
    effects: [change(SPELL_LEVEL, spellLevel, to), ...effects],
    forbidden:
      level < diceFor(to)
        ? `Level ${to} spells need ${plural(diceFor(to), 'hit die', 'hit dice')}, and ${name} has ${level}.`
        : forbidden,
  });
}

export function buyingVerbs(build: Build): Verb[] {
  const { rules, tally, bab, saves } = build;
  const stepwise = (args: Args, what: string, name: string, from: number, price: number): Plan =>
    purchase(build, {
      what: `${what} +${from + stepsOf(args)}`,
      price: price * stepsOf(args),
      reason: `${stepsOf(args)} × ${price}`,
      effects: [change(name, from, from + stepsOf(args))],
    });
  return [
    {
      pattern: 'award <n> [points|point|xp]',
      plan: (args) => ({
        title: `Award ${plural(args.number('n') ?? 0, 'point')}`,
        sum: [],
        notes: [
          'Fitz suggests 2 or 3 a session. An award opens a new round of spending.',
          ...(build.points === undefined ? ['It counts once the block gives "points".'] : []),
        ],
        settle: () => ({
          effects: [
            count('points', args.number('n') ?? 0),
            ...ALLOWANCES.flatMap((name) => counted(name, tally.missing(name))),
          ],
        }),
      }),
    },
    {
      pattern: `buy|sell ${STEPS} <ability> ${STEPS} ${AT_CREATION}`,
      words: { ability: ABILITY_WORDS },
      plan: (args) => scorePlan(build, args),
    },
    {
      pattern: `buy ${STEPS} bab ${STEPS} ${AT_CREATION}`,
      plan: (args) => stepwise(args, 'BAB', 'bab', bab, PRICES.bab),
    },
    {
      pattern: `buy ${STEPS} <save> [save] ${STEPS} ${AT_CREATION}`,
      words: { save: SAVE_WORDS },
      plan(args) {
        const save = saveOf(args.list('save')[0]) ?? 'fort';
        return stepwise(args, SAVE_NAMES[save], `base ${save}`, saves[save], PRICES.save);
      },
    },
    {
      pattern: `buy [a] [hit die] <size:die> [hit die] ${AT_CREATION}`,
      words: { die: HIT_DIE_SIZES.flatMap((sides) => [`d${sides}`, `1d${sides}`]) },
      plan: (args) => hitDie(build, Number(args.text('size')?.split('d')[1])),
    },
    {
      pattern: `buy spell level [<n>] ${AT_CREATION}`,
      plan: (args) => spellLevelPlan(build, args),
    },
    {
      pattern: `buy|unlock ${STEPS} [skill] <skill> [<aside>] ${STEPS} ${AT_CREATION}`,
      words: { skill: rules.catalogue.skills.words },
      plan: (args) => skillPlan(build, args),
    },
    {
      pattern: `buy <steps:n> ranks|rank [in|of] <skill> [<aside>] ${AT_CREATION}`,
      words: { skill: rules.catalogue.skills.words },
      plan: (args) => skillPlan(build, args),
    },
    ...trainingVerbs(build),
  ];
}
