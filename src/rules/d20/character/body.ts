// A d20 creature's scores and bonuses, under the rules that it has.
import { extended } from '../../../record/extended';
import type { ActiveEffects } from '../../common/effects/active-effects';
import { bonusOf, unlessZero, type Addend } from '../../contract/addend';
import { squash } from '../../contract/fields';
import { NO_CHANGES, type Changes } from '../../contract/tally';
import type { Values } from '../../language/formula';
import type { Holding } from '../../language/holding';
import type { Definition } from '../../language/rule';
import type { RuleSet } from '../../language/rule-set';
import { Scope, type Bearer, type Occasion } from '../../language/scope';
import { bonusesTo, changedTotal, replacementOf, stacked } from '../../language/stacking';
import type { Arms } from '../combat/arms';
import {
  ABILITIES,
  ABILITY_NAMES,
  abilityNamed,
  abilityOf,
  eachAbility,
  modifier,
  type Ability,
  type Scores,
} from './abilities';
import type { BodyBuild } from './body-build';
import { named, type Catalogue } from './catalogue';
import { derivedBody, type DerivedBody, type Figures } from './derived-body';
import type { Feat } from './feats';
import { heldPower } from './held-power';
import { holdingOfFeat } from './learnt';
import { SIZES, type Race, type Size } from './races';
import { NEGATIVE_LEVELS } from './vocabulary';
import type { Worn } from './worn';

/** What a score of 0 brings. */
const AT_ZERO: Readonly<Record<Ability, string>> = {
  str: 'helpless',
  dex: 'paralyzed',
  con: 'dead',
  int: 'unconscious',
  wis: 'unconscious',
  cha: 'unconscious',
};

/** One roll, as far as a written total holds it: the weapon is in that total, and the flank is not. */
interface Usual {
  readonly occasion?: Occasion;
  readonly definitions?: readonly (Definition | Holding)[];
}

interface Shared extends DerivedBody {
  /** The scores under each set of rules that reads nothing of the moment. */
  readonly scoresUnder: WeakMap<RuleSet, Scores>;
  written?: Body;
  states?: readonly string[];
}

const NO_VALUES: Values = () => undefined;

export function deriveBody(build: BodyBuild, changes: Changes, figures: Figures): Body {
  const derived = derivedBody(build, changes, figures);
  return new Body(extended(derived, { scoresUnder: new WeakMap() }), derived.rules);
}

const writtenBodies = new WeakMap<BodyBuild, { readonly figures: string; readonly body: Body }>();

/** Every derivation of a block shares it until a level is gained, and so do a monster's copies. */
function bodyAsWritten(own: BodyBuild, figures: Figures): Body {
  const [build, text] = [own.copyOf ?? own, JSON.stringify(figures)];
  let known = writtenBodies.get(build);
  if (known?.figures !== text) {
    const body = deriveBody(build, NO_CHANGES, { ...figures, isAsWritten: true });
    writtenBodies.set(build, (known = { figures: text, body }));
  }
  return known.body;
}

export class Body implements Bearer {
  private ownScope: Scope | undefined;
  private ownScores: Scores | undefined;
  private isScoring = false;

  /** `live` gives the values of the moment, such as hit points. */
  constructor(
    private readonly shared: Shared,
    readonly rules: RuleSet,
    private readonly live = NO_VALUES,
    private readonly usual: Usual = {},
    scope?: Scope,
  ) {
    this.ownScope = scope;
  }

  get build(): BodyBuild {
    return this.shared.build;
  }
  get name(): string {
    return this.build.name;
  }
  get catalogue(): Catalogue {
    return this.build.catalogue;
  }
  get race(): Race {
    return this.build.race;
  }
  get size(): Size {
    return this.shared.size;
  }
  get activeEffects(): ActiveEffects {
    return this.shared.activeEffects;
  }
  get feats(): readonly Feat[] {
    return this.shared.feats;
  }
  get features(): readonly Feat[] {
    return this.shared.features;
  }
  get usable(): readonly Holding[] {
    return this.shared.usable;
  }
  get powerNames(): readonly string[] {
    return this.shared.powerNames;
  }
  get worn(): readonly Worn[] {
    return this.shared.worn;
  }
  get arms(): Arms {
    return this.shared.arms;
  }
  get permanent(): Scores {
    return this.shared.permanent;
  }
  get scope(): Scope {
    return (this.ownScope ??= new Scope(this));
  }

  /** With everything that is in effect now. */
  get scores(): Scores {
    const { scoresUnder } = this.shared;
    const known = this.ownScores ?? scoresUnder.get(this.rules);
    if (known) return known;
    // A rule that changes one score by another sees the scores before any such rule.
    if (this.isScoring) return eachAbility((each) => Math.max(0, this.lessLosses(each)));
    this.isScoring = true;
    const plain = new Scope(this);
    this.ownScores = eachAbility(
      (ability) => replacementOf(plain, ability)?.amount ?? this.scoreBefore(plain, ability),
    );
    this.isScoring = false;
    const readsTheMoment = ABILITIES.some((ability) =>
      this.rules.under('modifier', ability).some(({ rule }) => rule.reads ?? rule.when),
    );
    if (!readsTheMoment) scoresUnder.set(this.rules, this.ownScores);
    return this.ownScores;
  }

  /** A condition only makes a score count as another: the helpless keep their Dexterity. */
  get realScores(): Scores {
    const isEffective = (ability: Ability): boolean =>
      replacementOf(this.scope, ability)?.by.section === 'conditions';
    return eachAbility((each) =>
      isEffective(each) ? this.scoreBefore(this.scope, each) : this.scores[each],
    );
  }

