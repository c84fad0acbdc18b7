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
import { damageTypeIn, damageWordsIn } from '../../language/damage-types';
import { termsOfFormula } from '../../language/formula';
import { nameOfHolding, type Holding } from '../../language/holding';
import { printLasting } from '../../language/lasting';
import { begins, isSustained, lastingRulesRead, partsOfAction } from '../../language/roles';
import type { ActionPart, Definition, Rule, RuleOf } from '../../language/rule';
import type { Bearer, Scope } from '../../language/scope';
import { abilityNamed } from '../character/abilities';
import { repeated } from '../combat/blow';
import { alteredDice, alteredOutcome, alteredTime } from './alterations';
import { countsRemoved, onOneScore, revived } from './restoring';
import {
  AGAIN,
  amountOfPart,
  dcOf,
  hazardsOf,
  immunityName,
  ownedName,
  partOf,
  printTold,
  SAVED,
  scopeOfUse,
  type Use,
} from './use';

type Outcome = RuleOf<'trigger'>;

const asksIfSaved = ({ when }: Rule): boolean => tagsTestedBy(when).includes(SAVED);

function takesHitPoints({ action, what = '' }: Outcome): boolean {
  return action === 'take' && !abilityNamed(keyOf(what).split(' ')[0] ?? '');
}

/** Hit points that a save halves or negates. Damage to a score, or for those who save, is a step. */
function isBlast(rule: Outcome): boolean {
  return takesHitPoints(rule) && !asksIfSaved(rule);
}

function outcomesIn(scope: Scope, holding: Holding): Outcome[] {
  // A disease does nothing as it is caught, but for what says so.
  const isCaught = !scope.is(AGAIN) && partOf(scope, holding, 'incubates') !== undefined;
  return holding.definition.rules.filter(
    (rule): rule is Outcome =>
      rule.kind === 'trigger' &&
      rule.event === 'use' &&
      scope.holds({ rule, holding }) &&
      (!isCaught || tagsTestedBy(rule.when).includes(AGAIN)),
  );
}

/** Its damage as a request says it, `times` over: `4d4+4 force`. */
export function blastOf(use: Use, scope: Scope, times = 1): string | undefined {
  const values = scope.valuesFor(use.holding);
  const parts = outcomesIn(scope, use.holding)
    .filter(isBlast)
    .flatMap(({ amount = 0, what = '' }) => {
      const once = alteredDice(termsOfFormula(amount, values) ?? [], use.told.alterations);
      const terms = once.flatMap((term) => repeated(term, times));
      if (!isRolled(terms) && bonusOf(terms) <= 0) return [];
      const type = what.replace(/ ?damage$/, '') || (damageTypeIn(use.holding.choice) ?? '');
      // A label covers only the dice just before it.
      const dice = terms.filter((term) => isRolled([term])).map((term) => [term]);
      const last = [...(dice.pop() ?? []), { amount: bonusOf(terms) }];
      return [...dice, last].map((part) => `${printAddends(part)} ${type}`.trim());
    });
  return parts.length === 0 ? undefined : (use.rolled ?? parts.join(' + '));
}

/** What a rule's `weapon is` finds its attack to be, if it takes hit points: magic, and of its types. */
export function harmsOf({ holding }: Use, scope: Scope): string[] {
  return outcomesIn(scope, holding)
    .filter(takesHitPoints)
    .flatMap(({ what }) => ['magic', ...damageWordsIn(what)]);
}

export function takesHalf({ holding }: Use, scope: Scope): boolean {
  const test = partOf(scope, holding, 'half damage')?.test;
  return test !== undefined && scope.passes(test, holding);
}

/** Half of each part of a blast, rolled or not. */
export function halved(blast: string | undefined): string | undefined {
  return blast
    ?.split(' + ')
    .map((part) =>
      part.replace(/^\S+/, (dice) =>
        /^\d+$/.test(dice) ? String(Math.floor(Number(dice) / 2)) : `floor((${dice})/2)`,
      ),
    )
    .join(' + ');
}

export function diceOfBlast(blast: string | undefined): Sum | undefined {
  const parsed = blast === undefined ? undefined : parseDice(blast);
  return parsed && 'sum' in parsed ? parsed.sum : undefined;
}

/** Whether a save is made against it after it has begun. */
function keepsDc(definition: Definition): boolean {
  const has = (part: ActionPart): boolean => partsOfAction(definition, part).length > 0;
  return (
    lastingRulesRead(definition, 'dc') ||
    (has('save') && (has('sustained') || has('on hit') || has('on being hit')))
  );
}

/** The step that puts the power itself on its target, if it lasts. */
export function begun(use: Use, scope: Scope): FollowUp[] {
  const { holding } = use;
  const { definition } = holding;
  if (!begins(definition) || use.told.again) return [];
  const hasLevel = definition.lasts?.perLevel ?? lastingRulesRead(definition, 'caster level');
  const casting = printCasting(
    {
      casterLevel:
        hasLevel || definition.section === 'spells'
          ? scope.valuesFor(holding)('caster level')
          : undefined,
      dc: keepsDc(definition) ? dcOf(use, scope) : undefined,
    },
    definition.spell && !use.told.isByItem ? use.user.name : undefined,
  );
  const { alterations = [] } = use.told;
  const time =
    definition.lasts &&
    alterations.includes('extended') &&
    printLasting(alteredTime(definition.lasts, alterations), scope.valuesFor(holding));
  return [step('gain', nameOfHolding(holding), casting, time && `for ${time}`)];
}

