// Whom one use of a power is for, and how many it can reach.
import { keyOf, nearest } from '../../../record/names';
import { listed } from '../../../record/prose';
import type { Addend } from '../../contract/addend';
import { didYouMean, findName } from '../../contract/fields';
import { Refusal } from '../../contract/plan';
import type { GameView } from '../../contract/system';
import { damageWord } from '../../language/damage-types';
import { termsOfFormula } from '../../language/formula';
import { CHOSEN } from '../../language/read-test';
import { isSustained, partsOfAction } from '../../language/roles';
import type { Bearer, Scope } from '../../language/scope';
import { abilityNamed } from '../character/abilities';
import { ALLY, FIRST_TARGET } from '../character/vocabulary';
import { saveAgainst, whyUntouched } from './stages';
import { amountOfPart, hitDiceOf, isRolledPart, partOf, scopeOfUse, type Use } from './use';

function isHarmful(use: Use, scope: Scope): boolean {
  const { holding } = use;
  const deals = holding.definition.rules.some(
    (rule) =>
      rule.kind === 'trigger' && rule.event === 'use' && rule.action === 'take' && !rule.when,
  );
  return (
    deals ||
    saveAgainst(use, scope) !== undefined ||
    partOf(scope, holding, 'checks sr')?.word === 'yes' ||
    partOf(scope, holding, 'touch') !== undefined
  );
}

function areAllies(game: GameView, one: string, other: string): boolean {
  return game.party().includes(one) === game.party().includes(other);
}

/** Those whom a line names, or else those whom it means. */
export function targetsOf(game: GameView, use: Use, named: readonly string[]): readonly string[] {
  const { user, holding } = use;
  const own = { ...use, facts: [ALLY] };
  const scope = scopeOfUse(own);
  const meant = partOf(scope, holding, 'targets')?.word;
  const party = game.party().includes(user.name) ? game.party() : [user.name];
  // What treats friend and foe apart still helps the party when only foes are named.
  const isForBoth = meant === 'party' && partsOfAction(holding.definition, 'choice').length > 0;
  if (isForBoth && !named.some((name) => areAllies(game, user.name, name)))
    return [...party, ...named];
  if (named.length > 0) return named;
  if (meant === 'party') return party;
  if (meant === 'self') return [user.name];
  if (meant === 'area' || (isSustained(holding.definition) && !use.isPaid)) return [];
  return isHarmful(own, scope) || whyUntouched(own, scopeOfUse(own, user), user) ? [] : [user.name];
}

/** The use as it comes to one of its targets. */
export function useOn(game: GameView, use: Use, target: Bearer, isFirst: boolean): Use {
  const facts = [
    ...(areAllies(game, use.user.name, target.name) ? [ALLY] : []),
    ...(isFirst ? [FIRST_TARGET] : []),
  ];
  const { holding } = use;
  const usual = partOf(scopeOfUse({ ...use, facts }, target), holding, 'choice')?.word;
  return { ...use, facts, holding: { ...holding, choice: holding.choice ?? usual } };
}

/** With its choice as its rules spell it, and any usual amount that is not rolled. Throws a `Refusal`. */
export function withChoiceAndAmount(use: Use): Use {
  const { holding } = use;
  const { definition, choice: typed } = holding;
  const choices = partsOfAction(definition, 'choices').map(({ word = '' }) => word);
  const choice =
    typed === undefined || choices.length === 0
      ? typed
      : [typed, damageWord(typed), abilityNamed(keyOf(typed)) ?? ''].flatMap(
          (word) => findName(word, choices) ?? [],
        )[0];
  const isNeeded = definition.rules.some(
    (rule) => rule.kind === 'protection' && rule.against === CHOSEN,
  );
  if (choices.length > 0 && choice === undefined && (isNeeded || typed !== undefined))
    throw new Refusal(
      `${definition.name} takes ${listed(choices, 'or')}, as in "${definition.name} (${choices[0] ?? ''})".${didYouMean(typed && nearest(typed, choices))}`,
    );
  const scope = scopeOfUse(use);
  const usual = isRolledPart(scope, holding, 'amount')
    ? undefined
    : amountOfPart(scope, holding, 'amount');
  return { ...use, holding: { ...holding, choice, amount: holding.amount ?? usual } };
}

/** Why the rules do not let it reach all of these. */
export function tooMany(use: Use, named: readonly string[]): string | undefined {
  const { user, holding } = use;
  const { name, section } = holding.definition;
  const scope = scopeOfUse(use);
  const isPersonal = section === 'spells' && partOf(scope, holding, 'targets')?.word === 'self';
  if (isPersonal && named.some((each) => each !== user.name))
    return `${name} is for its caster alone.`;
  const most =
    amountOfPart(scope, holding, 'times') ?? amountOfPart(scope, holding, 'most targets');
  return most !== undefined && new Set(named).size > most
    ? `${name} reaches ${most === 1 ? 'one target' : most} at most.`
    : undefined;
}

/** The Hit Dice that its targets share, if it has such a limit. */
export function hitDiceShared({ holding }: Use, scope: Scope): Addend[] | undefined {
  const amount = partOf(scope, holding, 'total hit dice')?.amount;
  return amount === undefined ? undefined : termsOfFormula(amount, scope.valuesFor(holding));
}

/** Those for whom too few Hit Dice are left. The weakest come first, and those it cannot touch cost nothing. */
export function beyondHitDice(use: Use, targets: readonly Bearer[], total: number): Bearer[] {
  let left = total;
  return targets
    .filter((target) => !whyUntouched(use, scopeOfUse(use, target), target))
    .toSorted((a, b) => hitDiceOf(a) - hitDiceOf(b))
    .filter((target) => (left -= hitDiceOf(target)) < 0);
}

/** A remark on a target who lacks a figure that matters here. */
export function figureLacked({ holding: { definition } }: Use, target: Bearer): string | undefined {
  const lacks = (value: string): boolean =>
    target.value(value) === undefined &&
    definition.rules.some(
      (rule) =>
        rule.reads?.includes(`target ${value}`) ||
        (rule.kind === 'action' && rule.part === `total ${value}`),
    );
  if (lacks('hit dice')) return `no Hit Dice given, so taken as ${hitDiceOf(target)}`;
  const hasLimit = partsOfAction(definition, 'affects').some(({ reads }) =>
    reads?.includes('target hp'),
  );
  return hasLimit && lacks('hp')
    ? 'no hit points to go by, so any limit is yours to apply'
    : undefined;
}
