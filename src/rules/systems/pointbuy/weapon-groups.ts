import { findName } from '../../contract/fields';

/** The text names one-handed swords, axes and bows, and lists none. These are Rollbook's own. */
export const WEAPON_GROUPS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    'one-handed swords': 'short sword, longsword, rapier, scimitar, bastard sword',
    'two-handed swords': 'greatsword, falchion, bastard sword, two-bladed sword',
    knives: 'dagger, punching dagger, kukri, sickle, kama, sai, siangham',
    axes: 'handaxe, throwing axe, battleaxe, greataxe, dwarven waraxe, orc double axe, dwarven urgrosh',
    clubs: 'club, greatclub, light mace, heavy mace, morningstar, quarterstaff, sap',
    'hammers and picks': 'light hammer, warhammer, light pick, heavy pick',
    flails: 'flail, heavy flail, dire flail, nunchaku, spiked chain, whip',
    spears: 'shortspear, spear, longspear, trident, lance, javelin',
    polearms: 'glaive, guisarme, halberd, ranseur, scythe',
    bows: 'shortbow, longbow, composite shortbow, composite longbow',
    crossbows: 'hand crossbow, light crossbow, heavy crossbow',
    'thrown weapons': 'dart, javelin, sling, shuriken, bolas, throwing axe',
  }).map(([group, weapons]) => [group, weapons.split(', ')]),
);

/** The text writes "1-handed swords". */
export function inFigures(group: string): string {
  return group.replace(/^one-/, '1-').replace(/^two-/, '2-');
}

export function groupNamed(
  typed: string,
  groups: ReadonlyMap<string, unknown>,
): string | undefined {
  return [...groups.keys()].find((group) => findName(typed, [group, inFigures(group)]));
}
