// What a caster asks of a spell's definition.
import { keyOf } from '../../../record/names';
import { holdingNamed, type Holding } from '../../language/holding';
import type { Definition } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import { ANY_LIST } from '../../language/spell-heading';

export interface SpellFacts {
  /** By class or domain, in lower case. */
  readonly levels: Readonly<Record<string, number>>;
  readonly school?: string;
  readonly subschools: readonly string[];
  readonly descriptors: readonly string[];
  readonly isVerbal: boolean;
  readonly isSomatic: boolean;
}

/** The spell that a text names, with any choice: `Resist Energy (acid)`. */
export function spellNamed(book: RuleBook, text: string): Holding | undefined {
  return holdingNamed(text, (name) => book.find(name, ['spells']));
}

export function factsOf({ spell = {} }: Definition): SpellFacts {
  const { levels = {}, school, subschools = [], descriptors = [], components } = spell;
  return {
    levels,
    school,
    subschools,
    descriptors,
    isVerbal: components?.includes('verbal') ?? true,
    isSomatic: components?.includes('somatic') ?? true,
  };
}

/** Its level on the list of a class or a domain. Nothing if it is not on that list. */
export function levelOnList(definition: Definition, list: string): number | undefined {
  const levels = new Map(Object.entries(factsOf(definition).levels));
  return levels.get(keyOf(list)) ?? levels.get(ANY_LIST);
}

/** For a caster with no list, such as a monster. The rules rank the lists in this order. */
export function usualLevel(definition: Definition): number | undefined {
  const levels = ['wizard', 'sorcerer', 'cleric', 'druid', 'bard', 'paladin', 'ranger'].flatMap(
    (list) => levelOnList(definition, list) ?? [],
  );
  return levels[0] ?? Object.values(factsOf(definition).levels)[0];
}
