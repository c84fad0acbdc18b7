import { keyOf } from '../../../record/names';
import type { Field } from '../../contract/fields';
import { baseOf } from '../combat/weapon-notes';
import type { Armour } from '../library/equipment';
import { named, type Catalogue } from './catalogue';

export function pieceOf(field: Field, { armour }: Catalogue): Armour | undefined {
  const name = field.text() ?? '';
  return (
    named(armour, name) ?? baseOf(keyOf(field.key) === 'shield' ? `${name} shield` : name, armour)
  );
}

/** The names of the suit and the shield that a block lists. */
export function listedArmour(block: Field, catalogue: Catalogue): string[] {
  return [block.get('armour', 'armor'), block.get('shield')].flatMap(
    (field) => pieceOf(field, catalogue)?.name ?? [],
  );
}
