// `draw NAME`: a roll on a random table. Dice and links in its result follow as steps.
import type { Sum } from '../dice/expression';
import { parseDice } from '../dice/parse';
import { printDice } from '../dice/print';
import { inlinesIn, type Draw, type Inline } from '../notes/inline-dice';
import type { Row } from '../notes/random-table';
import { covers } from '../notes/table-keys';
import { nearest } from '../record/names';
import { listed } from '../record/prose';
import { didYouMean, findName } from '../rules/fields';
import { addendsOf, Refusal, type Consequence, type Plan, type Verb } from '../rules/plan';
import { readDraws, type Placed, type Shelf } from './shelf';

const MOST_DRAWS = 100;
const MODIFIER = /^(.*\S)\s+([-+]\s*\d+[^|\]]*)$/s;

function diceIn(text: string): Sum {
  const parsed = parseDice(text);
  if ('fault' in parsed) throw new Refusal(`"${text}" cannot be rolled. ${parsed.fault.message}`);
  return parsed.sum;
}

export function describeCycle(cycle: readonly Placed[]): string {
  return `Drawing would never end: ${cycle.map(({ table }) => table.names[0]).join(' → ')}.`;
}

/** The request for a draw, in words that mean the same in any note of the campaign. */
export function drawRequest(
  shelf: Shelf,
  place: Placed,
  { times, column, lookup }: Draw = {},
): string {
  const flags = [column, lookup && `lookup=${lookup}`].flatMap((flag) => (flag ? `|${flag}` : []));
  return `draw ${times ? `${times} from ` : ''}${shelf.reference(place)}${flags.join('')}`;
}

/** Plain dice take the words after them as a label, where those read as one. */
export function diceRequest(inline: Extract<Inline, { dice: unknown }>): string {
  const { dice, after = '' } = inline;
  const bare = printDice(dice.sum) + (dice.target === undefined ? '' : ` vs ${dice.target}`);
  const words = after.replace(
    /(?:^| )(?:and|or|of|for|to|in|on|at|with|plus|vs|dc|dv|ac|anyway|the|an?|is|are|each|per)(?: .*)?$/i,
    '',
  );
  const labelled = parseDice(`${bare} ${words}`);
  return words && 'sum' in labelled && labelled.sum.terms.at(-1)?.label === words
    ? `${bare} ${words}`
    : bare;
}

export function drawVerb(shelf: Shelf): Verb {
  return {
    pattern: 'draw <table:rest>',
    plan(said): Plan {
      const whole = said.text('table') ?? '';
      const [, text, modifier] = MODIFIER.exec(whole) ?? [];
      const readings = [
        ...(text ? readDraws(text).map((draw) => ({ draw, modifier })) : []),
        ...readDraws(whole).map((draw) => ({ draw, modifier: undefined })),
      ];
      const tried = readings.map((reading) => ({ ...reading, place: shelf.find(reading.draw) }));
      const {
        draw = {},
        modifier: added,
        place = '',
      } = tried.find((each) => typeof each.place !== 'string') ?? tried[0] ?? {};
      if (typeof place === 'string') throw new Refusal(place);
      const cycle = shelf.cycleFrom(place);
      if (cycle) throw new Refusal(describeCycle(cycle));
      const single = drawPlan(shelf, place, draw, added);
      return draw.times === undefined || draw.times === '1'
        ? single
        : several(shelf, place, draw, added);
    },
  };
}

function several(shelf: Shelf, place: Placed, draw: Draw, modifier: string | undefined): Plan {
  const request =
    drawRequest(shelf, place, { ...draw, times: undefined }) + (modifier ? ` ${modifier}` : '');
  if (Number(draw.times) > MOST_DRAWS)
    throw new Refusal(`One line makes ${MOST_DRAWS} draws at most.`);
  return {
    title: `Draw ${draw.times ?? ''} times from ${place.table.names[0] ?? ''}`,
    topic: { kind: 'dice' },
    sum: addendsOf(diceIn(draw.times ?? '1')),
    settle: ({ total }) => ({
      text: total > MOST_DRAWS ? `only ${MOST_DRAWS} are drawn` : undefined,
      follows: Array.from({ length: Math.min(total, MOST_DRAWS) }, () => request),
    }),
  };
}

function drawPlan(
  shelf: Shelf,
  place: Placed,
  { column, lookup }: Draw,
  modifier: string | undefined,
): Plan {
  const { names, die, columns, rows } = place.table;
  const only = column === undefined ? undefined : findName(column, columns);
  if (column !== undefined && only === undefined) {
    const hint =
      didYouMean(nearest(column, columns)) ||
      (columns.length > 0
        ? ` It has ${listed(
            columns.map((each) => `"${each}"`),
            'and',
          )}.`
        : '');
    throw new Refusal(`${names[0] ?? ''} has no column "${column}".${hint}`);
  }
  const shown = only === undefined ? undefined : columns.indexOf(only);
  const results = new Map<Row, Consequence>();
  const resultOf = (row: Row): Consequence =>
    results.get(row) ?? results.set(row, result(shelf, place, row, shown)).get(row) ?? {};
  return {
    title: `Draw from ${names[0] ?? ''}`,
    topic: { kind: 'dice' },
    sum: [
      ...addendsOf(lookup === undefined ? die : diceIn(lookup)),
      ...(modifier ? addendsOf(diceIn(modifier), 'A modifier') : []),
    ],
    settle({ total }): Consequence {
      const [row, other] = rows.filter(({ ranges }) => covers(ranges, total));
      if (!row) return { text: `no result: the table has a gap at ${total}` };
      const { text = '', follows } = resultOf(row);
      return {
        text: other
          ? `${text} (the rows overlap at ${total}; the other is: ${resultOf(other).text ?? ''})`
          : text,
        follows,
      };
    },
  };
}

function result(
  shelf: Shelf,
  { path, table }: Placed,
  { cells, then }: Row,
  shown: number | undefined,
): Consequence {
  const follows: string[] = [];
  const texts = cells.flatMap(({ text }, at) => {
    if (shown !== undefined && at !== shown) return [];
    let said = text.trim();
    const steps = inlinesIn(said)
      .reverse()
      .flatMap((inline) => {
        const next = 'draw' in inline ? shelf.find(inline.draw, path) : undefined;
        const step =
          'dice' in inline
            ? diceRequest(inline)
            : 'draw' in inline && typeof next === 'object'
              ? drawRequest(shelf, next, inline.draw)
              : undefined;
        // A span is the plug-in's markup, so the record shows what it stands for.
        const meaning =
          typeof next === 'object'
            ? next.table.names[0]
            : (next ?? ('dice' in inline ? printDice(inline.dice.sum) : undefined));
        if (inline.isSpan && meaning !== undefined)
          said =
            said.slice(0, inline.start) +
            (next ? `(${meaning})` : meaning) +
            said.slice(inline.end);
        return step ?? [];
      });
    follows.push(...steps.reverse());
    const heading = cells.length > 1 && shown === undefined ? table.columns[at] : undefined;
    return said === ''
      ? []
      : (heading ? `${heading}: ` : '') + said.replace(/<br\s*\/?>|\s+/gi, ' ');
  });
  return {
    text: texts.join('; ') || 'nothing',
    follows: [...follows, ...(then ? [drawRequest(shelf, { path, table: then })] : [])],
  };
}
