// An attack with a weapon, however it is asked for.
import { begin } from '../../../record/effect';
import { extended } from '../../../record/extended';
import { gainPlan } from '../../common/effects/gain';
import { unmetNeed } from '../../common/effects/needs';
import { printAction, step } from '../../contract/action';
import { findName } from '../../contract/fields';
import { also, Refusal, unlessRefused, type Args, type Plan, type Verb } from '../../contract/plan';
import { nameOfHolding } from '../../language/holding';
import { isOnce, optionNamed } from '../../language/options';
import { isOptionFor } from '../../language/roles';
import type { Body } from '../character/body';
import type { CreatureParts } from '../character/numbers';
import { OFF_HAND, TWO_WEAPONS } from '../character/vocabulary';
import { SHIELD_ASIDE } from '../character/worn';
import { hitsForgotten } from '../powers/riders';
import type { Arms } from './arms';
import { aimOf, BLOW, optionsIn, withOptions } from './attack-options';
import { attackWith } from './attack-roll';
import {
  furtherAttack,
  laterBlows,
  offHandOf,
  ORDINALS,
  rakesOf,
  needsShieldHand,
  weaponsAtHand,
} from './full-attack';

const TERMS = `[with] [<weapon>] [and <other:weapon>] [full] [${ORDINALS.join('|')}] [extra] [thrown] [nonlethal|subdual] ${BLOW} [<dc>] [vs|versus|against <who>]`;
const ATTACK = `[full] [touch] attack ${TERMS}`;
const LED_BY_OPTION = `[full] <lead> [[for] <leadAmount:n>] [attack] ${TERMS}`;

const slotWords = new WeakMap<Arms, Verb['words']>();

function wordsOf({ arms, catalogue: { options }, powerNames }: Body): Verb['words'] {
  const words = slotWords.get(arms) ?? {
    weapon: arms.words,
    ...options,
    // A demon's own Smite is not a paladin's.
    lead: options.lead.some((each) => findName(each, powerNames))
      ? options.lead.filter((each) => !findName(each, powerNames))
      : options.lead,
  };
  slotWords.set(arms, words);
  return words;
}

export function attackVerb(creature: CreatureParts): Verb {
  return {
    pattern: ATTACK,
    words: wordsOf(creature.body),
    plan: (args) => planAttack(creature, args),
  };
}

/** `charge Wight`, `power attack 5`, and `attack bite vs Grok, claws vs Alden`. */
export function otherAttackVerbs(creature: CreatureParts): Verb[] {
  const { body } = creature;
  const words = wordsOf(body);
  return [
    {
      pattern: LED_BY_OPTION,
      words,
      plan(args): Plan {
        const [option = ''] = optionsIn(args);
        const holding = optionNamed(body.catalogue.book, option);
        const isAlone = args.rewritten({ lead: '', for: '', leadAmount: '' }) === '';
        return holding && isAlone && isOptionFor(holding.definition, 'stance')
          ? gainPlan(creature, nameOfHolding(holding), args)
          : planAttack(creature, args);
      },
    },
    {
      pattern: '[full] attack <weapon> vs|against <who> <more:rest>',
      words,
      when: (args) => /^(?:,|and\b)/i.test(args.text('more') ?? ''),
      plan: (args) => splitAttack(creature, args),
    },
  ];
}

/** Each weapon that is named strikes its own target, as often as it does in a full attack. */
function splitAttack(creature: CreatureParts, args: Args): Plan {
  const { body, game } = creature;
  const parts = args
    .rewritten({ full: '', attack: '' })
    .split(/\s*,\s*(?:and\s+)?|\s*(?<!\p{L})and\b\s*/iu);
  const [, ...rest] = parts.flatMap((part) => {
    const [weapon = '', foe = ''] = part.split(/\s+(?:vs|against)\s+/i);
    const { name } = body.arms.choose(weapon.replace(/^\d+ /, ''));
    const request = { ...step('attack', name, 'vs', foe), actor: body.name, target: foe };
    game.plan(body.name, printAction(request));
    return Array.from(
      { length: Math.max(1, body.arms.routine(name).filter((each) => each === name).length) },
      () => request,
    );
  });
  const weapon = creature.weapon(args.text('weapon'), {
    target: game.actor(args.text('who') ?? '').bearer,
  });
  return attackWith(creature, weapon, args, rest);
}

