// Point-buy as one campaign plays it: the figures that the text leaves to the GM.
import { keyOf } from '../../../record/names';
import { findName, squash, type Field } from '../../contract/fields';
import { flag, oneOf, readOptions, whole, type Chosen } from '../../contract/options';
import type { House } from '../../contract/system';
import {
  DEFINITIONS as D20_DEFINITIONS,
  readCatalogue,
  type Catalogue,
} from '../../d20/character/catalogue';
import { SIZES, type Size } from '../../d20/character/races';
import { WEAPON_GROUPS } from './weapon-groups';

/** The text's own table is missing. These are Unearthed Arcana's, from Fine to Colossal. */
const WOUND_FACTORS = [1 / 8, 1 / 4, 1 / 2, 1, 1, 1, 2, 4, 8];

function readFactors(field: Field): (size: Size) => number {
  field.only(SIZES, 'a size');
  const own = new Map(
    field.entries().map((entry) => {
      const [, top, bottom = '1'] =
        /^(\d{1,3}(?:\.\d{1,3})?)(?:\s*\/\s*([1-9]\d?))?$/.exec(entry.text() ?? '') ?? [];
      if (top === undefined) entry.error('A factor is a number or a fraction, such as 2 or 3/4.');
      return [findName(entry.key, SIZES), Number(top ?? 1) / Number(bottom)];
    }),
  );
  return (size) => own.get(size) ?? WOUND_FACTORS[SIZES.indexOf(size)] ?? 1;
}

export const OPTIONS = {
  'wound factors': readFactors,
  'feat price': whole(5),
  'levels of effect': oneOf('caster levels', 'metamagic', 'dice'),
  'failed casts cost': flag(true),
  'rearrange scores': flag(true),
  'care factor': whole(2, 1),
  'rest clears': oneOf('drain first', 'damage first'),
  'cantrip minutes': whole(5),
};

export const DEFINITIONS = [...D20_DEFINITIONS, 'prices', 'weapon groups'];

export interface PointbuyRules {
  readonly options: Chosen<typeof OPTIONS>;
  readonly catalogue: Catalogue;
  /** Each group's weapons. */
  readonly groups: ReadonlyMap<string, readonly string[]>;
  /** The GM's prices for feats and innate spells, by squashed name. */
  readonly prices: ReadonlyMap<string, number>;
}

export function readPrices(entries: readonly Field[]): Map<string, number> {
  return new Map(
    entries.map((entry) => [
      squash(entry.key),
      (entry.isMap ? entry.get('points') : entry).number(0) ?? 0,
    ]),
  );
}

export function readRules(house: House): PointbuyRules {
  const own = house
    .defined('weapon groups')
    .map(
      (entry) => [keyOf(entry.key), (entry.isMap ? entry.get('weapons') : entry).texts()] as const,
    );
  return {
    options: readOptions(house, OPTIONS),
    catalogue: readCatalogue(house),
    groups: new Map([...WEAPON_GROUPS, ...own]),
    prices: readPrices(house.defined('prices')),
  };
}
