// The part of an actor that all d20 systems share. Each supplies its numbers, its health and its own parts.
import { end, type Effect, type Value } from '../../../record/effect';
import { receive } from '../../common/damage';
import type { ActiveEffects, EffectHolder } from '../../common/effects/active-effects';
import { underRules } from '../../common/effects/deeds';

import { afterEffect, effectsAt } from '../../common/effects/triggers';
import { FLAT_FOOTED, INITIATIVE, initiativeVerb } from '../../common/initiative';
import { mendingAt } from '../../common/mending';
import { bonusOf, type Addend } from '../../contract/addend';
import type { Aim, Guard, Hit, Weapon } from '../../contract/crossing';
import { squash } from '../../contract/fields';
import { together, type Args, type Consequence, type Verb } from '../../contract/plan';
import type { SheetSection } from '../../contract/sheet';
import type { Actor, ActorContext, Fall, GameView } from '../../contract/system';
import type { Tally } from '../../contract/tally';
import { VerbList } from '../../contract/verb-list';
import type { Holding } from '../../language/holding';
import type { Bearer } from '../../language/scope';
import { armourClass, checkCopiedAc, imageAc } from '../combat/armour-class';
import { attackVerb, otherAttackVerbs } from '../combat/attack';
import { wield } from '../combat/wielding';
import { magicSections, magicValues } from '../magic/magic-sheet';
import { bareSpellVerbs, magicVerbs } from '../magic/magic-verbs';
import { refillSpellLike } from '../magic/spell-like';
import type { Spellcasting } from '../magic/spellcasting';
import { GONE } from '../magic/summoning';
import { supplyVerbs } from '../magic/supply-verbs';
import { movesAt, withAid } from '../moves';
import { comingAgain } from '../powers/repeats';
import { sustainedVerbs } from '../powers/sustained';
import { powerVerbs } from '../powers/using';
import { ABILITIES, ABILITY_NAMES, abilityNamed } from './abilities';
import type { Body } from './body';
import { D20, type Check } from './checks';
import { creatureSections, creatureValues } from './creature-sheet';
import { creatureVerbs } from './creature-verbs';
import { ABILITY_LOSSES, ADJUSTABLE } from './derived-body';
import type { CreatureParts, Health, Numbers } from './numbers';
import { initiativeSum } from './ranks';
import { spellingsOf, type Skill, type SkillList } from './skills';
import { GASEOUS, NEGATIVE_LEVELS } from './vocabulary';
import { replacing } from './worn';

export const GLOSSARY = {
  ...Object.fromEntries(
    ABILITIES.map((ability) => [ability, `The ${ABILITY_NAMES[ability]} modifier`]),
  ),
  bab: 'The base attack bonus',
  base: 'The base save',
  size: 'The size modifier',
  ranks: 'Ranks in the skill',
  race: 'A racial bonus',
  synergy: '2 for each related skill with five ranks',
  armour: 'Armour, or its check penalty',
  taken: 'Taken in place of the die',
  iterative: 'A later attack of a full attack',
  attack: 'The attack bonus, as the block gave it',
  magic: "The weapon's enhancement",
  masterwork: 'A masterwork weapon',
  adjustment: 'Adjusted by the GM',
};

/** What a system adds to the shared actor. */
interface OwnParts extends Pick<
  Actor,
  'summary' | 'reactions' | 'guides' | 'check' | 'amend' | 'at' | 'power'
> {
  readonly casting: Spellcasting;
  /** Those that are read before the shared checks and harms, and those after. */
  firstVerbs?(): readonly Verb[];
  verbs(): readonly Verb[];
  values(): Record<string, Value>;
  sections(): readonly SheetSection[];
  adjustable(): readonly string[];
  /** The shared values and rows that do not hold for it. */
  unknown?(): readonly string[];
}

/** What a check of these skills takes no action for: it is noticed, or known. */
const PASSIVE = /^(?:Spot|Listen|Perception|Sense Motive|Knowledge|Spellcraft|Concentration)\b/;

export class Creature implements CreatureParts {
  readonly name: string;
  readonly tally: Tally;
  readonly game: GameView;
  readonly body: Body;
  readonly bearer: Body;
  readonly activeEffects: ActiveEffects;
  readonly usable: readonly Holding[];
  readonly skills: SkillList;
  private readonly states: readonly string[];

  constructor(
    derived: Body,
    private readonly context: ActorContext,
    readonly health: Health,
    readonly numbers: Numbers,
    private readonly ownGains?: EffectHolder['onGain'],
  ) {
    this.name = derived.name;
    this.tally = context.tally;
    this.game = context.game;
    const isCaught =
      this.game.awaitsFirstTurn(this.name) &&
      this.tally.activeEffects().some(({ name }) => name === INITIATIVE);
    const own = isCaught ? [...health.conditions(), FLAT_FOOTED] : health.conditions();
    this.states = derived.states.length === 0 ? own : [...new Set([...own, ...derived.states])];
    this.body = this.bearer = derived.at(this.states, (name) => this.value(name));
    this.activeEffects = derived.activeEffects;
    this.usable = derived.usable;
    this.skills = numbers.skills ?? derived.catalogue.skills;
  }

  /** Whoever is gone has no more turns. */
  onGain(name: string): readonly Effect[] {
    const leaves =
      name === GONE && this.tally.activeEffects().some((each) => each.name === INITIATIVE);
    return [...(this.ownGains?.(name) ?? []), ...(leaves ? [end(INITIATIVE)] : [])];
  }

