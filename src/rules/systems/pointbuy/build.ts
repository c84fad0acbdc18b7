// A point-buy character: the block, with everything bought since.
import { bonusOf } from '../../contract/addend';
import { squash, type Field } from '../../contract/fields';
import type { ActorContext } from '../../contract/system';
import type { Changes } from '../../contract/tally';
import {
  ABILITIES,
  eachAbility,
  modifier,
  readSaves,
  readScores,
  SAVES,
  type Ability,
  type Save,
  type Scores,
} from '../../d20/character/abilities';
import { deriveBody, type Body } from '../../d20/character/body';
import { compileBody, type BodyBuild } from '../../d20/character/body-build';
import { named } from '../../d20/character/catalogue';
import type { CharacterClass } from '../../d20/character/classes';
import { readFeats, type Feat } from '../../d20/character/feats';
import { gathered } from '../../d20/character/gathered';
import { hardiness } from '../../d20/character/hardiness';
import { HIT_DIE_SIZES, listedDice, readSkills, skillsTouched } from '../../d20/character/levels';
import { readPrices, type PointbuyRules } from './house';

export const LOCKED = 'locked';
export const SPELL_LEVEL = 'spell level';

/** What is bought by name: the word in its effects, and its key in a block. */
export const LISTS = {
  'weapon group': 'weapon groups',
  'weapon skill': 'weapon skills',
  'innate spell': 'innate spells',
} as const;
export type List = keyof typeof LISTS;

/** What a point-buy block says. */
interface PointbuyBlock {
  readonly rules: PointbuyRules;
  readonly body: BodyBuild;
  readonly points?: number;
  readonly rolled?: Scores;
  readonly hitDice: readonly number[];
  readonly vp?: number;
  readonly bab?: number;
  readonly saves: Readonly<Record<Save, number | undefined>>;
  readonly ranks: ReadonlyMap<string, number>;
  readonly spellLevel?: number;
  readonly tradition?: CharacterClass;
  readonly lists: Readonly<Record<List, readonly Feat[]>>;
  readonly prices: ReadonlyMap<string, number>;
}

/** The other keys for `vp`. */
export const VP_KEYS = ['vp', 'vitality', 'vitality points', 'max vp'] as const;

interface Derived {
  readonly name: string;
  readonly written: PointbuyBlock;
  readonly rules: PointbuyRules;
  readonly body: Body;
  /** Absent when the block gives none, and nothing is then too dear. */
  readonly points?: number;
  /** The scores that dice gave. Absent when all began at 10. */
  readonly rolled?: Scores;
  /** How many hit dice there are of each size. */
  readonly dice: ReadonlyMap<number, number>;
  readonly level: number;
  /** Before the counts on `max vp`, and any passing change to Constitution. */
  readonly maxVp: number;
  readonly bab: number;
  readonly saves: Readonly<Record<Save, number>>;
  /** A skill that needs training is here once it is unlocked. */
  readonly ranks: ReadonlyMap<string, number>;
  readonly spellLevel: number;
  readonly tradition?: CharacterClass;
  readonly lists: Readonly<Record<List, readonly Feat[]>>;
  /** The price of a feat or an innate spell, where the GM has given one. */
  priceOf(name: string): number | undefined;
}

/** The same at one moment. */
export interface Build extends Derived, ActorContext {}

export const diceName = (sides: number): string => `d${sides} hit dice`;
export const rolledName = (ability: Ability): string => `rolled ${ability}`;
export const priceName = (name: string): string => `${name} price`;
export const UNPRICED = 'usual';
export const UNROLLED = 'none';

/** For a block with no `vp`: the first die whole, and each other at its average, rounded up. */
function usualVp(dice: readonly number[], con: number): number {
  return dice.reduce(
    (sum, sides, at) => sum + Math.max(1, (at === 0 ? sides : sides / 2 + 1) + modifier(con)),
    0,
  );
}

function maxVpOf(
  { vp, hitDice, body: { scores } }: PointbuyBlock,
  changes: Changes,
  body: Body,
): number {
  const listed = (dice: readonly number[], sides: number): number =>
    dice.filter((each) => each === sides).length;
  // Dice that were bought in play may have been copied into the block.
  const first = hitDice.filter(
    (sides, at) =>
      listed(hitDice.slice(0, at), sides) <
      changes.started(diceName(sides), listed(hitDice, sides)),
  );
  const usual = usualVp(first, changes.started('con', scores.con));
  return Number(
    changes.changed('max vp', vp ?? usual, {
      isUsual: vp === undefined,
      starts: [
        vp === undefined ? usualVp(hitDice, scores.con) : usual + bonusOf(body.bonuses('max hp')),
      ],
      gained: hardiness(changes, scores.con),
    }),
  );
}