/** What a target has that a name covers: `fear` covers shaken. */
function removed(target: Bearer, name: string): FollowUp[] {
  const isCovered = ({ definition, grantedBy }: Holding): boolean =>
    !grantedBy &&
    ['conditions', 'spells'].includes(definition.section) &&
    findName(name, hazardsOf({ definition })) !== undefined;
  // What is still to come of a poison or a disease says so first in its detail.
  const coming = (target.activeEffects?.held ?? []).filter(
    ({ detail }) => detail?.split(' ')[0] === keyOf(name),
  );
  return [
    ...target.rules.holdings.filter(isCovered).map(nameOfHolding),
    ...coming.map((effect) => effect.name),
  ].map((each) => step('lose', each));
}

/** The end of each opposite spell on a target, which is all that the power then does to them. */
export function countered({ holding, told }: Use, target: Bearer): FollowUp[] {
  return (told.again ? [] : partsOfAction(holding.definition, 'counters')).flatMap(({ word }) => {
    const held = target.activeEffects?.held.find(({ name }) => findName(word ?? '', [name]));
    return held ? step('lose', held.name) : [];
  });
}

const DISEASE = { wait: '1 day', savesToEnd: 2 };

/** The step that keeps the time until it comes again, unless it is over. */
function nextComing(use: Use, scope: Scope, hasSaved: boolean): FollowUp[] {
  const { holding, told } = use;
  const timeOf = (part: 'repeats' | 'incubates'): string | undefined => {
    const lasts = partOf(scope, holding, part)?.lasts;
    return lasts && printLasting(lasts, scope.valuesFor(holding));
  };
  const incubation = timeOf('incubates');
  const most =
    amountOfPart(scope, holding, 'saves to end') ?? (incubation ? DISEASE.savesToEnd : undefined);
  const passed = hasSaved && most !== undefined ? (told.passed ?? 0) + 1 : undefined;
  const isOver = passed !== undefined && (!told.again || passed >= (most ?? 0));
  const wait = !incubation
    ? timeOf('repeats')
    : told.again
      ? (timeOf('repeats') ?? DISEASE.wait)
      : incubation;
  return wait && !isOver
    ? [step('gain', ownedName(use), printTold({ ...told, passed }), 'for', wait)]
    : [];
}

/** What a power gives has the power's own amount, if its rules read one. */
function withAmountPassedOn(rule: Outcome, { user, holding: { amount } }: Use): Outcome {
  const given = rule.action === 'gain' ? user.rules.book.gainable(rule.what ?? '') : undefined;
  return given && amount !== undefined && lastingRulesRead(given, 'amount')
    ? { ...rule, what: `${given.name} ${amount}` }
    : rule;
}

/** A condition that is a spell still at work says whose it is, so that it can be dispelled. */
function withSource(rule: Outcome, use: Use): Outcome {
  const { definition, casterLevel } = use.holding;
  const isOngoing =
    (definition.lasts && rule.duration) ?? findName('ongoing', definition.countsAs ?? []);
  const isCondition =
    rule.action === 'gain' &&
    use.user.rules.book.gainable(rule.what ?? '')?.section === 'conditions';
  const casting =
    definition.spell && isOngoing && isCondition && printCasting({ casterLevel }, ownedName(use));
  return casting ? { ...rule, what: `${rule.what ?? ''} ${casting}` } : rule;
}

/** All but its damage, as the target's own steps. A passed save stops whatever does not ask about it. */
export function stepsOf(use: Use, target: Bearer, hasSaved = false): FollowUp[] {
  const { holding } = use;
  const scope = scopeOfUse(use, target, ...(hasSaved ? [SAVED] : []));
  const spared = partOf(scope, holding, 'immune for')?.lasts;
  const time = spared && printLasting(spared, scope.valuesFor(holding));
  return [
    ...outcomesIn(scope, holding)
      .filter((rule) => !isBlast(rule) && (!hasSaved || asksIfSaved(rule)))
      .flatMap((rule) => onOneScore(withAmountPassedOn(rule, use), target, holding.choice))
      .flatMap((rule) =>
        rule.action === 'lose' && rule.amount === undefined
          ? [...removed(target, rule.what ?? ''), ...countsRemoved(target, rule.what ?? '')]
          : stepOf(
              alteredOutcome(withSource(rule, use), scope.valuesFor(holding), use.told.alterations),
              scope,
              holding,
            ),
      ),
    ...(hasSaved || isSustained(holding.definition) ? [] : begun(use, scope)),
    ...(hasSaved ? [] : revived(target, amountOfPart(scope, holding, 'revives'))),
    ...(hasSaved ? [] : afterUse(use, target, 'effect')),
    ...nextComing(use, scope, hasSaved),
    ...(time ? [step('gain', immunityName(use), 'for', time)] : []),
  ];
}

/** The steps that a use brings its own user. */
export function afterUse(use: Use, target?: Bearer, event: 'used' | 'effect' = 'used'): FollowUp[] {
  const [{ user, holding }, scope] = [use, scopeOfUse(use, target)];
  return holding.definition.rules
    .flatMap((rule) =>
      rule.kind === 'trigger' && rule.event === event && scope.holds({ rule, holding })
        ? stepOf(rule, scope, holding)
        : [],
    )
    .map((each) => stepFor(user.name, each));
}