function planAttack(creature: CreatureParts, args: Args): Plan {
  const { body, game } = creature;
  const { name, arms, catalogue } = body;
  const [foe, named, ordinal] = [args.text('who'), args.text('weapon'), args.text('second')];
  const aim = aimOf(args, foe === undefined ? undefined : game.actor(foe).bearer);
  const options = (aim.situations ?? []).flatMap((each) => optionNamed(catalogue.book, each) ?? []);
  const says = (word: string): boolean =>
    options.some(({ definition }) => definition.name === word);
  const isLater = ordinal !== undefined || args.has('extra') || says(OFF_HAND);
  if (ordinal && args.has('full'))
    throw new Refusal(`A full attack starts from the first, so leave out "${ordinal}".`);
  // Each later blow of a pounce names its weapon, and so is one blow.
  const pounces =
    says('charge') && body.scope.is('Pounce') && (named === undefined || args.has('full'));
  const isFull =
    !isLater &&
    (args.has('full') ||
      pounces ||
      args.has('other') ||
      options.some(({ definition }) => isOptionFor(definition, 'full attack')));

  const suits = (each: string): boolean => {
    const scope =
      options.length > 0 ? unlessRefused(() => creature.weapon(each, aim).scope) : undefined;
    return !scope || options.every((option) => !unmetNeed(scope, option));
  };
  const atHand = named === undefined ? weaponsAtHand(body) : [named];
  const isWritten = isFull && named === undefined && arms.hasRoutine;
  const chosen = isWritten ? undefined : (atHand.find(suits) ?? atHand[0]);
  const rakes = pounces ? rakesOf(body) : [];
  const routine = isFull ? [...arms.routine(chosen), ...rakes] : [];
  const main = arms.choose(routine[0] ?? chosen, aim.thrown);
  const usesBoth =
    says(TWO_WEAPONS) ||
    (isFull && named === undefined && routine.length === 1 && body.scope.is('Two-Weapon Fighting'));
  const other = says(OFF_HAND)
    ? undefined
    : args.has('other')
      ? arms.choose(args.text('other'))
      : usesBoth
        ? offHandOf(body, main)
        : undefined;
  const weapon = creature.weapon(
    routine[0] ?? chosen,
    extended(aim, {
      situations: [
        ...options.map(nameOfHolding).filter((each) => each !== TWO_WEAPONS),
        ...(other ? [TWO_WEAPONS] : []),
      ],
      facts: [
        ...(isFull || isLater ? ['full attack'] : []),
        ...(other && (other.kind.grip === 'light' || other.name === main.name)
          ? ['light off hand']
          : []),
      ],
    }),
  );
  const lead = args.has('lead') ? options[0]?.definition : undefined;
  const rest = isFull
    ? laterBlows(creature, routine, weapon, other).map((next) =>
        furtherAttack(name, next, args, !lead || !isOnce(lead)),
      )
    : [];
  const blow = attackWith(creature, weapon, args, rest, says('charge') ? ['charge'] : []);
  const duration = { amount: 1, unit: game.roundUnit };
  const effects = [
    ...(isFull ? hitsForgotten(body) : []),
    ...(needsShieldHand(body, main) ? [begin(SHIELD_ASIDE, { duration })] : []),
  ];
  const plan = effects.length > 0 ? also(blow, () => ({ effects })) : blow;
  const lacked = [main, other].find((each) => each && !arms.find(each.name) && !arms.find(named));
  const forbidden = lacked
    ? `${name} has no ${lacked.name}. List it under "weapons", or play "gain ${lacked.name}".`
    : says(TWO_WEAPONS) && !other && !says(OFF_HAND)
      ? `${name} has no weapon for the other hand. Name both, as in "attack ${main.name} and dagger".`
      : plan.forbidden;
  const isGuessed = named === undefined && atHand.length > 1 && !isWritten;
  const told = isGuessed
    ? also(plan, () => ({ text: `with ${main.name}${other ? ` and ${other.name}` : ''}` }))
    : plan;
  const stances = options.filter(({ definition }) => isOptionFor(definition, 'stance'));
  const manner = [main.name, ...stances.map(nameOfHolding)];
  const takesOver: Plan['takesOver'] = ([last = '', ...others]) => [
    ...(says('Cleave') && named === undefined && arms.find(last) ? [`with ${last}`] : []),
    ...(stances.length === 0 ? others : []),
  ];
  const whole = extended(told, {
    forbidden,
    manner,
    takesOver: says('Cleave') || says('attack of opportunity') ? takesOver : undefined,
  });
  return withOptions(whole, creature, options, weapon.scope);
}
