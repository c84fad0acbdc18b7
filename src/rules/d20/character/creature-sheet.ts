// The values and the sheet that all d20 creatures share.
import type { Value } from '../../../record/effect';
import { lowered } from '../../../record/names';
import { capitalised, signed } from '../../../record/prose';
import { effectSections, effectValues, useButton } from '../../common/effects/sheet';
import { step } from '../../contract/action';
import { bonusOf, partsOf, printAddends, unlessZero, type Addend } from '../../contract/addend';
import { unlessRefused } from '../../contract/plan';
import {
  atAGlance,
  button,
  control,
  NOT_APPLIED,
  type Control,
  type SheetExtent,
  type SheetRow,
  type SheetSection,
} from '../../contract/sheet';
import { asHeld } from '../../language/as-cast';
import { describeDefinition } from '../../language/describe';
import { roleOf } from '../../language/roles';
import type { Definition } from '../../language/rule';
import { replacementOf } from '../../language/stacking';
import { grappleRows, moveRows } from '../moves/sheet';
import { ABILITIES, SAVES, type Ability } from './abilities';
import type { Body } from './body';
import { ABILITY_LOSSES } from './derived-body';
import { printFeat } from './feats';
import { holdingOfFeat } from './learnt';
import type { CreatureParts } from './numbers';
import { NEGATIVE_LEVELS } from './vocabulary';

const SENSES = ['Listen', 'Perception', 'Sense Motive', 'Spot'];

/** A number that the block cannot give is left off the sheet, and refused when it is rolled. */
function ifKnown<T>(read: () => T): T[] {
  return unlessRefused(() => [read()]) ?? [];
}

/** `unknown` are the values that a block does not give. */
export function creatureValues(
  creature: CreatureParts,
  unknown: readonly string[] = [],
): Record<string, Value> {
  const { body, numbers, health, tally } = creature;
  const totals = (name: string, sum: () => readonly Addend[]): [string, number][] =>
    ifKnown(() => [name, bonusOf(sum())]);
  const losses = [...ABILITY_LOSSES, NEGATIVE_LEVELS].filter((name) => tally.isCounted(name));
  return {
    ...Object.fromEntries(
      Object.entries(body.realScores).filter(([name]) => !unknown.includes(name)),
    ),
    ...health.values(),
    ...effectValues(creature),
    ...Object.fromEntries([
      ...totals('ac', () => creature.armourClass({})),
      ...totals('touch', () => creature.armourClass({ touch: true })),
      ...totals('flat-footed', () => creature.armourClass({ flatFooted: true })),
      ...SAVES.flatMap((save) => totals(save, () => numbers.save(body, save))),
      ...losses.map((name) => [name, Math.max(0, body.count(name))] as const),
    ]),
  };
}

function sumRow(
  label: string,
  sum: () => readonly Addend[],
  rolled?: Control,
  note?: string,
): SheetRow[] {
  return ifKnown(sum).map((addends) => ({
    label,
    value: rolled ? signed(bonusOf(addends)) : String(bonusOf(addends)),
    note,
    parts: partsOf(addends),
    control: rolled,
  }));
}

function abilityRow(body: Body, ability: Ability, unknown: readonly string[]): SheetRow {
  const label = capitalised(ability);
  if (unknown.includes(`${ability} modifier`)) return { label, value: '?' };
  if (body.build.lacks.includes(ability)) return { label, value: '—' };
  const terms = [
    { amount: body.permanent[ability], label: 'score', reason: 'With any rises from play' },
    ...body.bonuses(ability),
    ...unlessZero(-body.damageTo(ability), 'damage', 'Mends with rest'),
    ...unlessZero(-body.damageTo(ability, 'drain'), 'drain', 'Only magic mends it'),
  ];
  const replaced = replacementOf(body.scope, ability);
  const counted =
    body.scores[ability] === body.realScores[ability] ? '' : `, as if ${body.scores[ability]}`;
  const rest = replaced
    ? unlessZero(
        replaced.amount - bonusOf(terms),
        lowered(replaced.by.name),
        `It counts as ${replaced.amount}`,
      )
    : [];
  return {
    label,
    value: String(body.realScores[ability]),
    note: signed(body.modifier(ability)) + counted,
    parts: partsOf([...terms, ...rest]),
    control: control('check', step(ability)),
  };
}

const IN_MELEE = ['flanking', 'higher ground', 'cover'];
const AT_RANGE = ['point blank', 'into melee', 'cover'];

function attackRows(creature: CreatureParts, name: string): SheetRow[] {
  return ifKnown(() => creature.weapon(name)).flatMap(
    ({ attack, damage, extra, iteratives, automatic, scope }): SheetRow[] => {
      const situations = scope?.is('ranged') ? AT_RANGE : IN_MELEE;
      const [label, dice, single] = [
        capitalised(name),
        printAddends([...damage, ...extra]),
        { ...control('attack', step('attack', name)), situations, defended: { weapon: name } },
      ];
      if (automatic) return [{ label, value: dice, note: 'no attack roll', control: single }];
      const isFull = iteratives.length > 0 || creature.body.arms.routine(name).length > 1;
      const buttons = isFull
        ? [
            {
              ...button('Full attack', step('attack', name, 'full'), 'attack'),
              situations,
              defended: { manner: 'full', weapon: name },
            },
          ]
        : undefined;
      return sumRow(label, () => attack, single, dice).map((row) => ({ ...row, buttons }));
    },
  );
}

