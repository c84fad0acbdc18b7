// The formulas, tests and steps of a declaration. Each mistake is marked where it stands.
import { keyOf } from '../../../record/names';
import { findName, squash, type Field } from '../../contract/fields';
import type { Case, Cases, Named, Steps } from '../../language/declaration';
import { triggerKind } from '../../language/kinds/trigger';
import {
  readRulesUnder,
  ruleText,
  unlessMistaken,
  type RuleReader,
} from '../../language/read-rules';
import { readTest } from '../../language/read-test';
import type { Test } from '../../language/rule';
import { Mistake, type KeyGuide } from '../../language/vocabulary';

const LONGEST_FORMULA = 500;

/** The same reader, for formulas that can also name these. */
export function knowing(reader: RuleReader, ...names: readonly string[]): RuleReader {
  const { vocabulary } = reader;
  return { ...reader, vocabulary: { ...vocabulary, values: [...vocabulary.values, ...names] } };
}

/** A count of dice never falls under 0, and even one die is counted as a pool's are. */
function asPool(formula: string): string {
  let text = formula.replace(/(\)d\d+)(?=[<>=])/gi, '$1cs');
  const opened: number[] = [];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '(') opened.push(at);
    const start = text[at] === ')' ? opened.pop() : undefined;
    if (start === undefined || !/^\)d[\d%f(]/i.test(text.slice(at))) continue;
    text = `${text.slice(0, start)}(max(0, ${text.slice(start + 1, at)}))${text.slice(at + 1)}`;
    at += 'max(0, )'.length;
  }
  return text;
}

/** `labelled` keeps a word after the amount, such as a type of damage. */
export function readCase(
  field: Field,
  whole: string,
  reader: RuleReader,
  dice?: 'dice allowed' | 'labelled',
): Case | undefined {
  const [, typed = whole, test] = /^(.*?) when\b ?(.*)$/is.exec(whole) ?? [];
  const reads = new Set<string>();
  return unlessMistaken(field, () => {
    if (whole.length > LONGEST_FORMULA)
      throw new Mistake(`A formula may be ${LONGEST_FORMULA} characters long at most.`);
    const rule = ruleText('', typed, field, reader, reads);
    const text = asPool(typed.replace(/,? otherwise$/i, ''));
    const { amount, label } = rule.formula(text, dice && 'dice allowed');
    if (label !== undefined && dice !== 'labelled')
      throw new Mistake(
        `A sign such as "+" should stand before "${label}", or the name before it is misspelt.`,
        label,
      );
    const when = test === undefined ? undefined : readTest(test, rule);
    return { formula: label === undefined ? amount : text, when, reads: [...reads] };
  });
}

/** One formula, or a list of them with a `when` each. Nothing if the key is absent. */
export function readCases(
  field: Field,
  reader: RuleReader,
  dice?: 'dice allowed' | 'labelled',
): Cases | undefined {
  if (!field.present) return undefined;
  if (field.isMap) return void field.error(`"${field.key}" takes a formula, such as "10 + wits".`);
  const items = field.list();
  const cases = items.flatMap((item) => readCase(item, item.text() ?? '', reader, dice) ?? []);
  const always = cases.findIndex(({ when }) => !when);
  if (cases.length === items.length && always >= 0 && always < cases.length - 1)
    items[always + 1]?.warn('This is never reached, because the formula before it has no "when".', {
      code: 'bad-value',
      word: items[always + 1]?.text(),
    });
  return cases;
}

export function readCondition(
  field: Field,
  reader: RuleReader,
  text = field.text(),
): Test | undefined {
  if (text === undefined) return undefined;
  return unlessMistaken(field, () => {
    if (text.length > LONGEST_FORMULA)
      throw new Mistake(`A test may be ${LONGEST_FORMULA} characters long at most.`);
    return readTest(text, ruleText('when', text, field, reader));
  });
}

export function readSteps(field: Field, reader: RuleReader): Steps {
  if (!field.present) return [];
  return readRulesUnder(field, { kind: triggerKind, key: 'at end' }, reader).filter(
    (rule) => rule.kind === 'trigger',
  );
}

/** Marks the keys of a map that are not among these. */
export function onlyKeys(field: Field, guides: readonly KeyGuide[], what: string): void {
  const keys = guides.map(({ key }) => key);
  for (const entry of field.entries())
    if (!findName(entry.key, keys) && !(entry.key === 'defense' && keys.includes('defence')))
      entry.unknown(entry.key, `a key of ${what}`, keys, { on: 'key', code: 'unknown-key' });
}

/** An entry as a map. One that is written short is its `usual` key's value. */
export function keyed(
  entry: Field,
  usual: string,
  guides: readonly KeyGuide[],
  what: string,
): (key: string) => Field {
  if (entry.isMap) onlyKeys(entry, guides, what);
  return (key) =>
    entry.isMap ? entry.get(key) : key === usual ? entry : entry.holding(undefined, key);
}

/** Formulas and requests have their own meaning for these. */
const RESERVED =
  /^(?:name|system|total|natural|margin|stat|rank|score|bonus|weapon|damage|amount|slot|dc|min|max|abs|floor|ceil|round|plus|minus|attack|gain|lose|take|regain|rest|adjust|award|raise|spend|d\d.*|df|target .*|(?:.* )?(?:and|or|not|when|vs)(?: .*)?)$/;

/** Whether it can stand in a formula and a request. If not, it is marked. */
export function isUsableName(name: string, field: Field, on: 'key' | 'value' = 'key'): boolean {
  const more = on === 'key' ? { on } : { on, word: name };
  if (!/^\p{L}[\p{L}\p{M}]*(?:[ -][\p{L}\p{M}\p{N}]+){0,4}$/u.test(name))
    field.error(
      `"${name}" cannot be a name. Use up to five words of letters, with a space before any number.`,
      more,
    );
  else if (RESERVED.test(keyOf(name)))
    field.error(
      `"${name}" has a meaning of its own in formulas or requests. Choose another name.`,
      more,
    );
  else return true;
  return false;
}

/** An entry with its names, and with the first error that reading it has marked. */
export function named<T extends object>(entry: Field, read: () => T): Named & T {
  const body = read();
  const aliases = entry.isMap ? entry.get('also called') : undefined;
  const about = entry.isMap ? entry.get('about').text() : undefined;
  const isWithin = (path: readonly unknown[]): boolean =>
    entry.path.every((step, at) => step === path[at]);
  return {
    name: entry.key,
    aliases: aliases?.present && !aliases.isMap ? aliases.texts() : undefined,
    about,
    ...body,
    mistake: entry.faults.find(({ severity, path }) => severity === 'error' && isWithin(path))
      ?.message,
  };
}

/** The other names of a group's members, by the squashed name of each. */
export function aliasesOfMembers(entry: Field): Record<string, string[]> {
  const field = entry.isMap ? entry.get('also called') : undefined;
  return Object.fromEntries(
    (field?.isMap ? field.entries() : []).map((each) => [squash(each.key), each.texts()]),
  );
}

/** The old entries, with each new one in place of that of its name, or else after them. */
export function overlaid<T extends Named>(old: readonly T[], own: readonly T[]): T[] {
  return [...new Map([...old, ...own].map((each) => [squash(each.name), each])).values()];
}
