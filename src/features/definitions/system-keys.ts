// Completion and hovers for the keys of a `system` block, and for the same headings in a `rules` block.
import type { YamlBlock } from '../../notes/yaml-block';
import { fits } from '../../play/completion';
import { keyOf } from '../../record/names';
import { findName } from '../../rules/contract/fields';
import type { RuleSystem } from '../../rules/contract/system';
import { describeFigure } from '../../rules/declared/describe';
import { MechanicsIndex } from '../../rules/declared/mechanics-index';
import {
  MECHANICS_KEYS,
  ROLL_NAMES,
  SYSTEM_KEYS,
  type SystemKey,
} from '../../rules/declared/read/keys';
import type { Settings } from '../../state/settings';
import type { BlockCursor } from '../completion/block-cursor';
import { valueWords, wordsOf, type Word } from './completion';

/** In a name of several words, the last few are completed together. */
const MOST_WORDS = 5;

export function topKeys({ block }: YamlBlock): readonly SystemKey[] {
  return block.kind === 'system' ? SYSTEM_KEYS : MECHANICS_KEYS;
}

interface KeyPlace {
  /** The nearest key above that the language knows. */
  readonly guide: SystemKey;
  /** Whether the path ends in that key, and not in a name of the GM's. */
  readonly isExact: boolean;
  /** The keys that could stand under the path. */
  readonly keys: readonly SystemKey[];
}

/** Nothing for a path that the language does not have. */
export function keyPlace(
  keys: readonly SystemKey[],
  [first, ...rest]: readonly string[],
): KeyPlace | undefined {
  const guide = keys.find(({ key }) => findName(first?.replace('defense', 'defence') ?? '', [key]));
  if (!guide) return undefined;
  if (rest.length === 0) return { guide, isExact: true, keys: guide.keys ?? [] };
  if (guide.keys) return keyPlace(guide.keys, rest);
  if (guide.entries && rest.length > 1) return keyPlace(guide.entries, rest.slice(1));
  return { guide, isExact: false, keys: guide.entries ?? [] };
}

/** Each name that a formula under these keys can read, with what it is. */
function formulaNames(
  index: MechanicsIndex,
  values: readonly string[],
  path: readonly string[],
): Word[] {
  const keys = path.map(keyOf);
  const local = ROLL_NAMES.filter(({ under }) => under.some((key) => keys.includes(key)));
  const declared = index.figureNames.filter((name) => index.figure(name)?.key === name);
  const others = values.filter(
    (name) => !index.figure(name) && !ROLL_NAMES.some((each) => each.name === name),
  );
  return [
    ...local.map(({ name, about }) => ({ label: name, detail: () => about })),
    ...declared.map((label) => ({ label, detail: () => describeFigure(index, label) })),
    ...wordsOf(others),
  ];
}

/** The words that the end of a text may be the start of. */
function ending(typed: string, words: readonly Word[]): Word[] {
  const starts = [...typed.matchAll(/(?<![\p{L}\p{N})])(?=\p{L}|$)/gu)].map(({ index }) => index);
  return starts.slice(-MOST_WORDS).flatMap((start) => {
    const rest = typed.slice(start);
    const follows =
      start === 0 ||
      /(?:[-+*/(,<=>]|\b(?:when|and|or|not|each|target))\s*$/.test(typed.slice(0, start));
    return follows
      ? words.filter(({ label }) => fits(rest, label)).map((word) => ({ ...word, typed: rest }))
      : [];
  });
}

/** Nothing where the cursor is under no such key. */
export function systemWords(
  settings: Settings,
  system: RuleSystem,
  source: YamlBlock,
  { path, expects, typed }: BlockCursor,
): Word[] | undefined {
  const place = keyPlace(topKeys(source), path);
  if (!place) return undefined;
  if (expects === 'key')
    return place.keys.map(({ key, about }) => ({ label: key, detail: () => about }));
  const { guide, isExact } = place;
  const [book, index] = [settings.bookOf(system), new MechanicsIndex(settings.mechanicsOf(system))];
  const { stats, values, pools, checks } = index.mechanics;
  if (guide.key === 'extends')
    return settings.systems
      .filter((each) => each.declared && each !== system)
      .map(({ name, title }) => ({ label: name, detail: () => title }));
  if (guide.key === 'refills')
    return ending(
      typed,
      wordsOf([...Object.keys(book.vocabulary.rests ?? {}), ...(guide.words ?? [])]),
    );
  if (guide.words) return wordsOf(guide.words);
  if (guide.key === 'unarmed') return wordsOf(index.mechanics.weapons.map(({ name }) => name));
  if (guide.holds === 'step') return valueWords('at end', typed, book);
  if (guide.holds === 'name' && (isExact || guide.key === 'sheet')) {
    const named =
      guide.key === 'sheet'
        ? [stats, values, pools, checks, index.stats, index.checks]
        : guide.key === 'each'
          ? [stats, index.stats]
          : [pools];
    return wordsOf(named.flat().map(({ name }) => name));
  }
  if (isExact && (guide.entries ?? guide.keys)) return [];
  if (!guide.holds && guide.key !== 'each') return [];
  const names = ending(typed, formulaNames(index, book.vocabulary.values, path));
  const test = guide.holds === 'test' ? typed : / when (.*)$/.exec(typed)?.[1];
  return test === undefined
    ? names
    : [
        ...names,
        ...valueWords('when', test, book).map((word) => ({ ...word, typed: word.typed ?? test })),
      ];
}

/** What can stand under a key of a character block, where declared mechanics read that key. */
export function declaredBlockWords(
  settings: Settings,
  system: RuleSystem,
  { path, expects }: BlockCursor,
): Word[] | undefined {
  const index = new MechanicsIndex(settings.mechanicsOf(system));
  const [key = '', name] = path;
  const checks = index.membersOf('checks', key).filter(({ ranks }) => ranks);
  const stats = index.membersOf('stats', key).filter(({ group }) => findName(key, [group ?? '']));
  if (name !== undefined)
    return checks.length > 0 ? wordsOf(Object.keys(checks[0]?.ranks ?? {})) : undefined;
  const names = [
    ...checks.flatMap(({ listedAs = [] }) => listedAs.slice(0, 1)),
    ...stats.map((stat) => stat.name),
    ...(findName(key, ['weapons']) ? index.mechanics.weapons.map((weapon) => weapon.name) : []),
  ];
  if (names.length > 0) return expects === 'value' ? [] : wordsOf(names);
  if (!findName(key, system.declared?.().declaration.tags ?? [])) return undefined;
  const section = ({ class: 'class levels', race: 'racial traits', type: 'types' } as const)[
    keyOf(key)
  ];
  return wordsOf(
    section
      ? settings
          .bookOf(system)
          .all([section])
          .map((each) => each.name)
      : [],
  );
}
