// The lines of a power's stages. Each also plays when a GM types it alone.
import { pool } from '../../../dice/expression';
import { capitalised } from '../../../record/prose';
import { FOR_HALF } from '../../common/area-damage';
import { addendsOf } from '../../contract/addend';
import {
  also,
  meets,
  Refusal,
  together,
  unlessRefused,
  versus,
  type Args,
  type Outcome,
  type Plan,
  type Verb,
} from '../../contract/plan';
import { termsOfFormula } from '../../language/formula';
import { namedProtection } from '../../language/protections';
import { bonusesTo, stacked } from '../../language/stacking';
import { SAVE_WORDS, saveOf } from '../character/abilities';
import { D20 } from '../character/checks';
import type { CreatureParts } from '../character/numbers';
import { BLOW } from '../combat/attack-options';
import { planSave } from '../combat/saves';
import { withSequels } from '../combat/sequels';
import { blastOf, diceOfBlast, stepsOf } from './outcomes';
import { caughtUp } from './repeats';
import { overcoming } from './resisted-once';
import { chanceToIgnore, reaching, resistanceOf, saveAgainst } from './stages';
import { touchPlan } from './touch';
import {
  bearerNamed,
  dcOf,
  hazardsOfUse,
  ownerIn,
  partOf,
  remindersOf,
  scopeOfUse,
  TOLD,
  TOLD_AGAIN,
  toldIn,
  useNamed,
  useSavedAgainst,
  type Use,
} from './use';

const PASSED_ON = `${TOLD} [<situation...>] [<situation...>] [<times:n> times] [dealing <dice>]`;

export function stageVerbs(creature: CreatureParts): Verb[] {
  const { game, body } = creature;
  const named = (args: Args): Use | undefined => {
    const name = args.text('source');
    const rolled = args.typed('dice');
    return name === undefined
      ? undefined
      : { ...useNamed(game.actor(body.name), name, toldIn(args)), rolled };
  };
  return [
    {
      pattern: `<save> [save] [<bonus>] vs|against <source:text> ${TOLD_AGAIN} [<bonus>] ${FOR_HALF}`,
      words: { save: SAVE_WORDS },
      when(args) {
        const [user, name = ''] = ownerIn(args.text('source') ?? '', game) ?? [];
        return (
          user !== undefined && unlessRefused(() => game.actor(user).power?.(name)) !== undefined
        );
      },
      plan: (args) => savePlanFor(creature, args),
    },
    {
      pattern: `sr|spellresistance [check] [<bonus>] vs|against <who> [for <source:text>] ${PASSED_ON}`,
      words: body.catalogue.options,
      plan: (args) => resistancePlan(creature, args, named(args)),
    },
    {
      pattern: `harm chance vs|against <who> for <source:text> ${PASSED_ON}`,
      words: body.catalogue.options,
      when: () => true,
      plan: (args) => chancePlan(creature, args, named(args)),
    },
    {
      pattern: `amount of <source:text> for <who> ${TOLD}`,
      when: () => true,
      plan: (args) => amountPlan(creature, args, named(args)),
    },
    {
      pattern: 'caster level check [<bonus>] [<dc>]',
      plan: (args) => resistancePlan(creature, args),
    },
    {
      pattern: `melee|ranged touch [attack] ${BLOW.replace('[touch] ', '')} [vs|versus|against <who>] [with <source:text>] ${TOLD} [dealing <dice>]`,
      words: body.catalogue.options,
      plan: (args) => touchPlan(creature, args, named(args)),
    },
  ];
}

