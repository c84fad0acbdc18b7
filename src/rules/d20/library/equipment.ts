// The weapons and armour of the 3.5 SRD, at Medium size.

export const GRIPS = ['light', 'one-handed', 'two-handed'] as const;
export const TRAININGS = ['simple', 'martial', 'exotic'] as const;
/** How a weapon reaches its mark, which decides what Strength adds. */
export const USES = ['melee', 'thrown', 'bow', 'crossbow'] as const;

export interface WeaponKind {
  readonly name: string;
  readonly damage: string;
  readonly grip: (typeof GRIPS)[number];
  readonly training: (typeof TRAININGS)[number];
  readonly use: (typeof USES)[number];
  readonly reach?: boolean;
  /** Weapon Finesse applies, though it is not light. */
  readonly finesse?: boolean;
  /** Of its damage. A blow counts as each of them. */
  readonly types: readonly string[];
}

/** Each type of damage, and the words in the names of the weapons that deal it, natural ones too. */
const TYPE_WORDS: Readonly<Record<string, RegExp>> = {
  bludgeoning:
    /unarmed|^gauntlet|mace|club|morningstar|staff|\bsling|hammer|\bsap\b|flail|nunchaku|\bsai\b|bolas|bite|slam|slap|tail|tentacle|hoo[fv]|\bwing|stamp|stomp|butt|fist|\brock|\bram\b|arms?\b/,
  piercing:
    /dagger|spiked|morningstar|spear|bow\b|dart|javelin|pick|short ?sword|rapier|trident|halberd|lance|ranseur|scythe|siangham|urgrosh|shuriken|bite|claw|talon|gore|sting|horn|tusk|spike|quill|beak|fang/,
  slashing:
    /^dagger|sickle|axe|kukri|(?<!short ?)sword|scimitar|falchion|glaive|guisarme|halberd|scythe|kama|whip|urgrosh|bite|claw|talon|rake|beak/,
};

export function damageTypesOf(weapon: string): string[] {
  return Object.keys(TYPE_WORDS).filter((type) => TYPE_WORDS[type]?.test(weapon));
}

type Rack = Readonly<Record<string, string>>;

function rack(
  training: WeaponKind['training'],
  grip: WeaponKind['grip'],
  weapons: Rack,
  use: WeaponKind['use'] = 'melee',
): WeaponKind[] {
  return Object.entries(weapons).map(([name, damage]) => ({
    name,
    damage,
    grip,
    training,
    use,
    types: damageTypesOf(name),
    reach: ['longspear', 'glaive', 'guisarme', 'lance', 'ranseur', 'whip', 'spiked chain'].includes(
      name,
    ),
    finesse: ['rapier', 'whip', 'spiked chain'].includes(name),
  }));
}

export const UNARMED = 'unarmed strike';

