// A Bluff that leaves someone open to the next melee attack.
import { begin } from '../../../record/effect';
import { opposed } from '../../common/opposed';
import { addendsOf, bonusOf, unlessZero, type Addend } from '../../contract/addend';
import { meets, type Args, type Consequence, type Plan, type Verb } from '../../contract/plan';
import type { CreatureParts } from '../character/numbers';
import { PATHFINDER } from '../character/vocabulary';
import { baseAttackOf, foeIn, moveVerb, type Side } from './bout';

export const FEINTING = 'feinting';

function strangeness({ body }: Side): Addend[] {
  if (body.scores.int <= 2) return unlessZero(-8, 'animal', "It has an animal's Intelligence");
  const isTyped = body.rules.holdings.some(({ definition }) => definition.section === 'types');
  return unlessZero(
    isTyped && !body.scope.is('humanoid') ? -4 : 0,
    'nonhumanoid',
    'It is no humanoid',
  );
}

function feintPlan(creature: CreatureParts, args: Args): Plan {
  const { game, body, skills } = creature;
  const foe = foeIn(creature, 'feint', args.text('who'));
  const bluff = creature.skillCheck(skills.find('Bluff') ?? { name: 'Bluff' }, args);
  const sense = game.plan(foe.name, 'Sense Motive');
  const base = baseAttackOf(foe);
  const check: Plan = {
    ...bluff,
    title: 'Feint',
    sum: [
      ...bluff.sum,
      ...strangeness(foe),
      ...body.bonuses('feint'),
      ...addendsOf(args.dice('bonus'), 'A circumstance'),
    ],
    notes: [`It takes a ${body.scope.is('Improved Feint') ? 'move' : 'standard'} action.`],
    forbidden: foe.body.scope.is('mindless') ? `${foe.name} has no mind to fool.` : bluff.forbidden,
    settle: () => ({}),
  };
  // It must outlast the feinter's next turn.
  const duration = { amount: 2, unit: game.roundUnit };
  const fooled: Consequence = { effects: [begin(`${FEINTING} (${foe.name})`, { duration })] };
  if (!body.scope.is(PATHFINDER) && !foe.body.scope.is(PATHFINDER))
    return opposed(
      check,
      foe.name,
      { title: sense.title, sum: [...sense.sum, ...base], settle: (roll) => sense.settle(roll) },
      (isWon) => (isWon ? fooled : {}),
    );
  const target = 10 + Math.max(bonusOf(sense.sum), bonusOf(base) + foe.body.modifier('wis'));
  return {
    ...check,
    title: `Feint vs ${foe.name}, DC ${target}`,
    target,
    settle: ({ total }) => ({ verdict: meets(total, target), ...(total >= target && fooled) }),
  };
}

export function feintVerb(creature: CreatureParts): Verb {
  return moveVerb(creature, 'feint [<bonus>] [vs|versus|against <who>]', feintPlan);
}
