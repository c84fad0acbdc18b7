// A rule's test in plain words, as in "when the foe is undead".
import { capitalised } from '../../record/prose';
import { CHOSEN } from './read-test';
import { type Comparator, type Test } from './rule';

const COMPARED: Readonly<Record<Comparator, string>> = {
  '<': 'is under',
  '<=': 'is at most',
  '=': 'is',
  '>=': 'is at least',
  '>': 'is over',
};

const OPPOSITE: Readonly<Record<Comparator, string>> = {
  '<': COMPARED['>='],
  '<=': COMPARED['>'],
  '=': 'is not',
  '>=': COMPARED['<'],
  '>': COMPARED['<='],
};

/** The numbers that a rule book spells with capitals. */
export function spelt(text: string): string {
  return text
    .replace(/\b(?:ac|bab)\b/g, (word) => word.toUpperCase())
    .replace(/\b(?:fort|ref|will|str|dex|con|int|wis|cha)\b/g, capitalised);
}

/** A tag in small letters is something that one is, and any other something that one has. */
function isHad(tag: string): boolean {
  return /^\p{Lu}|(?:sight|sense|vision|armour|shield)$/u.test(tag);
}

/** Who is tested with the verb, as `the foe is`, and then for what. Tests with one subject share it. */
type Clause = readonly [subject: string, rest: string];

function clauseOf(test: Test, bearer: string, isNegated: boolean, within?: string): Clause {
  const not = isNegated ? 'not ' : '';
  const about = (who: string, tag: string): Clause =>
    isHad(tag) ? [`${who} ${isNegated ? 'lacks' : 'has'}`, tag] : [`${who} is`, not + spelt(tag)];
  switch (test.test) {
    case 'and':
    case 'or': {
      // "Not (a or b)" is "not a and not b".
      const word = (test.test === 'and') === isNegated ? 'or' : 'and';
      const parts = test.of.map((each) => clauseOf(each, bearer, isNegated, word));
      const text = parts
        .map(([subject, rest], at) =>
          subject === '' || subject === parts[at - 1]?.[0] ? rest : `${subject} ${rest}`,
        )
        .join(` ${word} `);
      return ['', within === undefined || within === word ? text : `(${text})`];
    }
    case 'not':
      return clauseOf(test.of, bearer, !isNegated, within);
    case 'bearer':
      if (/^(?:melee|ranged|touch)$/.test(test.tag)) return about('the attack', test.tag);
      return about(test.tag.endsWith(' based') ? 'the roll' : bearer, test.tag);
    case 'foe':
      return about('the foe', test.tag === CHOSEN ? 'the one chosen' : test.tag);
    case 'skill':
      return [
        test.tag === CHOSEN ? 'the skill is' : 'the roll is',
        not + (test.tag === CHOSEN ? 'the one chosen' : test.tag),
      ];
    case 'weapon':
      return [`the ${test.test} is`, not + (test.tag === CHOSEN ? 'the one chosen' : test.tag)];
    case 'choice':
      return ['the choice is', not + test.tag];
    case 'against':
      return ['the roll is', `${not}against ${test.tag}`];
    default:
      return [
        '',
        spelt(`${test.left} ${(isNegated ? OPPOSITE : COMPARED)[test.test]} ${test.right}`),
      ];
  }
}

/** A test as it stands after "when", which needs no subject in "when flanking". */
export function describeTest(test: Test, bearer = 'it'): string {
  return clauseOf(test, bearer, false)
    .filter(Boolean)
    .join(' ')
    .replace(/^it is /, '');
}

export function describeWhen(test: Test, bearer: string): string {
  if (test.test === 'against') return `against ${test.tag}`;
  return test.test === 'not'
    ? `unless ${describeTest(test.of, bearer)}`
    : `when ${describeTest(test, bearer)}`;
}