export const WEAPONS: readonly WeaponKind[] = [
  ...rack('simple', 'light', {
    [UNARMED]: '1d3',
    gauntlet: '1d3',
    dagger: '1d4/19-20',
    'punching dagger': '1d4/x3',
    'spiked gauntlet': '1d4',
    'light mace': '1d6',
    sickle: '1d6',
  }),
  ...rack('simple', 'one-handed', {
    club: '1d6',
    'heavy mace': '1d8',
    morningstar: '1d8',
    shortspear: '1d6',
  }),
  ...rack('simple', 'two-handed', { longspear: '1d8/x3', quarterstaff: '1d6', spear: '1d8/x3' }),
  ...rack(
    'simple',
    'two-handed',
    { 'heavy crossbow': '1d10/19-20', 'light crossbow': '1d8/19-20' },
    'crossbow',
  ),
  ...rack('simple', 'one-handed', { dart: '1d4', javelin: '1d6', sling: '1d4' }, 'thrown'),
  ...rack('martial', 'light', {
    'throwing axe': '1d6',
    'light hammer': '1d4',
    handaxe: '1d6/x3',
    kukri: '1d4/18-20',
    'light pick': '1d4/x4',
    sap: '1d6',
    'short sword': '1d6/19-20',
  }),
  ...rack('martial', 'one-handed', {
    battleaxe: '1d8/x3',
    flail: '1d8',
    longsword: '1d8/19-20',
    'heavy pick': '1d6/x4',
    rapier: '1d6/18-20',
    scimitar: '1d6/18-20',
    trident: '1d8',
    warhammer: '1d8/x3',
  }),
  ...rack('martial', 'two-handed', {
    falchion: '2d4/18-20',
    glaive: '1d10/x3',
    greataxe: '1d12/x3',
    greatclub: '1d10',
    'heavy flail': '1d10/19-20',
    greatsword: '2d6/19-20',
    guisarme: '2d4/x3',
    halberd: '1d10/x3',
    lance: '1d8/x3',
    ranseur: '2d4/x3',
    scythe: '2d4/x4',
  }),
  ...rack('martial', 'two-handed', { longbow: '1d8/x3', shortbow: '1d6/x3' }, 'bow'),
  // A composite bow is built for its archer, so all of Strength counts.
  ...rack(
    'martial',
    'two-handed',
    { 'composite longbow': '1d8/x3', 'composite shortbow': '1d6/x3' },
    'thrown',
  ),
  ...rack('exotic', 'light', { kama: '1d6', nunchaku: '1d6', sai: '1d4', siangham: '1d6' }),
  ...rack('exotic', 'one-handed', {
    'bastard sword': '1d10/19-20',
    'dwarven waraxe': '1d10/x3',
    whip: '1d3',
  }),
  ...rack('exotic', 'two-handed', {
    'orc double axe': '1d8/x3',
    'spiked chain': '2d4',
    'dire flail': '1d8',
    'two-bladed sword': '1d8/19-20',
    'dwarven urgrosh': '1d8/x3',
  }),
  ...rack('exotic', 'light', { 'hand crossbow': '1d4/19-20' }, 'crossbow'),
  ...rack('exotic', 'light', { shuriken: '1d2', bolas: '1d4' }, 'thrown'),
];

/** A Medium weapon's dice when it is made a size smaller, and a size larger. */
export const RESIZED: Readonly<Record<string, readonly [small: string, large: string]>> = {
  '1d2': ['1', '1d3'],
  '1d3': ['1d2', '1d4'],
  '1d4': ['1d3', '1d6'],
  '1d6': ['1d4', '1d8'],
  '1d8': ['1d6', '2d6'],
  '1d10': ['1d8', '2d8'],
  '1d12': ['1d10', '3d6'],
  '2d4': ['1d6', '2d6'],
  '2d6': ['1d10', '3d6'],
  '2d8': ['2d6', '3d8'],
  '3d6': ['2d6', '4d6'],
};

export interface Armour {
  readonly name: string;
  readonly bonus: number;
  readonly maxDex: number;
  readonly penalty: number;
  /** The percentage of arcane spells that it spoils. */
  readonly spellFailure: number;
  readonly isShield: boolean;
  /** Of a suit: `light armour`, `medium armour` or `heavy armour`. */
  readonly weight?: string;
}

function pieces(
  weight: string | undefined,
  rows: Readonly<
    Record<string, readonly [bonus: number, maxDex: number, penalty: number, spellFailure: number]>
  >,
): Armour[] {
  return Object.entries(rows).map(([name, [bonus, maxDex, penalty, spellFailure]]) => ({
    name,
    spellFailure,
    bonus,
    maxDex,
    penalty,
    isShield: weight === undefined,
    weight,
  }));
}

export const ARMOUR: readonly Armour[] = [
  ...pieces('light armour', {
    padded: [1, 8, 0, 5],
    leather: [2, 6, 0, 10],
    'studded leather': [3, 5, -1, 15],
    'chain shirt': [4, 4, -2, 20],
  }),
  ...pieces('medium armour', {
    hide: [3, 4, -3, 20],
    'scale mail': [4, 3, -4, 25],
    chainmail: [5, 2, -5, 30],
    breastplate: [5, 3, -4, 25],
  }),
  ...pieces('heavy armour', {
    'splint mail': [6, 0, -7, 40],
    'banded mail': [6, 1, -6, 35],
    'half-plate': [7, 0, -7, 40],
    'full plate': [8, 1, -6, 35],
  }),
  ...pieces(undefined, {
    buckler: [1, Infinity, -1, 5],
    'light shield': [1, Infinity, -1, 5],
    'heavy shield': [2, Infinity, -2, 15],
    'tower shield': [4, 2, -10, 50],
  }),
];
