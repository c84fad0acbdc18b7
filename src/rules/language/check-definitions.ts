// What can only be checked of definitions together: names that lead nowhere, and cycles.
import { nearest } from '../../record/names';
import { onceEach } from '../../record/once-each';
import { didYouMean, squash, type Field } from '../contract/fields';
import { IMMUNITIES } from './kinds/protection';
import type { Definition, Rule, Test } from './rule';
import type { RuleBook } from './rule-book';
import type { Reference, Vocabulary } from './vocabulary';

export interface WrittenDefinition {
  readonly definition: Definition;
  readonly field: Field;
}

export function tagsTestedBy(test: Test | undefined): string[] {
  if (!test) return [];
  if (test.test === 'not') return tagsTestedBy(test.of);
  if ('of' in test) return test.of.flatMap(tagsTestedBy);
  return 'tag' in test ? [test.tag] : [];
}

const MESSAGES: Readonly<Record<Reference['role'], string>> = {
  tested: 'is not a definition, nor a tag that anything gives, so it never holds',
  given: 'is not a definition, nor a tag that any rule tests, so it does nothing',
  immunity: 'is not a type of damage, a definition, or what one counts as',
  begun: 'has no rules as it is spelt',
};

/** The references that these definitions do not explain, each with the names that it could have been. */
function unexplained(
  references: readonly Reference[],
  all: readonly Definition[],
  { tags, pools = {} }: Vocabulary,
): [Reference, readonly string[]][] {
  const names = all.flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  const rules = all.flatMap((definition) => definition.rules);
  const known = {
    tested: [...names, ...tags, ...rules.flatMap((rule) => (rule.kind === 'tag' ? rule.tag : []))],
    given: [
      ...Object.keys(pools),
      ...references.flatMap(({ role, name }) => (role === 'tested' ? name : [])),
      ...names,
      ...tags,
      ...rules.flatMap((rule) =>
        [rule.when, rule.kind === 'action' ? rule.test : undefined].flatMap(tagsTestedBy),
      ),
    ],
    immunity: [
      ...IMMUNITIES,
      ...all.flatMap(({ countsAs = [] }) => countsAs),
      ...names,
      ...Object.keys(pools),
    ],
    begun: names,
  };
  const keys = new Map(
    Object.entries(known).map(([role, each]) => [role, new Set(each.map(squash))]),
  );
  return references
    .filter(({ role, name }) => !keys.get(role)?.has(squash(name)))
    .map((reference) => [reference, known[reference.role]]);
}

/** The same against a book, of which no more is read than it takes to explain them. */
export function checkReferencesIn(
  book: RuleBook,
  references: readonly Reference[],
  own: readonly Definition[] = [],
): void {
  // Nearly all name a definition, or a fact that the system gives.
  const facts = new Set(book.vocabulary.tags.map(squash));
  const isPlain = ({ name, role }: Reference): boolean =>
    ((role === 'tested' || role === 'given') && facts.has(squash(name))) ||
    book.find(name) !== undefined;
  if (references.every(isPlain)) return;
  const named = [...own, ...references.flatMap(({ name }) => book.find(name) ?? [])];
  const isEnough = (more: readonly Definition[]): boolean =>
    unexplained(references, [...named, ...more], book.vocabulary).length === 0;
  if (isEnough([]) || isEnough(book.all(['conditions', 'types']))) return;
  checkReferences(references, [...book.all(), ...own], book.vocabulary);
}

export function checkReferences(
  references: readonly Reference[],
  all: readonly Definition[],
  vocabulary: Vocabulary,
): void {
  if (references.length === 0) return;
  for (const [{ role, name, field }, known] of unexplained(references, all, vocabulary)) {
    const fix = nearest(name, known);
    // Any name can be gained, as a note on the sheet.
    if (role === 'begun' && fix === undefined) continue;
    field.warn(`"${name}" ${MESSAGES[role]}.${didYouMean(fix)}`, {
      code: 'unknown-key',
      word: name,
      fix,
    });
  }
}

/** What a rule grants, or begins as its own definition starts or ends. */
function leadsTo(rule: Rule): string | undefined {
  if (rule.kind === 'grant') return rule.name;
  if (rule.kind === 'tag') return rule.on === 'bearer' && !rule.onTarget ? rule.tag : undefined;
  const begins = rule.kind === 'trigger' && rule.action === 'gain' && rule.amount === undefined;
  return begins && (rule.event === 'start' || rule.event === 'end') ? rule.what : undefined;
}

function setsItselfOff(rule: Rule): boolean {
  if (rule.kind !== 'trigger') return false;
  if (rule.event === 'hurt') return rule.action === 'take';
  if (rule.event === 'healed') return rule.action === 'regain';
  // A check that follows every check would follow itself too.
  const isCheck = !['gain', 'lose', 'take', 'regain', 'draw', 'refill'].includes(rule.action);
  return rule.event === 'check' && isCheck && !rule.when;
}

const mayCycle = onceEach(({ rules }: Definition): boolean =>
  rules.some((rule) => leadsTo(rule) !== undefined || setsItselfOff(rule)),
);

/** Past this many links, a chain is refused as a cycle is. */
const LONGEST_CHAIN = 50;

/** The definition without the rules that lead back to it, each of which is an error where it stands. */
export function withoutCycles(
  { definition, field }: WrittenDefinition,
  find: (name: string) => Definition | undefined,
): Definition {
  if (!mayCycle(definition)) return definition;
  const seen = new Set<Definition>();
  const wayBack = (rule: Rule, depth: number): string[] | undefined => {
    const name = leadsTo(rule);
    const next = name === undefined ? undefined : find(name);

    if (!next || seen.has(next)) return undefined;
    if (squash(next.name) === squash(definition.name) && definition.section !== 'everyone')
      return [next.name];
    if (depth === LONGEST_CHAIN) return ['…'];
    seen.add(next);
    for (const each of next.rules) {
      const way = wayBack(each, depth + 1);
      if (way) return [next.name, ...way];
    }
    return undefined;
  };
  let { mistake } = definition;
  const rules = definition.rules.filter((rule) => {
    seen.clear();
    const way = setsItselfOff(rule) ? [] : wayBack(rule, 0);
    if (!way) return true;
    const message =
      way.length === 0
        ? 'This step sets itself off again, and so might never end.'
        : way.at(-1) === '…'
          ? `This begins a chain of more than ${LONGEST_CHAIN} definitions.`
          : `This is a cycle: ${[definition.name, ...way].join(' leads to ')}.`;
    const groups = field.isMap ? [field] : field.list();
    const place = groups
      .flatMap((group) => group.entries())
      .find(({ key }) => squash(key) === rule.key);
    (place ?? field).error(message, place ? {} : { on: 'key' });
    mistake ??= message;
    return false;
  });
  return rules.length === definition.rules.length ? definition : { ...definition, rules, mistake };
}
