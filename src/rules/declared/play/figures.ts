// One character's declared stats, values and pools at one moment.
import { keyOf } from '../../../record/names';
import { bonusOf, isRolled, type Addend } from '../../contract/addend';
import { Refusal, unlessRefused } from '../../contract/plan';
import type { Tally } from '../../contract/tally';
import type { Cases } from '../../language/declaration';
import type { RuleSet } from '../../language/rule-set';
import { Scope } from '../../language/scope';
import {
  bonusesTo,
  changedTotal,
  replacementOf,
  stacked,
  type Bonus,
} from '../../language/stacking';
import type { Check, Figure, MechanicsIndex, Pool, Stat } from '../mechanics-index';
import { checkSum, scopeOfCheck, type CheckSum } from './check-sum';
import { caseIn, MissingValue, termsIn, type Locals } from './terms';
import type { Written } from './written';

/** Rules that read one another's numbers are followed this far, and no further. */
const [DEEPEST, MOST_STEPS] = [120, 5_000];

interface FigureSources {
  readonly index: MechanicsIndex;
  readonly written: Written;
  readonly tally: Tally;
  /** Their rules, outside any roll. */
  scope(): Scope;
  /** The rules that the block lists, which a total that it writes already holds. */
  readonly listed?: RuleSet;
}

/** Only the rules that never depend on the moment. */
class StandingScope extends Scope {
  override holds({ rule, gate }: Parameters<Scope['holds']>[0]): boolean {
    return !rule.when && gate === undefined;
  }
}

export class Figures {
  private readonly known = new Map<string, number | undefined>();
  /** Those being worked out, each with its value before any rule once that is known. */
  private readonly open = new Map<string, number | undefined>();
  private readonly failures = new Map<string, string>();
  private steps = 0;
  private isProvisional = false;

  constructor(private readonly sources: FigureSources) {}

  /** Nothing for a name that is not declared, or that cannot be worked out. */
  get(name: string): number | undefined {
    const figure = this.sources.index.figure(name);
    if (!figure) return undefined;
    const { key } = figure;
    if (this.known.has(key)) return this.known.get(key);
    if (this.open.size === 0) [this.steps, this.isProvisional] = [0, false];
    if (this.open.has(key) || this.open.size > DEEPEST || ++this.steps > MOST_STEPS) {
      this.isProvisional = true;
      return this.open.get(key);
    }
    this.open.set(key, undefined);
    let value: number | undefined;
    try {
      value = this.workOut(figure);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failures.set(key, error.message);
    } finally {
      this.open.delete(key);
    }
    // What rests on an unfinished value is not kept.
    if (!this.isProvisional || this.open.size === 0) this.known.set(key, value);
    return value;
  }

  /** The same figures in one roll, where a situation or a weapon may change them. */
  within({ bearer, occasion, rival }: Scope): { figures: Figures; scope: Scope } {
    const { name, rules, activeEffects } = bearer;
    const value = (key: string): number | undefined =>
      this.sources.index.figure(key) ? figures.get(key) : bearer.value(key);
    const scope = new Scope({ name, rules, activeEffects, value }, occasion);
    if (rival) scope.against(rival.bearer, rival.occasion);
    const figures: Figures = new Figures({ ...this.sources, scope: () => scope });
    return { figures, scope };
  }

  /** The figures as they would be once a counter has moved. */
  afterCount(counter: string, by: number): Figures {
    const { tally } = this.sources;
    const moved = Object.create(tally) as Tally;
    moved.count = (name) => tally.count(name) + (name === counter ? by : 0);
    return new Figures({ ...this.sources, tally: moved }).within(this.sources.scope()).figures;
  }

  /** Why a declared name has no value. */
  failure(name: string): string | undefined {
    const key = this.sources.index.figure(name)?.key ?? name;
    return (
      this.failures.get(key) ?? (this.open.has(key) ? `"${key}" depends on itself.` : undefined)
    );
  }

