// One character's rules at one roll: which of them hold, and what their formulas come to.
import { holds } from '../../dice/expression';
import { extended } from '../../record/extended';
import { sameName } from '../../record/names';
import { squash } from '../contract/fields';
import type { ActiveEffect } from '../contract/tally';
import { valueOfFormula, type Values } from './formula';
import type { Holding } from './holding';
import { ANYONE, CHOSEN, SAID } from './read-test';
import type { Formula, Rule, RuleBody, Test } from './rule';
import type { Held, RuleSet } from './rule-set';

/** Whoever has rules. */
export interface Bearer {
  readonly name: string;
  readonly rules: RuleSet;
  /** What they have gained and not lost, with or without rules. */
  readonly activeEffects?: { readonly held: readonly ActiveEffect[] };
  value(name: string): number | undefined;
}

/** What is so of one roll, whoever looks at it. Each is a list of squashed tags. */
export interface Occasion {
  /** `melee`, `touch`, `dex based`. */
  readonly facts?: readonly string[];
  /** What the weapon or the blow is. */
  readonly weapon?: readonly string[];
  /** The names of the skill that is rolled. */
  readonly skill?: readonly string[];
  /** What a save is against. */
  readonly against?: readonly string[];
  /** What the roll has come to, for formulas: `natural`, `margin`, `damage`. */
  readonly values?: Readonly<Record<string, number | undefined>>;
}

/** A rule that holds now, with the scope of its owner, who is the attacker for `target` rules. */
export interface Applying<Kind extends RuleBody['kind']> extends Held<Kind> {
  readonly owner: Scope;
}

export class Scope {
  private foe: Scope | undefined;
  private isTarget = false;
  /** The tags being worked out, so that rules which test each other come to an end. */
  private asking: string[] | undefined;

  constructor(
    readonly bearer: Bearer,
    readonly occasion: Occasion = {},
  ) {}

  /** The scope of whomever this one attacks, who from now on is its `target`. */
  against(target: Bearer, occasion = this.occasion): Scope {
    const scope = new Scope(target, occasion);
    [scope.foe, scope.isTarget, this.foe] = [this, true, scope];
    return scope;
  }

  /** The other side of an attack. */
  get rival(): Scope | undefined {
    return this.foe;
  }

  /** The roller's scope with more that is so of the roll, and more definitions in force. */
  with(more: Occasion, holdings: readonly Holding[] = []): Scope {
    const { bearer, occasion, foe } = this;
    const rules = bearer.rules.with(holdings);
    const scope = new Scope(
      rules === bearer.rules
        ? bearer
        : {
            name: bearer.name,
            activeEffects: bearer.activeEffects,
            rules,
            value: (name) => bearer.value(name),
          },
      {
        ...occasion,
        facts: [...(occasion.facts ?? []), ...(more.facts ?? [])],
        skill: [...(occasion.skill ?? []), ...(more.skill ?? [])],
        values: { ...occasion.values, ...more.values },
      },
    );
    if (foe) scope.against(foe.bearer, foe.occasion);
    return scope;
  }

  is(tag: string): boolean {
    const { rules } = this.bearer;
    const key = squash(tag);
    if (rules.isAlways(key) || this.occasion.facts?.includes(key)) return true;
    const asking = (this.asking ??= []);
    if (asking.includes(key)) return false;
    asking.push(key);
    const usual = squash(rules.book.find(tag)?.name ?? tag);
    const holds =
      rules.isAlways(usual) ||
      rules.givers(usual).some((held) => this.holds(held)) ||
      this.imposed('tag').some(({ rule }) => squash(rule.tag) === key);
    asking.pop();
    return holds;
  }

  /** The rules of one kind that hold now. For modifiers, those of one squashed number. */
  applying<Kind extends RuleBody['kind']>(kind: Kind, number?: string): Applying<Kind>[] {
    const all: Applying<Kind>[] = [];
    for (const held of this.bearer.rules.under(kind, number))
      if (!held.rule.onTarget && this.holds(held)) all.push(extended(held, { owner: this }));
    return this.isTarget ? all.concat(this.imposed(kind, number)) : all;
  }

  /** The values that a rule's formulas see. */
  valuesFor({ casterLevel, amount = 0, dc, roundsLeft }: Holding): Values {
    return (name) => {
      const { values } = this.occasion;
      if (values && Object.hasOwn(values, name) && values[name] !== undefined) return values[name];
      if (name === 'amount' || name === 'slot') return amount;
      if (name === 'dc') return dc;
      if (name === 'rounds left') return roundsLeft;
      if (name === 'caster level' && casterLevel !== undefined) return casterLevel;
      return name.startsWith('target ')
        ? this.foe?.bearer.value(name.slice('target '.length))
        : this.bearer.value(name);
    };
  }

  private imposed<Kind extends RuleBody['kind']>(kind: Kind, number?: string): Applying<Kind>[] {
    const owner = this.isTarget ? this.foe : undefined;
    if (!owner) return [];
    const all: Applying<Kind>[] = [];
    for (const held of owner.bearer.rules.under(kind, number))
      if (held.rule.onTarget && owner.holds(held)) all.push({ ...held, owner });
    return all;
  }

  holds({ rule, holding, gate }: Omit<Held, 'rule'> & { readonly rule: Rule }): boolean {
    return (gate === undefined || this.is(gate)) && (!rule.when || this.passes(rule.when, holding));
  }

  passes(test: Test, holding: Holding): boolean {
    switch (test.test) {
      case 'and':
        return test.of.every((each) => this.passes(each, holding));
      case 'or':
        return test.of.some((each) => this.passes(each, holding));
      case 'not':
        return !this.passes(test.of, holding);
      case 'bearer':
        return test.tag === SAID ? holding.isSaid === true : this.is(test.tag);
      case 'choice':
        return squash(holding.choice ?? 'none') === squash(test.tag);
      case 'foe': {
        const { foe } = this;
        if (!foe || test.tag !== CHOSEN) return foe?.is(test.tag) ?? false;
        const isChosen = (each: string): boolean =>
          each === ANYONE ||
          sameName(each, foe.bearer.name) ||
          foe.is(each) ||
          foe.is(each.replace(/s$/, ''));
        return holding.choice?.split(/, ?| and | or /).some(isChosen) ?? false;
      }
      case 'weapon':
      case 'skill':
      case 'against': {
        const tag = test.tag === CHOSEN ? holding.choice : test.tag;
        return tag !== undefined && (this.occasion[test.test]?.includes(squash(tag)) ?? false);
      }
      default: {
        const values = this.valuesFor(holding);
        const [left, right] = [test.left, test.right].map((side) => valueOfFormula(side, values));
        return (
          left !== undefined &&
          right !== undefined &&
          holds({ operator: test.test, value: right }, left)
        );
      }
    }
  }
}

/** What a rule's amount comes to now. 0 where a value that it names is missing. */
export function amountOf({
  rule,
  holding,
  owner,
}: {
  readonly rule: { readonly amount?: Formula };
  readonly holding: Holding;
  readonly owner: Scope;
}): number {
  return valueOfFormula(rule.amount ?? 0, owner.valuesFor(holding)) ?? 0;
}
