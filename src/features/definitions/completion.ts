// What can stand at each place of a definition, as the rule language itself declares it.
import { fits } from '../../play/completion';
import { findName, squash } from '../../rules/contract/fields';
import { describeDefinition } from '../../rules/language/describe';
import { PROPERTIES } from '../../rules/language/read-definition';
import { CHOSEN } from '../../rules/language/read-test';
import { ruleKeys } from '../../rules/language/read-rules';
import { SECTIONS, type Definition } from '../../rules/language/rule';
import type { RuleBook } from '../../rules/language/rule-book';
import type { KeyGuide, Reference, Vocabulary } from '../../rules/language/vocabulary';
import { guideOf, tryKeys } from './blocks';

export interface Word {
  readonly label: string;
  /** What it means. It is worked out only for the words that are listed. */
  readonly detail?: () => string | undefined;
  /** The part of the value that it completes, where that is not all of it. */
  readonly typed?: string;
}

export function wordsOf(labels: readonly string[], detail?: string): Word[] {
  return labels.map((label) => ({ label, detail: () => detail }));
}

export function namesOf(definitions: readonly Definition[]): Word[] {
  return definitions
    .toSorted((a, b) => Number(a.origin !== undefined) - Number(b.origin !== undefined))
    .map((each) => ({
      label: each.name,
      detail: () => describeDefinition(each) || SECTIONS[each.section],
    }));
}

/** Skills come last, being many. */
export function keyWords(vocabulary: Vocabulary): Word[] {
  const isSkill = ({ key }: KeyGuide): number => Number(vocabulary.skills.includes(key));
  return [...PROPERTIES, ...ruleKeys(vocabulary)]
    .sort((a, b) => isSkill(a) - isSkill(b))
    .map(({ key, about }) => ({ label: key, detail: () => about }));
}

/** No rule knows this word, so the reader says what it took it for. */
const PROBE = 'zzyzx';
/** In a name of several words, the last few are completed together. */
const MOST_WORDS = 5;

export function valueWords(key: string, typed: string, book: RuleBook): Word[] {
  const guide = guideOf(key, book.vocabulary);
  const starts = [...typed.matchAll(/(?<![\p{L}\p{N}'’])(?<!\p{L}-)(?=\p{L}|$)/gu)].map(
    ({ index }) => index,
  );
  const words = starts.slice(-MOST_WORDS).flatMap((start) => {
    const rest = typed.slice(start);
    return wordsAfter(key, typed.slice(0, start), guide, book)
      .filter(({ label }) => fits(rest, label))
      .map((word) => ({ ...word, typed: rest }));
  });
  return guide && typed === '' ? [...exampleOf(guide, words), ...words] : words;
}

function exampleOf({ example }: KeyGuide, words: readonly Word[]): Word[] {
  return words.some(({ label }) => label === example)
    ? []
    : [{ ...word(example, 'an example'), typed: '' }];
}

function wordsAfter(
  key: string,
  before: string,
  guide: KeyGuide | undefined,
  book: RuleBook,
): Word[] {
  const { vocabulary } = book;
  const closed = (text: string): string =>
    text + ')'.repeat(Math.max(0, text.split('(').length - text.split(')').length));
  const { references, faults } = tryKeys([[key, closed(before + PROBE)]], vocabulary);
  const isTest = findName(key, ['when']) !== undefined || /\bwhen\s/i.test(before);
  const role = references.find(({ name }) => name === PROBE)?.role;
  const values = wordsOf(vocabulary.values, 'a value of its bearer');
  const fault = faults.find(({ word }) => word === PROBE);

  if (role === 'tested') {
    const subjects = /\b(?:target|attacker|foe|is|has)\s+(?:not\s+)?$/i.test(before)
      ? []
      : SUBJECTS;
    return [...subjects, ...referable(role, book), ...values];
  }
  if (role)
    return role === 'immunity'
      ? [...listedWords(guide, vocabulary), ...referable(role, book)]
      : [...referable(role, book), ...listedWords(guide, vocabulary)];
  if (fault?.unlessCounter !== undefined || (!fault && /[-+*(,]\s*$/.test(before))) return values;
  if (fault && isTest)
    return wordsOf([CHOSEN, ...vocabulary.weaponTags], 'something that a weapon can be');
  const needsAmount = before === '' && /^[-+\d]/.test(guide?.example ?? '');
  const own = findName(key, ['type'])
    ? { key, about: '', example: '', words: vocabulary.bonusTypes }
    : guide;
  const whole = /\S\s+$/.test(before) ? tryKeys([[key, closed(before)]], vocabulary) : undefined;
  const isWhole =
    whole?.faults.length === 0 && whole.references.every(({ name }) => isKnown(name, book));
  const joints = (isTest ? JOINTS : [WHEN]).filter(
    ({ label }) => isWhole && endsInTest(key, `${before}${label} `, vocabulary),
  );
  return [...joints, ...(fault && !needsAmount ? listedWords(own, vocabulary) : [])];
}

function isKnown(name: string, book: RuleBook): boolean {
  return book.find(name) !== undefined || findName(name, book.vocabulary.tags) !== undefined;
}

function endsInTest(key: string, text: string, vocabulary: Vocabulary): boolean {
  const { references } = tryKeys([[key, text + PROBE]], vocabulary);
  return references.some(({ role, name }) => role === 'tested' && name === PROBE);
}

const word = (label: string, detail: string): Word => ({ label, detail: () => detail });
const WHEN = word('when', 'The rule applies only while this holds.');
const JOINTS = [word('and', 'Both must hold.'), word('or', 'Either may hold.')];
const SUBJECTS = [
  word('not', 'The opposite must hold.'),
  word('target', 'Tests the other side of an attack.'),
  word('weapon is', 'Tests the weapon or the blow.'),
  word('against', 'Tests what a save is against.'),
];

function listedWords(guide: KeyGuide | undefined, { bonusTypes, tags }: Vocabulary): Word[] {
  const isOfBonuses = bonusTypes.every((type) => guide?.words?.includes(type));
  return (guide?.words ?? []).map((label) => ({
    label,
    detail(): string | undefined {
      if (isOfBonuses) return bonusTypes.includes(label) ? 'a type of bonus' : 'a type of damage';
      return guide?.words === tags ? 'a tag' : guide?.about;
    },
  }));
}

function referable(role: Reference['role'], book: RuleBook): Word[] {
  if (role === 'begun') return namesOf(book.allGainable());
  const all = book.all();
  if (role === 'given') return namesOf(all);
  if (role === 'immunity') {
    const kinds = [...new Set(all.flatMap(({ countsAs = [] }) => countsAs))];
    return [
      ...wordsOf(kinds, 'what some definitions count as'),
      ...namesOf(book.all(['conditions', 'situations'])),
    ];
  }
  const given = all.flatMap(({ rules }) =>
    rules.flatMap((rule) => (rule.kind === 'tag' && rule.on === 'bearer' ? rule.tag : [])),
  );
  const names = new Set(all.map(({ name }) => squash(name)));
  const tags = [...book.vocabulary.tags, ...given].filter((tag) => !names.has(squash(tag)));
  const likeliest = book.all(['situations', 'conditions']);
  return [...namesOf(likeliest), ...wordsOf(tags, 'a tag'), ...namesOf(all)];
}
