// What each spell deals or heals at caster level `cl`, worked out from the SRD with every die at its
// highest face. The target is hit, and fails its save unless the row says that it passes.
const { min, max, floor, ceil } = Math;

export interface Figure {
  readonly spell: string;
  readonly amount: (cl: number) => number;
  readonly on: string;
  readonly saves: boolean;
  /** The value that changes: `hp` unless it is one such as `str damage`. */
  readonly value: string;
}

const row = (text, amount, more = {}): Figure => ({
  spell: text,
  amount: typeof amount === 'number' ? () => amount : amount,
  on: 'Orc',
  saves: false,
  value: 'hp',
  ...more,
});

const aLevel = (die, most) => (cl) => die * min(cl, most);
const eachTwo = (die, most) => (cl) => die * min(floor(cl / 2), most);
const plusLevel = (dice, most) => (cl) => dice + min(cl, most);

const WOUNDS = [
  ['Minor', 1, 0],
  ['Light', 8, 5, 25],
  ['Moderate', 16, 10, 30],
  ['Serious', 24, 15, 35],
  ['Critical', 32, 20, 40],
] as const;

const wounds = (verb, on) =>
  WOUNDS.flatMap(([grade, dice, most, mass]) => [
    row(`${verb} ${grade} Wounds`, plusLevel(dice, most), { on }),
    ...(mass ? [row(`Mass ${verb} ${grade} Wounds`, plusLevel(dice, mass), { on })] : []),
  ]);

const [UNDEAD, SAVES] = [{ on: 'Ghoul' }, { saves: true }];

export const HEALING: Figure[] = [
  ...wounds('Cure', 'Orc'),
  ...wounds('Inflict', 'Ghoul'),
  row('Heal', aLevel(10, 15)),
  row('Mass Heal', aLevel(10, 25)),
  row('Heal Mount', aLevel(10, 15), { on: 'Wolf' }),
  row('Harm', aLevel(10, 15), UNDEAD),
  row('Regenerate', plusLevel(32, 35)),
  row('Goodberry', 1),
  // A night's rest, for 4 Hit Dice.
  row('Polymorph', 4),
];

