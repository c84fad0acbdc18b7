// // The definitions that a line can name on an attack.
import { onceEach } from '../../record/once-each';
import { holdingNamed, type Holding } from './holding';
import { isOptionFor, partsOfAction, roleOf } from './roles';
import type { Definition } from './rule';
import type { RuleBook } from './rule-book';
import type { SectionIndex } from './section-index';

/** Free ones, those with an amount, those that are paid for, and those that can begin a request in place of `attack`. */
export type OptionWords = Readonly<
  Record<'situation' | 'measured' | 'once' | 'lead', readonly string[]>
>;

export function optionNamed(book: RuleBook, text: string): Holding | undefined {
  const find = (name: string): Definition | undefined =>
    book.find(name, ['situations']) ??
    [book.find(name, ['feats', 'features'])].find((each) => each && roleOf(each) === 'option');
  const holding = holdingNamed(text, find);
  return holding && { ...holding, isSaid: true };
}

/** It is paid for, so a full attack has it only on its first blow. */
export function isOnce(definition: Definition): boolean {
  return definition.rules.some(
    (rule) => rule.kind === 'uses' || (rule.kind === 'action' && rule.part === 'spends'),
  );
}

const optionsIn = onceEach(({ definitions }: SectionIndex) =>
  definitions.filter((each) => roleOf(each) === 'option'),
);

const wordsUnder = onceEach((situations: SectionIndex) =>
  onceEach((feats: SectionIndex) =>
    onceEach((features: SectionIndex) => wordsOf([situations, feats, features].flatMap(optionsIn))),
  ),
);

export function optionWords(book: RuleBook): OptionWords {
  return wordsUnder(book.under('situations'))(book.under('feats'))(book.under('features'));
}

function wordsOf(all: readonly Definition[]): OptionWords {
  const spellings = (test: (each: Definition) => boolean): string[] =>
    all.filter(test).flatMap(({ name, aliases = [] }) => [name, ...aliases]);
  return {
    situation: spellings((each) => !isOnce(each)),
    measured: spellings((each) => isOptionFor(each, 'up to')),
    once: spellings(isOnce),
    lead: spellings((each) => partsOfAction(each, 'option').length > 0),
  };
}
