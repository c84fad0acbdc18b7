// `draw NAME`: a roll on a random table. Dice and links in its result follow as steps.
import type { Sum } from '../dice/expression';
import { parseDice, printWhole } from '../dice/parse';
import { printDice } from '../dice/print';
import { inlinesIn, type Draw, type Inline } from '../notes/inline-dice';
import { byCell, byFirstColumn } from '../notes/tables/flags';
import { covers } from '../notes/tables/keys';
import type { Row } from '../notes/tables/random-table';
import { nearest } from '../record/names';
import { listed } from '../record/prose';
import { asTyped } from '../rules/contract/action';
import { addendsOf } from '../rules/contract/addend';
import { didYouMean, findName } from '../rules/contract/fields';
import { Refusal, type Consequence, type Plan, type Verb } from '../rules/contract/plan';
import { readDraws, type Placed, type TableScope } from '../workspace/table-scope';

const MOST_DRAWS = 100;
/** Up to this many draws in a result stand without a line that counts them. */
const FEW_DRAWS = 10;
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
  tableScope: TableScope,
  place: Placed,
  { times, column, lookup }: Draw = {},
): string {
  const flags = [column, lookup && `lookup=${lookup}`].flatMap((flag) => (flag ? `|${flag}` : []));
  return `draw ${times ? `${times} from ` : ''}${tableScope.reference(place)}${flags.join('')}`;
}

/** Dice take the words after them as a label, where those read as one. */
export function diceRequest(inline: Extract<Inline, { dice: unknown }>): string {
  const { dice, after = '' } = inline;
  const bare = printWhole(dice);
  // A plural is the thing counted, so the label ends there: "goblins", not "goblins behind".
  const words = after
    .replace(/(?<=s) .*/, '')
    .replace(
      /(?:^| )(?:and|or|of|for|to|in|on|at|with|plus|vs|dc|dv|ac|anyway|the|an?|is|are|each|per)(?: .*)?$/i,
      '',
    );
  const labelled = parseDice(`${bare} ${words}`);
  return words && 'sum' in labelled && labelled.sum.terms.at(-1)?.label === words
    ? `${bare} ${words}`
    : bare;
}

export function drawVerb(tableScope: TableScope): Verb {
  return {
    pattern: 'draw <table:rest>',
    plan(args): Plan {
      const whole = args.text('table') ?? '';
      const [, text, modifier] = MODIFIER.exec(whole) ?? [];
      const readings = [
        ...(text ? readDraws(text).map((draw) => ({ draw, modifier })) : []),
        ...readDraws(whole).map((draw) => ({ draw, modifier: undefined })),
      ];
      const { draw = {}, modifier: added } =
        readings.find((each) => tableScope.lookUp(each.draw)) ?? readings[0] ?? {};
      const place = tableScope.find(draw);
      if (typeof place === 'string') throw new Refusal(place);
      const cycle = tableScope.cycleFrom(place);
      if (cycle) throw new Refusal(describeCycle(cycle));
      const single = drawPlan(tableScope, place, draw, added);
      return draw.times === undefined || draw.times === '1'
        ? single
        : several(tableScope, place, draw, added);
    },
  };
}

function several(
  tableScope: TableScope,
  place: Placed,
  draw: Draw,
  modifier: string | undefined,
): Plan {
  const request =
    drawRequest(tableScope, place, { ...draw, times: undefined }) +
    (modifier ? ` ${modifier}` : '');
  if (Number(draw.times) > MOST_DRAWS)
    throw new Refusal(`One line makes ${MOST_DRAWS} draws at most.`);
  return {
    title: `Draw ${draw.times ?? ''} times from ${place.table.names[0] ?? ''}`,
    topic: { kind: 'dice', name: 'draw' },
    sum: addendsOf(diceIn(draw.times ?? '1')),
    settle: ({ total }) => ({
      text: total > MOST_DRAWS ? `only ${MOST_DRAWS} are drawn` : undefined,
      follows: Array.from({ length: Math.min(total, MOST_DRAWS) }, () => asTyped(request)),
    }),
  };
}