export const DAMAGE: Figure[] = [
  ...wounds('Inflict', 'Orc'),
  ...wounds('Cure', 'Ghoul'),
  row('Acid Arrow', 8),
  row('Acid Fog', 12),
  row('Acid Splash', 3),
  row('Blade Barrier', aLevel(6, 15)),
  row('Blight', aLevel(6, 15), { on: 'Treant' }),
  row('Burning Hands', aLevel(4, 5)),
  row('Call Lightning', 18),
  row('Call Lightning (storm)', 30),
  row('Call Lightning Storm', 30),
  row('Chain Lightning', aLevel(6, 20)),
  row('Chaos Hammer', eachTwo(8, 5), { on: 'Guard' }),
  row('Chaos Hammer', aLevel(6, 10), { on: 'Imp' }),
  row('Chill Touch', 6),
  row('Chill Touch', 1, { value: 'str damage' }),
  row('Clenched Fist', 19),
  row('Cloudkill', 4, { ...SAVES, value: 'con damage' }),
  row('Cone of Cold', aLevel(6, 15)),
  row('Contagion (shakes)', 8, { value: 'dex damage' }),
  row('Crushing Hand', 24),
  row('Delayed Blast Fireball', aLevel(6, 20)),
  row('Destruction', 60, SAVES),
  row('Disintegrate', aLevel(12, 20)),
  row('Disintegrate', 30, SAVES),
  row('Disrupt Undead', 6, UNDEAD),
  row('Earthquake (collapse)', 48),
  row('Energy Drain', 8, { value: 'negative levels' }),
  row('Enervation', 4, { value: 'negative levels' }),
  row('Explosive Runes', 36),
  row('Finger of Death', plusLevel(18, 25), SAVES),
  row('Fire Seeds', aLevel(6, 20)),
  row('Fire Seeds (berry)', (cl) => 8 + cl),
  row('Fire Storm', aLevel(6, 20)),
  row('Fire Trap', plusLevel(4, 20)),
  row('Fireball', aLevel(6, 10)),
  row('Fireball', aLevel(3, 10), SAVES),
  row('Flame Blade', (cl) => 8 + min(floor(cl / 2), 10)),
  row('Flame Strike', aLevel(6, 15)),
  // Half of it is not fire.
  row('Flame Strike', aLevel(3, 15), { on: 'Imp' }),
  row('Flaming Sphere', 12),
  row('Flaming Sphere', 0, SAVES),
  row('Forbiddance', 36),
  row('Forbiddance (opposed)', 72),
  row('Freezing Sphere', aLevel(6, 15)),
  row('Glyph of Warding (sonic)', eachTwo(8, 5)),
  row('Greater Glyph of Warding', eachTwo(8, 10)),
  row('Greater Shout', 60),
  row('Harm', aLevel(10, 15)),
  row('Harm', aLevel(5, 15), SAVES),
  row('Heal', aLevel(10, 15), UNDEAD),
  row('Mass Heal', aLevel(10, 25), UNDEAD),
  row('Holy Smite', eachTwo(8, 5)),
  row('Holy Smite', eachTwo(4, 5), { on: 'Wolf' }),
  row('Holy Smite', 0, { on: 'Guard' }),
  row('Horrid Wilting', aLevel(6, 20)),
  row('Horrid Wilting', aLevel(8, 20), { on: 'Treant' }),
  row('Ice Storm', 30),
  row('Incendiary Cloud', 24),
  row('Lightning Bolt', aLevel(6, 10)),
  row("Mage's Faithful Hound", 15),
  row("Mage's Sword", 27),
  row('Magic Missile', (cl) => 5 * min(ceil(cl / 2), 5)),
  row('Magic Stone', 7),
  row('Magic Stone', 14, UNDEAD),
  row('Meteor Swarm', 4 * 36),
  row('Meteor Swarm (aimed)', 4 * (12 + 36)),
  row('Nightmare', 10),
  row("Order's Wrath", eachTwo(8, 5)),
  row('Poison', 10, { value: 'con damage' }),
  row('Polar Ray', aLevel(6, 25)),
  row('Prismatic Sphere (yellow)', 80),
  row('Prismatic Spray 2', 40),
  row('Prismatic Wall (red)', 20),
  row('Produce Flame', plusLevel(6, 5)),
  row('Quench', aLevel(6, 15), { on: 'Flame' }),
  row('Ray of Frost', 3),
  row('Repel Vermin', 12, { ...SAVES, on: 'Spider' }),
  row('Rusting Grasp', plusLevel(18, 15), { on: 'Golem' }),
  row('Scorching Ray', (cl) => 24 * (cl >= 11 ? 3 : cl >= 7 ? 2 : 1)),
  row('Searing Light', eachTwo(8, 5)),
  row('Searing Light', aLevel(6, 10), UNDEAD),
  row('Searing Light', eachTwo(6, 5), { on: 'Golem' }),
  row('Shatter (crystalline)', aLevel(6, 10), { on: 'Golem' }),
  row('Shocking Grasp', aLevel(6, 5)),
  row('Shout', 30),
  row('Slay Living', (cl) => 18 + cl, SAVES),
  row('Snare (tree)', 6),
  row('Sound Burst', 8, SAVES),
  row('Spike Growth', 4),
  row('Spike Stones 3', 24),
  row('Spiritual Weapon', (cl) => 8 + min(floor(cl / 3), 5)),
  row('Storm of Vengeance (lightning)', 60),
  row('Sunbeam', 24),
  row('Sunbeam', aLevel(6, 20), UNDEAD),
  row('Sunburst', 36),
  row('Sunburst', aLevel(6, 25), UNDEAD),
  row('Symbol of Weakness', 18, { value: 'str damage' }),
  row('Telekinesis (hurl)', 6),
  row('Transmute Rock to Mud (ceiling)', 48),
  row('Unholy Blight', eachTwo(8, 5), { on: 'Guard' }),
  row('Vampiric Touch', (cl) => 6 * max(1, min(floor(cl / 2), 10))),
  row('Wall of Fire', plusLevel(12, 20)),
  row('Wall of Fire', (cl) => 2 * (12 + min(cl, 20)), UNDEAD),
  row('Wall of Fire (near)', 8),
  row('Wall of Ice (breach)', (cl) => 6 + cl),
  row('Wall of Iron (toppled)', 60),
  // 25, less an AC of 12.
  row('Wall of Thorns', 13),
  row('Whirlwind', 18),
];

/** Their harm comes a step or a round later, and has its own test in effects.test.ts. */
export const LATER = [
  ...['Black Tentacles', 'Fire Shield', 'Phantasmal Killer', 'Unholy Aura', 'Weird'],
  ...['Lesser Restoration', 'Restoration'],
];
