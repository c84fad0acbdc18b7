// The suit and the shield that someone wears.
import { keyOf } from '../../../record/names';
import type { ActiveEffects } from '../../common/effects/active-effects';
import type { Field } from '../../contract/fields';
import type { Changes } from '../../contract/tally';
import { baseOf, enhancementOf } from '../combat/weapon-names';
import type { Armour } from '../library/equipment';
import { named, type Catalogue } from './catalogue';

export interface Worn extends Armour {
  /** As the block or the record names it. */
  readonly title: string;
  /** The part of its bonus that is magic. */
  readonly enhancement: number;
}

function fitted(piece: Armour, name: string): Worn {
  const enhancement = enhancementOf(name);
  const isFine = enhancement > 0 || /\b(?:masterwork|mwk?)\b/i.test(name);
  return {
    ...piece,
    title: name,
    enhancement,
    bonus: piece.bonus + enhancement,
    penalty: Math.min(0, piece.penalty + Number(isFine)),
  };
}

export function listedArmour(block: Field, { armour }: Catalogue): Worn[] {
  return [block.get('armour', 'armor'), block.get('shield')].flatMap((field) => {
    const name = field.text();
    if (name === undefined || /^(?:none|no|-)$/i.test(name)) return [];
    const piece =
      named(armour, name) ??
      baseOf(keyOf(field.key) === 'shield' ? `${name} shield` : name, armour);
    if (!piece)
      field.unknown(
        name,
        'armour that the SRD or the campaign block defines',
        armour.map((each) => each.name),
      );
    return piece ? fitted(piece, name) : [];
  });
}

/** One suit and one shield. Any that was gained in play takes the place of the block's. */
export function wornNow(
  listed: readonly Worn[],
  { held, names }: ActiveEffects,
  changes: Changes,
  { armour }: Catalogue,
): Worn[] {
  const pieces = [
    ...listed.filter(({ name, title }) => !changes.ended(name) && !changes.ended(title)),
    ...held.flatMap(({ name }) => {
      const piece = named(armour, names.gearOf(name)?.name ?? name);
      return piece ? fitted(piece, name) : [];
    }),
  ];
  return [false, true].flatMap(
    (isShield) => pieces.findLast((piece) => piece.isShield === isShield) ?? [],
  );
}
