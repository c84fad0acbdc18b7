// A true dragon's table gives one attack bonus. Its weapons follow from its size and Strength.

/** The dice of a bite, a claw, a wing and a tail slap, for those that a size has. */
const DICE: Readonly<Record<string, readonly string[]>> = {
  tiny: ['1d4', '1d3'],
  small: ['1d6', '1d4'],
  medium: ['1d8', '1d6', '1d4'],
  large: ['2d6', '1d8', '1d6', '1d8'],
  huge: ['2d8', '2d6', '1d8', '2d6'],
  gargantuan: ['4d6', '2d8', '2d6', '2d8'],
  colossal: ['4d8', '4d6', '2d8', '4d6'],
};

/** The tables leave a dragon's feats to the GM, so the penalty is that without Multiattack. */
const WEAPONS = [
  { name: 'bite', penalty: 0, strength: 1 },
  { name: '2 claws', penalty: 5, strength: 0.5 },
  { name: '2 wings', penalty: 5, strength: 0.5 },
  { name: 'tail slap', penalty: 5, strength: 1.5 },
];

const withSign = (value: number): string => (value < 0 ? String(value) : `+${value}`);

export function isTrueDragon(rows: ReadonlyMap<string, string>): boolean {
  const has = (start: string): boolean => [...rows.keys()].some((row) => row.startsWith(start));
  return (
    has('breath weapon') && has('frightful presence') && /^\+\d+$/.test(rows.get('attack') ?? '')
  );
}

/** The Full Attack that the table would print, or nothing if these rows are no true dragon's. */
export function dragonAttacks(rows: ReadonlyMap<string, string>, size: string): string {
  const [attack = '', score = ''] = [rows.get('attack'), rows.get('str')];
  if (!isTrueDragon(rows) || !/^[1-9]\d$/.test(score)) return '';
  const modifier = Math.floor((Number(score) - 10) / 2);
  return WEAPONS.flatMap(({ name, penalty, strength }, at) => {
    const [dice, bonus] = [DICE[size]?.[at], Math.floor(modifier * strength)];
    const damage = `${dice ?? ''}${bonus > 0 ? withSign(bonus) : ''}`;
    return dice ? `${name} ${withSign(Number(attack) - penalty)} melee (${damage})` : [];
  }).join(' and ');
}
