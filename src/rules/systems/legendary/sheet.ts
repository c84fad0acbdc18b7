import type { Value } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { capitalised, plural } from '../../../record/prose';
import { effectSections, effectValues } from '../../common/effects/sheet';
import { HEALTH_BUTTONS } from '../../common/health';
import { asTyped, step } from '../../contract/action';
import { bonusOf, partsOf, unlessZero, type Addend } from '../../contract/addend';
import { ownValue } from '../../contract/options';
import {
  amountButton,
  atAGlance,
  control,
  type Place,
  type SheetRow,
  type SheetSection,
} from '../../contract/sheet';
import { ABILITIES, ABILITY_NAMES, staminaFrom } from './abilities';
import { progressOf } from './crafting';
import { UNLEARNED, type Hero } from './hero';
import { ABILITY_POINTS, POOL } from './hero-block';
import { describeRung, LOWEST } from './ladder';
import { ABILITY_POINT, priceOf } from './learning';
import { downtimeRows, learningButtons } from './sheet-learning';
import type { Kind, Skill, Ware } from './skills';

/** The text has no defence against a d20, so a hero has the AC of anyone unarmoured. */
export function armourClass(hero: Hero): Addend[] {
  const written = hero.written.ac;
  const reason =
    written === undefined ? `Against a d20 attack: ${ownValue('ac')}` : 'As the block gives it';
  return [{ amount: written ?? 10, label: 'ac', reason }, ...hero.bonuses('ac')];
}

export function initiativeOf(hero: Hero): Addend[] {
  const react = hero.skill('React');
  const effort = hero.effort(react);
  const reason = `React, with no die (Rollbook's own ruling): ${effort.reason ?? ''}`;
  return [{ ...effort, reason }, ...hero.training(react)];
}

/** A specialisation of Mentour is listed only once it has been begun. */
function skillsOf(hero: Hero): Skill[] {
  return [...new Set(hero.rules.skills.values())].filter(
    (skill) =>
      !skill.name.startsWith('Mentour (') ||
      hero.points(skill) !== undefined ||
      hero.xp(skill.name) !== 0,
  );
}

function waresOf(hero: Hero): Ware[] {
  return [...new Set(hero.rules.wares.values())];
}

export function heroValues(hero: Hero): Record<string, Value> {
  const { tally } = hero;
  const begun = waresOf(hero)
    .map(progressOf)
    .filter((name) => tally.countedNames().includes(name));
  return {
    ...hero.scores,
    ...effectValues(hero),
    hp: hero.hp,
    'max hp': hero.maxHp,
    ac: bonusOf(armourClass(hero)),
    stamina: hero.stamina,
    'stamina per burst': hero.perBurst,
    [ABILITY_POINTS]: ABILITIES.reduce((sum, ability) => sum + hero.permanent[ability], 0),
    [POOL]: hero.xp(),
    ...Object.fromEntries([
      ...ABILITIES.map((ability) => [`${ability} xp`, hero.xp(ability)]),
      ...skillsOf(hero).flatMap((skill) => [
        [keyOf(skill.name), hero.points(skill) ?? UNLEARNED],
        [`${keyOf(skill.name)} xp`, hero.xp(skill.name)],
      ]),
      ...begun.map((name) => [name, tally.count(name)]),
    ] as [string, Value][]),
  };
}

function skillRow(hero: Hero, skill: Skill): SheetRow {
  const { name, kind, power } = skill;
  const sum = [hero.effort(skill), ...hero.training(skill)];
  const verb = { weapon: 'attack ', spell: 'cast ' }[kind as string] ?? '';
  const purpose = power?.heals
    ? 'help'
    : kind === 'weapon'
      ? 'attack'
      : kind === 'spell'
        ? 'cast'
        : 'check';
  const isGuard = kind === 'armour' || kind === 'shield';
  return {
    label: name,
    value: String(bonusOf(sum)),
    note: power
      ? `DV ${power.dv}: ${describeRung(power, LOWEST)}`
      : plural(hero.points(skill) ?? 0, 'point'),
    parts: partsOf(sum),
    glance:
      name === 'Perception'
        ? 'sense'
        : ['Endure', 'React', 'Will Power'].includes(name)
          ? 'defence'
          : undefined,
    control: isGuard ? undefined : control(purpose, asTyped(verb + name)),
    buttons: isGuard
      ? [amountButton('Take a hit', 'take ', ` damage with ${name}`)]
      : power?.perDie
        ? [amountButton('More dice', `${verb}${name} dice +`, '', purpose)]
        : undefined,
  };
}

