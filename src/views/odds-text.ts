import type { Distribution } from '../dice/distribution';
import type { Forecast } from '../features';
import type { Luck } from '../play/luck';
import { percent } from '../record/prose';
import { binsOf } from './bins';
import { blowAnswers, blowDetails } from './blow-text';
import { chanceText } from './chance-text';
import { partyText } from './party-odds';

function range({ min, max }: Distribution): string {
  if (min === max) return `always ${min}`;
  if (max === Infinity)
    return min === -Infinity ? 'with no limit either way' : `from ${min} with no upper limit`;
  return min === -Infinity ? `up to ${max} with no lower limit` : `from ${min} to ${max}`;
}

export function spread(distribution: Distribution): string {
  const { mean, estimate } = distribution;
  return estimate
    ? `Average about ${Number(mean.toPrecision(3))}, ${range(distribution)}. This is an estimate: exact odds would take too long.`
    : `Average ${Number(mean.toFixed(2))}, ${range(distribution)}`;
}

export function luckText({ dice, distribution, lower, higher }: Luck): string {
  if (higher === 0) return `The best that ${dice} can roll.`;
  if (lower === 0) return `The worst that ${dice} can roll.`;
  const lead = Math.round((lower - higher) * 100);
  const word =
    lead >= 80
      ? 'Very lucky'
      : lead >= 30
        ? 'Lucky'
        : lead > -30
          ? 'Middling'
          : lead > -80
            ? 'Unlucky'
            : 'Very unlucky';
  const [below, above] = [chanceText(lower, distribution), chanceText(higher, distribution)];
  return `${word}: ${dice} rolls lower ${below} of the time, and higher ${above}.`;
}

const BAR = 40;
const MOST_ROWS = 41;

function textChart(distribution: Distribution, target: number | undefined): string[] {
  const bins = binsOf(distribution, MOST_ROWS, target).filter(({ chance }) => chance > 0);
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const labels = bins.map(({ from, to }) => (from === to ? String(from) : `${from} to ${to}`));
  const width = Math.max(6, ...labels.map((label) => label.length));
  return bins.map(({ to, chance }, at) => {
    const share = percent(distribution.min < distribution.max ? Math.min(chance, 0.9999) : 1);
    const bar = (target !== undefined && to < target ? '░' : '█').repeat(
      Math.round((BAR * chance) / tallest),
    );
    return `${labels[at]?.padStart(width)} ${share.padStart(6)} ${bar}`.trimEnd();
  });
}

/** The odds of a request, for a terminal. */
export function oddsText(forecast: Forecast): string {
  const { title, notes, target, odds, secondChance, party, blow, aim } = forecast;
  const harm = blow
    ? [...blowAnswers(blow, { strong: String, plain: String }), blowDetails(blow)].filter(Boolean)
    : [];
  if (party) return [title, ...partyText(party), ...harm].join('\n');
  const answers = [...forecast.reasons, ...harm];
  if (!odds) return answers.length > 0 ? [title, ...answers].join('\n') : `${title} has no roll.`;
  const { distribution, success, outcomes = [] } = odds;
  return [
    title,
    ...notes,
    spread(distribution),
    ...(success === undefined ? [] : [`${chanceText(success, odds)} to ${aim}`]),
    ...(secondChance?.success === undefined
      ? []
      : [`${percent(secondChance.success)} with a ${secondChance.title}`]),
    ...harm,
    ...outcomes.map(({ text, chance }) => `${chanceText(chance, odds).padStart(6)} ${text}`),
    '',
    ...textChart(distribution, target),
  ].join('\n');
}
