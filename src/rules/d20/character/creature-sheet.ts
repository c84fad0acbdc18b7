// The values and the sheet that all d20 creatures share.
import type { Value } from '../../../record/effect';
import { capitalised, signed } from '../../../record/prose';
import {
  bonusOf,
  partsOf,
  printAddends,
  unlessRefused,
  unlessZero,
  type Addend,
} from '../../contract/plan';
import { atAGlance, type SheetRow, type SheetSection } from '../../contract/sheet';
import { ABILITIES, SAVES } from './abilities';
import { printFeat } from './feats';
import type { CreatureParts } from './numbers';

const SENSES = ['Listen', 'Perception', 'Sense Motive', 'Spot'];

/** A number that the block cannot give is left off the sheet, and refused when it is rolled. */
function ifKnown<T>(read: () => T): T[] {
  return unlessRefused(() => [read()]) ?? [];
}

export function creatureValues(creature: CreatureParts): Record<string, Value> {
  const { body, numbers } = creature;
  const totals = (name: string, sum: () => readonly Addend[]): [string, number][] =>
    ifKnown(() => [name, bonusOf(sum())]);
  const damaged = ABILITIES.filter((ability) =>
    body.context.tally.touched('count').includes(`${ability} damage`),
  );
  return {
    ...body.scores,
    ...numbers.health.values(),
    ...Object.fromEntries([
      ...totals('ac', () => numbers.armourClass({})),
      ...totals('touch', () => numbers.armourClass({ touch: true })),
      ...totals('flat-footed', () => numbers.armourClass({ flatFooted: true })),
      ...SAVES.flatMap((save) => totals(save, () => numbers.save(save))),
      ...damaged.map((ability) => [`${ability} damage`, body.damageTo(ability)] as const),
    ]),
  };
}

export function creatureSections(creature: CreatureParts): SheetSection[] {
  const { body, numbers } = creature;
  const row = (
    label: string,
    sum: () => readonly Addend[],
    request?: string,
    note?: string,
  ): SheetRow[] =>
    ifKnown(sum).map((addends) => ({
      label,
      value: request ? signed(bonusOf(addends)) : String(bonusOf(addends)),
      note,
      parts: partsOf(addends),
      request,
    }));
  const abilities = ABILITIES.map((ability): SheetRow => ({
    label: capitalised(ability),
    value: String(body.scores[ability]),
    note: signed(body.modifier(ability)),
    parts: partsOf([
      { amount: body.permanent[ability], label: 'score', reason: 'With any rises from play' },
      ...body.bonuses(ability),
      ...unlessZero(-body.damageTo(ability), 'damage', 'Mends with rest'),
    ]),
    request: ability,
  }));
  const defences = [
    ...atAGlance(
      'defence',
      row('AC', () => numbers.armourClass({})),
    ),
    ...row('Touch', () => numbers.armourClass({ touch: true })),
    ...row('Flat-footed', () => numbers.armourClass({ flatFooted: true })),
    ...atAGlance(
      'defence',
      SAVES.flatMap((save) => row(capitalised(save), () => numbers.save(save), capitalised(save))),
    ),
  ];
  const attacks = creature.arms.carried.flatMap(({ name }) =>
    ifKnown(() => creature.arms.weapon(name)).flatMap(({ attack, damage, extra, iteratives }) =>
      row(
        capitalised(name),
        () => attack,
        `attack ${name}`,
        printAddends([...damage, ...extra]),
      ).map((each) => ({
        ...each,
        buttons:
          iteratives.length > 0 || creature.arms.routine(name).length > 1
            ? [{ label: 'Full attack', request: `attack ${name} full` }]
            : undefined,
      })),
    ),
  );
  const skillRow = (name: string): SheetRow[] => {
    const skill = creature.skills.find(name);
    const [check] = skill ? ifKnown(() => creature.skillCheck(skill)) : [];
    const rows =
      check && !check.forbidden ? row(name, () => check.sum, name, numbers.trained.get(name)) : [];
    return SENSES.includes(name) ? atAGlance('sense', rows) : rows;
  };
  return [
    { title: 'Health', layout: 'list', rows: atAGlance('health', numbers.health.rows()) },
    { title: 'Abilities', layout: 'tiles', rows: abilities },
    { title: 'Defences', layout: 'tiles', rows: defences },
    {
      title: 'Attacks',
      layout: 'list',
      rows: [...attacks, ...row('Initiative', () => creature.initiative(), 'initiative')],
    },
    ...body.activeEffects.sections(),
    {
      title: 'Skills',
      layout: 'list',
      rows: [...numbers.trained.keys()].sort().flatMap(skillRow),
    },
    {
      title: 'Other skills',
      layout: 'list',
      folded: true,
      rows: creature.skills.names.filter((name) => !numbers.trained.has(name)).flatMap(skillRow),
    },
    {
      title: 'Feats and features',
      layout: 'list',
      rows: [...body.feats, ...body.features].map((feat) => ({
        label: printFeat(feat),
        value: '',
      })),
    },
  ];
}
