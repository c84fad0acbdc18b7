// What Rollbook offers outside its own blocks. Nothing here is ever an error.
import { distributionOf } from '../dice/distribution';
import { printDice } from '../dice/print';
import { inlinesIn, type Draw, type Inline } from '../notes/inline-dice';
import { isProse } from '../notes/note';
import type { Span } from '../notes/span';
import { covers } from '../notes/tables/keys';
import { mistakesIn } from '../notes/tables/mistakes';
import type { RandomTable, Row } from '../notes/tables/random-table';
import { uncertain } from '../play/odds';
import { percent } from '../record/prose';
import type { Page } from '../workspace/page';
import type { Placed } from '../workspace/table-scope';
import { replacement, type Problem } from './diagnostics/problem';
import { describeCycle, diceRequest, drawRequest } from './draws';
import { forecastOf, type Forecast, type Hover } from './hover';
import type { Lens } from './lens';

/** The SRD's treasure table is sixty tables in one, and `draw` reaches each by name. */
const MOST_LENSES = 6;

const KEY = /(?:[<>]=|[≤≥]|up to)?(?:(?<=[=≤≥o]) )?-?\d(?:.*\d)?(?: ?[-+]| (?:or|and|&) \p{L}+)?/iu;

export function tableLenses({ path, tableScope }: Page): Lens[] {
  const byLine = new Map<number, Placed[]>();
  for (const place of tableScope.tablesIn(path).filter(({ table }) => table.isDeclared))
    byLine.set(place.table.line, [...(byLine.get(place.table.line) ?? []), place]);
  return [...byLine].flatMap(([line, places]) =>
    places.slice(0, MOST_LENSES).map((place): Lens => ({
      span: { line, start: 0, end: 0 },
      title: `Roll ${printDice(place.table.die)}${places.length > 1 ? `: ${place.table.names[0] ?? ''}` : ''}`,
      action: { kind: 'request', request: drawRequest(tableScope, place) },
    })),
  );
}

export function tableProblems({ path, tableScope, note }: Page): Problem[] {
  return tableScope.tablesIn(path).flatMap((place): Problem[] => {
    const mistakes = mistakesIn(place.table).map(({ span, code, message, fix }): Problem => {
      // Only the numbers change, so that bold type or a `dice:` span around them stays.
      const written = note.lines[span.line]?.slice(span.start, span.end) ?? '';
      const found = (code === 'table-unreachable' ? /d(?:\d+|%)/i : KEY).exec(written);
      const start = span.start + (found?.index ?? 0);
      return {
        span,
        severity: 'warning',
        code,
        message,
        fix: found ? replacement({ ...span, start, end: start + found[0].length }, fix) : undefined,
      };
    });
    const cycle = tableScope.cycleFrom(place);
    if (cycle?.at(-1)?.table !== place.table) return mistakes;
    const row = place.table.rows.find((each) =>
      tableScope.nextFrom(each, path).some(({ table }) => table === cycle[1]?.table),
    );
    const span = row?.cells[0]?.span ?? { line: place.table.line, start: 0, end: 0 };
    return [
      ...mistakes,
      { span, severity: 'warning', code: 'table-cycle', message: describeCycle(cycle) },
    ];
  });
}

function chanceOf({ die }: RandomTable, { ranges }: Row): number {
  const { totals, chances } = distributionOf(die);
  const own = Array.from(totals, (total, at) =>
    covers(ranges, total) ? (chances[at] ?? 0) : -1,
  ).filter((chance) => chance >= 0);
  if (own.length === 0 || own.length === totals.length) return Number(own.length > 0);
  return uncertain(own.reduce((sum, chance) => sum + chance));
}

function rowHover(
  { path, tableScope, note }: Page,
  line: number,
  column: number,
): Hover | undefined {
  const places = tableScope.tablesIn(path);
  const grids = new Set(
    note.grids.flatMap((grid) => (grid.line <= line && line < grid.next ? grid.line : [])),
  );
  const rows = places
    .filter(({ table }) => grids.has(table.line))
    .flatMap((place) =>
      place.table.rows.flatMap((row) => {
        const spans = [row.key ?? [], row.cells]
          .flat()
          .map(({ span }) => span)
          .filter((span) => span.line === line);
        const isRolled = place.table.isDeclared || row.key !== undefined;
        return isRolled && spans.length > 0
          ? {
              place,
              row,
              span: {
                line,
                start: Math.min(...spans.map(({ start }) => start)),
                end: Math.max(...spans.map(({ end }) => end)),
              },
            }
          : [];
      }),
    );
  const whole: Span = { line, start: 0, end: note.lines[line]?.length ?? 0 };
  const found =
    rows.length === 1
      ? rows.map((each) => ({ ...each, span: whole }))[0]
      : rows.findLast(({ span }) => span.start <= column && column <= span.end);
  if (!found) return undefined;
  const { place, row, span } = found;
  const content = {
    kind: 'row',
    table: place.table.names[0] ?? '',
    die: printDice(place.table.die),
    chance: chanceOf(place.table, row),
  } as const;
  return { span, content, request: drawRequest(tableScope, place) };
}

type Offer = { readonly request: string; readonly content: Forecast } | { readonly error: string };

/** The words after the dice label the record, but would only clutter the hover. */
function diceOffer(page: Page, inline: Extract<Inline, { dice: unknown }>): Offer {
  const content = forecastOf(page, diceRequest({ ...inline, after: undefined }));
  return 'error' in content ? content : { request: diceRequest(inline), content };
}

/** A draw's average says nothing, so its hover lists what one draw can give. */
function drawOffer(page: Page, draw: Draw): Offer {
  const place = page.tableScope.find(draw);
  if (typeof place === 'string') return { error: place };
  const request = drawRequest(page.tableScope, place, draw);
  const whole = forecastOf(page, request);
  if ('error' in whole) return whole;
  const single = forecastOf(
    page,
    drawRequest(page.tableScope, place, { ...draw, times: undefined }),
  );
  if ('error' in single) return single;
  const rows = (single.odds?.outcomes ?? []).map(({ chance, text }) => [percent(chance), text]);
  const notes = [`A draw rolls ${draw.lookup ?? printDice(place.table.die)}.`];
  return { request, content: { ...whole, odds: undefined, table: { headings: [], rows }, notes } };
}

export function proseHover(page: Page, line: number, column: number): Hover | undefined {
  const { note, readsProse } = page;
  if (!readsProse || !isProse(note, line)) return undefined;
  const row = rowHover(page, line, column);
  const inline = inlinesIn(note.lines[line] ?? '').find(
    ({ start, end }) => start <= column && column < end,
  );
  if (!inline) return row;

  const span = { line, start: inline.start, end: inline.end };
  const offer =
    'error' in inline
      ? inline
      : 'dice' in inline
        ? diceOffer(page, inline)
        : drawOffer(page, inline.draw);
  if ('error' in offer)
    return inline.isSpan ? { span, content: { kind: 'remark', text: offer.error } } : row;
  return { span, ...offer, row: row?.content.kind === 'row' ? row.content : undefined };
}
