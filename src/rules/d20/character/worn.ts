// The suit and the shield that someone wears.
import { keyOf, sameName } from '../../../record/names';
import type { ActiveEffects } from '../../common/effects/active-effects';
import type { Field } from '../../contract/fields';
import type { Changes } from '../../contract/tally';
import type { Holding } from '../../language/holding';
import type { RuleBook } from '../../language/rule-book';
import { baseOf, enhancementOf } from '../combat/weapon-names';
import type { Armour } from '../library/equipment';
import { inPlainWords } from '../library/famous';
import { named, type Catalogue } from './catalogue';
import { propertiesIn } from './properties';
import { WEIGHTS } from './vocabulary';

export interface Worn extends Armour {
  /** As the block or the record names it. */
  readonly title: string;
  /** The part of its bonus that is magic. */
  readonly enhancement: number;
  readonly properties: readonly Holding[];
}

/** What a material takes off the check penalty, and adds to the most Dexterity. */
const MATERIALS = [
  { word: /\bmithra?i?l\b/i, penalty: 3, maxDex: 2, spellFailure: 10, isLighter: true },
  { word: /\bdarkwood\b/i, penalty: 2, maxDex: 0, spellFailure: 0, isLighter: false },
];

function fitted(piece: Armour, title: string, book: RuleBook): Worn {
  const name = inPlainWords(title);
  const enhancement = enhancementOf(name);
  const isFine = enhancement > 0 || /\b(?:masterwork|mwk?|adamantine)\b/i.test(name);
  // Armour that a campaign defines has its material in its figures.
  const material = MATERIALS.find(({ word }) => word.test(name) && !word.test(piece.name));
  return {
    ...piece,
    title,
    enhancement,
    properties: propertiesIn(name, book, 'armour properties'),
    bonus: piece.bonus + enhancement,
    maxDex: piece.maxDex + (material?.maxDex ?? 0),
    penalty: Math.min(0, piece.penalty + (material?.penalty ?? Number(isFine))),
    spellFailure: Math.max(0, piece.spellFailure - (material?.spellFailure ?? 0)),
    weight:
      material?.isLighter && piece.weight
        ? WEIGHTS[Math.max(0, WEIGHTS.indexOf(piece.weight) - 1)]
        : piece.weight,
  };
}

function pieceNamed(name: string, armour: readonly Armour[], isShield = false): Armour | undefined {
  const plain = inPlainWords(name).replace(/\blight fortification\b/i, '');
  return named(armour, name) ?? baseOf(isShield ? `${plain} shield` : plain, armour);
}

const BESIDE = /\s+(?:and|with|plus|[&+])\s+(?:an? )?/i;

/** `full plate and heavy shield`. Any other comma is part of one name, as in `leather, studded`. */
function suitAndShield(
  field: Field,
  armour: readonly Armour[],
  book: RuleBook,
): Worn[] | undefined {
  const names = field.isMap ? [] : field.texts().flatMap((text) => text.split(BESIDE));
  if (names.length < 2) return undefined;
  const pieces = names.flatMap((name) => {
    const piece = pieceNamed(name, armour);
    return piece ? fitted(piece, name, book) : [];
  });
  if (new Set(pieces.map(({ isShield }) => isShield === true)).size < 2) return undefined;
  if (names.length > 2)
    field.error(
      'Write one suit under "armour", one shield under "shield", and the rest under "items".',
    );
  return pieces;
}

export function listedArmour(block: Field, { armour, book }: Catalogue): Worn[] {
  return [block.get('armour', 'armor'), block.get('shield')].flatMap((field) => {
    const both = suitAndShield(field, armour, book);
    if (both) return both;
    const name = field.text();
    if (name === undefined || /^(?:none|no|-)$/i.test(name)) return [];
    const piece = pieceNamed(name, armour, keyOf(field.key) === 'shield');
    if (!piece)
      field.unknown(
        name,
        'armour that the SRD or the campaign block defines',
        armour.map((each) => each.name),
      );
    return piece ? fitted(piece, name, book) : [];
  });
}

const FOR = 'in place of ';

/** Which of the block's pieces this one puts aside, if it is armour. */
export function replacing(
  name: string,
  listed: readonly Worn[],
  { names }: ActiveEffects,
  { armour }: Catalogue,
): string | undefined {
  const piece = named(armour, names.gearOf(inPlainWords(name))?.name ?? name);
  const old = listed.find(({ isShield }) => isShield === piece?.isShield);
  return piece && FOR + (old?.title ?? 'none');
}

/** One suit and one shield. One gained in play takes the place of the block's, until the block names another. */
export function wornNow(
  listed: readonly Worn[],
  { held, names }: ActiveEffects,
  changes: Changes,
  { armour, book }: Catalogue,
): Worn[] {
  const kept = listed.filter(({ name, title }) => !changes.ended(name) && !changes.ended(title));
  const pieces = [
    ...kept,
    ...held.flatMap(({ name, detail }) => {
      const piece = named(armour, names.gearOf(inPlainWords(name))?.name ?? name);
      const isOutdated =
        detail?.startsWith(FOR) &&
        kept.some(
          ({ isShield, title }) => isShield === piece?.isShield && !sameName(detail, FOR + title),
        );
      return piece && !isOutdated ? fitted(piece, name, book) : [];
    }),
  ];
  return [false, true].flatMap(
    (isShield) => pieces.findLast((piece) => piece.isShield === isShield) ?? [],
  );
}

export const SHIELD_ASIDE = 'shield aside';

export const takesAHand = ({ isShield, title }: Worn): boolean =>
  isShield === true && !/\b(?:buckler|animated)\b/i.test(title);
