// What a power does to one target once it has got through: damage, healing, and what is gained or lost.
import type { Sum } from '../../../dice/expression';
import { parseDice } from '../../../dice/parse';
import { keyOf } from '../../../record/names';
import { printCasting } from '../../common/effects/active-effects';
import { stepOf } from '../../common/effects/triggers';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { bonusOf, isRolled, printAddends } from '../../contract/addend';
import { findName } from '../../contract/fields';
import { tagsTestedBy } from '../../language/check-definitions';
import { termsOfFormula } from '../../language/formula';
import { nameOfHolding, type Holding } from '../../language/holding';
import { printLasting } from '../../language/lasting';
import { begins, lastingRulesRead } from '../../language/roles';
import type { Rule, RuleOf } from '../../language/rule';
import type { Bearer, Scope } from '../../language/scope';
import { abilityNamed } from '../character/abilities';
import { repeated } from '../combat/blow';
import { dcOf, ownedName, partOf, SAVED, scopeOfUse, type Use } from './use';

type Outcome = RuleOf<'trigger'>;

const asksIfSaved = ({ when }: Rule): boolean => tagsTestedBy(when).includes(SAVED);

/** Hit points that a save halves or negates. Damage to a score, or for those who save, is a step. */
function isBlast(rule: Outcome): boolean {
  return (
    rule.action === 'take' &&
    !asksIfSaved(rule) &&
    !abilityNamed(keyOf(rule.what ?? '').split(' ')[0] ?? '')
  );
}

function outcomesIn(scope: Scope, holding: Holding): Outcome[] {
  return holding.definition.rules.filter(
    (rule): rule is Outcome =>
      rule.kind === 'trigger' && rule.event === 'use' && scope.holds({ rule, holding }),
  );
}

/** Its damage as a request says it, `times` over: `4d4+4 force`. */
export function blastOf(use: Use, scope: Scope, times = 1): string | undefined {
  const values = scope.valuesFor(use.holding);
  const parts = outcomesIn(scope, use.holding)
    .filter(isBlast)
    .flatMap(({ amount = 0, what = '' }) => {
      const terms = termsOfFormula(amount, values)?.flatMap((term) => repeated(term, times));
      const isNothing = !terms || (!isRolled(terms) && bonusOf(terms) <= 0);
      return isNothing ? [] : `${printAddends(terms)} ${what.replace(/ ?damage$/, '')}`.trim();
    });
  return parts.length === 0 ? undefined : (use.rolled ?? parts.join(' + '));
}

export function diceOfBlast(blast: string | undefined): Sum | undefined {
  const parsed = blast === undefined ? undefined : parseDice(blast);
  return parsed && 'sum' in parsed ? parsed.sum : undefined;
}

/** The step that puts the power itself on its target, if it lasts. */
function begun(use: Use, scope: Scope): FollowUp[] {
  const { holding } = use;
  const { definition } = holding;
  if (!begins(definition) || use.told.again) return [];
  const hasLevel = definition.lasts?.perLevel ?? lastingRulesRead(definition, 'caster level');
  const casting = printCasting({
    casterLevel:
      hasLevel || definition.section === 'spells'
        ? scope.valuesFor(holding)('caster level')
        : undefined,
    dc: lastingRulesRead(definition, 'dc') ? dcOf(use, scope) : undefined,
  });
  return [step('gain', nameOfHolding(holding), casting)];
}

/** What a target has that a name covers: `fear` covers shaken. */
function removed(target: Bearer, name: string): FollowUp[] {
  const isCovered = ({ definition, grantedBy }: Holding): boolean =>
    !grantedBy &&
    ['conditions', 'spells'].includes(definition.section) &&
    findName(name, [definition.name, ...(definition.countsAs ?? [])]) !== undefined;
  return target.rules.holdings.filter(isCovered).map((each) => step('lose', nameOfHolding(each)));
}

/** All but its damage, as the target's own steps. A passed save stops whatever does not ask about it. */
export function stepsOf(use: Use, target: Bearer, hasSaved = false): FollowUp[] {
  const { holding } = use;
  const scope = scopeOfUse(use, target, ...(hasSaved ? [SAVED] : []));
  const repeats = partOf(scope, holding, 'repeats')?.lasts;
  const wait = repeats && printLasting(repeats, scope.valuesFor(holding));
  return [
    ...outcomesIn(scope, holding)
      .filter((rule) => !isBlast(rule) && (!hasSaved || asksIfSaved(rule)))
      .flatMap((rule) =>
        rule.action === 'lose' && rule.amount === undefined
          ? removed(target, rule.what ?? '')
          : stepOf(rule, scope, holding),
      ),
    ...(hasSaved ? [] : begun(use, scope)),
    ...(wait ? [step('gain', ownedName(use), printCasting(use.told), 'for', wait)] : []),
  ];
}

/** The steps that a use brings its own user. */
export function afterUse(use: Use, target?: Bearer): FollowUp[] {
  const [{ user, holding }, scope] = [use, scopeOfUse(use, target)];
  return holding.definition.rules
    .flatMap((rule) =>
      rule.kind === 'trigger' && rule.event === 'used' && scope.holds({ rule, holding })
        ? stepOf(rule, scope, holding)
        : [],
    )
    .map((each) => stepFor(user.name, each));
}
