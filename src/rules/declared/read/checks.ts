// The checks of a declaration, with their bands of outcome.
import { keyOf } from '../../../record/names';
import { findName, type Field } from '../../contract/fields';
import type { AttackEntry, Band, CheckEntry } from '../../language/declaration';
import type { RuleReader } from '../../language/read-rules';
import { readMembers } from './figures';
import { ATTACK_KEYS, BAND_KEYS, CHECK_KEYS } from './keys';
import {
  aliasesOfMembers,
  keyed,
  knowing,
  named,
  readCases,
  readCondition,
  readSteps,
} from './parts';

const MOST_BANDS = 12;
const RANGE =
  /^(?:(total|natural|margin) )?(-?\d+) ?(?:(\+|or more|or higher)|(-|or less|or lower)|(?:-|to) ?(-?\d+))?$/;

/** `7-9` and `natural 20`, as the tests that they stand for. */
function asTest(text: string): string {
  const [, value = 'total', from, more, less, to] = RANGE.exec(keyOf(text)) ?? [];
  if (from === undefined) return text;
  if (to !== undefined) return `${value} >= ${from} and ${value} <= ${to}`;
  return `${value} ${more ? '>=' : less ? '<=' : '='} ${from}`;
}

/** A band that is called a hit or a miss is one. */
function verdictIn(name: string): boolean | undefined {
  if (/\b(?:hit|success)$/i.test(name)) return true;
  return /\b(?:miss|failure|fumble)$/i.test(name) ? false : undefined;
}

function readBand(entry: Field, reader: RuleReader): Band {
  const get = keyed(entry, 'when', BAND_KEYS, 'an outcome');
  const text = get('when').text();
  if (text === undefined)
    entry.error(`Say when it is "${entry.key}", as in "7-9" or "otherwise".`, { on: 'key' });
  const counts = get('counts as').choice(['success', 'failure'], {
    hit: 'success',
    miss: 'failure',
  });
  const isLast = text === undefined || /^(?:otherwise|else)$/i.test(text);
  return {
    name: entry.key,
    when: isLast ? undefined : readCondition(get('when'), reader, asTest(text)),
    passes: counts === undefined ? verdictIn(entry.key) : counts === 'success',
    steps: readSteps(get('then'), reader),
  };
}

function readBands(field: Field, reader: RuleReader): Band[] | undefined {
  if (!field.present) return undefined;
  if (!field.isMap)
    return void field.error('Give each outcome a name, as in "{ hit: 7+, miss: 6- }".');
  const entries = field.entries();
  entries[MOST_BANDS]?.error(`A check may have ${MOST_BANDS} outcomes at most.`, { on: 'key' });
  return entries.slice(0, MOST_BANDS).map((entry) => readBand(entry, reader));
}

/** A key that is left out is absent, so that a system which extends another keeps that one's. */
function readRolling(get: (key: string) => Field, reader: RuleReader): Omit<CheckEntry, 'name'> {
  const steps = (key: string): CheckEntry['onSuccess'] =>
    get(key).present ? readSteps(get(key), reader) : undefined;
  if (get('vs').present && get('under').present)
    get('under').error('A check has "vs" or "under", and not both.', { on: 'key' });
  return {
    roll: readCases(get('roll'), reader, 'dice allowed'),
    vs: readCases(get('vs'), reader),
    under: readCases(get('under'), reader),
    needs: readCondition(get('needs'), reader),
    countsAs: get('counts as').present ? get('counts as').texts().map(keyOf) : undefined,
    bands: readBands(get('outcomes'), reader),
    onSuccess: steps('success'),
    onFailure: steps('failure'),
  };
}

/** A group gives them for each of its checks: `{ Stealth: Perception }`. */
function readRivals(field: Field, name: string, checks: readonly string[]): CheckEntry['rivals'] {
  if (!field.present) return undefined;
  const read = (each: Field, own: string): [string, string[]] => {
    for (const check of [own, ...each.texts()])
      if (!findName(check, checks)) each.unknown(check, 'a check', checks);
    return [keyOf(own), each.texts()];
  };
  return Object.fromEntries(
    field.isMap ? field.entries().map((each) => read(each, each.key)) : [read(field, name)],
  );
}

export function readCheck(entry: Field, outer: RuleReader): CheckEntry {
  return named(entry, () => {
    const get = keyed(entry, 'roll', CHECK_KEYS, 'a check');
    const [each, ranks] = [get('each'), get('ranks')];
    const reader = knowing(
      outer,
      'bonus',
      ...(each.present ? ['stat'] : []),
      ...(ranks.present ? ['rank'] : []),
    );
    const like = get('like').text();
    const { checks = {} } = reader.vocabulary;
    if (like !== undefined && !findName(like, Object.keys(checks)))
      get('like').unknown(like, 'a check', Object.keys(checks));
    if (!get('roll').present && like === undefined)
      entry.error(`"${entry.key}" needs its dice, as in "roll: 2d6 + wits".`, { on: 'key' });
    if (!each.present)
      for (const field of [get('suffix'), ranks])
        if (field.present)
          field.error(`"${field.key}" is for a group of checks, which has "each".`, { on: 'key' });
    return {
      ...readRolling(get, reader),
      each: each.present ? readMembers(each, outer) : undefined,
      like,
      rivals: readRivals(get('opposed by'), entry.key, Object.keys(checks)),
      gives: get('gives').text(),
      suffixes: get('suffix').texts(),
      memberAliases: aliasesOfMembers(entry),
      ranks: ranks.present
        ? Object.fromEntries(ranks.entries().map((rank) => [keyOf(rank.key), rank.number() ?? 0]))
        : undefined,
    };
  });
}

export function readAttack(
  entry: Field,
  outer: RuleReader,
  old: AttackEntry | undefined,
): AttackEntry | undefined {
  if (!entry.present) return old;
  const reader = knowing(outer, 'bonus', 'weapon');
  const own = named(entry, () => {
    const get = keyed(entry, 'roll', ATTACK_KEYS, 'an attack');
    if (!get('roll').present && !old)
      entry.error('An attack needs its dice, as in "roll: 2d6 + grit".', { on: 'key' });
    if (!get('damage').present && !old)
      entry.error('Say what a hit deals, as in "damage: weapon".', { on: 'key' });
    return {
      ...readRolling(get, reader),
      damage: readCases(get('damage'), reader, 'labelled'),
      unarmed: get('unarmed').text(),
    };
  });
  const stated = Object.entries(own).filter(([, value]) => value !== undefined);
  const target = (own.vs ?? own.under) ? { vs: undefined, under: undefined } : {};
  return { ...old, ...target, ...Object.fromEntries(stated), name: 'attack' };
}
