// What points can buy.
import { pool } from '../../../dice/expression';
import { change, count, counted, type Effect } from '../../../record/effect';
import { plural } from '../../../record/prose';
import { Refusal, unlessZero, type Plan, type Said, type Verb } from '../../contract/plan';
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
import { HIT_DIE_SIZES } from '../../d20/character/levels';
import { diceFor, diePrice, LOWEST_SCORE, PRICES } from './budget';
import { diceName, LOCKED, SPELL_LEVEL, type Build } from './build';
import { ALLOWANCES, AT_CREATION, isNew, purchase, rationed } from './spending';
import { trainingVerbs, withAside } from './training';

const STEPS = '[<steps:signed>]';
const MOST_STEPS = 100;
function stepsOf(said: Said): number {
  const steps = said.number('steps') ?? 1;
  if (steps < 1 || steps > MOST_STEPS)
    throw new Refusal(`One line buys from +1 to +${MOST_STEPS}.`);
  return steps;
}

export function scoreChange({ body, level, maxVp }: Build, ability: Ability, to: number): Effect[] {
  const from = body.permanent[ability];
  const vitality = ability === 'con' ? level * (modifier(to) - modifier(from)) : 0;
  return [
    ...(to === from ? [] : [change(ability, from, to)]),
    ...(vitality === 0 ? [] : [change('max vp', maxVp, Math.max(level, maxVp + vitality))]),
  ];
}

function hitDie(build: Build, sides: number): Plan {
  const { body, dice, level, maxVp } = build;
  const had = dice.get(sides) ?? 0;
  const plan = purchase(build, {
    what: `a d${sides} hit die`,
    price: diePrice(sides),
    reason: `1 × ${diePrice(sides)}`,
    effects: [change(diceName(sides), had, had + 1)],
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
        effects: [...effects, change('max vp', maxVp, maxVp + Math.max(1, roll.total))],
      };
    },
  };
}

function skillPlan(build: Build, said: Said): Plan {
  const typed = withAside(said, 'skill');
  const skill = build.rules.catalogue.skills.find(typed);
  if (!skill) throw new Refusal(`"${typed}" is not a skill.`);
  const had = build.ranks.get(skill.name) ?? (skill.trainedOnly ? undefined : 0);
  if (said.text('buy') === 'unlock' && had !== undefined)
    throw new Refusal(`${build.name} can use ${skill.name} already. "buy ${skill.name}" adds +1.`);
  // Unlocking gives +0, so the first purchase of such a skill is only that, unless it asks for more.
  const steps = had === undefined && !said.has('steps') ? 0 : stepsOf(said);
  return purchase(build, {
    what: `${skill.name} +${(had ?? 0) + steps}`,
    price: steps * PRICES.rank + (had === undefined ? PRICES.unlock : 0),
    reason: `${steps} × ${PRICES.rank}${had === undefined ? `, and ${PRICES.unlock} to unlock it` : ''}`,
    effects: [change(skill.name, had ?? LOCKED, (had ?? 0) + steps)],
  });
}

function scorePlan(build: Build, said: Said): Plan {
  const ability = abilityOf(said.text('ability')) ?? 'str';
  const [title, sells] = [ABILITY_NAMES[ability], said.text('buy') === 'sell'];
  const steps = sells ? -Math.abs(said.number('steps') ?? 1) : stepsOf(said);
  const to = build.body.permanent[ability] + steps;
  const bought = {
    what: `${title} ${to}`,
    price: steps * PRICES.score,
    reason: `${steps} × ${PRICES.score}`,
    effects: scoreChange(build, ability, to),
  };
  if (!sells) {
    const { effects, forbidden } = rationed(build, said, ability, title, steps);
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

function spellLevelPlan(build: Build, said: Said): Plan {
  const { name, spellLevel, level } = build;
  const to = said.number('n') ?? spellLevel + 1;
  if (to > 9) throw new Refusal('Spell levels run from 0 to 9.');
  if (to !== spellLevel + 1)
    throw new Refusal(`Spell levels are bought in order, and ${name}'s next is ${spellLevel + 1}.`);
  const { effects, forbidden } = rationed(build, said, SPELL_LEVEL, 'The spell level', 1);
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
  const stepwise = (said: Said, what: string, name: string, from: number, price: number): Plan =>
    purchase(build, {
      what: `${what} +${from + stepsOf(said)}`,
      price: price * stepsOf(said),
      reason: `${stepsOf(said)} × ${price}`,
      effects: [change(name, from, from + stepsOf(said))],
    });
  return [
    {
      pattern: 'award <n> [points|point|xp]',
      plan: (said) => ({
        title: `Award ${plural(said.number('n') ?? 0, 'point')}`,
        sum: [],
        notes: [
          'Fitz suggests 2 or 3 a session. An award opens a new round of spending.',
          ...(build.points === undefined ? ['It counts once the block gives "points".'] : []),
        ],
        settle: () => ({
          effects: [
            count('points', said.number('n') ?? 0),
            ...ALLOWANCES.flatMap((name) => counted(name, tally.missing(name))),
          ],
        }),
      }),
    },
    {
      pattern: `buy|sell ${STEPS} <ability> ${STEPS} ${AT_CREATION}`,
      words: { ability: ABILITY_WORDS },
      plan: (said) => scorePlan(build, said),
    },
    {
      pattern: `buy ${STEPS} bab ${STEPS} ${AT_CREATION}`,
      plan: (said) => stepwise(said, 'BAB', 'bab', bab, PRICES.bab),
    },
    {
      pattern: `buy ${STEPS} <save> [save] ${STEPS} ${AT_CREATION}`,
      words: { save: SAVE_WORDS },
      plan(said) {
        const save = saveOf(said.list('save')[0]) ?? 'fort';
        return stepwise(said, SAVE_NAMES[save], `base ${save}`, saves[save], PRICES.save);
      },
    },
    {
      pattern: `buy [a] [hit die] <size:die> [hit die] ${AT_CREATION}`,
      words: { die: HIT_DIE_SIZES.flatMap((sides) => [`d${sides}`, `1d${sides}`]) },
      plan: (said) => hitDie(build, Number(said.text('size')?.split('d')[1])),
    },
    {
      pattern: `buy spell level [<n>] ${AT_CREATION}`,
      plan: (said) => spellLevelPlan(build, said),
    },
    {
      pattern: `buy|unlock ${STEPS} [skill] <skill> [<aside>] ${STEPS} ${AT_CREATION}`,
      words: { skill: rules.catalogue.skills.words },
      plan: (said) => skillPlan(build, said),
    },
    {
      pattern: `buy <steps:n> ranks|rank [in|of] <skill> [<aside>] ${AT_CREATION}`,
      words: { skill: rules.catalogue.skills.words },
      plan: (said) => skillPlan(build, said),
    },
    ...trainingVerbs(build),
  ];
}