  /** The first formula that holds, as terms. Nothing if none does. Throws a `Refusal`. */
  terms(
    cases: Cases | undefined,
    scope = this.sources.scope(),
    locals: Locals = {},
  ): Addend[] | undefined {
    const values = Object.fromEntries(
      Object.entries(locals).map(([name, terms]) => [name, bonusOf(terms)]),
    );
    const chosen = caseIn(Object.keys(values).length > 0 ? scope.with({ values }) : scope, cases);
    try {
      return chosen && termsIn(scope, chosen.formula, locals);
    } catch (error) {
      const failure = error instanceof MissingValue ? this.failure(error.value) : undefined;
      throw failure === undefined ? error : new Refusal(failure);
    }
  }

  /** A number with each term that makes it. Throws a `Refusal`. */
  parts(name: string, scope = this.sources.scope()): Addend[] {
    const figure = this.sources.index.figure(name);
    if (!figure || figure.kind === 'modifier' || figure.kind === 'pool')
      return [{ amount: this.get(name) ?? 0, label: name }];
    if (figure.kind === 'check')
      return [...this.sumOf(figure.check, scopeOfCheck(scope, figure.check)).sum];
    const { written, tally } = this.sources;
    const [named, cases] =
      'stat' in figure
        ? [figure.stat, figure.stat.usual]
        : 'value' in figure
          ? [figure.value, figure.value.cases]
          : [figure.pool, figure.pool.max];
    const own = keyOf(named.name);
    this.needs(own);
    const isGiven = !('pool' in figure && figure.pool.starts);
    const [number, formula] = isGiven ? [written.numbers.get(own), written.formulas.get(own)] : [];
    if (number === undefined && !formula && named.mistake !== undefined)
      throw new Refusal(`The rule for "${own}" has an error. ${named.mistake}`);
    const counter = figure.kind === 'max' ? figure.key : own;
    const base =
      number === undefined
        ? this.unwritten(figure, formula ?? cases, scope)
        : [{ amount: number, reason: 'As the block gives it' }];
    const start = bonusOf(base);
    const isKept = figure.kind === 'score' || number !== undefined;
    const moved =
      (isKept
        ? Number(tally.changed(counter, start, { isUsual: number === undefined })) - start
        : 0) + tally.count(counter);
    const adjusted =
      moved === 0
        ? base
        : [...base, { amount: moved, label: 'adjustment', reason: 'Changed in play' }];
    if (this.open.has(figure.key)) this.open.set(figure.key, start + moved);
    const replaced = replacementOf(scope, counter);
    if (replaced) return [{ amount: replaced.amount, reason: replaced.by.name }];
    if (number === undefined || figure.kind === 'score')
      return this.withBonuses(adjusted, scope, [counter]);
    const bare = (): number => bonusOf(this.unwritten(figure, cases, scope));
    return this.withBonuses(adjusted, scope, [counter], true, () => number - bare());
  }

  /**
   * With what rules add to any of these numbers. A written total holds the block's own already. Where the
   * block lists no armour, its `excess` over the formula is taken to be armour, which new armour replaces.
   */
  withBonuses(
    terms: readonly Addend[],
    scope: Scope,
    numbers: readonly string[],
    isTotal = false,
    excess = (): number => 0,
  ): Addend[] {
    const now = bonusesTo(scope, numbers);
    const { listed } = this.sources;
    if (!isTotal || !listed) return [...terms, ...stacked(now)];
    const before = bonusesTo(
      new StandingScope({ name: '', rules: listed, value: (name) => scope.bearer.value(name) }),
      numbers,
    );
    const isArmour = ({ type }: Bonus): boolean => type === 'armour';
    const worn =
      now.some(isArmour) && !before.some(isArmour) ? excess() - bonusOf(stacked(before)) : 0;
    const own = { amount: worn, label: 'armour', reason: "The block's armour", type: 'armour' };
    const [then, today] = [stacked([own, ...before]), stacked([own, ...now])];
    return [...terms, ...changedTotal({ amount: 0 }, then, today).slice(1)];
  }

