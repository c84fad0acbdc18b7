// A hero now: the block, with all that play has taught, cost and dealt.
import { keyOf, lowered, nearest } from '../../../record/names';
import { ActiveEffects } from '../../common/active-effects';
import { spellings } from '../../common/name-index';
import { findName, squash } from '../../contract/fields';
import { bonusOf, Refusal, unlessZero, type Addend } from '../../contract/plan';
import type { ActorContext } from '../../contract/system';
import {
  ABILITIES,
  ABILITY_NAMES,
  ABILITY_WORDS,
  abilityOf,
  burstFrom,
  eachAbility,
  readScores,
  USUAL_ABILITY_POINTS,
  type Scores,
} from './abilities';
import type { Feature, HeroRules } from './house';
import { MENTOUR, type Skill } from './skills';

export const UNLEARNED = 'unlearned';
export const ABILITY_POINTS = 'ability points';
export const POOL = 'xp';

const ARMS = ['weapons', 'armour', 'armor', 'shield', 'spells'];

export class Hero {
  readonly name: string;
  readonly activeEffects: ActiveEffects<Feature>;
  /** With the rises that XP has bought, and before anything that passes. */
  readonly permanent: Scores;
  readonly scores: Scores;
  readonly perBurst: number;
  readonly stamina: number;
  readonly maxHp: number;
  readonly hp: number;
  private readonly listed = new Map<string, number>();
  private readonly openingXp = new Map<string, number>();

  constructor(
    readonly context: ActorContext,
    readonly rules: HeroRules,
  ) {
    const { block, tally, game } = context;
    this.name = context.name;
    this.activeEffects = new ActiveEffects(context, rules.boons);
    const written = readScores(block);
    this.permanent = eachAbility((ability) => Number(tally.changed(ability, written[ability])));
    this.scores = eachAbility((ability) =>
      Math.max(0, this.permanent[ability] + tally.count(ability) + bonusOf(this.bonuses(ability))),
    );
    this.perBurst = burstFrom(this.scores);
    // What is not spent is banked, so stamina is all that the bursts gave, less all that was paid.
    // Each burst counts at the permanent scores, and its record holds any difference from that.
    const given = game.round === 0 ? this.perBurst : burstFrom(this.permanent) * game.round;
    this.stamina = given + tally.count('stamina');
    const usualHp = rules.options['hp per con'] * this.scores.con;
    this.maxHp = (block.get('hp').number(1) ?? usualHp) + tally.count('max hp');
    this.hp = this.maxHp - tally.missing('hp');
    this.readSkills();
    this.checkArms();
    this.readXp();
    this.checkAbilityPoints();
  }

  /** What the coming burst gives beyond the usual share of stamina. */
  burstDifference(): number {
    const { game, tally } = this.context;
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
    const now = this.context.tally.changed(
      name,
      this.listed.get(name) ?? (kind === 'basic' ? 0 : UNLEARNED),
    );
    return Number.isFinite(Number(now)) ? Number(now) : undefined;
  }

  /** In the block's order, and then in the order of learning. */
  learned(): Skill[] {
    const names = [...this.listed.keys(), ...this.context.tally.touched('change')];
    const skills = new Set(names.flatMap((name) => this.rules.skills.get(squash(name)) ?? []));
    return [...skills].filter((skill) => this.points(skill) !== undefined);
  }

  /** The XP toward the next rise of a skill or an ability, or with no name, in the pool. */
  xp(name?: string): number {
    const counter = name === undefined ? POOL : `${name} xp`;
    return (this.openingXp.get(name ?? POOL) ?? 0) + this.context.tally.count(counter);
  }

  /** What items and conditions add to any of these. */
  bonuses(...targets: readonly string[]): Addend[] {
    return this.activeEffects.held.flatMap(({ name }) => {
      const bonuses = this.activeEffects.known(name)?.bonuses ?? {};
      const amount = targets.reduce((sum, target) => sum + (bonuses[target] ?? 0), 0);
      return unlessZero(amount, lowered(name), name);
    });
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
      ...this.bonuses('checks', skill.name),
    ];
  }

  private readSkills(): void {
    const { skills } = this.rules;
    for (const entry of this.context.block.get('skills').figures().entries()) {
      const skill = skills.get(squash(entry.key));
      if (!skill) {
        const names = spellings(skills);
        const what = 'a skill that the rules or the campaign block define';
        entry
          .about(nearest(entry.key, names) ?? entry.key)
          .unknown(entry.key, what, names, { on: 'key' });
        continue;
      }
      if (this.listed.has(skill.name))
        entry.about(skill.name).error(`${skill.name} is given twice.`, { on: 'key' });
      if (skill.name === MENTOUR.name)
        entry.warn('Mentour is learned for one subject at a time, as in "Mentour (Great Sword)".', {
          on: 'key',
        });
      this.listed.set(skill.name, entry.about(skill.name).number(0) ?? 0);
    }
  }

  /** A d20 block lists these apart, and here that teaches nothing. */
  private checkArms(): void {
    for (const key of ARMS) {
      const field = this.context.block.get(key);
      const unlearned = field
        .entries()
        .flatMap((entry) => this.rules.skills.get(squash(entry.key)) ?? [])
        .find((skill) => this.points(skill) === undefined);
      if (unlearned)
        field.warn(
          `${unlearned.name} is a skill in this game. To use it, put "${unlearned.name}: 0" under "skills".`,
          { on: 'key' },
        );
    }
  }

  /** `xp: 40` is a pool, and `xp: { Tinker: 30, str: 120, pool: 40 }` is progress so far. */
  private readXp(): void {
    const field = this.context.block.get('xp');
    if (!field.isMap) return void this.openingXp.set(POOL, field.number(0) ?? 0);
    for (const entry of field.entries()) {
      const name =
        keyOf(entry.key) === 'pool'
          ? POOL
          : (abilityOf(findName(entry.key, ABILITY_WORDS) ?? '') ??
            this.rules.skills.get(squash(entry.key))?.name);
      if (name !== undefined) this.openingXp.set(name, entry.number(0) ?? 0);
      else
        entry.unknown(
          entry.key,
          'a skill, an ability or "pool"',
          [...ABILITIES, ...spellings(this.rules.skills)],
          { on: 'key' },
        );
    }
  }

  private checkAbilityPoints(): void {
    const { block, tally } = this.context;
    const start = block.get(ABILITY_POINTS).number(1) ?? this.rules.options[ABILITY_POINTS];
    const earned = start + tally.count(ABILITY_POINTS);
    const spent = ABILITIES.reduce((sum, ability) => sum + this.permanent[ability], 0);
    if (spent <= earned) return;
    const sum = ABILITIES.map((ability) => this.permanent[ability]).join(' + ');
    const isUsual = start === USUAL_ABILITY_POINTS;
    block
      .get('abilities')
      .warn(
        `${spent} ability points spent (${sum}), ${earned} earned. ${isUsual ? `The ${start} of a new hero is Rollbook's own figure. ` : ''}To allow it, write "${ABILITY_POINTS}: ${start + spent - earned}" here or under options.`,
        { on: 'key' },
      );
  }
}