function savePlanFor(creature: CreatureParts, args: Args): Plan {
  const { game, body } = creature;
  const [user = '', name = ''] = ownerIn(args.text('source') ?? '', game) ?? [];
  const use = useSavedAgainst(game, user, name, toldIn(args));
  const scope = scopeOfUse(use, body);
  const rule = saveAgainst(use, scope) ?? partOf(scope, use.holding, 'save');
  const dice =
    args.has('dice') || rule?.onSuccess === 'partial'
      ? undefined
      : diceOfBlast(blastOf(use, scope));
  const share = rule?.onSuccess === 'half' ? 'half' : 'negates';
  // A line that gives no damage has the power's own.
  const whole: Args = dice
    ? {
        ...args,
        has: (slot) => slot === 'dice' || args.has(slot),
        text: (slot) => (slot === 'half' ? share : args.text(slot)),
        dice: (slot) => (slot === 'dice' ? dice : args.dice(slot)),
        rewritten: (changes) =>
          [args.rewritten(changes), ...(changes.dice ? [share, changes.dice] : [])].join(' '),
      }
    : args;
  const plan = planSave(creature, whole, { hazards: hazardsOfUse(use), dc: dcOf(use, scope) });
  const asked = saveOf(args.list('save')[0]);
  const mistaken =
    rule && saveOf(rule.word) !== undefined && rule.word !== asked
      ? `${use.holding.definition.name} calls for a ${capitalised(rule.word ?? '')} save.`
      : undefined;
  const reminders = remindersOf(use, scope);
  const isIdle = reminders.length > 0 && !whole.has('dice') && stepsOf(use, body).length === 0;
  const second =
    !use.told.again && partOf(scope, use.holding, 'second save')
      ? reaching({ ...use, told: { ...use.told, again: 1 } }, body).follows
      : undefined;
  const reminding = also(
    {
      ...plan,
      forbidden: plan.forbidden ?? mistaken,
      reasons: () => [...(plan.reasons?.() ?? []), ...reminders],
    },
    ({ verdict }) => ({ text: isIdle && verdict === 'failure' ? 'yours to apply' : undefined }),
  );
  return withSequels(reminding, (hasSaved) => [
    ...(use.told.again && creature.health.beyondHelp
      ? []
      : caughtUp(use, body, stepsOf(use, body, hasSaved))),
    ...((!hasSaved && second) || []),
  ]);
}

function resistancePlan({ body, game }: CreatureParts, args: Args, use?: Use): Plan {
  const foe = args.text('who');
  const target = foe === undefined ? undefined : bearerNamed(game, foe);
  const dc = target ? resistanceOf(target, use) : args.number('dc');
  if (target && dc === undefined) throw new Refusal(`${target.name} has no spell resistance.`);
  const level =
    use?.holding.casterLevel ?? args.number('casterLevel') ?? body.value('caster level');
  if (!level)
    throw new Refusal(`${body.name} has no caster level. Add "caster level 5" or the like.`);
  const scope = use ? scopeOfUse(use, target) : body.scope;
  return {
    title: `${target ? `${target.name}'s spell resistance` : 'Caster level check'}${versus(dc)}`,
    topic: { kind: 'caster level', deeds: ['think'] },
    sum: [
      D20,
      { amount: level, label: 'caster level', reason: 'The caster level' },
      ...(target && !use?.told.isByItem ? stacked(bonusesTo(scope, ['spell penetration'])) : []),
      ...addendsOf(args.dice('bonus'), 'A circumstance'),
    ],
    target: dc,
    settle({ total }): Outcome {
      const verdict = meets(total, dc);
      if (!use || !target) return { verdict };
      if (verdict === 'failure') return { verdict, text: `${target.name} resists` };
      const onward = reaching(use, target, 'chance', args.number('times'));
      return { verdict, ...together({ effects: overcoming(game, use, target) }, onward) };
    },
  };
}

function chancePlan({ game }: CreatureParts, args: Args, use?: Use): Plan {
  const target = bearerNamed(game, args.text('who') ?? '');
  const chance = use && chanceToIgnore(use, target);
  if (!chance) throw new Refusal(`No rule lets ${target.name} ignore that.`);
  return {
    title: `The chance to harm ${target.name}`,
    sum: [{ amount: pool(1, 100), reason: `${chance.amount} or less is ignored` }],
    target: chance.amount + 1,
    reasons: () => [`${namedProtection(chance)}.`],
    settle({ total }): Outcome {
      if (total > chance.amount)
        return { verdict: 'success', ...reaching(use, target, 'touch', args.number('times')) };
      const doesMore = stepsOf(use, target).length > 0;
      return {
        verdict: 'failure',
        ...together(
          { text: `${target.name} ignores the damage` },
          doesMore ? reaching({ ...use, rolled: '0' }, target, 'touch') : undefined,
        ),
      };
    },
  };
}

function amountPlan({ game }: CreatureParts, args: Args, use?: Use): Plan {
  const target = bearerNamed(game, args.text('who') ?? '');
  const scope = use && scopeOfUse(use, target);
  const amount = scope && partOf(scope, use.holding, 'amount')?.amount;
  if (!scope || amount === undefined) throw new Refusal('That has no amount to roll.');
  return {
    title: `${use.holding.definition.name}: its amount for ${target.name}`,
    sum: termsOfFormula(amount, scope.valuesFor(use.holding)) ?? [],
    reasons: () => remindersOf(use, scope),
    settle: ({ total }) =>
      reaching({ ...use, holding: { ...use.holding, amount: total } }, target, 'save'),
  };
}
