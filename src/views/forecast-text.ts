// A forecast in words, for a terminal, a lens and the panel.
import type { Column, MemberForecast, RiskFound, StudyResult } from '../features';
import { grouped, listed } from '../record/prose';

export { grouped, signed } from '../record/prose';

const BAR = 30;
const MOST_BARS = 16;

/** Counted fights never show that something is impossible or certain, so the margin goes with it. */
export function share(chance: number): string {
  const percent = chance * 100;
  if (percent > 0 && percent < 0.1) return '<0.1%';
  if (percent < 100 && percent > 99.9) return '>99.9%';
  return `${Number(percent.toFixed(percent < 10 || percent > 90 ? 1 : 0))}%`;
}

export function marginText(margin: number): string {
  return `±${Math.max(0.1, Number((margin * 100).toFixed(1)))}`;
}

function estimate(chance: number, margin: number): string {
  return `${share(chance)} ${marginText(margin)}`;
}

export function roundsText({ rounds, margins }: Column): string {
  return `${rounds.toFixed(1)} ±${Math.max(0.1, margins.rounds).toFixed(1)}`;
}

export function oneLine({ win, anyDeath, rounds, margins }: Column): string {
  return `Win ${estimate(win, margins.win)} · a death ${estimate(anyDeath, margins.anyDeath)} · ${rounds.toFixed(1)} rounds`;
}

export function spentText({ spent }: MemberForecast): string {
  return Object.entries(spent)
    .map(([name, mean]) => `${mean < 0.05 ? '<0.1' : mean.toFixed(1)} ${name}`)
    .join(', ');
}

const ENDING_LABELS: Readonly<Record<keyof Column['endings'], string>> = {
  won: 'Foes beaten',
  'foes fled': 'Foes flee',
  'party fled': 'Party flees',
  lost: 'Party beaten',
  draw: 'Draw',
};

export function endingsOf({
  endings,
}: Column): { ending: string; label: string; chance: number }[] {
  return Object.entries(ENDING_LABELS)
    .map(([ending, label]) => ({ ending, label, chance: endings[ending as keyof typeof endings] }))
    .filter(({ chance }) => chance > 0);
}

/** The chance of each number of rounds. The rare long fights share the last bar. */
export function roundBars({ roundChances }: Column): { label: string; chance: number }[] {
  const first = roundChances.findIndex((chance) => chance > 0);
  if (first < 0) return [];
  let [last, tail] = [roundChances.length - 1, 0];
  while (last > first && (tail += roundChances[last] ?? 0) < 0.005) last--;
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  return Array.from({ length: Math.ceil((last - first + 1) / width) }, (_, at) => {
    const from = first + at * width;
    const isOpen = from + width > last && from + width < roundChances.length;
    const label = isOpen ? `${from}+` : width > 1 ? `${from}–${from + width - 1}` : String(from);
    return {
      label,
      chance: roundChances.slice(from, isOpen ? undefined : from + width).reduce((a, b) => a + b),
    };
  });
}

export function usedText({ name, abilities }: Column['used'][number]): string {
  return `${name}: ${abilities.join(', ')}`;
}

export function unusedText({ abilities, unplayed }: Column['unused'][number]): string {
  return [
    ...(abilities.length > 0 ? [abilities.join(', ')] : []),
    ...(unplayed.length > 0 ? [`no rule plays ${listed(unplayed, 'or')}`] : []),
  ].join('; ');
}

export function riskText({ creature, of, chance, count, tried }: RiskFound): string {
  const limit = `the chance of a ${of} at ${share(chance)} or less`;
  if (count === undefined) return `Looking for the number of ${creature} that keeps ${limit}.`;
  if (count === 0) return `Even 1 × ${creature} is too many to keep ${limit}.`;
  const isMost = tried.every((each) => each.count <= count);
  return `Up to ${count} × ${creature}${isMost ? ', the most that an encounter holds,' : ''} keeps ${limit}.`;
}

function table(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, at) => cell.padEnd(widthOf(at)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

/** A row for each figure, and a cell for each what-if. */
function comparison(columns: readonly Column[]): string[][] {
  const names = [...new Set(columns.flatMap(({ members }) => members.map(({ name }) => name)))];
  const row = (label: string, cell: (column: Column) => string): string[] => [
    label,
    ...columns.map(cell),
  ];
  return [
    row('', ({ label }) => label.replace(/\s+/g, ' ')),
    row('Win', ({ win, margins }) => estimate(win, margins.win)),
    row('A death', ({ anyDeath, margins }) => estimate(anyDeath, margins.anyDeath)),
    row('Rounds', roundsText),
    ...(columns.length === 1 ? [] : names).map((name) =>
      row(`${name} falls`, ({ members }) => {
        const member = members.find((each) => each.name === name);
        return member ? estimate(member.down, member.margins.down) : '';
      }),
    ),
  ];
}

export function forecastText({ columns, risk }: StudyResult): string {
  const [first] = columns;
  if (!first) return '';
  const {
    name,
    fights,
    seed,
    members,
    encounters,
    winsThrough,
    samples,
    used,
    unused,
    assumptions,
  } = first;
  const bars = roundBars(first);
  const tallest = Math.max(...bars.map(({ chance }) => chance));
  const list = (title: string, items: readonly string[]): string[] =>
    items.length > 0 ? [[title, ...items.map((item) => `- ${item}`)].join('\n')] : [];
  return [
    `${name}: ${grouped(fights)} ${encounters.length > 1 ? 'days' : 'fights'}, seed ${seed}. Margins are for 95% confidence.`,
    table(comparison(columns).slice(columns.length > 1 ? 0 : 1)),
    endingsOf(first)
      .map(({ label, chance }) => `${label} ${share(chance)}`)
      .join(', '),
    ...(encounters.length > 1
      ? [
          table([
            ['Wins through', ''],
            ...encounters.map((each, at) => [each, share(winsThrough[at] ?? 0)]),
          ]),
        ]
      : []),
    ...(risk
      ? [
          `${riskText(risk)}\n${table(risk.tried.map((each) => [`${each.count} × ${risk.creature}`, estimate(each.chance, each.margin)]))}`,
        ]
      : []),
    table([
      ['', 'Falls', 'Dies', 'Health lost', 'Spends'],
      ...members.map((each) => [
        each.name,
        estimate(each.down, each.margins.down),
        estimate(each.dead, each.margins.dead),
        estimate(each.healthLost, each.margins.healthLost),
        spentText(each),
      ]),
    ]),
    table([
      ['Rounds'],
      ...bars.map(({ label, chance }) => [
        label,
        share(chance),
        '█'.repeat(Math.round((BAR * chance) / tallest)),
      ]),
    ]),
    ...list('Assumptions', assumptions),
    ...list('Used', used.map(usedText)),
    ...list(
      'Not used',
      unused.map((each) => `${each.name}: ${unusedText(each)}`),
    ),
    ...list(
      'Fights to read',
      samples.map(({ fight, about }) => `${about}: --seed ${seed} --sample ${fight}`),
    ),
  ].join('\n\n');
}

/** A trial block, whose records count nowhere else if it is pasted into a note. */
export function sampleText(lines: readonly string[]): string {
  return ['```roll trial', ...lines, '```'].join('\n');
}
