// The whole sheet of a character in a declared system.
import { keyOf } from '../../../record/names';
import { capitalised } from '../../../record/prose';
import { effectSections, useButton } from '../../common/effects/sheet';
import { HEALTH_BUTTONS } from '../../common/health';
import { step } from '../../contract/action';
import { bonusOf, partsOf, printAddends } from '../../contract/addend';
import { unlessRefused } from '../../contract/plan';
import { button, control, type SheetRow, type SheetSection } from '../../contract/sheet';
import type { Declaration } from '../../language/declaration';
import { describeDefinition } from '../../language/describe';
import { nameOfHolding, type Holding } from '../../language/holding';
import { roleOf } from '../../language/roles';
import { OWN_QUALITIES } from '../../language/rule';
import { attackRoll, damageOf, scopeOfArm, weaponIn, type Attacker } from './attacker';
import { healthOf } from './health';
import type { Roller } from './roller';
import { DEFENCES, figureSections, poolRow, printRoll } from './sheet';

export function healthRows(roller: Roller, declaration: Declaration): SheetRow[] {
  const [pool, level] = [
    roller.index.pool(declaration.health.pool ?? ''),
    healthOf(roller, declaration),
  ];
  if (!pool || !level) return [];
  const rests = declaration.rests.map(({ name }) => button(capitalised(name), step(name)));
  const buttons =
    rests.length > 0
      ? [...HEALTH_BUTTONS.filter(({ purpose }) => purpose !== 'other'), ...rests]
      : HEALTH_BUTTONS;
  // A gauge shows what is left, even of a track that fills.
  return poolRow(roller, pool).map(({ gauge, ...row }) => ({
    ...row,
    gauge: gauge && level.harm > 0 ? { ...gauge, left: gauge.max - gauge.left } : gauge,
    buttons,
    glance: 'health',
  }));
}

function attackRows(attacker: Attacker): SheetRow[] {
  const { attack, routines, bearer } = attacker;
  const arms = attacker.arms.filter(({ name }, at) => at === 0 || name !== attack.unarmed);
  const rows = (arms.length > 0 ? arms : [{ name: 'attack', damage: [], tags: [] }]).flatMap(
    (arm): SheetRow[] => {
      const scope = scopeOfArm(bearer, arm);
      const plan = unlessRefused(() => attackRoll(attacker, arm, scope).plan);
      const label = capitalised(arm.name);
      if (!plan) return [{ label, value: '?', note: attack.mistake }];
      const damage = unlessRefused(() => damageOf(attacker, arm, scope)) ?? [];
      const under =
        attack.under &&
        unlessRefused(
          () =>
            attacker.figures.sumOf(
              attack,
              scope,
              [],
              { weapon: weaponIn(attacker, arm, scope) },
              arm.total,
            ).under,
        );
      return [
        {
          label,
          value: under ? String(bonusOf(under)) : printRoll(plan.sum, attack),
          note: damage.length > 0 ? `${printAddends(damage)} damage` : undefined,
          parts: partsOf(under ?? plan.sum),
          control: control('attack', step('attack', arms.length > 0 && arm.name)),
        },
      ];
    },
  );
  const full = routines.map((routine) => routine.join(', ')).join('; or ');
  return full === ''
    ? rows
    : [
        ...rows,
        {
          label: 'Full attack',
          value: '',
          note: full,
          control: control('attack', step('full', 'attack')),
        },
      ];
}

function featureRow(holding: Holding): SheetRow {
  const { definition } = holding;
  const isUsed = roleOf(definition) === 'power' || definition.section === 'spells';
  return {
    label: capitalised(nameOfHolding(holding)),
    value: '',
    note: describeDefinition(definition) || undefined,
    buttons: isUsed ? [useButton(holding)] : undefined,
  };
}

export function characterSections(
  roller: Roller,
  declaration: Declaration,
  held: readonly Holding[],
  attacker: Attacker | undefined,
): SheetSection[] {
  const { index } = roller;
  const health = keyOf(declaration.health.pool ?? '');
  const defence = index.mechanics.values.find(({ name }) => DEFENCES.includes(name));
  // A defence that is only another name for a value is shown as that value.
  const shown =
    index.figure(keyOf(String(defence?.cases.length === 1 ? defence.cases[0]?.formula : '')))
      ?.key ?? defence?.name;
  const special = (key: string, row: SheetRow): SheetRow | undefined => {
    if (key === health) return healthRows(roller, declaration)[0];
    if (key === shown) return { ...row, glance: 'defence' };
    return key === defence?.name ? undefined : row;
  };
  const listed = held.filter(
    ({ definition: { name, section } }) =>
      name !== OWN_QUALITIES && ['features', 'feats', 'actions', 'spells'].includes(section),
  );
  const list = (title: string, isSpell: boolean): SheetSection => ({
    title,
    place: 'features',
    layout: 'list',
    rows: listed
      .filter(({ definition }) => (definition.section === 'spells') === isSpell)
      .map(featureRow),
  });
  return [
    ...figureSections(roller, declaration.sheet, special),
    {
      title: 'Attacks',
      place: 'attacks',
      layout: 'list',
      rows: attacker ? attackRows(attacker) : [],
    },
    ...effectSections(roller),
    list('Features', false),
    list('Spells', true),
  ];
}
