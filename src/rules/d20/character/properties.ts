// The properties that the words in a weapon's or an armour's name give.
import { keyOf } from '../../../record/names';
import { tagsTestedBy } from '../../language/check-definitions';
import type { Holding } from '../../language/holding';
import { CHOSEN } from '../../language/read-test';
import type { Section } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import { singular } from '../combat/weapon-names';

const GRADES = ['improved', 'greater'];

/** A creature type in the name is their choice, as in `undead bane`. `improved` makes the amount 2. */
export function propertiesIn(name: string, book: RuleBook, section: Section): Holding[] {
  const words = keyOf(name).split(/[\s(),]+|-(?=bane)/);
  const runs = words.flatMap((word, at) => [word, words.slice(at, at + 2).join(' ')]);
  const definitions = [...new Set(runs.flatMap((run) => book.find(run, [section]) ?? []))];
  if (definitions.length === 0) return [];
  const choice = runs.findLast(
    (run) => book.find(singular(run), ['types']) && !book.find(run, [section]) && run !== 'cold',
  );
  const amount = Number(
    /\b1[3579]\b/.exec(name)?.[0] ?? 2 + GRADES.findIndex((grade) => words.includes(grade)),
  );
  return definitions.map((definition) =>
    section === 'armour properties'
      ? { definition, amount }
      : {
          definition,
          choice: definition.rules.some(({ when }) => tagsTestedBy(when).includes(CHOSEN))
            ? choice
            : undefined,
        },
  );
}
