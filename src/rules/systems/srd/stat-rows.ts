// A stat block's rows by their usual names, however they were labelled and divided.
import { keyOf } from '../../../record/names';
import type { Stat } from '../../contract/system';
import { ABILITIES, SAVES } from '../../d20/character/abilities';
import { isFigure, labelOf } from './stat-labels';
import { tidy } from './stat-text';

export type Rows = ReadonlyMap<string, string>;

/** A row that has run into the value above it: `+10/+26 Attack: Club +16 melee`. */
const RUN_IN =
  /(?<=[\d)])[,;]? (Initiative|Speed|Armou?r Class|(?:Full )?Attack|Saves|Abilities|Skills|Feats): ?/;
/** A value may say its label again. */
const ECHO = /^(AC|Feats|Skills)\b:? ?/;
/** Rows that may come twice, and what joins the second to the first. */
const JOINTS = new Map(
  Object.entries({
    melee: ' or ',
    'special attacks': ', ',
    ranged: ' or ',
    'special qualities': '; ',
  }),
);

/** `Fort/Ref/Will: +4/+1/+2` is three rows. */
function unslashed(stat: Stat): Stat[] {
  if (!stat[0].includes('/') || labelOf(stat[0])) return [stat];
  const [labels = [], values = []] = stat.map((text) => text.split('/').map((part) => part.trim()));
  const isEach = labels.length === values.length && labels.every((label) => labelOf(label));
  return isEach ? labels.map((label, at) => [label, values[at] ?? '']) : [stat];
}

export function rowsOf(stats: readonly Stat[]): Map<string, string> {
  const rows = new Map<string, string>();
  let above = '';
  for (const [label, value] of stats.flatMap(unslashed)) {
    const known = labelOf(label)?.row;
    const text = tidy(value).replace(ECHO, (all, word: string) =>
      word.toLowerCase() === known ? '' : all,
    );
    const parts = [label, ...(known ? text.split(RUN_IN) : [text])];
    for (let at = 0; at < parts.length; at += 2) {
      const [own = '', figures = ''] = parts.slice(at);
      const row = labelOf(own)?.row ?? keyOf(own);
      // A table's second Attack is its Full Attack, which has lost a word. An aura attacks too.
      const meant =
        row === 'attack' && above === row
          ? 'full attack'
          : row === 'aura'
            ? 'special attacks'
            : row;
      const begun = rows.get(meant);
      if (!begun) rows.set(meant, figures);
      else if (JOINTS.has(meant) && figures)
        rows.set(meant, [begun, figures].join(JOINTS.get(meant)));
      above = row;
    }
  }
  return rows;
}

/** A row with those of its parts that have rows of their own, as in `Fort +3, Ref +1`. */
export function gathered(rows: Rows, name: string, parts: readonly string[]): string {
  return [rows.get(name), ...parts.map((part) => rows.get(part) && `${part} ${rows.get(part)}`)]
    .filter(Boolean)
    .join(', ');
}

const TELLING = [
  ['hit dice'],
  ['hp'],
  ['ac'],
  ['initiative'],
  ['attack', 'melee'],
  ['saves', SAVES[0]],
  ['abilities', ABILITIES[0]],
];

export function isCreature(rows: Rows): boolean {
  const shaped = TELLING.filter((names) =>
    names.some((row = '') => isFigure(row, rows.get(row) ?? '')),
  );
  const hasBoth = (rows.has('hit dice') || rows.has('hp')) && rows.has('ac');
  return shaped.length >= (hasBoth ? 2 : 3);
}
