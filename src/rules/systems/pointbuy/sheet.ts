// What a point-buy sheet shows beyond that of any d20 creature.
import type { Value } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { capitalised, plural } from '../../../record/prose';
import { partsOf } from '../../contract/addend';
import { amountButton, type SheetRow, type SheetSection } from '../../contract/sheet';
import { SAVES } from '../../d20/character/abilities';
import { itemise, pointsSpent } from './budget';
import { LOCKED, SPELL_LEVEL, type Build } from './build';
import { buyingButtons } from './price-list';
import { ALLOWANCES } from './spending';

export function summaryOf({ body, spellLevel, tradition, level }: Build): string {
  const who = [body.race.name, spellLevel > 0 && tradition?.name].filter(Boolean).join(' ');
  const dice = plural(level, 'hit die', 'hit dice');
  return who ? capitalised(`${who} of ${dice}`) : dice;
}

export function boughtValues(build: Build): Record<string, Value> {
  const { level, points, spellLevel, saves, tally, ranks, rules } = build;
  return {
    level,
    ...(points === undefined ? {} : { points }),
    'points spent': pointsSpent(build),
    [SPELL_LEVEL]: spellLevel,
    ...Object.fromEntries([
      ...SAVES.map((save) => [`base ${save}`, saves[save]]),
      ...ALLOWANCES.map((allowance) => [allowance, 1 - tally.missing(allowance)]),
      ...rules.catalogue.skills.all.map((each) => [
        keyOf(each.name),
        each.trainedOnly ? LOCKED : 0,
      ]),
      ...[...ranks].map(([each, bought]) => [keyOf(each), bought]),
    ] as [string, Value][]),
  };
}

export function pointSection(build: Build): SheetSection {
  const { points, lists } = build;
  const spent = pointsSpent(build);
  const dice = [...build.dice]
    .filter(([, count]) => count > 0)
    .map(([sides, count]) => `${count}d${sides}`)
    .reverse();
  const rows: SheetRow[] = [
    {
      label: 'Points',
      value: `${spent} spent`,
      ...(points !== undefined && {
        value: `${spent} of ${points} spent`,
        note: spent > points ? `${spent - points} too many` : `${points - spent} to spend`,
        gauge: { left: points - spent, max: points, style: 'bar' },
      }),
      parts: partsOf(itemise(build)),
      buttons: [amountButton('Award', 'award '), ...buyingButtons(build)],
    },
    { label: 'Hit dice', value: dice.join(' + ') || 'none' },
    ...Object.entries(lists).flatMap(([kind, all]) =>
      all.length > 0
        ? { label: `${capitalised(kind)}s`, value: all.map(({ name }) => name).join(', ') }
        : [],
    ),
  ];
  return { title: 'Points', layout: 'list', rows };
}
