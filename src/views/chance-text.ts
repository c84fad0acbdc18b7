import { percent } from '../record/prose';

/** What is impossible or certain is known from the bounds, even in an estimate. */
export function chanceText(chance: number, { estimate }: { estimate?: true }): string {
  if (!estimate || chance === 0 || chance === 1) return percent(chance);
  const whole = Math.round(chance * 100);
  return whole === 0 ? 'under 1%' : whole === 100 ? 'over 99%' : `about ${whole}%`;
}
