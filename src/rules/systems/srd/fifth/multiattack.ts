// A Multiattack's sentences, as the routines of a full attack.
import { singular } from '../../../d20/combat/weapon-names';
import type { Attack } from './attacks';
import { sentencesIn } from './effects';

const COUNTS = 'one two three four five six seven eight nine ten'.split(' ');
const TIMES = ['once', 'twice', 'three times'];
const COUNT = String.raw`\b(?:${COUNTS.join('|')}|an?|\d{1,2})\b`;
const NUMBER = new RegExp(COUNT, 'i');
const AND = new RegExp(
  String.raw`,? and,? (?=${COUNT}|uses?|casts?|if\b|can\b|makes?)|, (?=${COUNT})`,
  'i',
);
/** `two melee attacks` names no weapon, so any will do. */
const WITH_ANY = new RegExp(String.raw`${COUNT} (?:(?:melee|ranged|weapon) )*attacks\.?$`, 'i');
const CHOICE = new RegExp(
  String.raw`\b(?:alternatively|instead),? |^or |,? or (?=(?:it |he |she )?(?:can |makes?|uses?|${COUNT}))`,
  'i',
);
/** A sentence that swaps one attack for another, or holds only at times, is the GM's to apply. */
const PROVISO = /^(?:if|when|while)\b|\breplace|\bin place of\b|\binstead of\b/i;

const countOf = (word = ''): number => Number(word) || COUNTS.indexOf(word.toLowerCase()) + 1 || 1;
const stem = (text: string): string =>
  text
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .map(singular)
    .join(' ');

function namedIn(text: string, attacks: readonly Attack[]): Attack[] {
  const found = attacks.filter(
    ({ name, isVariant }) => !isVariant && ` ${stem(text)} `.includes(` ${stem(name)} `),
  );
  return found.filter(
    (each) => !found.some((other) => other !== each && stem(other.name).includes(stem(each.name))),
  );
}

const counted = (count: number, { name }: Attack): string =>
  count > 1 ? `${count} ${name}` : name;

/** Each routine that one choice allows. Nothing, unless all of its attacks are understood. */
function routinesIn(choice: string, attacks: readonly Attack[]): string[] {
  const [lead = '', list] = choice.split(/: | ?- (?=one|two)/);
  const isRanged = /\branged\b/i.test(lead);
  const asUsed = (attack: Attack): Attack =>
    (isRanged && attacks.find(({ name }) => name === `thrown ${attack.name}`)) || attack;
  const clauses = (list ?? lead).split(AND);
  let routines: string[][] = [[]];
  let total = 0;
  for (const clause of clauses) {
    const times = TIMES.findIndex((each) => clause.includes(each)) + 1;
    const number = NUMBER.exec(clause)?.[0];
    const named = namedIn(clause, attacks);
    if (named.length === 0 && !(number && /\battacks?\b/.test(clause))) continue;
    const any = attacks.filter((each) =>
      each.isRanged ? !/\bmelee\b/.test(clause) : !isRanged && !each.isVariant,
    );
    const options = named.length > 0 ? named.map(asUsed) : WITH_ANY.test(clause) ? any : [];
    const count = times || countOf(number);
    total += count;
    routines = routines.flatMap((routine) =>
      options.map((each) => [...routine, counted(count, each)]),
    );
  }
  const stated = list === undefined ? total : countOf(NUMBER.exec(lead)?.[0]);
  return total > 0 && total === stated ? routines.map((each) => each.join(', ')) : [];
}

export function fullAttackOf(text: string, attacks: readonly Attack[]): string {
  const choices = sentencesIn(text)
    .filter((sentence) => !PROVISO.test(sentence))
    .flatMap((sentence) => sentence.split(CHOICE))
    .filter((choice) => !/\b(?:if|when|while) (?!it can\b)/i.test(choice));
  return [...new Set(choices.flatMap((choice) => routinesIn(choice, attacks)))].join(' or ');
}
