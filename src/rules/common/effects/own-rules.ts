// The rules that a character block states itself, such as `dr: 5/magic`.
import { Field, findName } from '../../contract/fields';
import { checkReferencesIn } from '../../language/check-definitions';
import type { Holding } from '../../language/holding';
import { PROTECTION_KEYS, PROTECTION_SPELLINGS } from '../../language/kinds/protection';
import { claimOf, readRulesUnder } from '../../language/read-rules';
import { OWN_QUALITIES, type Rule } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import type { Reference } from '../../language/vocabulary';

export const OWN_RULE_KEYS = [
  ...PROTECTION_KEYS,
  ...Object.keys(PROTECTION_SPELLINGS),
  'strikes as',
];

/** The rules under some keys of a block. A mistake in one is a warning, and spoils only that rule. */
export function readOwnRules(entries: readonly Field[], book: RuleBook): Rule[] {
  return entries.flatMap((entry) => {
    const claim = claimOf(entry.key, book.vocabulary);
    if (!claim || !entry.present) return [];
    const [field, references]: [Field, Reference[]] = [new Field(undefined).at(entry), []];
    // `resist: { fire: 10 }` is a list of `fire: 10`.
    const rules = readRulesUnder(field, claim, { vocabulary: book.vocabulary, references });
    checkReferencesIn(book, references);
    for (const fault of field.faults) entry.error(fault.message, { ...fault, severity: 'warning' });
    return rules;
  });
}

export function ownRuleEntries(block: Field): Field[] {
  return block.entries().filter(({ key }) => findName(key, OWN_RULE_KEYS));
}

export function ownDefinition(rules: readonly Rule[]): Holding {
  return { definition: { name: OWN_QUALITIES, section: 'features', rules } };
}
