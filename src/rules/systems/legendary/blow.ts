// A hero's damage, with the types that the defences of a d20 monster ask for.
import {
  againstProtections,
  partsRolled,
  protectionNotes,
  strike,
  tagsIn,
  withDamageTypes,
} from '../../common/damage';
import { addendsOf, type Addend } from '../../contract/addend';
import { together, type Outcome, type Plan, type Verb } from '../../contract/plan';
import { BLOW_TAGS, damageWordsIn, ENERGY_TYPES, WEAPON } from '../../language/damage-types';
import { missChanceIn, scopeOfBlow, type Protecting } from '../../language/protections';
import { remindersOn } from '../../language/reminders';
import { Scope, type Bearer } from '../../language/scope';
import type { Hero } from './hero';
import { powerOf } from './ladder';
import type { Skill } from './skills';

interface Blow {
  readonly hero: Hero;
  readonly skill: Skill;
  /** The dice that the DV bought, and those that the request adds. */
  readonly own: readonly Addend[];
  readonly added: readonly Addend[];
  readonly targets: readonly string[];
}

/** A GM's own weapon with no `damage type` may still say it with its name, or with its dice. */
function typesOf({ skill, own }: Blow): readonly string[] {
  return (
    powerOf(skill).types ??
    damageWordsIn([skill.name, ...own.map(({ label }) => label ?? '')].join(' '))
  );
}

function tagsOf(blow: Blow): string[] {
  const { hero, skill, added } = blow;
  const given = new Scope(hero.bearer)
    .applying('tag')
    .flatMap(({ rule }) => (rule.on === 'blows' ? rule.tag : []));
  const usual = skill.kind === 'weapon' ? [WEAPON, ...given] : ['spell', 'magic'];
  const own = typesOf(blow).filter((type) => BLOW_TAGS.includes(type));
  return [
    ...new Set([
      ...usual,
      ...own,
      ...tagsIn(added).filter((tag) => tag !== WEAPON),
      ...(powerOf(skill).radius ? ['area'] : []),
    ]),
  ];
}

function diceOfBlow(blow: Blow, typed: readonly Addend[] = []): Addend[] {
  const damageType = typesOf(blow).find((type) => ENERGY_TYPES.includes(type));
  return [
    ...blow.own.map((each) => ({ ...each, damageType })),
    ...withDamageTypes([...blow.added, ...typed]).map((each) =>
      each.label === undefined ? { ...each, damageType } : each,
    ),
  ];
}

function bearersOf({ hero, targets }: Blow): Bearer[] {
  return targets.flatMap((name) => hero.game.actor(name).bearer ?? []);
}

export function missChanceFor(blow: Blow): Protecting | undefined {
  const [target] = bearersOf(blow);
  return target && missChanceIn(scopeOfBlow(target, tagsOf(blow)));
}

export function reasonsFor(blow: Blow): string[] {
  return bearersOf(blow).flatMap((target) => [
    ...protectionNotes(target, diceOfBlow(blow), tagsOf(blow)),
    ...remindersOn(new Scope(target), 'defence'),
  ]);
}

export function damageVerb(blow: Blow): Verb {
  const { hero, skill, targets } = blow;
  return {
    pattern: 'damage [<bonus>]',
    plan(args): Plan {
      const [sum, tags] = [diceOfBlow(blow, addendsOf(args.dice('bonus'))), tagsOf(blow)];
      const met = bearersOf(blow).map((target) => againstProtections(target, sum, tags));
      return {
        title: `Damage: ${skill.name}`,
        topic: { kind: 'damage', name: skill.name, tags },
        sum,
        ...met.find(({ splits }) => splits),
        reasons: () => met.flatMap(({ reasons }) => reasons?.() ?? []),
        settle(roll): Outcome {
          const hit = { parts: partsRolled(sum, roll), tags, source: hero.name };
          return roll.total > 0
            ? together(...targets.map((name) => strike(hero.game, name, hit)))
            : {};
        },
      };
    },
  };
}
