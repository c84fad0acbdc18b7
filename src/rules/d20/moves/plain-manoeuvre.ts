// A Pathfinder monster's bare CMB check, and the manoeuvres whose outcome the GM applies.
import { capitalised } from '../../../record/prose';
import { bonusOf } from '../../contract/addend';
import { meets, type Args, type Plan, type Verb } from '../../contract/plan';
import { checkPlan, D20, decisive } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { foeIn, sideOf, typedIn } from './bout';
import { defenceAgainst, manoeuvreBonus } from './manoeuvres';

const OTHERS = ['dirty trick', 'drag', 'reposition', 'steal'];
/** Against someone, these have procedures of their own. */
const AGAINST_A_NUMBER = ['trip', 'disarm', 'sunder', 'bull rush', 'overrun'];

function planOf(creature: CreatureParts, move: string, args: Args): Plan {
  const { game, name } = creature;
  const topic = { kind: 'move', name: move, deeds: ['act'] };
  const sum = [D20, ...manoeuvreBonus(sideOf(game, name), move)];
  const check = {
    title: move === 'manoeuvre' ? 'CMB' : capitalised(move),
    topic,
    sum,
    automatic: true,
  };
  if (!args.has('who')) return checkPlan(game, check, args);
  const foe = foeIn(creature, move, args.text('who'));
  const target = bonusOf(defenceAgainst(foe, move));
  return {
    topic,
    sum: [...sum, ...typedIn(args)],
    title: `${check.title} vs ${foe.name}, CMD ${target}`,
    target,
    settle: (roll) => ({ verdict: meets(decisive(roll), target) }),
  };
}

export function plainManoeuvreVerbs(creature: CreatureParts): Verb[] {
  if (creature.body.figure('cmb') === undefined) return [];
  const verb = (words: string, move: string, against: string): Verb => ({
    pattern: `${words} [<bonus>] ${against} [<bonus>]`,
    plan: (args) => planOf(creature, move, args),
  });
  const open = [
    ['[combat] cmb|manoeuvre|maneuver [check]', 'manoeuvre'],
    ...OTHERS.map((move) => [move, move]),
  ];
  return [
    ...open.flatMap(([words = '', move = '']) => [
      verb(words, move, '[<dc>]'),
      verb(words, move, 'vs|versus|against <who>'),
    ]),
    ...AGAINST_A_NUMBER.map((move) => verb(move, move, '<dc>')),
  ];
}
