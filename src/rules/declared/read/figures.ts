// The stats, values and pools of a declaration.
import { keyOf } from '../../../record/names';
import { squash, type Field } from '../../contract/fields';
import { wholeNumber } from '../../contract/wording';
import type {
  Case,
  Member,
  PoolEntry,
  Refill,
  StatEntry,
  ValueEntry,
} from '../../language/declaration';
import { unlessMistaken, type RuleReader } from '../../language/read-rules';
import { Mistake, oneOfWords } from '../../language/vocabulary';
import { POOL_KEYS, REFILL_TIMES, STAT_KEYS, VALUE_KEYS } from './keys';
import {
  aliasesOfMembers,
  isUsableName,
  keyed,
  knowing,
  named,
  onlyKeys,
  readCase,
  readCases,
  readCondition,
} from './parts';

const MOST_LEVELS = 20;

/** A list of names, or names with a formula each. */
export function readMembers(field: Field, reader: RuleReader): Member[] {
  const items = field.isMap
    ? field.entries()
    : field.list().flatMap((item) => (item.isMap ? item.entries() : item));
  return items.flatMap((item): Member[] => {
    const isKeyed = item.path.length > field.path.length && typeof item.path.at(-1) === 'string';
    const name = (isKeyed ? item.key : item.text()) ?? '';
    if (!isUsableName(name, item, isKeyed ? 'key' : 'value')) return [];
    return [{ name, value: isKeyed ? readCases(item, reader) : undefined }];
  });
}

export function readStat(entry: Field, reader: RuleReader): StatEntry {
  const isList = Array.isArray(entry.written) && !entry.texts().some((text) => / when /.test(text));
  return named(entry, () => {
    const get = keyed(entry, isList ? 'each' : 'usual', STAT_KEYS, 'a stat');
    const aliases = aliasesOfMembers(entry);
    return {
      each: get('each').present
        ? readMembers(get('each'), reader).map((each) => ({
            ...each,
            aliases: Object.hasOwn(aliases, squash(each.name))
              ? aliases[squash(each.name)]
              : undefined,
          }))
        : undefined,
      usual: readCases(get('usual'), reader),
      least: get('min').number(),
      most: get('max').number(),
      modifier: readCases(get('modifier'), knowing(reader, 'score')),
    };
  });
}

/** `{ by: level, 1: 2, 5: 3 }`. Under its first row, it is 0. */
function readTable(entry: Field, reader: RuleReader): Case[] {
  const by = entry.get('by');
  const rows = entry.entries().flatMap((row) => {
    const from = wholeNumber(row.key);
    return from === undefined ? [] : { row, from };
  });
  onlyKeys(
    entry,
    [...VALUE_KEYS, ...rows.map(({ row }) => ({ key: row.key, about: '', example: '' }))],
    'a value',
  );
  if (rows.length === 0) by.error('Give its rows beside "by", as in "{ by: level, 1: 2, 5: 3 }".');
  const [key] = readCases(by, reader) ?? [];
  const cases = rows
    .sort((a, b) => b.from - a.from)
    .flatMap(({ row, from }): Case[] => {
      const own = key && readCase(row, row.text() ?? '', reader);
      if (!own) return [];
      const reads = [...(own.reads ?? []), ...(key.reads ?? [])];
      return [
        { formula: own.formula, when: { test: '>=', left: key.formula, right: from }, reads },
      ];
    });
  return [...cases, { formula: 0 }];
}

export function readValue(entry: Field, reader: RuleReader): ValueEntry {
  return named(entry, () => {
    if (entry.isMap && entry.get('by').present) return { cases: readTable(entry, reader) };
    const formula = keyed(entry, 'is', VALUE_KEYS, 'a value')('is');
    if (!formula.present)
      entry.error(`"${entry.key}" needs a formula, such as "10 + wits".`, { on: 'key' });
    return { cases: readCases(formula, reader) ?? [] };
  });
}

const REFILL =
  /^(?:(.+?) (?:each|every|per|a|on|after) |(?:each|every|on|after|at) )?(?:an? |the )?(?:new )?(.+?)(?: when (.*))?$/;

function readRefill(field: Field, reader: RuleReader): Refill | undefined {
  const [, typed, time = '', test] = REFILL.exec(keyOf(field.text() ?? '')) ?? [];
  const times = [
    ...new Set(['rest', ...Object.keys(reader.vocabulary.rests ?? {}), ...REFILL_TIMES]),
  ];
  return unlessMistaken(field, () => {
    const on = oneOfWords(
      time === 'day' || time === 'night' ? 'rest' : time,
      times,
      'a time to refill',
    );
    if ((on === 'session' || on === 'battle') && (typed ?? test) !== undefined)
      throw new Mistake(
        `A pool refills wholly with each ${on}, with no amount and no "when".`,
        field.text(),
        on,
      );
    const amount = typed === undefined ? undefined : readCase(field, typed, reader, 'dice allowed');
    return {
      on,
      amount: amount?.formula,
      when: test === undefined ? undefined : readCondition(field, reader, test),
    };
  });
}

export function readPool(entry: Field, reader: RuleReader): PoolEntry {
  return named(entry, () => {
    const get = keyed(entry, 'max', POOL_KEYS, 'a pool');
    const [max, levels] = [readCases(get('max'), reader), get('levels').number(1)];
    if ((levels ?? 0) > MOST_LEVELS)
      get('levels').error(`A pool may have ${MOST_LEVELS} levels at most.`);
    const spentOn = get('spent on').text();
    if (spentOn !== undefined)
      reader.references.push({ role: 'given', name: spentOn, field: get('spent on') });
    return {
      max: max ?? (levels === undefined ? undefined : [{ formula: 0 }]),
      starts: readCases(get('starts'), reader) ?? (max || levels ? undefined : [{ formula: 0 }]),
      refills: get('refills')
        .list()
        .flatMap((item) => readRefill(item, reader) ?? []),
      spentOn,
      rerolls: get('rerolls').choice(['better', 'second'], { yes: 'better', true: 'better' }),
      levels: levels && Math.min(levels, MOST_LEVELS),
    };
  });
}
