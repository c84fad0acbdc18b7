// The declared stats, values, pools and checks, as values and on the sheet.
import { keyOf } from '../../../record/names';
import { capitalised, signed } from '../../../record/prose';
import { step } from '../../contract/action';
import { bonusOf, partsOf, printAddends, type Addend } from '../../contract/addend';
import { unlessRefused } from '../../contract/plan';
import {
  gaugeOf,
  amountButton,
  control,
  type Place,
  type SheetRow,
  type SheetSection,
} from '../../contract/sheet';
import type { Declaration, Named } from '../../language/declaration';
import { Scope } from '../../language/scope';
import type { Check, MechanicsIndex, Pool, Stat } from '../mechanics-index';
import { scopeOfCheck } from './check-sum';
import { levelOf } from './pools';
import type { Roller } from './roller';
import { holdsIn } from './terms';

const MOST_TILES = 12;
/** What is listed under this title stands nowhere on the sheet. */
const HIDDEN = 'hidden';
export const DEFENCES = ['defence', 'defense'];

export function figureValues({ index, figures }: Roller): Record<string, number> {
  const keys = new Set(index.figureNames.flatMap((name) => index.figure(name)?.key ?? []));
  return Object.fromEntries(
    [...keys].flatMap((key) => {
      const figure = index.figure(key);
      if (figure?.kind === 'score' && figure.stat.modifier) return [];
      const value = figures.get(figure?.kind === 'modifier' ? `${key} score` : key);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

export function adjustableIn({ stats, pools, mechanics }: MechanicsIndex): string[] {
  return [
    ...[...stats, ...mechanics.values].map(({ name }) => name),
    ...pools.flatMap(({ name, max }) => (max ? [name, `max ${name}`] : name)),
  ].map(keyOf);
}

/** The conditions that rules for everyone give by themselves, such as being down at 0. */
export function statesOf({ bearer }: Roller): string[] {
  const { book } = bearer.rules;
  const given = new Scope(bearer).applying('tag').flatMap(({ rule, holding }) => {
    const isOwn = rule.on === 'bearer' && holding.definition.section === 'everyone';
    return (isOwn && book.find(rule.tag, ['conditions'])?.name) || [];
  });
  return [...new Set(given)];
}

/** `+5` beside dice that never change, and else the dice themselves. */
export function printRoll(sum: readonly Addend[], { roll = [] }: Check): string {
  const isPool = roll.some(({ formula }) => /\)d|d\(/i.test(String(formula)));
  return isPool ? printAddends(sum) : signed(bonusOf(sum));
}

function checkRow({ figures, bearer }: Roller, check: Check): SheetRow[] {
  const scope = scopeOfCheck(new Scope(bearer), check);
  if (!holdsIn(scope, check.needs)) return [];
  const own = unlessRefused(() => figures.sumOf(check, scope));
  const label = capitalised(check.name);
  if (!own) return [{ label, value: '?', note: check.mistake }];
  const value = own.under ? String(bonusOf(own.under)) : printRoll(own.sum, check);
  return [
    {
      label,
      value,
      parts: partsOf(own.under ?? own.sum),
      control: control('check', step(check.name)),
    },
  ];
}

function numberRow({ figures }: Roller, { name, about }: Named, key = keyOf(name)): SheetRow {
  const value = figures.get(key);
  const parts = unlessRefused(() => figures.parts(key));
  return {
    label: name.length === 2 ? name.toUpperCase() : capitalised(name),
    value: value === undefined ? '?' : String(value),
    note: value === undefined ? figures.failure(key) : about,
    parts: parts && partsOf(parts),
  };
}

/** A check of the same name is rolled from the stat's own row. */
function statRow(roller: Roller, stat: Stat): SheetRow {
  const key = keyOf(stat.name);
  const row = numberRow(roller, stat, stat.modifier ? `${key} score` : key);
  const [check, modifier] = [
    roller.index.check(stat.name),
    stat.modifier && roller.figures.get(key),
  ];
  const [rolled] = check ? checkRow(roller, check) : [];
  const isBonus = !stat.modifier && rolled?.value === signed(Number(row.value));
  return {
    ...row,
    value: isBonus ? rolled.value : row.value,
    note: modifier === undefined ? row.note : signed(modifier),
    ...(rolled?.control && { control: rolled.control, parts: rolled.parts }),
  };
}

export function poolRow(roller: Roller, pool: Pool): SheetRow[] {
  const level = levelOf(roller, pool);
  if (!level) return pool.mistake === undefined ? [] : [numberRow(roller, pool)];
  const { key, left, max } = level;
  if (max === 0) return [];
  const check = roller.index.check(pool.name);
  return [
    {
      label: pool.name.length === 2 ? pool.name.toUpperCase() : capitalised(pool.name),
      value: max === undefined ? String(left) : `${left} of ${max}`,
      note: pool.about,
      gauge: max === undefined ? undefined : gaugeOf(left, max),
      control: check && checkRow(roller, check)[0]?.control,
      buttons: [amountButton('Add', `adjust ${key} +`), amountButton('Spend', `adjust ${key} -`)],
      // An empty track would only crowd the view of the party.
      glance: max !== undefined && (left > 0 || !pool.starts) ? 'pool' : undefined,
    },
  ];
}

interface Entry {
  readonly names: readonly string[];
  readonly title: string;
  readonly place: Place;
  readonly isTile?: boolean;
  rows(): SheetRow[];
}

/** `special` has the last word on the row of a pool or a value, such as that of health. */
export function figureSections(
  roller: Roller,
  layout: Declaration['sheet'] = [],
  special: (key: string, row: SheetRow) => SheetRow | undefined = (_, row) => row,
): SheetSection[] {
  const { index } = roller;
  const names = ({ name, group }: { name: string; group?: string }): string[] =>
    [name, group ?? name].map(keyOf);
  const finished = (name: string, rows: SheetRow[]): SheetRow[] =>
    rows.flatMap((row) => special(keyOf(name), row) ?? []);
  const entries: Entry[] = [
    ...index.pools.map((pool): Entry => ({
      names: names(pool),
      title: 'Pools',
      place: 'pools',
      rows: () => finished(pool.name, poolRow(roller, pool)),
    })),
    ...index.stats.map((stat): Entry => ({
      names: names(stat),
      title: capitalised(stat.group ?? 'stats'),
      place: 'abilities',
      isTile: true,
      rows: () => [statRow(roller, stat)],
    })),
    ...index.mechanics.values.map((value): Entry => ({
      names: names(value),
      title: 'Values',
      place: 'defences',
      rows: () =>
        finished(
          value.name,
          [numberRow(roller, value)].filter((row) => row.value !== '?' || value.mistake),
        ),
    })),
    ...index.checks
      .filter(
        ({ name }) =>
          !['score', 'modifier', 'pool'].includes(index.figure(keyOf(name))?.kind ?? ''),
      )
      .map((check): Entry => ({
        names: names(check),
        title: capitalised(check.group ?? 'checks'),
        place: 'skills',
        rows: () => checkRow(roller, check),
      })),
  ];
  const left = new Set(entries);
  const section = (title: string, place: Place, own: readonly Entry[]): SheetSection => ({
    title,
    place,
    layout: own.every(({ isTile }) => isTile) && own.length <= MOST_TILES ? 'tiles' : 'list',
    rows: own.flatMap((entry) => entry.rows()),
  });
  const laidOut = layout.flatMap(({ title, names: listed }) => {
    const own = listed.flatMap((name) =>
      entries.filter((entry) => entry.names.includes(keyOf(name)) && left.delete(entry)),
    );
    // Sections of one place keep their order, so the GM's own come first, as written.
    return keyOf(title) === HIDDEN ? [] : section(title, 'health', own);
  });
  const others = new Map<string, Entry[]>();
  for (const entry of left) others.set(entry.title, [...(others.get(entry.title) ?? []), entry]);
  return [
    ...laidOut,
    ...[...others].map(([title, own]) => section(title, own[0]?.place ?? 'features', own)),
  ];
}
