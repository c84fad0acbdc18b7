import { pool } from '../../../dice/expression';
import { keyOf, lowered } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { unlessZero, type Addend } from '../../contract/addend';
import { Refusal, type Args } from '../../contract/plan';
import type { Body } from '../../d20/character/body';
import type { Numbers } from '../../d20/character/numbers';
import type { Skill } from '../../d20/character/skills';
import { checkPenalty } from '../../d20/combat/armour-class';
import { namedBonus } from '../../language/stacking';
import type { Build } from './build';
import { isSubstance } from './crafts';
import { GLIBNESS } from './house';
import { SPEAK_LANGUAGE } from './languages';
import { rankAt, skillSum } from './ranks';
import { broadBoosts } from './training';

/** The words that say a spell does not help this time, and those that a Craft takes. */
export const SKILL_TERMS =
  '[[by|to] scent|tremorsense|blindsense|blindsight|hearing|feint|diversion|innuendo|normally] [lie] [masterwork]';

/** The spell that makes this die a 20, if one does. */
function certainBy(body: Body, { name }: Skill, args?: Args): string | undefined {
  const cause = { Hide: 'invisible', Bluff: GLIBNESS }[name];
  const looks =
    name !== 'Hide' || /^(?:spot|search|perception)\b/.test(keyOf(args?.text('their') ?? 'spot'));
  return looks && !args?.has('scent') && cause !== undefined && body.scope.is(cause)
    ? capitalised(cause)
    : undefined;
}

function barred({ name, rules }: Build, skill: Skill, args?: Args): string | undefined {
  if (isSubstance(skill.name))
    return `${name} is untrained in ${skill.name}, which nobody may try untrained.`;
  if (args?.has('masterwork'))
    return `${name} is untrained in ${skill.name}, and so cannot make a masterwork.`;
  const isCommonKnowledge = skill.family === 'Knowledge' && (args?.number('dc') ?? Infinity) <= 10;
  return skill.trainedOnly && rules.options['trained only'] && !isCommonKnowledge
    ? `${skill.name} needs training, and ${name} is untrained in it.`
    : undefined;
}

export function skillCheck(
  build: Build,
  body: Body,
  skill: Skill,
  args?: Args,
): ReturnType<Numbers['skill']> {
  const { training, level, rules } = build;
  if (skill.name === SPEAK_LANGUAGE)
    throw new Refusal(`${SPEAK_LANGUAGE} is never rolled. "learn Orc" fills a language slot.`);
  const aids = broadBoosts(body);
  const rank = rankAt(
    training.boosted(skill.name) + aids.reduce((sum, { steps }) => sum + steps, 0),
  );
  const [die, ...bonuses] = skillSum(rank, level);
  const spell = certainBy(body, skill, args);
  const lead: Addend[] = spell
    ? [{ amount: pool(1, 20, { min: 20 }), reason: `${spell}: the die counts as 20` }]
    : die
      ? [die]
      : [];
  const armour = skill.hampered ? checkPenalty(body) * (skill.name === 'Swim' ? 2 : 1) : 0;
  const [general, own] = [rules.options['skill penalties'], [skill.name, ...(skill.aliases ?? [])]];
  const penalties = general ? unlessZero(armour, 'armour', 'The armour check penalty') : [];
  const boosts = [...training.boosts.filter((boost) => boost.skill === skill.name), ...aids];
  const isBoost = ({ label }: Addend): boolean =>
    boosts.some(({ source, isBonus }) => isBonus && lowered(source) === label);
  const unused = general ? [] : body.bonuses('checks', 'skills').filter((each) => !isBoost(each));
  const leftOut = unused.map(
    (each) =>
      `${namedBonus(each)} is left out, as it reaches skills only with the option "skill penalties".`,
  );
  return {
    title: `${skill.name} (${rank})`,
    sum: [
      ...lead,
      ...bonuses,
      ...penalties,
      ...body
        .bonuses(...(general ? ['checks', 'skills'] : []), ...own)
        .filter((each) => !isBoost(each)),
    ],
    reasons: () => leftOut,
    // A spell's 20 is only a number.
    automatic: rules.options['automatic skill results'] && !spell,
    forbidden: rank === 'untrained' ? barred(build, skill, args) : undefined,
    notes: [
      ...boosts.map(({ source, steps }) => `${source} raises the rank by ${steps}.`),

      ...(spell
        ? [
            `Where it would not help, add ${spell === GLIBNESS ? '"feint", "diversion" or "innuendo"' : '"by scent" or "normally"'}.`,
          ]
        : []),
      ...(rank === 'untrained' && skill.family === 'Craft'
        ? ['Untrained work costs three times as much, and is never a masterwork.']
        : []),
    ],
  };
}