  /** The conditions that come of a score of 0, or of too many negative levels. */
  get states(): readonly string[] {
    const isLost = (ability: Ability): boolean =>
      this.permanent[ability] > 0 && this.scoreBefore(this.scope, ability) === 0;
    const drained = this.count(NEGATIVE_LEVELS);
    return (this.shared.states ??= [
      ...new Set([
        ...ABILITIES.filter(isLost).map((ability) => AT_ZERO[ability]),
        ...(drained > 0
          ? [drained >= (this.value('level') ?? Infinity) ? 'dead' : 'energy drained']
          : []),
      ]),
    ]);
  }

  /** Of anything but lost hit points. */
  get isDead(): boolean {
    return this.states.includes('dead') || this.scope.is('dead');
  }

  /** The same creature before any record, in the same roll, to tell what has changed in a written total. */
  get asWritten(): Body {
    const { shared, usual } = this;
    const written = (shared.written ??= bodyAsWritten(this.build, shared.figures));
    return usual.occasion || usual.definitions ? written.on(usual) : written;
  }

  /** At one moment, with the conditions that its health has brought. */
  at(conditions: readonly string[], live: Values): Body {
    const { book } = this.catalogue;
    const more = conditions.flatMap((name) => book.find(name, ['conditions']) ?? []);
    return new Body(this.shared, this.rules.with(more), live);
  }

  /** In one roll. `now` is what a written total does not hold of it. */
  on(usual: Usual, now: Usual = {}): Body {
    const rules = this.rules.with([...(usual.definitions ?? []), ...(now.definitions ?? [])]);
    const body = new Body(this.shared, rules, this.live, usual);
    body.ownScope = new Scope(body, now.occasion ?? usual.occasion);
    return body;
  }

  /** As the target of someone's attack, who has made this scope for it. */
  within(scope: Scope, usual: Usual): Body {
    return new Body(this.shared, scope.bearer.rules, this.live, usual, scope);
  }

  /** An ability stands for its modifier, and a class that it lacks for 0. */
  value(name: string): number | undefined {
    const ability = abilityNamed(name.replace(/ score$/, ''));
    if (ability) return name.endsWith(' score') ? this.scores[ability] : this.modifier(ability);
    if (name === 'check penalty') return this.worn.reduce((sum, { penalty }) => sum + penalty, 0);
    if (name === 'size') return SIZES.indexOf(this.size) - SIZES.indexOf('medium');
    if (name === NEGATIVE_LEVELS) return Math.max(0, this.count(name));
    return this.figure(name) ?? (named(this.catalogue.classes, name) ? 0 : this.live(name));
  }

  /** One of the values that its system has given. */
  figure(name: string): number | undefined {
    const [{ values }, own] = [this.shared.figures, name === 'hit dice' ? 'level' : name];
    return Object.hasOwn(values, own) ? values[own] : undefined;
  }

  /** One of `BODY_COUNTERS`. */
  count(counter: string): number {
    return this.shared.counts.get(counter) ?? 0;
  }

  damageTo(ability: Ability, kind: 'damage' | 'drain' = 'damage'): number {
    return Math.max(0, this.count(`${ability} ${kind}`));
  }

  modifier(ability: Ability): number {
    return modifier(this.scores[ability]);
  }

  abilityBonus(ability: Ability): Addend[] {
    return unlessZero(
      this.modifier(ability),
      ability,
      `${ABILITY_NAMES[ability]} ${this.scores[ability]}`,
    );
  }

  /** The ability that a roll adds: the usual one, unless a rule gives it another. */
  abilityFor(roll: string, usual: Ability): Ability {
    const change = this.scope
      .applying('roll change')
      .find(({ rule }) => rule.change === 'uses' && squash(rule.roll) === squash(roll));
    return abilityOf(change?.rule.to) ?? usual;
  }

  /** What its rules and `adjust` add to any of these numbers. */
  bonuses(...numbers: readonly string[]): Addend[] {
    return [...stacked(bonusesTo(this.scope, numbers)), ...this.adjustment(numbers)];
  }

  adjustment(numbers: readonly string[]): Addend[] {
    if (this.shared.counts.size === 0) return [];
    const amount = numbers.reduce((sum, number) => sum + this.count(number), 0);
    return unlessZero(amount, 'adjustment', 'Adjusted by the GM');
  }

  /** A written total holds all that its block lists. This is that total, and what has changed in it. */
  fromTotal(total: Addend, sum: (body: Body) => readonly Addend[]): Addend[] {
    return changedTotal(total, sum(this.asWritten), sum(this));
  }

  /** Something that it can use, or that follows its hits, with any choice or amount that the text adds. */
  power(text: string): Holding | undefined {
    return heldPower(this.usable, this.rules, text);
  }

  has(feat: string, choice?: string): boolean {
    return [...this.feats, ...this.features].some(
      (each) =>
        squash(holdingOfFeat(each, this.catalogue)?.definition.name ?? each.name) ===
          squash(feat) &&
        (choice === undefined || squash(each.choice ?? '') === squash(choice)),
    );
  }

  private scoreBefore(scope: Scope, ability: Ability): number {
    const bonus = bonusOf(stacked(bonusesTo(scope, [ability]))) + this.count(ability);
    return Math.max(0, this.lessLosses(ability) + bonus);
  }

  private lessLosses(ability: Ability): number {
    return this.permanent[ability] - this.damageTo(ability) - this.damageTo(ability, 'drain');
  }
}
