// An image cannot see the editor's theme. So bars take colours that stand out from white and from
// black, every word sits on a backing of its own, and shape says all that colour does.
import type { Distribution } from '../dice/distribution';
import { binsOf, type Bin } from './bins';

interface Marks {
  readonly target?: number;
  readonly rolled?: number;
}

export const COLOURS = {
  bar: '#3b82dc',
  short: '#858585',
  backing: '#59616e',
  rolled: '#c2500a',
  word: '#ffffff',
};

const WIDTH = 340;
/** VS Code scrolls a hover past about 250 pixels, and the chart shares them with the sum. */
const PLOT = 30;
const ROW = 16;
const MOST_BARS = 56;
const WIDEST_BAR = 34;
/** About the width of a digit. */
const LETTER = 6.4;

const tidy = (value: number): number => Math.round(value * 10) / 10;

function rect(x: number, y: number, width: number, height: number, more = ''): string {
  return `<rect x="${tidy(x)}" y="${tidy(y)}" width="${tidy(width)}" height="${tidy(height)}"${more}/>`;
}

function word(x: number, top: number, text: string): string {
  return `<text x="${tidy(x)}" y="${top + 12}" fill="${COLOURS.word}">${text}</text>`;
}

/** The middle of something this wide, as near to `x` as the edges allow. */
const within = (x: number, width: number): number =>
  Math.min(WIDTH - width / 2, Math.max(width / 2, x));

function flag(x: number, top: number, text: string, colour: string): string {
  const width = text.length * LETTER + 8;
  const middle = within(x, width);
  return (
    rect(middle - width / 2, top, width, ROW, ` rx="3" fill="${colour}"`) + word(middle, top, text)
  );
}

/** Totals along the foot, as many as fit. */
function axis(bins: readonly Bin[], middleOf: (at: number) => number, top: number): string {
  const room = Math.max(...bins.map(({ from }) => String(from).length)) * LETTER + 6;
  const pitch = middleOf(1) - middleOf(0);
  const every = [1, 2, 5, 10, 20].find((each) => each * pitch >= room + (each > 1 ? 8 : 0)) ?? 25;
  const unit = every * ((bins[2]?.from ?? 0) - (bins[1]?.from ?? 0));
  const round = Math.max(
    0,
    bins.findIndex(({ from }) => from % unit === 0),
  );
  const labels = bins.map(({ from }, at) => {
    const middle = within(middleOf(at), room - 4);
    const fits = Math.abs(middle - middleOf(at)) < 6;
    return (at - round) % every === 0 && fits ? word(middle, top, String(from)) : '';
  });
  return rect(0, top, WIDTH, ROW, ` rx="3" fill="${COLOURS.backing}"`) + labels.join('');
}

/** Only numbers go into it, so no text from a note can. */
export function chartSvg(distribution: Distribution, { target, rolled }: Marks): string {
  const bins = binsOf(distribution, MOST_BARS, target);
  const pitch = Math.min(WIDEST_BAR, (WIDTH - 8) / bins.length);
  const edgeOf = (at: number): number => (WIDTH - pitch * bins.length) / 2 + at * pitch;
  const middleOf = (at: number): number => edgeOf(at + 0.5);
  const reaching = (total: number): number => bins.filter(({ to }) => to < total).length;
  const tallest = Math.max(...bins.map(({ chance }) => chance));
  const flagRows = Number(target !== undefined) + Number(rolled !== undefined);
  const floor = flagRows * (ROW + 2) + 2 + PLOT;
  const heightOf = (chance = 0): number =>
    chance > 0 ? Math.max(1.5, (PLOT * chance) / tallest) : 0;

  const passing = target === undefined ? 0 : reaching(target);
  const hit = rolled === undefined ? undefined : reaching(rolled);
  const isShown = rolled !== undefined && rolled >= (bins[0]?.from ?? 0) && hit !== bins.length;
  const gap = pitch > 10 ? 3 : 2;
  const bars = bins.map(({ chance }, at) => {
    const height = heightOf(chance);
    const own = isShown && at === hit ? ` color="${COLOURS.rolled}"` : '';
    const look = at < passing ? `${own || ` color="${COLOURS.short}"`} fill-opacity=".2"` : own;
    return height > 0
      ? rect(
          edgeOf(at) + gap / 2 + 0.5,
          floor - height,
          pitch - gap - 1,
          height - 0.5,
          ` fill="currentColor" stroke="currentColor"${look}`,
        )
      : '';
  });

  const [lines, flags]: [string[], string[]] = [[], []];
  if (target !== undefined) {
    const x = tidy(edgeOf(passing));
    lines.push(
      `<path d="M${x} ${ROW}V${floor}" stroke="${COLOURS.short}" stroke-width="1.5" stroke-dasharray="3 2"/>`,
    );
    flags.push(flag(x, 0, `target ${target}`, COLOURS.backing));
  }
  if (hit !== undefined) {
    // A total out in a tail is marked at that edge of the chart.
    const x = tidy(isShown ? middleOf(hit) : edgeOf(hit));
    const top = (flagRows - 1) * (ROW + 2);
    const end = tidy(floor - (isShown ? heightOf(bins[hit]?.chance) : 0));
    lines.push(`<path d="M${x} ${top + ROW}V${end}" stroke="${COLOURS.rolled}" stroke-width="2"/>`);
    flags.push(flag(x, top, `rolled ${rolled}`, COLOURS.rolled));
  }
  const size = `width="${WIDTH}" height="${floor + 2 + ROW}"`;
  const style = `color="${COLOURS.bar}" font-family="system-ui,sans-serif" font-size="11" text-anchor="middle"`;
  const parts = [...bars, ...lines, ...flags, axis(bins, middleOf, floor + 2)];
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}>${parts.join('')}</svg>`;
}

/** The chart as a Markdown image, with words for a screen reader. */
export function chartImage(distribution: Distribution, marks: Marks): string {
  const words = [
    'Chart of the chance of each total',
    ...(marks.target === undefined ? [] : [`target ${marks.target}`]),
    ...(marks.rolled === undefined ? [] : [`rolled ${marks.rolled}`]),
  ];
  return `![${words.join(', ')}](data:image/svg+xml;base64,${btoa(chartSvg(distribution, marks))})`;
}
