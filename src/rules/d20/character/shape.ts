// A form that someone has taken. Its figures stand in the effect's detail, so no later edit changes them:
// `large; str 27; dex 13; con 19; natural armour 5; 2 claws 1d8; bite 2d6 secondary`.
import { Field, squash } from '../../contract/fields';
import type { ActiveEffect } from '../../contract/tally';
import type { Holding } from '../../language/holding';
import type { Formula, Rule } from '../../language/rule';
import { readWeapon } from '../combat/weapon-notes';
import { modifier, type Scores } from './abilities';
import type { BodyBuild } from './body-build';
import { SIZES, type Size } from './races';

export const WILD_SHAPE = 'Wild Shape';
export const BODILY = ['str', 'dex', 'con'] as const;

export interface NaturalWeapon {
  readonly name: string;
  readonly count: number;
  readonly dice: string;
  /** A secondary weapon is at -5 with half of Strength, and a mighty one adds half as much again. */
  readonly rank?: 'secondary' | 'mighty';
}

export interface Shape {
  readonly size: Size;
  readonly scores: Pick<Scores, (typeof BODILY)[number]>;
  readonly hide: number;
  readonly weapons: readonly NaturalWeapon[];
}

export function printShape({ size, scores, hide, weapons }: Shape): string {
  return [
    size,
    ...BODILY.map((each) => `${each} ${scores[each]}`),
    `natural armour ${hide}`,
    ...weapons.map(({ count, name, dice, rank }) =>
      [count > 1 && count, name, dice, rank].filter(Boolean).join(' '),
    ),
  ].join('; ');
}

const FIGURES = /^(\w+); str (\d+); dex (\d+); con (\d+); natural armour (\d+)(.*)$/;
const WEAPON = /; (?:(\d+) )?([^;]+?) (\d+(?:d\d+)?)(?: (secondary|mighty))?(?=;|$)/g;

export function shapeIn(effects: readonly ActiveEffect[]): Shape | undefined {
  const detail = effects.findLast(({ name }) => name.startsWith(WILD_SHAPE))?.detail ?? '';
  const [, word, str, dex, con, hide, rest = ''] = FIGURES.exec(detail) ?? [];
  const size = SIZES.find((each) => each === word);
  return (
    size && {
      size,
      scores: { str: Number(str), dex: Number(dex), con: Number(con) },
      hide: Number(hide),
      weapons: [...rest.matchAll(WEAPON)].map(([, count = '1', name = '', dice = '', rank]) => ({
        name,
        dice,
        count: Number(count),
        rank: rank as NaturalWeapon['rank'],
      })),
    }
  );
}

/** The block with the form's size and weapons. */
export function inShape(build: BodyBuild, { size, weapons }: Shape): BodyBuild {
  return {
    ...build,
    size,
    armour: [],
    weapons: weapons.map(({ count, name, dice }) =>
      readWeapon(
        new Field(dice, [], [count > 1 ? `${count} ${name}` : name]),
        build.catalogue,
        size,
      ),
    ),
    routines:
      weapons.length > 0
        ? [weapons.flatMap(({ count, name }) => Array<string>(count).fill(name))]
        : [],
  };
}

/** What turns the `own` scores into the form's. Hit points stay as they were. */
export function rulesOfShape({ scores, hide, weapons }: Shape, own: Scores): Holding {
  const change = (number: string, amount: Formula, weapon?: string): Rule => ({
    kind: 'modifier',
    key: squash(number),
    number,
    amount,
    type: number === 'natural armour' ? number : undefined,
    when: weapon === undefined ? undefined : { test: 'weapon', tag: weapon },
  });
  const rules = [
    ...BODILY.map((each) => change(each, scores[each] - own[each])),
    change('max hp', `level * (${modifier(own.con) - modifier(scores.con)})`),
    change('natural armour', hide),
    ...weapons.flatMap(({ name, rank }) =>
      rank === 'secondary'
        ? [change('attack', -5, name), change('damage', '0 - ceil(max(0, str) / 2)', name)]
        : rank
          ? [change('damage', 'floor(max(0, str) / 2)', name)]
          : [],
    ),
  ];
  return { definition: { name: 'form', section: 'features', rules } };
}
