// A block's `special attacks`: definitions of its own, and the names of those in the rules.
import { Field, printYaml } from '../../contract/fields';
import { checkReferencesIn } from '../../language/check-definitions';
import { holdingNamed, type Holding } from '../../language/holding';
import { readDefinition } from '../../language/read-definition';
import type { RuleBook } from '../../language/rule-book';
import type { Reference } from '../../language/vocabulary';

export interface SpecialAttack {
  readonly text: string;
  readonly holding: Holding;
  /** No rule plays it. It can still be named on a line, which then says whose job it is. */
  readonly isReminder: boolean;
}

function reminder(
  text: string,
  about = 'No rule gives this a meaning, so it changes no number.',
): SpecialAttack {
  const name = text.replace(/ ?[(+\d].*/, '') || text;
  const rules = [{ kind: 'reminder', key: 'remind', text: about }] as const;
  return {
    text,
    holding: { definition: { name, section: 'special attacks', rules } },
    isReminder: true,
  };
}

function named(text: string, book: RuleBook): SpecialAttack {
  const holding = holdingNamed(text, (name) => book.find(name, ['special attacks', 'features']));
  return holding ? { text, holding, isReminder: false } : reminder(text);
}

/** `weapons` are the block's, which its own rules may name. A mistake is a warning, and spoils only its rule. */
export function readSpecialAttacks(
  block: Field,
  book: RuleBook,
  weapons: readonly string[],
): SpecialAttack[] {
  const field = new Field(undefined).at(block);
  const vocabulary = {
    ...book.vocabulary,
    weaponTags: [...book.vocabulary.weaponTags, ...weapons],
  };
  const references: Reference[] = [];
  const entries = field.isMap
    ? field.entries()
    : field.list().flatMap((item) => (item.isMap ? item.entries() : item));
  const attacks = entries.map((entry): SpecialAttack => {
    const { written = '', key } = entry;
    if (key === field.key) return named(printYaml(written), book);
    if (typeof written === 'string')
      return entry.present ? reminder(key, written) : named(key, book);
    const definition = readDefinition(entry, 'special attacks', { vocabulary, references });
    const { rules } = definition;
    const isReminder =
      rules.length > 0 && rules.every(({ kind }) => kind === 'reminder' || kind === 'uses');
    return { text: key, holding: { definition }, isReminder };
  });
  const own = attacks.map(({ holding }) => holding.definition);
  checkReferencesIn(book, references, own);
  for (const fault of field.faults) block.error(fault.message, { ...fault, severity: 'warning' });
  return attacks;
}
