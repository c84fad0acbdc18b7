// What a spell does once it has been cast, with whatever its line adds.
import { printAction, step, stepFor, type FollowUp } from '../../contract/action';
import { addendsOf, isRolled } from '../../contract/addend';
import { Refusal, unlessRefused, type Plan } from '../../contract/plan';
import { damageWordsIn } from '../../language/damage-types';
import { partsOfAction } from '../../language/roles';
import type { Definition, RuleOf } from '../../language/rule';
import type { CreatureParts } from '../character/numbers';
import { amountOfPart, partOf, scopeOfUse, type Use } from '../powers/use';
import { takingEffect } from '../powers/using';
import type { AskedSpell } from './asked-spell';
import { dispelling } from './dispelling';
import { summoning } from './summoning';

function outcomeOf({ rules }: Definition, action: string): RuleOf<'trigger'> | undefined {
  return rules.find(
    (rule): rule is RuleOf<'trigger'> =>
      rule.kind === 'trigger' && rule.event === 'use' && rule.action === action,
  );
}

/** Dice on the line stand in place of the spell's own, and have its type unless they name one. */
function withTypedDice(use: Use, { name, isDefined, args }: AskedSpell): Use {
  const typed = args.typed('rolled');
  if (typed === undefined) return use;
  const { holding } = use;
  const [harm, sum] = [outcomeOf(holding.definition, 'take'), addendsOf(args.dice('rolled'))];
  const hasType = sum.some(({ label }) => damageWordsIn(label).length > 0);
  if (/^\d+$/.test(typed) && partsOfAction(holding.definition, 'amount').length > 0)
    return { ...use, holding: { ...holding, amount: Number(typed) } };
  if (/^[-+]/.test(typed))
    throw new Refusal(
      `A cast takes no bonus. Put "${typed}" on the line of its attack or its save.`,
    );
  if (!isRolled(sum) && !hasType)
    throw new Refusal(
      `What is "${typed}" here? Write "level 3", "caster level 3" or the spell's dice.`,
    );
  if (isDefined && !harm && !outcomeOf(holding.definition, 'regain'))
    throw new Refusal(`${name} has no damage or healing for "${typed}" to replace.`);
  const type = hasType ? '' : (harm?.what?.replace(/ ?damage$/, '') ?? '');
  const deals = { kind: 'trigger', key: 'deals', event: 'use', action: 'take', amount: 1 } as const;
  const definition = isDefined ? holding.definition : { ...holding.definition, rules: [deals] };
  return { ...use, rolled: `${typed} ${type}`.trim(), holding: { ...holding, definition } };
}

/** A system that has its own reading of a cure takes it by name. */
function healing({ game }: CreatureParts, use: Use, asked: AskedSpell, line: FollowUp): FollowUp {
  const { actor } = line;
  if (line.verb !== 'regain' || actor === undefined) return line;
  if (use.rolled !== undefined) return stepFor(actor, step('regain', asked.args.typed('rolled')));
  const own = step('receive', asked.name, 'caster level', use.holding.casterLevel);
  const isOwn =
    !use.told.alterations?.length &&
    unlessRefused(() => game.plan(actor, printAction(own)))?.topic?.kind === 'healing';
  return isOwn ? stepFor(actor, own) : line;
}

/** Throws a `Refusal`. */
export function spellEffect(
  creature: CreatureParts,
  asked: AskedSpell,
  plain: Use,
  targets: readonly string[],
): Plan {
  const use = withTypedDice(plain, asked);
  const scope = scopeOfUse(use);
  const bonus = amountOfPart(scope, use.holding, 'dispels');
  if (bonus !== undefined) return dispelling(creature, bonus, targets);
  if (partOf(scope, use.holding, 'summons')) return summoning(creature, use, targets);
  const { choice, definition } = use.holding;
  const takesChoice =
    partOf(scope, use.holding, 'choice') ?? partsOfAction(definition, 'choices')[0];
  if (choice !== undefined && !takesChoice && outcomeOf(definition, 'take')?.what?.includes(' '))
    throw new Refusal(`${asked.name} takes no choice, so leave out "${choice}".`);
  const [situation] = use.told.situations ?? [];
  if (situation !== undefined && partsOfAction(definition, 'touch').length === 0)
    throw new Refusal(`${asked.name} has no touch attack for "${situation}" to change.`);
  const plan = takingEffect(creature.game, use, targets);
  return {
    ...plan,
    notes: asked.isDefined
      ? plan.notes
      : [`No rule defines ${asked.name}, so what it does is yours to apply.`],
    settle(roll, before) {
      const outcome = plan.settle(roll, before);
      return {
        ...outcome,
        follows: outcome.follows?.map((line) => healing(creature, use, asked, line)),
      };
    },
  };
}