function drawPlan(
  tableScope: TableScope,
  { path, table }: Placed,
  { column: flag, lookup }: Draw,
  modifier: string | undefined,
): Plan {
  const isAnyCell = flag?.toLowerCase() === 'xy' && findName(flag, table.columns) === undefined;
  const column = isAnyCell ? undefined : flag;
  const place = { path, table: isAnyCell ? byCell(table) : lookup ? byFirstColumn(table) : table };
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
    results.get(row) ?? results.set(row, result(tableScope, place, row, shown)).get(row) ?? {};
  return {
    title: `Draw from ${names[0] ?? ''}`,
    topic: { kind: 'dice', name: 'draw' },
    sum: [
      ...addendsOf(lookup === undefined ? die : diceIn(lookup)),
      ...(modifier ? addendsOf(diceIn(modifier), 'A modifier') : []),
    ],
    notes:
      table.modifier && !modifier && !lookup
        ? [
            `The header adds "${table.modifier}". Give that after the name, as in "draw ${names[0] ?? ''} +2".`,
          ]
        : undefined,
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

/** The steps for one mention in a result, and the words that stand for it in the record. */
function stepsFor(
  tableScope: TableScope,
  path: string,
  inline: Inline,
): { words?: string; steps: string[] } {
  if ('error' in inline) return { steps: [] };
  if ('dice' in inline) return { words: inline.written, steps: [diceRequest(inline)] };
  const next =
    (inline.isSpan ? tableScope.find(inline.draw, path) : tableScope.follow(inline.draw, path)) ??
    '';
  if (typeof next === 'string') return { words: next ? `[${next}]` : undefined, steps: [] };
  const { times } = inline.draw;
  const count = Number(times ?? 1);
  const single = drawRequest(tableScope, next, { ...inline.draw, times: undefined });
  return {
    words: `[${times ? `${times} from ` : ''}${next.table.names[0] ?? ''}]`,
    steps:
      count <= FEW_DRAWS
        ? Array.from({ length: count }, () => single)
        : [drawRequest(tableScope, next, inline.draw)],
  };
}

/** `roll d%: 01-10 = Small, 11-100 = Medium` is a choice of its own, and gives its dice a label. */
function choicesIn(rest: string): string | undefined {
  if (!/^:? ?\d[-–\d]* ?=/.test(rest)) return undefined;
  return [...rest.matchAll(/\d ?= ?(\p{L}+)/gu)].map(([, word]) => word).join(' or ');
}

function cellResult(
  tableScope: TableScope,
  path: string,
  text: string,
  leadsOn: boolean,
): Consequence {
  const follows: string[] = [];
  let [shown, done] = ['', 0];
  let before: Inline | undefined;
  for (const inline of inlinesIn(text)) {
    const between = text.slice(done, inline.start);
    const rest = text.slice(inline.end, inline.end + 200);
    // Converted books print a span's dice again in brackets, for readers without the plug-in.
    const echo = /^`?\)/.exec(rest);
    const isEcho =
      before?.isSpan &&
      'dice' in before &&
      'dice' in inline &&
      /^ ?\(`?$/.test(between) &&
      printDice(before.dice.sum) === printDice(inline.dice.sum);
    before = inline;
    done = inline.end + (isEcho && echo ? echo[0].length : 0);
    if (isEcho && echo) continue;

    const { words, steps } = stepsFor(tableScope, path, inline);
    shown += between + (words ?? text.slice(inline.start, inline.end));
    const choices = 'dice' in inline && choicesIn(rest);
    const namesNextDie =
      'dice' in inline && leadsOn && /\broll (?:an? )?$/i.test(between.slice(-10));
    if (choices) follows.push(`${printDice(inline.dice.sum)}[${choices}]`);
    else if (!namesNextDie) follows.push(...steps);
  }
  return {
    text: (shown + text.slice(done)).replace(/(?:<br\s?\/?>|\s)+/gi, ' ').trim(),
    follows: follows.map(asTyped),
  };
}

function result(
  tableScope: TableScope,
  { path, table }: Placed,
  row: Row,
  shown: number | undefined,
): Consequence {
  const { cells, then } = row;
  const leadsOn = tableScope.nextFrom(row, path).length > 0;
  const parts = cells.flatMap((cell, at) => {
    if (shown !== undefined && at !== shown) return [];
    const { text, follows = [] } = cellResult(tableScope, path, cell.text, leadsOn);
    const heading = cells.length > 1 && shown === undefined ? table.columns[at] : undefined;
    return text ? { text: heading ? `${heading}: ${text}` : text, follows } : [];
  });
  return {
    text:
      parts.map(({ text }) => text).join('; ') || (then ? `[${then.names[0] ?? ''}]` : 'nothing'),
    follows: [
      ...parts.flatMap(({ follows }) => follows),
      ...(then ? [asTyped(drawRequest(tableScope, { path, table: then }))] : []),
    ],
  };
}