  replacing(name: string): string | undefined {
    return replacing(name, this.body.build.armour, this.activeEffects, this.body.catalogue);
  }

  value(name: string): number | undefined {
    const own = this.health.values();
    return Object.hasOwn(own, name) ? own[name] : this.context.value(name);
  }

  with(holding: Holding): Bearer {
    return this.body.on({ definitions: [holding] });
  }

  readonly hit = (hit: Hit): Consequence =>
    receive(this.body, this.tally, hit, (harm) => this.health.suffer(harm));

  weapon(name: string | undefined, aim?: Aim): Weapon {
    return wield(this.body, this.numbers, this.body.arms.choose(name, aim?.thrown), aim);
  }

  armourClass(guard: Guard): readonly Addend[] {
    return this.numbers.armourClass?.(this.body, guard) ?? armourClass(this.body, guard);
  }

  skillCheck(skill: Skill, args?: Args, facts: readonly string[] = []): Check {
    const usual = skill.ability;
    const names = spellingsOf(skill).map(squash);
    const body = this.body.on({
      occasion: { facts: usual ? [`${usual}based`, ...facts] : facts, skill: names },
    });
    const doom = body.scope
      .applying('roll change')
      .find(({ rule }) => rule.change === 'fails' && names.includes(squash(rule.roll)))?.holding;
    return {
      title: skill.name,
      topic: {
        kind: 'skill',
        name: skill.name,
        deeds: [PASSIVE.test(skill.name) ? 'think' : 'act'],
        scope: body.scope,
      },
      doomed: doom && `${this.name} is ${(doom.grantedBy ?? doom.definition).name}`,
      ...this.numbers.skill(
        body,
        { ...skill, ability: usual && body.abilityFor(skill.name, usual) },
        args,
      ),
    };
  }

  initiative(): readonly Addend[] {
    return this.numbers.initiative?.(this.body) ?? initiativeSum(this.body);
  }

  actor(own: OwnParts): Actor {
    const { body, health } = this;
    let verbs: VerbList | undefined;
    return {
      name: this.name,
      bearer: body,
      reactions: own.reactions,
      guides: own.guides,
      check:
        own.check &&
        ((block): void => {
          own.check?.(block);
          checkCopiedAc(body, block);
        }),
      summary: own.summary,
      verbs: () =>
        (verbs ??= new VerbList([
          () => [attackVerb(this), initiativeVerb(() => [D20, ...this.initiative()])],
          () => own.firstVerbs?.() ?? [],
          () => [...supplyVerbs(this), ...creatureVerbs(this)],
          () => magicVerbs(this, own.casting),
          () => own.verbs(),
          () => [
            ...otherAttackVerbs(this),
            ...sustainedVerbs(this),
            ...powerVerbs(this),
            ...bareSpellVerbs(this, own.casting),
          ],
        ])),
      power: (name) => own.power?.(name) ?? body.power(name),
      amend: (plan, asked) =>
        underRules(body, withAid(this, own.amend?.(plan, asked) ?? plan, asked)),
      at: (event) =>
        health.beyondHelp
          ? {}
          : together(
              health.at(event, mendingAt(body.scope, event, this.game)),
              own.at?.(event),
              effectsAt(this, event),
              movesAt(this, event),
              { effects: refillSpellLike(this, event) },
            ),
      ended: (effect, ago) =>
        together(
          afterEffect(this, effect, ago),
          health.beyondHelp ? {} : comingAgain(this.game, body, effect, ago),
        ),
      fallen: () => this.fallen(),
      weapon: (name, aim) => this.weapon(name, aim),
      defence: (guard) => ({
        sum: this.armourClass(guard),
        countsNonlethal: health.countsNonlethal,
        imageAc: () => imageAc(this.body),
      }),
      hit: this.hit,
      inDice: (name) => this.inDice(name, own),
      values: () => ({
        ...own.values(),
        ...magicValues(this, own.casting),
        ...creatureValues(this, own.unknown?.()),
      }),
      adjustable: () => [
        ...ADJUSTABLE.filter((name) => !own.unknown?.().includes(name)),
        ...ABILITY_LOSSES,
        NEGATIVE_LEVELS,
        ...own.adjustable(),
      ],
      conditions: () => this.conditions(),
      health: () => health.rows(),
      sections: (only) => [
        ...creatureSections(this, own.unknown?.() ?? [], only),
        ...(only ? [] : magicSections(this, own.casting)),
        ...own.sections(),
      ],
    };
  }

  private inDice(name: string, own: OwnParts): number | undefined {
    const ability = abilityNamed(name);
    if (ability)
      return own.unknown?.().includes(`${ability} modifier`)
        ? undefined
        : this.body.modifier(ability);
    const base = name === 'bab' ? this.numbers.base?.(this.body) : undefined;
    return base ? bonusOf(base) : this.body.figure(name);
  }

  private conditions(): string[] {
    const all = [...new Set([...this.states, ...this.activeEffects.conditions()])];
    // Nothing else matters of the dead.
    return all.includes('dead')
      ? all.filter((each) => each === 'dead' || each === 'destroyed')
      : all;
  }

  private fallen(): Fall | undefined {
    const { scope } = this.body;
    if (!scope.is('unconscious')) return this.states.includes(GASEOUS) ? 'down' : undefined;
    if (scope.is('dead')) return scope.is('destroyed') ? 'destroyed' : 'dead';
    return scope.is('dying') || this.states.includes('bleeding') ? 'dying' : 'unconscious';
  }
}
