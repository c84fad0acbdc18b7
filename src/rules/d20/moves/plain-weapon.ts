import type { Weapon } from '../../contract/crossing';

/** A source of damage that is on nobody's sheet, such as a trap's blade or a serpent's coils. */
export function plainWeapon(
  own: Pick<Weapon, 'name' | 'damage' | 'tags' | 'guard' | 'scope'> & Partial<Weapon>,
): Weapon {
  return { attack: [], iteratives: [], confirm: [], extra: [], threat: 20, multiplier: 2, ...own };
}
