// An attack by something that has no block, such as a trap. The line gives all its figures.
import { strike, tagsIn, withDamageTypes } from '../../common/damage';
import { addendsOf, bonusOf } from '../../contract/addend';
import { squash } from '../../contract/fields';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { PHYSICAL_TYPES, WEAPON } from '../../language/damage-types';
import { RuleSet } from '../../language/rule-set';
import { Scope, type Bearer } from '../../language/scope';
import { D20, decisive } from '../character/checks';
import { flatFootedIn } from '../combat/armour-class';
import { exchangePlan } from '../combat/exchange';
import { plainWeapon } from './plain-weapon';

/** What is called so is a trap, to a rule such as Trap Sense. Anything else is only its own name. */
const TRAP = /\b(?:traps?|pit|blades?|darts?|needle|scythe|spikes?|snare|deadfall)\b/i;

function attackPlan(game: GameView, name: string, args: Args): Plan {
  const foe = args.text('who');
  if (foe === undefined) throw new Refusal('Against whom? Write it as in "attack +8 vs Ann".');
  const defender = game.actor(foe);
  const [touch, flatFooted] = [args.has('touch'), args.has('flat-footed')];
  const damage = withDamageTypes(addendsOf(args.dice('dice'), 'As the line gives it'));
  const labelled = tagsIn(damage);
  const isPhysical = !touch && damage[0]?.damageType === undefined;
  const tags = [...new Set([...(isPhysical ? [WEAPON] : []), ...labelled])];
  const occasion = {
    facts: [args.has('ranged') ? 'ranged' : 'melee', ...(touch ? ['touch'] : [])],
    weapon: tags.filter((tag) => PHYSICAL_TYPES.includes(tag)),
    against: [squash(name), ...(TRAP.test(name) ? ['trap', 'traps'] : [])],
  };
  const { bearer } = defender;
  if (!bearer) throw new Refusal(`${foe} has no rules that an attack can meet.`);
  const { rules } = bearer;
  const scope = new Scope(
    { name, rules: new RuleSet(rules.book, []), value: () => undefined },
    occasion,
  );
  const target: Bearer = flatFooted
    ? { name: foe, rules: rules.with(flatFootedIn(rules)), value: (each) => bearer.value(each) }
    : bearer;
  const guard = { touch, flatFooted, scope: scope.against(target) };
  const ac = bonusOf(defender.defence(guard).sum);
  const { critical } = (args.dice('dice') ?? {}) as {
    critical?: { threat?: number; multiplier?: number };
  };
  const { threat = 20, multiplier = 2 } = critical ?? {};
  return exchangePlan(
    {
      title: `${name} vs ${foe}, ${flatFooted ? 'flat-footed ' : ''}${touch ? 'touch ' : ''}AC ${ac}`,
      topic: { kind: 'attack', name },
      sum: [
        D20,
        { amount: args.number('signed') ?? 0, label: 'attack', reason: 'As the line gives it' },
      ],
      target: ac,
      notes: [
        `${name} has no block, so the line gives its figures. A natural 20 hits and a 1 misses.`,
      ],
    },
    {
      weapon: plainWeapon({ name, damage, tags, guard, scope, threat, multiplier }),
      added: [],
      source: name,
      land: (hit) => strike(game, foe, hit),
      judge: (roll) => (decisive(roll) >= ac ? 'hit' : 'miss'),
      foiled: 'miss',
      threatens: (natural) => natural >= threat,
    },
  );
}

/** A name that `isNear` a character's is more likely a slip, unless it is a trap's. */
export function namelessVerbs(game: GameView, name: string, isNear: boolean): Verb[] {
  const reach = '[melee] [ranged] [touch]';
  return isNear && !TRAP.test(name)
    ? []
    : [
        {
          pattern: `${reach} attack|atk <signed> ${reach} [flat-footed] [[vs|versus|against|at] <who>] [damage|for <dice> [damage]]`,
          plan: (args) => attackPlan(game, name, args),
        },
      ];
}