function progress(label: string, left: number, max: number, unit: string): SheetRow[] {
  return left === 0
    ? []
    : [{ label, value: `${left} of ${max} ${unit}`, gauge: { left, max, style: 'bar' } }];
}

export function hitPointRow(hero: Hero): SheetRow {
  const { hp, maxHp, rules } = hero;
  const hpReason =
    hero.written.hp !== undefined
      ? 'As the block gives it'
      : `${rules.options['hp per con']} for each point of Constitution: ${ownValue('hp per con')}`;
  return {
    label: 'HP',
    value: `${hp} of ${maxHp}`,
    gauge: { left: hp, max: maxHp, style: 'bar' },
    parts: partsOf([{ amount: maxHp, label: 'maximum', reason: hpReason }]),
    buttons: HEALTH_BUTTONS,
  };
}

export function heroSections(hero: Hero): SheetSection[] {
  const { scores, stamina, perBurst, tally } = hero;
  const known = [
    ...new Set([...hero.learned(), ...skillsOf(hero).filter(({ kind }) => kind === 'basic')]),
  ];
  const ofKinds = (title: string, place: Place, ...kinds: Kind[]): SheetSection => ({
    title,
    place,
    layout: 'list',
    rows: known.filter(({ kind }) => kinds.includes(kind)).map((skill) => skillRow(hero, skill)),
  });
  const health: SheetRow[] = [
    hitPointRow(hero),
    {
      label: 'Stamina',
      value: String(stamina),
      note: `${perBurst} a burst`,
      gauge: { left: stamina, max: Math.max(stamina, perBurst), style: 'bar' },
      parts: partsOf(
        ABILITIES.map((ability) => ({
          amount: staminaFrom(scores[ability]),
          label: ability,
          reason: `${ABILITY_NAMES[ability]} ${scores[ability]}`,
        })),
      ),
    },
  ];
  const initiative = initiativeOf(hero);
  return [
    { title: 'Health', place: 'health', layout: 'list', rows: atAGlance('health', health) },
    {
      title: 'Abilities',
      place: 'abilities',
      layout: 'tiles',
      rows: ABILITIES.map((ability) => ({
        label: capitalised(ability),
        value: String(scores[ability]),
        parts: partsOf([
          { amount: hero.permanent[ability], label: 'score', reason: 'With any rises from play' },
          ...hero.bonuses(ability),
          ...unlessZero(tally.count(ability), 'adjusted', 'By "adjust" lines in play'),
        ]),
      })),
    },
    {
      title: 'Defences',
      place: 'defences',
      layout: 'tiles',
      rows: [
        {
          label: 'AC',
          glance: 'defence',
          value: String(bonusOf(armourClass(hero))),
          parts: partsOf(armourClass(hero)),
        },
        {
          label: 'Initiative',
          value: String(bonusOf(initiative)),
          parts: partsOf(initiative),
          control: control('other', step('initiative')),
        },
      ],
    },
    ofKinds('Attacks', 'attacks', 'weapon'),
    ofKinds('Armour', 'attacks', 'armour', 'shield'),
    ofKinds('Spells', 'attacks', 'spell'),
    ...effectSections(hero),
    ofKinds('Skills', 'skills', 'basic', 'trade'),
    {
      title: 'Progress',
      layout: 'list',
      rows: [
        {
          label: 'XP pool',
          value: String(hero.xp()),
          buttons: [amountButton('Award', 'award '), ...learningButtons(hero, skillsOf(hero))],
        },
        ...downtimeRows(hero, skillsOf(hero), waresOf(hero)),
        ...ABILITIES.flatMap((ability) =>
          progress(`${ABILITY_NAMES[ability]} XP`, hero.xp(ability), ABILITY_POINT, 'XP'),
        ),
        ...skillsOf(hero).flatMap((skill) =>
          progress(`${skill.name} XP`, hero.xp(skill.name), priceOf(hero, skill), 'XP'),
        ),
        ...waresOf(hero).flatMap((ware) =>
          progress(capitalised(ware.name), tally.count(progressOf(ware)), ware.hours, 'hours'),
        ),
      ],
    },
  ];
}
