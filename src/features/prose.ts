// What Rollbook offers outside its own blocks. Nothing here is ever an error.
import { distributionOf } from '../dice/distribution';
import { printDice } from '../dice/print';
import { inlinesIn, type Draw, type Inline } from '../notes/inline-dice';
import { isInAdmonition, isProse, type Note } from '../notes/note';
import type { Span } from '../notes/span';
import { covers } from '../notes/tables/keys';
import type { RandomTable, Row } from '../notes/tables/random-table';
import { uncertain } from '../play/odds';
import { percent } from '../record/prose';
import type { Page } from '../workspace/page';
import type { Placed } from '../workspace/table-scope';
import { diceRequest, drawRequest } from './draws';
import type { Hover } from './hover';
import { forecastOf, type Forecast } from './line-forecast';
import type { Lens } from './lens';

/** The SRD's treasure table is sixty tables in one, and `draw` reaches each by name. */
const MOST_LENSES = 6;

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
  const rows = places
    .filter(({ table }) => table.line <= line && line < table.next)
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
  const die = draw.column?.toLowerCase() === 'xy' ? 'for any one cell' : printDice(place.table.die);
  const notes = [`A draw rolls ${draw.lookup ?? die}.`, ...single.notes];
  return { request, content: { ...whole, odds: undefined, table: { headings: [], rows }, notes } };
}

/** A line that begins a block of its own, and so does not go on from the line above. */
const OPENS_BLOCK = /^[\s>]*(?:$|[-+*] |\d+[.)] |[#|<]|```|~~~)/;

/** A sum may be wrapped over two lines, so the line is read between its neighbours. */
function inlineAt({ lines }: Note, line: number, column: number): Inline | undefined {
  const [above = '', own = '', below = ''] = [lines[line - 1], lines[line], lines[line + 1]];
  const isWhole = (text: string): boolean => /^[\s>]*(?:$|[#|<]|```|~~~)/.test(text);
  const before = OPENS_BLOCK.test(own) || isWhole(above) ? '' : `${above.trimEnd()} `;
  const after = OPENS_BLOCK.test(below) || isWhole(own) ? '' : ` ${below.replace(/^[\s>]+/, '')}`;
  const text = own.replace(/^[\s>]+/, '');
  const shift = own.length - text.length - before.length;
  const found = inlinesIn(before + text.trimEnd() + after).find(
    ({ start, end }) => start + shift <= column && column < end + shift,
  );
  return (
    found && {
      ...found,
      start: Math.max(found.start, before.length) + shift,
      end: Math.min(own.length, found.end + shift),
    }
  );
}

export function proseHover(page: Page, line: number, column: number): Hover | undefined {
  const { note, readsProse } = page;
  if (!readsProse || !(isProse(note, line) || isInAdmonition(note, line))) return undefined;
  const row = rowHover(page, line, column);
  const inline = inlineAt(note, line, column);
  // Most links to headings are only links, and it takes a row or a span to make a draw of one.
  if (
    !inline ||
    ('draw' in inline &&
      inline.draw.id === undefined &&
      !inline.isSpan &&
      !(row && page.tableScope.follow(inline.draw)))
  )
    return row;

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
