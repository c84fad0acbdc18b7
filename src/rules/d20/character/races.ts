export const SIZES = [
  'fine',
  'diminutive',
  'tiny',
  'small',
  'medium',
  'large',
  'huge',
  'gargantuan',
  'colossal',
] as const;
export type Size = (typeof SIZES)[number];

/** What size adds to attacks and to AC. */
export function sizeBonus(size: Size): number {
  return [8, 4, 2, 1, 0, -1, -2, -4, -8][SIZES.indexOf(size)] ?? 0;
}

/** What size adds to Hide, and takes from a grapple. */
export function hideBonus(size: Size): number {
  return 16 - 4 * SIZES.indexOf(size);
}

/** Listed scores already include race, so a race here is what else it gives. */
export interface Race {
  readonly name: string;
  readonly size: Size;
  readonly speed: number;
  readonly skills: Readonly<Record<string, number>>;
  /** Skills that it helps only in some cases, such as stonework. */
  readonly sometimes: readonly string[];
  readonly saves: number;
  /** It has a human's extra skill training. */
  readonly versatile: boolean;
  readonly languages: readonly string[];
}

export const PLAIN_RACE: Race = {
  name: '',
  size: 'medium',
  speed: 30,
  skills: {},
  sometimes: [],
  saves: 0,
  versatile: false,
  languages: ['Common'],
};

const race = (name: string, language: string, more: Partial<Race> = {}): Race => ({
  ...PLAIN_RACE,
  name,
  languages: ['Common', language].filter(Boolean),
  ...more,
});

export const RACES: readonly Race[] = [
  race('human', '', { versatile: true }),
  race('dwarf', 'Dwarven', { speed: 20, sometimes: ['Search', 'Appraise', 'Craft'] }),
  race('elf', 'Elven', { skills: { Listen: 2, Search: 2, Spot: 2 } }),
  race('gnome', 'Gnome', { size: 'small', speed: 20, skills: { Listen: 2, 'Craft (alchemy)': 2 } }),
  race('half-elf', 'Elven', {
    skills: { Listen: 1, Search: 1, Spot: 1, Diplomacy: 2, 'Gather Information': 2 },
  }),
  race('half-orc', 'Orc'),
  race('halfling', 'Halfling', {
    size: 'small',
    speed: 20,
    saves: 1,
    skills: { Climb: 2, Jump: 2, Listen: 2, 'Move Silently': 2 },
  }),
];
