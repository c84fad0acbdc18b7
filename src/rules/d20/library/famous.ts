// The SRD's weapons and armour that have names of their own, as the plain words that say the same.
import { unenchanted } from '../../common/effects/active-effects';
import { squash } from '../../contract/fields';

const FAMOUS = new Map(
  Object.entries({
    'mithral shirt': 'mithral chain shirt',
    'elven chain': 'mithral chainmail',
    'dwarven plate': 'adamantine full plate',
    'rhino hide': '+2 rhino hide',
    'demon armor': '+4 full plate',
    'dragonhide plate': 'masterwork full plate',
    'darkwood shield': 'darkwood heavy shield',
    "lion's shield": '+2 heavy shield',
    'spined shield': '+1 heavy shield',
    'winged shield': '+3 heavy shield',
    "assassin's dagger": '+2 dagger',
    'dagger of venom': '+1 dagger',
    'dwarven thrower': '+3 returning warhammer',
    'flame tongue': '+1 flaming burst longsword',
    'frost brand': '+3 frost greatsword',
    'holy avenger': '+5 holy cold iron longsword',
    'life-drinker': '+1 greataxe',
    'luck blade': '+2 short sword',
    'mace of smiting': '+3 adamantine heavy mace',
    'mace of terror': '+2 heavy mace',
    'nine lives stealer': '+2 longsword',
    oathbow: '+2 composite longbow (+2 Str)',
    'rapier of puncturing': '+2 wounding rapier',
    'sword of life stealing': '+2 longsword',
    'sword of subtlety': '+1 short sword',
    'sylvan scimitar': '+3 scimitar',
  }).map(([name, plain]) => [squash(name), plain]),
);

/** The title as it is, unless it is one of these. An enhancement that it gives stands. */
export function inPlainWords(title: string): string {
  const plain = FAMOUS.get(squash(unenchanted(title)));
  const own = /\+\d+/.exec(title)?.[0];
  return plain === undefined ? title : own === undefined ? plain : `${own} ${unenchanted(plain)}`;
}
