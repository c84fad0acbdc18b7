// What a character block says of the declared stats, values, pools and checks.
import { keyOf } from '../../../record/names';
import { listed } from '../../../record/prose';
import { INITIATIVE } from '../../common/initiative';
import { whyUnknown } from '../../common/unknown-figures';
import { findName, type Field } from '../../contract/fields';
import { wholeNumber } from '../../contract/wording';
import type { Cases, Named } from '../../language/declaration';
import type { Vocabulary } from '../../language/vocabulary';
import { namesOf, type Check, type MechanicsIndex, type Stat } from '../mechanics-index';
import { readCases } from '../read/parts';

export interface Written {
  /** By the lower-case name of a stat, a value or a pool. For a check, its whole bonus. */
  readonly numbers: ReadonlyMap<string, number>;
  /** The values and pools for which the block has its own formula. */
  readonly formulas: ReadonlyMap<string, Cases>;
  /** By the name of a check. */
  readonly ranks: ReadonlyMap<string, number>;
  /** Why each figure that is written as `?` cannot be used, by its key in `numbers`. */
  readonly unknown: ReadonlyMap<string, string>;
}

type Unknown = Map<string, string>;

/** Whether the figure is marked as not known, which refuses only the rolls that need it. */
function isUnknown(field: Field, key: string, unknown: Unknown): boolean {
  const why = whyUnknown(field, key.replace(/ total$/, ''));
  if (why !== undefined) unknown.set(key, why);
  return why !== undefined;
}

const keysOf = (named: Named): [string, ...string[]] => [named.name, ...(named.aliases ?? [])];

/** The keys of a character block that the mechanics read. */
export function blockKeys({ stats, mechanics }: MechanicsIndex): string[] {
  return [
    ...new Set([
      ...stats.flatMap(({ group }) => group ?? []),
      ...[...stats, ...mechanics.values, ...mechanics.pools].flatMap(namesOf),
      ...mechanics.checks.flatMap(({ name, ranks }) => (ranks || name === INITIATIVE ? name : [])),
    ]),
  ];
}

function readScore(block: Field, stat: Stat, unknown: Unknown): number | undefined {
  const field = stat.group ? block.listed(stat.group, keysOf(stat)) : block.get(...keysOf(stat));
  if (isUnknown(field, keyOf(stat.name), unknown)) return undefined;
  // A die is given by its sides, and a printed score has its modifier after it.
  const text = field.text()?.replace(/^d(?=\d+$)| ?\([-+−]?\d+\)$/i, '');
  const score = field.holding(text).number();
  const { least = -Infinity, most = Infinity, name } = stat;
  if (score !== undefined && (score < least || score > most))
    field.warn(
      `The rules allow ${name} to be ${score < least ? `${least} at least` : `${most} at most`}.`,
    );
  return score;
}

function readTraining(
  field: Field,
  checks: readonly Check[],
  numbers: Map<string, number>,
  ranks: Map<string, number>,
  unknown: Unknown,
): void {
  for (const entry of field.figures().entries()) {
    const [, typed = entry.key, aside] = /^(.+?) ?\((.+)\)$/.exec(entry.key) ?? [];
    const check = checks.find(({ listedAs = [], ...named }) =>
      findName(typed, [...listedAs, ...namesOf(named)]),
    );
    if (!check) {
      entry.unknown(
        typed,
        `one of the ${field.key}`,
        checks.flatMap(({ listedAs = [] }) => listedAs),
        { on: 'key', spoils: typed },
      );
      continue;
    }
    if (isUnknown(entry, `${check.name} total`, unknown)) continue;
    const words = Object.keys(check.ranks ?? {});
    const text = entry.about(check.name).text() ?? aside;
    const [total, word] = [
      wholeNumber(text ?? ''),
      text === undefined ? words[0] : findName(text, words),
    ];
    if (total !== undefined) numbers.set(`${check.name} total`, total);
    else if (word !== undefined) ranks.set(check.name, check.ranks?.[word] ?? 0);
    else
      entry
        .about(check.name)
        .error(`"${entry.key}" takes its whole bonus, or ${listed(words, 'or')}.`);
  }
}

export function readWritten(block: Field, index: MechanicsIndex, vocabulary: Vocabulary): Written {
  const [numbers, formulas, ranks] = [
    new Map<string, number>(),
    new Map<string, Cases>(),
    new Map<string, number>(),
  ];
  const unknown: Unknown = new Map();
  const { stats, values, pools, checks } = index.mechanics;
  for (const stat of index.stats) {
    const score = readScore(block, stat, unknown);
    if (score !== undefined) numbers.set(keyOf(stat.name), score);
  }
  for (const { name, each } of stats)
    if (each)
      block.get(name).only(index.membersOf('stats', name).flatMap(namesOf), `one of the ${name}`);

  const readFigure = (field: Field, name: string): void => {
    if (isUnknown(field, keyOf(name), unknown)) return;
    const text = field.isMap ? field.text() : field.texts()[0];
    // A printed total may have its working after it: `45 (6d10+12)`, `17 (chain shirt, shield)`.
    const number = wholeNumber(text?.replace(/(?<=^\d+) \(.*\)$/, '') ?? '');
    const cases =
      number === undefined && text !== undefined
        ? readCases(field, { vocabulary, references: [] })
        : undefined;
    if (number !== undefined)
      numbers.set(keyOf(name), field.list().length > 1 ? (field.number() ?? number) : number);
    else if (cases) formulas.set(keyOf(name), cases);
  };
  for (const value of values) readFigure(block.get(...keysOf(value)), value.name);
  for (const pool of pools) {
    const field = block.get(...keysOf(pool));
    if (!pool.levels) readFigure(pool.starts ? field : field.unhurt(), pool.name);
    else
      (field.isMap ? field.entries() : field.list()).forEach((item, at) => {
        const level = field.isMap ? wholeNumber(item.key.replace(/^level /i, '')) : at + 1;
        if (level && level > 0 && level <= (pool.levels ?? 0))
          readFigure(item, `level ${level} ${pool.name}`);
        else
          item.error(
            `The ${pool.name} have levels from 1 to ${pool.levels ?? 1}, as in "[4, 3, 2]".`,
          );
      });
  }
  for (const { name, ranks: words } of checks)
    if (words)
      readTraining(block.get(name), index.membersOf('checks', name), numbers, ranks, unknown);
  const initiative = block.get(INITIATIVE);
  if (
    index.figure(INITIATIVE)?.kind === 'check' &&
    !isUnknown(initiative, `${INITIATIVE} total`, unknown)
  ) {
    const total = initiative.about(INITIATIVE).number();
    if (total !== undefined) numbers.set(`${INITIATIVE} total`, total);
  }
  return { numbers, formulas, ranks, unknown };
}
