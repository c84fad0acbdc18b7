// The cast of the benchmarks' fights.

export const fenced = (kind: string, lines: readonly string[]): string =>
  ['```' + kind, ...lines, '```', ''].join('\n');

export const fighter = (name: string): string =>
  fenced('character', [
    `name: ${name}`,
    'classes: { fighter: 4 }',
    'abilities: { str: 16, dex: 13, con: 14 }',
    'hp: 34',
    'armour: chainmail',
    'shield: heavy',
    'weapons: [longsword]',
    'feats: [Weapon Focus (longsword)]',
  ]);

export const OGRE = fenced('character', [
  'name: Ogre',
  'system: srd',
  'size: large',
  'hp: 4d8+11 (29 hp)',
  'ac: 16, touch 8, flat-footed 16',
  'initiative: -1',
  'abilities: { str: 21, dex: 8, con: 15 }',
  'saves: { fort: +6, ref: +0, will: +1 }',
  'weapons: { greatclub: +8 2d8+7 }',
]);

const hero = (name: string, classes: string, scores: number[], ...lines: string[]): string =>
  fenced('character', [
    `name: ${name}`,
    `classes: { ${classes} }`,
    `abilities: { ${['str', 'dex', 'con', 'int', 'wis', 'cha'].map((each, at) => `${each}: ${scores[at]}`).join(', ')} }`,
    ...lines,
  ]);

/** Five heroes of level 7, with the spells, feats and items that such a party has. */
export const VETERANS = [
  hero(
    'Grok',
    'barbarian: 7',
    [20, 14, 16, 8, 10, 6],
    'race: half-orc',
    'hp: 72',
    'armour: +1 breastplate',
    'weapons: [+1 flaming greatsword, composite longbow (+5 Str), javelin]',
    'feats: [Power Attack, Cleave, Weapon Focus (greatsword)]',
    'items: [Belt of Giant Strength +4, Cloak of Resistance +1, 2 Potions of Cure Moderate Wounds]',
  ),
  hero(
    'Vex',
    'rogue: 5, ranger: 2',
    [10, 20, 12, 14, 12, 10],
    'race: halfling',
    'hp: 38',
    'armour: +1 mithral shirt',
    'weapons: [+1 short sword, masterwork short sword, shortbow, dagger]',
    'feats: [Weapon Finesse, Weapon Focus (short sword), Dodge, Two-Weapon Fighting]',
    'items: [Ring of Protection +1, Cloak of Elvenkind, Boots of Elvenkind, Gloves of Dexterity +2]',
  ),
  hero(
    'Alden',
    'cleric: 7',
    [14, 10, 16, 10, 18, 12],
    'race: dwarf',
    'hp: 59',
    'armour: +1 full plate',
    'shield: +1 heavy steel shield',
    'weapons: [+1 heavy mace, light crossbow]',
    'feats: [Extra Turning, Combat Casting, Improved Turning]',
    'domains: [Sun, Healing]',
    "spells: [Bless, Cure Light Wounds, Shield of Faith, Spiritual Weapon, Cure Moderate Wounds, Bull's Strength, Lesser Restoration, Resist Energy, Searing Light, Prayer, Cure Serious Wounds, Restoration, Divine Power]",
    'items: [Periapt of Wisdom +2, Cloak of Resistance +1, Wand of Cure Light Wounds]',
  ),
  hero(
    'Mira',
    'wizard: 7',
    [8, 16, 12, 19, 12, 10],
    'race: elf',
    'hp: 26',
    'weapons: [quarterstaff, light crossbow]',
    'feats: [Spell Focus (evocation), Spell Penetration, Point Blank Shot, Empower Spell]',
    'spells: [Magic Missile, Mage Armor, Shield, Scorching Ray, Invisibility, Mirror Image, Fireball, Haste, Hold Person, Greater Invisibility, Stoneskin]',
    'items: [Headband of Intellect +2, Ring of Protection +1, Cloak of Resistance +2, Wand of Magic Missile (30 charges)]',
  ),
  hero(
    'Seraphine',
    'paladin: 7',
    [16, 10, 14, 10, 12, 16],
    'hp: 60',
    'armour: +1 full plate',
    'shield: heavy steel',
    'weapons: [+1 cold iron longsword, lance]',
    'feats: [Mounted Combat, Ride-By Attack, Spirited Charge, Power Attack]',
    'spells: [Divine Favor, Bless Weapon]',
    'items: [Amulet of Natural Armor +1, Cloak of Charisma +2]',
  ),
];

export const TROLL = [
  '## Troll',
  '',
  'Large Giant',
  '',
  ...[
    ['Hit Dice', '6d8+36 (63 hp)'],
    ['Initiative', '+2'],
    ['Armor Class', '16, touch 11, flat-footed 14'],
    ['Full Attack', '2 claws +9 melee (1d6+6) and bite +4 melee (1d6+3)'],
    ['Special Attacks', 'Rend 2d6+9'],
    ['Special Qualities', 'Regeneration 5'],
    ['Saves', 'Fort +11, Ref +4, Will +3'],
    ['Abilities', 'Str 23, Dex 14, Con 23, Int 6, Wis 9, Cha 6'],
  ].map(([label, value]) => `- **${label}:** ${value}`),
  '',
].join('\n');