function featureRows({ feats, features, catalogue, build, scope }: Body): SheetRow[] {
  return [...feats, ...features].map((feat) => {
    const holding = holdingOfFeat(feat, catalogue);
    const isPlayed = [...catalogue.ownFeats, ...build.protectingFeatures].includes(feat.name);
    return {
      label: printFeat(feat),
      value: '',
      note: holding
        ? describeDefinition(asHeld(holding, scope))
        : isPlayed
          ? undefined
          : NOT_APPLIED,
      buttons:
        holding && roleOf(holding.definition) !== 'standing' ? [useButton(holding)] : undefined,
    };
  });
}

function qualityRows({ build: { qualities, innate } }: Body): SheetRow[] {
  const types = innate
    .map(({ definition }) => definition)
    .filter(
      (each) =>
        each.section === 'types' && !qualities.some(({ definition }) => definition === each),
    );
  // Their immunities stand under Protections.
  const rest = (definition: Definition): string =>
    describeDefinition({
      ...definition,
      rules: definition.rules.filter(({ kind }) => kind !== 'protection'),
    });
  return [
    ...types
      .filter((each) => rest(each) !== '')
      .map((each) => ({ label: capitalised(each.name), value: '', note: rest(each) })),
    ...qualities.map(({ text, definition }) => ({
      label: capitalised(text),
      value: '',
      note: definition ? rest(definition) || undefined : NOT_APPLIED,
    })),
  ];
}

function specialAttackRows({ build }: Body): SheetRow[] {
  return build.specialAttacks.map(({ text, holding, isReminder }) => ({
    label: capitalised(text),
    value: '',
    note: `${isReminder ? `${NOT_APPLIED}: ` : ''}${describeDefinition(holding.definition)}`,
    buttons: roleOf(holding.definition) !== 'standing' ? [useButton(holding)] : undefined,
  }));
}

export function creatureSections(
  creature: CreatureParts,
  unknown: readonly string[],
  only?: SheetExtent,
): SheetSection[] {
  const { body, numbers, health } = creature;
  const trained = numbers.trained();
  const defences = [
    ...atAGlance(
      'defence',
      sumRow('AC', () => creature.armourClass({})),
    ),
    ...(only
      ? []
      : [
          ...sumRow('Touch', () => creature.armourClass({ touch: true })),
          ...sumRow('Flat-footed', () => creature.armourClass({ flatFooted: true })),
        ]),
    ...atAGlance(
      'defence',
      (only === 'fight' ? [] : SAVES).flatMap((save) =>
        sumRow(
          capitalised(save),
          () => numbers.save(body, save),
          control('save', step(capitalised(save))),
        ),
      ),
    ),
  ];

  const skillRow = (name: string): SheetRow[] => {
    const skill = creature.skills.find(name);
    const [check] = skill ? ifKnown(() => creature.skillCheck(skill)) : [];
    const rows =
      check && !check.forbidden
        ? sumRow(name, () => check.sum, control('check', step(name)), trained.get(name))
        : [];
    return SENSES.includes(name) ? atAGlance('sense', rows) : rows;
  };
  const glanced: SheetSection[] = [
    { title: 'Health', place: 'health', layout: 'list', rows: atAGlance('health', health.rows()) },
    { title: 'Defences', place: 'defences', layout: 'tiles', rows: defences },
  ];
  if (only) {
    const rows = only === 'fight' ? [] : SENSES.flatMap(skillRow);
    return [
      ...glanced,
      ...effectSections(creature, only),
      { title: 'Skills', place: 'skills', layout: 'list', rows },
    ];
  }
  return [
    ...glanced,
    {
      title: 'Abilities',
      place: 'abilities',
      layout: 'tiles',
      rows: ABILITIES.map((ability) => abilityRow(body, ability, unknown)),
    },
    {
      title: 'Attacks',
      place: 'attacks',
      layout: 'list',
      rows: [
        ...body.arms.carried.flatMap(({ name }) => attackRows(creature, name)),
        ...grappleRows(creature),
        ...sumRow('Initiative', () => creature.initiative(), control('other', step('initiative'))),
      ],
    },
    { title: 'Combat moves', place: 'attacks', layout: 'list', folded: true, rows: moveRows() },
    ...effectSections(creature),
    {
      title: 'Skills',
      place: 'skills',
      layout: 'list',
      rows: [...trained.keys()].sort().flatMap(skillRow),
    },
    {
      title: 'Other skills',
      place: 'skills',
      layout: 'list',
      folded: true,
      rows: creature.skills.names.filter((name) => !trained.has(name)).flatMap(skillRow),
    },
    { title: 'Feats and features', place: 'features', layout: 'list', rows: featureRows(body) },
    { title: 'Special attacks', place: 'features', layout: 'list', rows: specialAttackRows(body) },
    { title: 'Qualities', place: 'features', layout: 'list', rows: qualityRows(body) },
  ];
}