function rolledNow(written: Scores | undefined, changes: Changes): Scores | undefined {
  const scores = eachAbility((ability) =>
    Number(changes.changed(rolledName(ability), written?.[ability] ?? UNROLLED)),
  );
  return ABILITIES.every((ability) => Number.isFinite(scores[ability])) ? scores : undefined;
}

function eachList(list: (kind: List) => Feat[]): Derived['lists'] {
  return {
    'weapon group': list('weapon group'),
    'weapon skill': list('weapon skill'),
    'innate spell': list('innate spell'),
  };
}

function readTradition(field: Field, { catalogue }: PointbuyRules): CharacterClass | undefined {
  const casters = catalogue.classes.filter(({ casting }) => casting);
  return named(casters, field.choice(casters.map(({ name }) => name)) ?? 'wizard');
}

export function compileBlock(name: string, block: Field, rules: PointbuyRules): PointbuyBlock {
  const { catalogue } = rules;
  const [rolled, spellLevel] = [block.get('rolled'), block.get(SPELL_LEVEL).number(0)];
  if ((spellLevel ?? 0) > 9) block.get(SPELL_LEVEL).error('Spell levels run from 0 to 9.');
  return {
    rules,
    spellLevel,
    body: compileBody(name, block, catalogue),
    points: block.get('points').number(0),
    rolled: rolled.present
      ? readScores(rolled.holding(new Map([['abilities', rolled.written ?? '']])))
      : undefined,
    hitDice: listedDice(block.get('hit dice')).map(({ sides }) => sides),
    vp: block
      .get(...VP_KEYS)
      .unhurt()
      .number(0),
    bab: block.get('bab').number(0),
    saves: readSaves(block),
    ranks: readSkills(block.get('skills'), catalogue.skills, (field) => field.number(0)),
    tradition: readTradition(block.get('tradition'), rules),
    lists: eachList((kind) => readFeats(block.get(LISTS[kind]), [])),
    prices: readPrices(block.get('prices').entries()),
  };
}

export function derive(written: PointbuyBlock, changes: Changes): Derived {
  const { rules, hitDice, points, prices } = written;
  const { skills } = rules.catalogue;
  const now = (name: string, value: number | undefined): number =>
    Number(changes.changed(name, value ?? 0));
  const dice = new Map(
    HIT_DIE_SIZES.map((sides) => [
      sides,
      now(diceName(sides), hitDice.filter((each) => each === sides).length),
    ]),
  );
  const ranks = skillsTouched(written.ranks.keys(), changes, skills).map(
    (name) =>
      [
        name,
        Number(
          changes.changed(
            name,
            written.ranks.get(name) ?? (skills.find(name)?.trainedOnly ? LOCKED : 0),
          ),
        ),
      ] as const,
  );
  const [level, bab, spellLevel] = [
    [...dice.values()].reduce((sum, each) => sum + each),
    now('bab', written.bab),
    now(SPELL_LEVEL, written.spellLevel),
  ];
  const body = deriveBody(written.body, changes, {
    values: { level, bab, 'caster level': spellLevel > 0 ? level : 0 },
  });
  return {
    name: body.name,
    written,
    rules,
    body,
    dice,
    level,
    bab,
    spellLevel,
    points: points === undefined ? undefined : now('points', points) + changes.count('points'),
    rolled: rolledNow(written.rolled, changes),
    maxVp: maxVpOf(written, changes, body),
    saves: Object.fromEntries(
      SAVES.map((save) => [save, now(`base ${save}`, written.saves[save])]),
    ) as Derived['saves'],
    ranks: new Map(ranks.filter(([, each]) => Number.isFinite(each))),
    tradition: written.tradition,
    lists: eachList((kind) => gathered(written.lists[kind], changes, kind)),
    priceOf(name) {
      const price = Number(changes.changed(priceName(name), UNPRICED));
      return Number.isFinite(price)
        ? price
        : (prices.get(squash(name)) ?? rules.prices.get(squash(name)));
    },
  };
}
