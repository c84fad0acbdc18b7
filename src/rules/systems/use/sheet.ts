// The parts of a sheet that are USE's own.
import type { Value } from '../../../record/effect';
import { keyOf } from '../../../record/names';
import { capitalised, signed } from '../../../record/prose';
import { step } from '../../contract/action';
import { partsOf } from '../../contract/addend';
import {
  gaugeOf,
  atAGlance,
  button,
  choiceButton,
  type SheetRow,
  type SheetSection,
} from '../../contract/sheet';
import { amountOf, earned } from './budget';
import type { Build } from './build';
import { ELO } from './elo';
import { POINTS_A_LEVEL } from './levelling';
import { rerollsLeft } from './reroll';
import { SPARE, type RerollPool } from './reroll-pools';
import { baseAttack } from './tracks';

function pips(label: string, left: number, max: number, note?: string): SheetRow {
  return { label, value: `${left} of ${max}`, note, gauge: gaugeOf(left, max) };
}

export function ownSections(build: Build, pools: readonly RerollPool[]): SheetSection[] {
  const { tally, advancement, nextClass, training, rules } = build;
  const rerolls = pools.filter(({ size }) => size > 0).toReversed();
  const grants = earned(build);
  const bab = baseAttack(build.tracks);
  const upgrades = grants.map(({ amount, reason, only }) => ({
    amount,
    label: reason,
    reason: !only
      ? 'For any skill'
      : ['cleric', 'rogue'].includes(only.name)
        ? 'For class skills'
        : `For class skills; ${rules.upgradesOf(only)} a level is Rollbook's own, and "upgrades" in a class overrides it`,
  }));
  const improvable = rules.catalogue.skills.names
    .map((label) => ({ label, detail: training.rank(label) }))
    .filter(({ detail }) => detail !== 'expert');
  return [
    {
      title: 'Re-rolls',
      place: 'pools',
      layout: 'list',
      rows: atAGlance(
        'pool',
        rerolls.map((pool) =>
          pips(
            pool.name === ELO ? 'ELO' : capitalised(pool.name),
            rerollsLeft(pool, tally),
            pool.size,
            pool.about,
          ),
        ),
      ),
    },
    {
      title: 'Levelling',
      layout: 'list',
      rows: [
        {
          ...pips(
            'Advancement',
            advancement,
            Math.max(POINTS_A_LEVEL, advancement),
            nextClass && `next: ${nextClass.name}`,
          ),
          buttons: [button('Award', step('award', 1))],
        },
        pips('ELO this session', Number(tally.missing(ELO) === 0), 1),
        {
          label: 'Upgrades spent',
          value: `${training.spent().length} of ${amountOf(grants)}`,
          parts: partsOf(upgrades),
          buttons:
            training.spent().length < amountOf(grants)
              ? [choiceButton('Upgrade', 'upgrade ', improvable)]
              : [],
        },
        { label: 'BAB', value: signed(bab.amount), parts: partsOf([bab]) },
      ],
    },
  ];
}

export function ownValues(build: Build, pools: readonly RerollPool[]): Record<string, Value> {
  const { tally, training, rules, levels, nextClass } = build;
  const left = (some: readonly RerollPool[]): number =>
    some.reduce((sum, pool) => sum + rerollsLeft(pool, tally), 0);
  const spent = tally.countedNames().filter((name) => name.endsWith(' rerolls'));
  const skills = [...rules.catalogue.skills.names, ...training.skills()];
  return {
    level: build.level,
    ...Object.fromEntries([...levels].map(([{ name }, level]) => [name, level])),
    advancement: build.advancement,
    [ELO]: Number(tally.missing(ELO) === 0),
    ...(nextClass ? { 'next class': nextClass.name } : {}),
    'upgrades spent': training.spent().length,
    'upgrades earned': amountOf(earned(build)),
    ...Object.fromEntries([
      // A pool whose item or spell is gone has nothing left.
      ...rules.boostable().map((skill) => [`${keyOf(skill)} rerolls`, 0]),
      ...spent.map((name) => [name, name === SPARE ? tally.count(SPARE) : 0]),
      ...pools.map((pool) => [`${pool.name} rerolls`, left([pool])]),
      ...pools.flatMap(({ skill }) =>
        skill
          ? [[`${keyOf(skill)} rerolls`, left(pools.filter((pool) => pool.skill === skill))]]
          : [],
      ),
    ] as [string, number][]),
    ...Object.fromEntries(skills.map((skill) => [keyOf(skill), training.rank(skill)])),
  };
}
