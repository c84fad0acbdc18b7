// A block's `special attacks`: definitions of its own, and the names of those in the rules.
import { Field, printYaml } from '../../contract/fields';
import { checkReferences } from '../../language/check-definitions';
import { holdingNamed, type Holding } from '../../language/holding';
import { readDefinition } from '../../language/read-definition';
import type { Definition } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import type { Reference } from '../../language/vocabulary';

export interface SpecialAttack {
  readonly text: string;
  /** Absent when no rule plays it. */
  readonly holding?: Holding;
  /** What the block says of one that no rule plays. */
  readonly about?: string;
}

function named(text: string, book: RuleBook): SpecialAttack {
  return {
    text,
    holding: holdingNamed(text, (name) => book.find(name, ['special attacks', 'features'])),
  };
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
    const { written, key } = entry;
    if (typeof written !== 'string' && written !== undefined)
      return {
        text: key,
        holding: {
          definition: readDefinition(entry, 'special attacks', { vocabulary, references }),
        },
      };
    if (key === field.key) return named(printYaml(written), book);
    return entry.present ? { text: key, about: written } : named(key, book);
  });
  const own = attacks.flatMap(({ holding }) => holding?.definition ?? []);
  checkReferences(references, references.length > 0 ? [...book.all(), ...own] : [], vocabulary);
  for (const fault of field.faults) block.error(fault.message, { ...fault, severity: 'warning' });
  return attacks;
}

/** One that no rule plays can still be named on a line, which then says whose job it is. */
export function asReminder({ text, about }: SpecialAttack): Definition {
  const reminder = about ?? 'No rule gives this a meaning, so it changes no number.';
  return {
    name: text.replace(/ ?[(+\d].*/, '') || text,
    section: 'special attacks',
    rules: [{ kind: 'reminder', key: 'remind', text: reminder }],
  };
}
