import type { Forecast } from '../campaign';
import type { Distribution } from '../dice/distribution';
import { percent } from '../record/prose';

export function spread({ mean, min, max }: Distribution): string {
  const range = min === max ? `always ${min}` : `from ${min} to ${max}`;
  return `Average ${Number(mean.toFixed(2))}, ${range}`;
}

const BAR = 40;

/** The odds of a request, for a terminal. */
export function oddsText({ title, odds, secondChance }: Forecast): string {
  if (!odds) return `${title} has no roll.`;
  const { totals, chances } = odds.distribution;
  const highest = chances.reduce((a, b) => Math.max(a, b), 0);
  const rows = Array.from(totals, (total, at) => {
    const chance = chances[at] ?? 0;
    return `${String(total).padStart(6)} ${percent(chance).padStart(6)} ${'█'.repeat(Math.round((BAR * chance) / highest))}`;
  });
  return [
    title,
    spread(odds.distribution),
    ...(odds.success === undefined ? [] : [`${percent(odds.success)} to succeed`]),
    ...(secondChance?.success === undefined
      ? []
      : [`${percent(secondChance.success)} with a ${secondChance.title}`]),
    '',
    ...rows,
  ].join('\n');
}
