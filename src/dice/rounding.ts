export type Rounding = 'floor' | 'ceil' | 'round';

export function isRounding(name: string): name is Rounding {
  return name === 'floor' || name === 'ceil' || name === 'round';
}

/** Thirds that add up to one are rounded as one, whatever the float made of them. */
export function rounded(how: Rounding, value: number): number {
  return Number.isInteger(value) ? value : Math[how](Math.round(value * 1e9) / 1e9);
}
