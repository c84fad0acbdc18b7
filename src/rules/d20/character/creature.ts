// The part of an actor that all d20 systems share. Each supplies its own numbers and its health.
import { count, counted } from '../../../record/effect';
import { harmOf, harmPlan, regainVerb, takeVerb } from '../../common/health';
import { initiativeVerb } from '../../common/initiative';
import {
  addendsOf,
  bonusOf,
  Refusal,
  type Addend,
  type Args,
  type Verb,
} from '../../contract/plan';
import type { Actor } from '../../contract/system';
import { worn, writtenAc } from '../combat/armour-class';
import { Arms } from '../combat/arms';
import { attackVerb } from '../combat/attack';
import { firstAid } from '../combat/first-aid';
import { saveVerbs } from '../combat/saves';
import { ABILITIES, ABILITY_NAMES, ABILITY_WORDS, abilityOf } from './abilities';
import { ADJUSTABLE, type Body } from './body';
import { checkPlan, D20, TERMS, type Check } from './checks';
import { creatureSections, creatureValues } from './creature-sheet';
import { featIsNoThing } from './feat-needs';
import type { Numbers } from './numbers';
import type { Skill, SkillList } from './skills';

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

export class Creature {
  readonly arms: Arms;
  readonly skills: SkillList;

  constructor(
    readonly body: Body,
    readonly numbers: Numbers,
  ) {
    this.arms = new Arms(body, numbers);
    this.skills = numbers.skills ?? body.catalogue.skills;
    // Reading is what finds the faults.
    worn(body);
    writtenAc(body.context.block);
  }

  /** Everything of an actor but its summary. A system adds to the verbs, values and sections. */
  actor(): Omit<Actor, 'summary'> {
    const { body, numbers, arms } = this;
    const { health } = numbers;
    return {
      name: body.name,
      verbs: this.verbs(),
      at: (event) => health.at(event),
      weapon: (name) => arms.weapon(name),
      defence: (guard) => ({
        sum: numbers.armourClass(guard),
        plainCriticals: numbers.plainCriticals,
        countsNonlethal: health.nonlethal !== undefined,
      }),
      hit: (hit) => health.hit(hit),
      inDice: (name) =>
        body.inDice(name) ?? (name === 'bab' && numbers.base ? bonusOf(numbers.base) : undefined),
      values: () => creatureValues(this),
      adjustable: [...ADJUSTABLE, ...ABILITIES.map((ability) => `${ability} damage`)],
      conditions: () => [...health.conditions(), ...body.activeEffects.conditions()],
      sections: () => creatureSections(this),
    };
  }

  skillCheck(skill: Skill, args?: Args): Check {
    return {
      title: skill.name,
      topic: { kind: 'skill', name: skill.name },
      ...this.numbers.skill(skill, args),
    };
  }

  initiative(): readonly Addend[] {
    return (
      this.numbers.initiative?.() ?? [
        ...this.body.abilityBonus('dex'),
        ...this.body.bonuses('initiative'),
      ]
    );
  }

  private verbs(): Verb[] {
    const { body, numbers, skills } = this;
    const { game } = body.context;
    const { health } = numbers;
    return [
      {
        pattern: `[take <taken:n> [on]] <skill> [<aside>] ${numbers.skillTerms ?? ''} ${TERMS}`,
        words: { skill: skills.words },
        plan: (args) => {
          const name = `${args.text('skill') ?? ''}${args.has('aside') ? ` (${args.text('aside') ?? ''})` : ''}`;
          const skill = skills.find(name);
          if (!skill)
            throw new Refusal(
              `${args.text('skill') ?? ''} has no specialities, so "${name}" is not a skill.`,
            );
          return checkPlan(game, this.skillCheck(skill, args), args);
        },
      },
      ...saveVerbs(this),
      {
        pattern: `[take <taken:n> [on]] <ability> ${TERMS}`,
        words: { ability: ABILITY_WORDS },
        plan(args) {
          const ability = abilityOf(args.text('ability')) ?? 'str';
          const sum = [D20, ...body.abilityBonus(ability), ...body.bonuses('checks')];
          return checkPlan(
            game,
            {
              title: `${ABILITY_NAMES[ability]} check`,
              topic: { kind: 'ability', name: ability },
              sum,
            },
            args,
          );
        },
      },
      attackVerb(body.context, this.arms, numbers.plainCriticals, health),
      firstAid(this),
      initiativeVerb(() => [D20, ...this.initiative()]),
      {
        pattern: `take <dice> ${ABILITY_WORDS.join('|')} damage`,
        plan: (args) =>
          harmPlan(harmOf(args), (amount) => ({
            effects: [count(`${abilityOf(args.text('str')) ?? ''} damage`, amount)],
          })),
      },
      {
        pattern: `regain <dice> ${ABILITY_WORDS.join('|')} [damage]`,
        plan(args) {
          const ability = abilityOf(args.text('str')) ?? 'str';
          return {
            title: `Mend ${ABILITY_NAMES[ability]}`,
            sum: addendsOf(args.dice('dice')),
            settle: ({ total }) => ({
              effects: counted(
                `${ability} damage`,
                -Math.max(0, Math.min(total, body.damageTo(ability))),
              ),
            }),
          };
        },
      },
      ...health.verbs(),
      takeVerb((hit) => health.hit(hit), health.nonlethal !== undefined),
      regainVerb((amount, sum) => health.heal(amount, sum), health.beyondHelp),
      featIsNoThing(body),
      ...body.activeEffects.verbs((name) => numbers.onGain?.(name) ?? []),
    ];
  }
}
