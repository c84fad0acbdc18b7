// Which bonuses add up. Of one type, only the greatest bonus and the worst penalty count.
import { boundsOf } from '../../dice/bounds';
import { lowered } from '../../record/names';
import { capitalised } from '../../record/prose';
import { printAddends, type Addend } from '../contract/addend';
import { squash } from '../contract/fields';
import { termsOfFormula } from './formula';
import type { Definition } from './rule';
import type { Held } from './rule-set';
import { amountOf, type Applying, type Scope } from './scope';

/** A term of a sum, before stacking. */
export interface Bonus extends Addend {
  readonly type?: string;
  /** What it enhances, where enhancements of different things add up. */
  readonly of?: string;
}

const STACKING = ['untyped', 'dodge', 'circumstance', 'racial'];

/** Dice are compared by their mean. */
function worth({ amount }: Addend): number {
  if (typeof amount === 'number') return amount;
  const { min, max } = boundsOf(amount);
  return (min + max) / 2;
}

/** `+4 from Mage Armor` */
export function namedBonus(bonus: Addend): string {
  const amount = printAddends([bonus]).replace(/^(?!-)/, '+');
  return `${amount} from ${bonus.reason ?? bonus.label ?? ''}`;
}

/** The terms that count. Each says what it has pushed out. Of two equals, the first counts. */
export function stacked(bonuses: readonly Bonus[]): Addend[] {
  const kept: Bonus[] = [];
  for (const bonus of bonuses) {
    if (bonus.amount === 0) continue;
    const { type } = bonus;
    const at =
      type === undefined || STACKING.includes(type)
        ? -1
        : kept.findIndex(
            (other) =>
              other.type === type && other.of === bonus.of && worth(other) * worth(bonus) > 0,
          );
    const rival = kept[at];
    if (!rival) {
      kept.push(bonus);
      continue;
    }
    const [winner, loser] =
      Math.abs(worth(bonus)) > Math.abs(worth(rival)) ? [bonus, rival] : [rival, bonus];
    const why = `${namedBonus(loser)} is left out, as ${type ?? ''} ${worth(loser) > 0 ? 'bonuses' : 'penalties'} do not stack`;
    kept[at] = { ...winner, leftOut: [...(rival.leftOut ?? []), why] };
  }
  return kept;
}

/** What the rules in a scope add to any of these numbers, before stacking. */
export function bonusesTo(scope: Scope, numbers: readonly string[]): Bonus[] {
  const found: Applying<'modifier'>[] = [];
  for (const number of numbers) found.push(...scope.applying('modifier', squash(number)));
  if (found.length === 0) return [];
  // A record lists them in the order in which they are held, whichever number each is under.
  const { holdings } = scope.bearer.rules;
  const place = ({ holding }: Held): number => holdings.indexOf(holding) >>> 0;
  const bonuses: Bonus[] = [];
  for (const { rule, holding, owner } of found.sort((a, b) => place(a) - place(b))) {
    if (rule.becomes) continue;
    const { name, type: usual } = holding.definition;
    const [type, { damageType }] = [rule.damageType ? undefined : (rule.type ?? usual), rule];
    const [label, reason] = [lowered(name), capitalised(name)];
    const of =
      type === 'enhancement' && /armour|shield/.test(rule.number) ? rule.number : undefined;
    for (const { amount } of termsOfFormula(rule.amount, owner.valuesFor(holding)) ?? []) {
      const last = bonuses.at(-1);
      // One definition's bonuses to one roll are one term, where they add up.
      const joins =
        last?.label === label &&
        (type === undefined || STACKING.includes(type)) &&
        last.type === type &&
        last.of === of &&
        last.damageType === damageType;
      if (joins && typeof amount === 'number' && typeof last.amount === 'number')
        bonuses[bonuses.length - 1] = { ...last, amount: last.amount + amount };
      else bonuses.push({ amount, label, reason, type, of, damageType });
    }
  }
  return bonuses;
}

/** What a rule replaces a number with. Of several, the lowest. */
export function replacementOf(
  scope: Scope,
  number: string,
): { amount: number; by: Definition } | undefined {
  return scope
    .applying('modifier', squash(number))
    .filter(({ rule }) => rule.becomes)
    .map((each) => ({ amount: amountOf(each), by: each.holding.definition }))
    .sort((a, b) => a.amount - b.amount)[0];
}

/** A total that was worked out from the terms `before`, and a term for each that differs `now`. */
export function changedTotal(
  total: Addend,
  before: readonly Addend[],
  now: readonly Addend[],
): Addend[] {
  const amountIn = (all: readonly Addend[], label: string | undefined): number =>
    all.reduce(
      (sum, each) =>
        sum + (each.label === label && typeof each.amount === 'number' ? each.amount : 0),
      0,
    );
  const [changes, leftOut, seen]: [Addend[], string[], (string | undefined)[]] = [[], [], []];
  for (const term of [...now, ...before]) {
    const { label, reason = '' } = term;
    if (typeof term.amount !== 'number') {
      if (!before.some((old) => old.label === label && typeof old.amount !== 'number'))
        changes.push(term);
    } else if (!seen.includes(label)) {
      seen.push(label);
      const amount = amountIn(now, label) - amountIn(before, label);
      const own = now.includes(term) ? term.leftOut : undefined;
      if (amount !== 0)
        changes.push({
          amount,
          label,
          reason: `${reason}: a change from the block`,
          leftOut: own,
          damageType: term.damageType,
        });
      else if (own) leftOut.push(...own);
    }
  }
  return [leftOut.length > 0 ? { ...total, leftOut } : total, ...changes];
}
