// What every d20 block says, whichever system gives it its skills and its levels.
import type { Field } from '../../contract/fields';
import { readRoutines } from '../combat/arms';
import { readWeapon, type Carried } from '../combat/weapon-notes';
import { MAGIC_FIELDS, readMagic, type Magic } from '../magic/spells';
import {
  ABILITIES,
  ABILITY_WORDS,
  isNoScore,
  readScores,
  scoreField,
  type Ability,
  type Scores,
} from './abilities';
import { named, type Catalogue } from './catalogue';
import { readFeats, type Feat } from './feats';
import { warnOfMisplaced } from './misplaced';
import { NATURE_FIELDS, readNature, type Nature } from './nature';
import { PLAIN_RACE, SIZES, type Race, type Size } from './races';
import { listedArmour, type Worn } from './worn';
import { writtenAc, type WrittenAc } from './written-ac';

export const BODY_FIELDS = [
  'abilities',
  ...ABILITY_WORDS,
  'race',
  'size',
  'feats',
  'features',
  'items',
  'weapons',
  'full attack',
  'ac',
  'touch',
  'flat-footed',
  'armour',
  'armor',
  'shield',
  ...NATURE_FIELDS,
  ...MAGIC_FIELDS,
];

export interface BodyBuild extends Nature {
  readonly name: string;
  /** The stock creature that differs from this one only in its name. */
  readonly copyOf?: BodyBuild;
  readonly catalogue: Catalogue;
  readonly race: Race;
  readonly size: Size;
  readonly scores: Scores;
  /** The scores that are written as a dash, and those that are not written at all. */
  readonly lacks: readonly Ability[];
  readonly unlisted: readonly Ability[];
  readonly feats: readonly Feat[];
  /** Class features, among them bonus feats. */
  readonly features: readonly Feat[];
  readonly items: readonly string[];
  readonly armour: readonly Worn[];
  readonly weapons: readonly Carried[];
  /** Each choice of a full attack, as one name for each weapon that it uses. */
  readonly routines: readonly (readonly string[])[];
  readonly ac: WrittenAc;
  readonly magic: Magic;
}

const SIZE_BY_LETTER = Object.fromEntries(SIZES.map((size) => [size.charAt(0), size]));

/** Any race may be named. One that is not known gives nothing, which a slip must not do unseen. */
function readRace(field: Field, { races }: Catalogue): Race {
  const name = field.text();
  const race = named(races, name ?? '');
  if (race || name === undefined) return race ?? PLAIN_RACE;
  const what = 'a race that the SRD or the campaign block defines, so it gives nothing';
  field.unknown(
    name,
    what,
    races.map((each) => each.name),
    { severity: 'warning', code: 'unknown-key' },
  );
  return { ...PLAIN_RACE, name };
}

/** `special` stands for the block's special attacks, where its system reads printed ones. */
export function compileBody(
  name: string,
  block: Field,
  catalogue: Catalogue,
  special = block.get('special attacks'),
): BodyBuild {
  const race = readRace(block.get('race'), catalogue);
  const size = block.get('size').choice(SIZES, SIZE_BY_LETTER) ?? race.size;
  warnOfMisplaced(block, catalogue);
  const lacks = ABILITIES.filter((ability) => isNoScore(scoreField(block, ability)));
  const features = readFeats(block.get('features'), catalogue.feats);
  const weapons = block
    .get('weapons')
    .entries()
    .map((entry) => readWeapon(entry, catalogue, size));
  return {
    name,
    catalogue,
    race,
    size,
    lacks,
    features,
    weapons,
    ...readNature(
      block,
      catalogue,
      features,
      lacks,
      weapons.map((each) => each.name),
      special,
    ),
    scores: readScores(block),
    unlisted: ABILITIES.filter((ability) => !scoreField(block, ability).present),
    feats: readFeats(block.get('feats'), catalogue.feats),
    items: catalogue.effects.readItems(block),
    armour: listedArmour(block, catalogue),
    routines: readRoutines(block.get('full attack'), weapons, catalogue),
    ac: writtenAc(block),
    magic: readMagic(block, catalogue.book),
  };
}
