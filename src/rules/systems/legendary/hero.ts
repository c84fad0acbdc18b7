// A hero now: the block, with all that play has taught, cost and dealt.
import { ActiveEffects, type EffectHolder } from '../../common/effects/active-effects';
import { ownDefinition } from '../../common/effects/own-rules';
import { bonusOf, unlessZero, type Addend } from '../../contract/addend';
import { findName, squash } from '../../contract/fields';
import { Refusal } from '../../contract/plan';
import type { ActorContext, GameView } from '../../contract/system';
import type { Changes, Tally } from '../../contract/tally';
import { RuleSet } from '../../language/rule-set';
import { Scope, type Bearer } from '../../language/scope';
import { bonusesTo, replacementOf, stacked } from '../../language/stacking';
import {
  ABILITY_NAMES,
  ABILITY_WORDS,
  abilityOf,
  burstFrom,
  eachAbility,
  type Scores,
} from './abilities';
import { POOL, type HeroBlock } from './hero-block';
import type { HeroRules } from './house';
import type { Skill } from './skills';

export const UNLEARNED = 'unlearned';

interface DerivedHero {
  readonly written: HeroBlock;
  readonly activeEffects: ActiveEffects;
  readonly ruleSet: RuleSet;
  /** With the rises that XP has bought, and before anything that passes. */
  readonly permanent: Scores;
}

export function deriveHero(written: HeroBlock, changes: Changes): DerivedHero {
  const { effects } = written.rules;
  const activeEffects = new ActiveEffects(effects, changes, written.items);
  return {
    written,
    activeEffects,
    ruleSet: new RuleSet(effects.book, [
      ownDefinition(written.ownRules),
      ...activeEffects.holdings(),
    ]),
    permanent: eachAbility((ability) => Number(changes.changed(ability, written.scores[ability]))),
  };
}

export class Hero implements EffectHolder {
  readonly name: string;
  readonly written: HeroBlock;
  readonly rules: HeroRules;
  readonly tally: Tally;
  readonly game: GameView;
  readonly activeEffects: ActiveEffects;
  readonly bearer: Bearer;
  readonly permanent: Scores;
  readonly scores: Scores;
  readonly perBurst: number;
  readonly stamina: number;
  readonly maxHp: number;
  readonly hp: number;

  constructor(
    { written, activeEffects, ruleSet, permanent }: DerivedHero,
    private readonly context: ActorContext,
  ) {
    const [{ name, rules }, { tally, game }] = [written, context];
    [this.name, this.written, this.rules, this.tally, this.game] = [
      name,
      written,
      rules,
      tally,
      game,
    ];
    this.activeEffects = activeEffects;
    this.bearer = { name, rules: ruleSet, activeEffects, value: (value) => this.value(value) };
    // A rule that changes one score by another sees the scores before any such rule.
    this.scores = this.permanent = permanent;
    const scope = new Scope(this.bearer);
    this.scores = eachAbility(
      (ability) =>
        replacementOf(scope, ability)?.amount ??
        Math.max(0, permanent[ability] + tally.count(ability) + bonusOf(this.bonuses(ability))),
    );
    this.perBurst = burstFrom(this.scores);
    // What is not spent is banked, so stamina is all that the bursts gave, less all that was paid.
    // Each burst counts at the permanent scores, and its record holds any difference from that.
    const given = game.round === 0 ? this.perBurst : burstFrom(this.permanent) * game.round;
    this.stamina = given + tally.count('stamina');
    const usualHp = rules.options['hp per con'] * this.scores.con;
    this.maxHp =
      Number(
        tally.changed('max hp', written.hp ?? usualHp, {
          isUsual: written.hp === undefined,
          starts: [usualHp],
        }),
      ) + tally.count('max hp');
    this.hp = this.maxHp - tally.missing('hp');
  }

  /** An ability stands for its score. */
  value(name: string): number | undefined {
    const ability = abilityOf(findName(name, ABILITY_WORDS) ?? '');
    return ability ? this.scores[ability] : this.context.value(name);
  }

  /** What the coming burst gives beyond the usual share of stamina. */
  burstDifference(): number {
    const { game, tally } = this;
    // Whoever acted between `battle` and the first `round` has had a burst already.
    const ambushed = game.inBattle && game.round === 0 && tally.count('stamina') < 0;
    return this.perBurst * (ambushed ? 2 : 1) - burstFrom(this.permanent);
  }

  skill(name: string | undefined): Skill {
    const skill = this.rules.skills.get(squash(name ?? ''));
    if (!skill) throw new Refusal(`"${name ?? ''}" is not a skill.`);
    return skill;
  }

  /** Nothing for a skill that has not been learned. */
  points({ name, kind }: Skill): number | undefined {
    const now = this.tally.changed(
      name,
      this.written.listed.get(name) ?? (kind === 'basic' ? 0 : UNLEARNED),
    );
    return Number.isFinite(Number(now)) ? Number(now) : undefined;
  }

  /** In the block's order, and then in the order of learning. */
  learned(): Skill[] {
    const names = [...this.written.listed.keys(), ...this.tally.changedNames()];
    const skills = new Set(names.flatMap((name) => this.rules.skills.get(squash(name)) ?? []));
    return [...skills].filter((skill) => this.points(skill) !== undefined);
  }

  /** The XP toward the next rise of a skill or an ability, or with no name, in the pool. */
  xp(name?: string): number {
    const counter = name === undefined ? POOL : `${name} xp`;
    return (
      Number(this.tally.changed(counter, this.written.openingXp.get(name ?? POOL) ?? 0)) +
      this.tally.count(counter)
    );
  }

  /** What items and conditions add to any of these. */
  bonuses(...numbers: readonly string[]): Addend[] {
    return stacked(bonusesTo(new Scope(this.bearer), numbers));
  }

  effort({ abilities }: Skill): Addend & { amount: number } {
    return {
      amount: abilities.reduce((sum, ability) => sum + this.scores[ability], 0),
      label: 'effort',
      reason: abilities
        .map((ability) => `${ABILITY_NAMES[ability]} ${this.scores[ability]}`)
        .join(' + '),
    };
  }

  /** All that is added to a check and costs no stamina. */
  training(skill: Skill): Addend[] {
    return [
      ...unlessZero(this.points(skill) ?? 0, 'skill', `Skill points in ${skill.name}`),
      ...this.bonuses('checks', skill.name, ...(skill.aliases ?? [])),
    ];
  }
}