  /** Throws a `Refusal`. */
  sumOf(
    check: Check,
    scope: Scope,
    typed: readonly Addend[] = [],
    locals: Locals = {},
    total?: number,
  ): CheckSum {
    const { numbers, ranks } = this.sources.written;
    const { trainedAs = check.name } = check;
    this.needs(`${trainedAs} total`);
    const training = {
      rank: ranks.get(trainedAs) ?? 0,
      total: total ?? numbers.get(`${trainedAs} total`),
    };
    return checkSum(this, check, scope, { ...training, typed, locals });
  }

  /** A stat as the block and the records give it, before any rule. */
  score(stat: Stat): number {
    const { written, tally } = this.sources;
    const key = keyOf(stat.name);
    const number = written.numbers.get(key);
    const start = number ?? bonusOf(unlessRefused(() => this.terms(stat.usual)) ?? []);
    return Number(tally.changed(key, start, { isUsual: number === undefined })) + tally.count(key);
  }

  /** What a pool holds before any record. */
  start(pool: Pool): number | undefined {
    const { written } = this.sources;
    const key = keyOf(pool.name);
    if (!pool.starts) return this.get(`max ${key}`);
    const terms = unlessRefused(() => this.terms(written.formulas.get(key) ?? pool.starts));
    return written.numbers.get(key) ?? (terms && bonusOf(terms));
  }

  private needs(key: string): void {
    const why = this.sources.written.unknown.get(key);
    if (why !== undefined) throw new Refusal(`${this.sources.scope().bearer.name}: ${why}`);
  }

  private unwritten(figure: Figure, cases: Cases | undefined, scope: Scope): Addend[] {
    const { formula } = caseIn(scope, cases) ?? {};
    const other =
      typeof formula === 'string' && figure.kind === 'value'
        ? this.sources.index.figure(keyOf(formula))
        : undefined;
    // Another name for a value has that one's terms, with the rules that bear on it in this scope.
    if (other?.kind === 'value' && this.get(other.key) !== undefined && !this.open.has(other.key))
      return this.parts(other.key, scope);
    const terms = this.terms(cases, scope);
    if (!terms && figure.kind !== 'score') throw new MissingValue(scope.bearer.name, figure.key);
    return terms ?? [];
  }

  private workOut(figure: Figure): number | undefined {
    const { tally, written } = this.sources;
    switch (figure.kind) {
      case 'modifier': {
        this.needs(figure.key);
        const score = this.get(`${figure.key} score`);
        const terms =
          score === undefined
            ? undefined
            : this.terms(figure.stat.modifier, undefined, { score: [{ amount: score }] });
        return terms && bonusOf(terms);
      }
      case 'pool': {
        const { key, pool } = figure;
        this.needs(key);
        const [start, max] = [this.start(pool), pool.max && this.get(`max ${key}`)];
        if (start === undefined || (pool.max && max === undefined))
          throw pool.mistake === undefined
            ? new MissingValue(this.sources.scope().bearer.name, key)
            : new Refusal(`The rule for "${key}" has an error. ${pool.mistake}`);
        if (!pool.starts) return Math.max(0, start - tally.missing(key));
        // A GM may copy what the sheet shows into the block, which only a number that is given or that grows invites.
        const isWritten = written.numbers.has(key);
        const kept =
          isWritten || !pool.max
            ? Number(tally.changed(key, start, { isUsual: !isWritten }))
            : start;
        return Math.max(0, Math.min(max ?? Infinity, kept + tally.count(key)));
      }
      case 'check': {
        const { sum, under } = this.sumOf(
          figure.check,
          scopeOfCheck(this.sources.scope(), figure.check),
        );
        return bonusOf(under ?? sum);
      }
      default: {
        const parts = this.parts(figure.key);
        return isRolled(parts) ? undefined : bonusOf(parts);
      }
    }
  }
}
