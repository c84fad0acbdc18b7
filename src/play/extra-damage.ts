// Terms on an attack that are meant for its damage, and not for its roll.
import { ENERGY_TYPES, PHYSICAL_TYPES } from '../rules/language/damage-types';

const HARMS = [
  ...ENERGY_TYPES,
  ...PHYSICAL_TYPES,
  'lightning|necrotic|poison|psychic|radiant|thunder',
];
/** `+1d6 fire`, `+3d6 sneak attack`, `+2 damage`. */
export const EXTRA_DAMAGE = new RegExp(
  String.raw`(?:^| )(?:(\+ ?\d*d\d\S* (?:(?:\p{L}+ )?smite|${HARMS.join('|')}|sneak(?: attack)?|precision|hex|hunter['’]s mark))(?: dice| damage(?! [-+\d]))?|([-+] ?\d\S*) (?:to |extra |bonus )?(?:damage|dmg)(?! [-+\d]))\b(?! favou?r)`,
  'giu',
);

/** The phrase with those terms after the word `damage`. */
export function withDamageApart(phrase: string): string {
  const terms = [...phrase.matchAll(EXTRA_DAMAGE)].map(([, typed, bare]) => typed ?? bare);
  return phrase.replace(EXTRA_DAMAGE, '').replace(/ damage\b|$/i, ` damage ${terms.join(' ')}`);
}
