// The situations that a roll is made with, such as advantage, and what rules do to its dice.
import { boundsOf } from '../../../dice/bounds';
import type { Pool } from '../../../dice/expression';
import { printDice } from '../../../dice/print';
import { onceEach } from '../../../record/once-each';
import { capitalised } from '../../../record/prose';
import { unmetNeed } from '../../common/effects/needs';
import { costOf } from '../../common/effects/uses';
import type { Addend } from '../../contract/addend';
import { squash } from '../../contract/fields';
import { also, Refusal, type Plan } from '../../contract/plan';
import { repeated } from '../../d20/combat/blow';
import { tagsTestedBy } from '../../language/check-definitions';
import type { Holding } from '../../language/holding';
import {
  ANY_DICE,
  describeDiceChange,
  DOUBLED,
  MAXIMISED,
  poolIn,
} from '../../language/kinds/dice-change';
import { INCOMING } from '../../language/roll-names';
import type { Definition, RollChange } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import type { Scope } from '../../language/scope';
import { CRITICAL } from '../words';
import type { Roller } from './roller';

export const WITH = '[[with] <situation...>]';

export function spellingsOf(definitions: readonly Definition[]): string[] {
  return definitions.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
}

export const situationWords = onceEach((book: RuleBook): readonly string[] =>
  spellingsOf(book.all(['situations'])),
);

export function situationsNamed(book: RuleBook, names: readonly string[]): Holding[] {
  return [...new Set(names.flatMap((name) => book.find(name, ['situations']) ?? []))].map(
    (definition) => ({ definition }),
  );
}

interface Situated {
  readonly scope: Scope;
  /** Those that the line names, and those that a rule gives. */
  readonly situations: readonly Holding[];
  /** Why each that a rule gives holds. */
  readonly notes: readonly string[];
}

/** The roll's scope with what the line says, and with what either side's rules give to such a roll. */
export function situated(bare: Scope, said: readonly Holding[]): Situated {
  const scope = bare.with({}, said);
  const rolls = scope.occasion.skill ?? [];
  const giving = (
    from: Scope | undefined,
    isFor: (roll: string) => boolean,
  ): { to: string; why: string }[] =>
    (from?.applying('roll change') ?? [])
      .filter(({ rule }) => rule.change === 'with' && isFor(rule.roll))
      .map(({ rule: { to = '' }, holding: { definition, grantedBy = definition } }) => ({
        to,
        why: `${capitalised(to)}: ${from?.bearer.name ?? ''} ${grantedBy.section === 'conditions' ? 'is' : 'has'} ${grantedBy.name}.`,
      }));
  const given = [
    ...giving(scope, (roll) => rolls.includes(squash(roll))),
    ...giving(scope.rival, (roll) => roll === INCOMING && rolls.includes('attack')),
  ];
  const added = situationsNamed(
    scope.bearer.rules.book,
    given.map(({ to }) => to),
  );
  return {
    scope: scope.with({}, added),
    situations: [...said, ...added],
    notes: [...new Set(given.map(({ why }) => why))],
  };
}

function changed(addend: Addend, dice: Pool, { roll, to = '' }: RollChange): Addend[] {
  if (roll !== ANY_DICE) {
    const [from, next] = [poolIn(roll), poolIn(to)];
    const fits = from?.count === dice.count && from.sides === dice.sides && !dice.selections;
    return [
      fits && next
        ? { ...addend, amount: next.sides === dice.sides ? { ...dice, ...next } : next }
        : addend,
    ];
  }
  if (to === DOUBLED) return repeated(addend, 2);
  if (to === MAXIMISED)
    return [
      {
        ...addend,
        amount: boundsOf({ ...dice, explode: undefined }).max,
        label: addend.label ?? MAXIMISED,
      },
    ];
  // A die that the modifier would never let stop, such as a d1 that explodes, stays as it is.
  const next = poolIn(printDice({ kind: 'pool', count: dice.count, sides: dice.sides }) + to);
  return [next ? { ...addend, amount: { ...dice, ...next } } : addend];
}

/** A sum with its dice as the rules in a scope change them, and a sentence for each change. Throws a `Refusal` if one that is `said` is for other dice. */
export function withDiceChanged(
  sum: readonly Addend[],
  scope: Scope,
  said: readonly Holding[] = [],
): { sum: readonly Addend[]; notes: string[] } {
  const isDamage = scope.occasion.skill?.includes('damage') === true;
  const notes: string[] = [];
  for (const { rule, holding } of scope.applying('roll change')) {
    if (rule.change !== 'dice') continue;
    // Advantage in a 2d6 game must not reach a weapon's 2d6.
    const isMeant = tagsTestedBy(rule.when).some((tag) => tag === 'damage' || tag === CRITICAL);
    if (isDamage && rule.roll !== ANY_DICE && !isMeant) continue;
    const next = sum.flatMap((addend, at) =>
      typeof addend.amount === 'object' && addend.amount.kind === 'pool' && (isDamage || at === 0)
        ? changed(addend, addend.amount, rule)
        : addend,
    );
    if (next.some((addend, at) => addend !== sum[at]))
      notes.push(`${capitalised(holding.definition.name)}: ${describeDiceChange(rule)}.`);
    else if (
      holding.definition.rules.length === 1 &&
      said.some(({ definition }) => definition === holding.definition) &&
      rule.roll !== ANY_DICE &&
      notes.length === 0 &&
      !isDamage
    )
      throw new Refusal(
        `${capitalised(holding.definition.name)} changes ${rule.roll}, and this roll has none.`,
      );
    sum = next;
  }
  return { sum, notes };
}

/** The plan, with what the situations on its line cost and need. */
export function paidFor(plan: Plan, roller: Roller, said: readonly Holding[], scope: Scope): Plan {
  if (said.length === 0) return plan;
  const costs = said.map((each) => costOf(roller, each));
  return {
    ...also(plan, () => ({ effects: costs.flatMap(({ effects }) => effects) })),
    notes: [...(plan.notes ?? []), ...costs.flatMap(({ notes }) => notes)],
    forbidden:
      plan.forbidden ??
      said.map((each, at) => costs[at]?.forbidden ?? unmetNeed(scope, each)).find(Boolean),
  };
}
