/** How far a roll may go. docs/dice.md states the same figures. */
export const LIMITS = {
  characters: 2_000,
  dice: 10_000,
  sides: 1_000_000,
  listedFaces: 100,
  /** Of dice that must all differ. */
  unique: { dice: 20, sides: 100 },
  brackets: 64,
  /** Multiplications and divisions in one roll. */
  products: 64,
  number: 1e12,
  /** Whole numbers are exact in a float to about nine times this. */
  total: 1e15,
  /** The chance that a die is rolled yet again, where nothing else ends the run. */
  repeatChance: 0.99,
  /** The longest run of one die. At the chance above, it comes up once in 10^43 rolls. */
  repeats: 10_000,
  /** Dice thrown on average, with their re-rolls and explosions. */
  throws: 50_000,
  /** A pool with more faces than this is recorded as its subtotal. */
  recordedFaces: 2_000,
} as const;

/** `10,000` */
export function figure(value: number): string {
  return value.toLocaleString('en-US');
}
