// A spell that stays with its caster, and is used again at no cost: `attack Spiritual Weapon vs Orc`.
import { step } from '../../contract/action';
import { addendsOf, unlessZero, type Addend } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { Refusal, type Args, type Plan, type Verb } from '../../contract/plan';
import type { Holding } from '../../language/holding';
import { isSustained, partsOfAction } from '../../language/roles';
import { D20 } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { BLOW } from '../combat/attack-options';
import { ORDINALS } from '../combat/full-attack';
import { boutOf } from '../moves/bout';
import { contestPlan } from '../moves/contest';
import { grappleBonus } from '../moves/grapple';
import { isOvercome } from './resisted-once';
import { touchPlan } from './touch';
import { reaching, resistanceOf } from './stages';
import { withChoiceAndAmount } from './targets';
import {
  bearerNamed,
  amountOfPart,
  heldUse,
  partOf,
  scopeOfUse,
  TOLD,
  toldIn,
  type Use,
} from './use';
import { takingEffect, TARGETS } from './using';

const namesOf = ({ definition: { name, aliases = [] } }: Holding): string[] => [name, ...aliases];

function sustainedBy({ activeEffects }: CreatureParts): Holding[] {
  return activeEffects.holdings().filter(({ definition }) => isSustained(definition));
}

/** The spell that a line names, as it is kept up or else as the line tells it. */
function useIn(creature: CreatureParts, args: Args, name: string): Use | undefined {
  const kept = sustainedBy(creature).findLast((each) => findName(name, namesOf(each)));
  const holding = kept ?? creature.body.power(name);
  if (!holding) return undefined;
  const { choice = holding.choice, amount = holding.amount } = {
    choice: args.text('aside'),
    amount: args.number('amount'),
  };
  const use = heldUse(creature.body, { ...holding, choice, amount }, toldIn(args));
  return { ...use, isPaid: kept !== undefined };
}

function grapplePlan(creature: CreatureParts, args: Args, use: Use, bonus: number): Plan {
  const bout = boutOf(creature, 'grapple', args);
  const { name } = use.holding.definition;
  const own: Addend[] = unlessZero(bonus, 'spell', `The grapple bonus of ${name}`);
  return contestPlan(bout, {
    title: `${name}: grapple`,
    own: () => own,
    theirs: () => grappleBonus(bout.foe),
    instead: [D20, ...own, ...addendsOf(args.dice('bonus'), 'A circumstance')],
    won: () => reaching(use, bearerNamed(creature.game, bout.foe.name), 'amount'),
  });
}

function attackPlan(creature: CreatureParts, args: Args): Plan {
  const { body, game } = creature;
  const [typed = '', foe] = [args.text('source'), args.text('who')];
  const named = useIn(creature, args, typed);
  if (!named) throw new Refusal(`${body.name} has no "${typed}" to attack with.`);
  const use = withChoiceAndAmount(named);
  const { holding } = use;
  const target = foe === undefined ? undefined : bearerNamed(game, foe);
  const scope = scopeOfUse(use, target);
  const [rule, touch] = [partOf(scope, holding, 'to hit'), partOf(scope, holding, 'touch')?.word];
  const resistance =
    target && partOf(scope, holding, 'checks sr')?.word === 'yes' && resistanceOf(target, use);
  // A line that says its caster level is a step of the cast, which has met any resistance.
  const isResisted = resistance && !args.has('casterLevel') && !isOvercome(use, target);
  if (isResisted || (!rule && !touch)) return again(creature, use, foe === undefined ? [] : [foe]);
  const bonus = amountOfPart(scope, holding, 'to hit');
  if (bonus !== undefined && partOf(scope, holding, 'opposed'))
    return grapplePlan(creature, args, use, bonus);
  const base = !rule || rule.reads?.includes('bab') ? (body.value('bab') ?? 0) : 0;
  const iteratives = ORDINALS.slice(0, Math.max(0, Math.ceil(base / 5) - 1));
  const { name } = holding.definition;
  const plan = touchPlan(creature, args, use, {
    isRay: touch === 'ranged',
    bonus,
    iteratives: iteratives.map((_, at) => -5 * (at + 1)),
    rest: (args.has('full') ? iteratives : []).map((nth) => ({
      ...step('attack', name, nth, foe && 'vs', foe),
      actor: body.name,
      target: foe,
    })),
  });
  return {
    ...plan,
    forbidden: whyUncast(use) ?? plan.forbidden,
  };
}

function whyUncast({ user, holding: { definition }, isPaid }: Use): string | undefined {
  return isSustained(definition) && !isPaid
    ? `${user.name} has not cast ${definition.name}, or it has ended.`
    : undefined;
}

function again({ game }: CreatureParts, use: Use, targets: readonly string[]): Plan {
  const topic = { kind: 'power', name: use.holding.definition.name, deeds: ['act'] };
  const plan = takingEffect(game, { ...use, isPaid: true }, targets);
  return { ...plan, topic, forbidden: whyUncast(use) ?? plan.forbidden };
}

export function sustainedVerbs(creature: CreatureParts): Verb[] {
  const { body } = creature;
  const terms = `[<aside>] [${ORDINALS.join('|')}] ${BLOW.replace('[touch] ', '')} [vs|versus|against <who>] ${TOLD}`;
  const verbs = (slot: string, source: readonly string[], when?: Verb['when']): Verb[] => [
    {
      pattern: `[full] attack [with] ${slot} ${terms}`,
      words: { ...body.catalogue.options, source },
      when,
      plan: (args) => attackPlan(creature, args),
    },
    {
      pattern: `[use] ${slot} [<aside>] [<amount:n>] ${TARGETS} ${TOLD}`,
      words: { source },
      when,
      plan(args): Plan {
        const use = useIn(creature, args, args.text('source') ?? '');
        if (!use) throw new Refusal(`${creature.name} does not keep that up.`);
        return again(creature, use, args.list('who'));
      },
    },
  ];
  // A line may be written before the cast above it is played, or after the spell has ended.
  const isMeant = (args: Args): boolean => {
    const definition = body.power(args.text('source') ?? '')?.definition;
    if (!definition) return false;
    if (args.has('attack') && partsOfAction(definition, 'to hit').length > 0) return true;
    return (
      definition.section === 'spells' && isSustained(definition) && !!body.value('caster level')
    );
  };
  const kept = sustainedBy(creature).flatMap(namesOf);
  return [
    ...(kept.length > 0 ? verbs('<source>', kept) : []),
    ...verbs('<source:text>', [], isMeant),
  ];
}
