// What follows `when`: tags and comparisons, joined by and, or and not.
import { nearest } from '../../record/names';
import { rollNamed } from './roll-names';
import type { Comparator, Formula, Test } from './rule';
import { Mistake, oneOfWords, type RuleText } from './vocabulary';

const COMPARISON = /^(.+?)\s*(<=|>=|≤|≥|<|>|=)\s*(.+)$/;
const SIGNS: Readonly<Record<string, string>> = { '≤': '<=', '≥': '>=' };
const SUBJECT =
  /^(?:(target|attacker|foe|weapon|skill|against|(?:spell|roll)(?= is ))\s+)?(?:(?:is|has)\s+)?(not\s+)?(?:an?\s+)?(.*)$/i;

/** In `weapon is chosen` or `target is chosen`: what stands in brackets after a feat, as in Weapon Focus (longsword). */
export const CHOSEN = 'chosen';
/** A choice that every foe meets. */
export const ANYONE = 'anyone';

/** Holds for an option that this attack's line names, and not for one that is still in force. */
export const SAID = 'said';

/** The parts of a text that a word divides outside any bracket. */
function splitAt(text: string, word: string): string[] {
  const parts: string[] = [];
  let [depth, from] = [0, 0];
  for (const { 0: mark, index } of text.matchAll(
    new RegExp(`[()]|(?<=^|[\\s)])${word}(?=$|[\\s(])`, 'gi'),
  )) {
    depth += Number(mark === '(') - Number(mark === ')');
    if (depth < 0) break;
    if (depth > 0 || mark === ')') continue;
    parts.push(text.slice(from, index).trim());
    from = index + mark.length;
  }
  if (depth !== 0) throw new Mistake('A bracket here has no partner.', text);
  return [...parts, text.slice(from).trim()];
}

function isBracketed(text: string): boolean {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    depth += Number(text[at] === '(') - Number(text[at] === ')');
    if (depth === 0) return at > 0 && at === text.length - 1;
  }
  return false;
}

export function readTest(text: string, rule: RuleText): Test {
  if (text === '') throw new Mistake('Something to test is missing, as in "when flanking".');
  for (const test of ['or', 'and'] as const) {
    const parts = splitAt(text, test);
    if (parts.length > 1) return { test, of: parts.map((part) => readTest(part, rule)) };
  }
  const negated = /^not\b\s*(.*)$/is.exec(text)?.[1];
  if (negated !== undefined) return { test: 'not', of: readTest(negated, rule) };
  if (isBracketed(text)) return readTest(text.slice(1, -1).trim(), rule);
  const choice = /^chosen is (.+)$/i.exec(text)?.[1];
  if (choice !== undefined) return { test: 'choice', tag: choice };
  const [, left, sign = '', right = ''] = COMPARISON.exec(text) ?? [];
  if (left === undefined) return readTag(text, rule);
  const test = (SIGNS[sign] ?? sign) as Comparator;
  return { test, left: plainAmount(rule, left), right: plainAmount(rule, right) };
}

function readTag(text: string, rule: RuleText): Test {
  const [, word = '', not, typed = ''] = SUBJECT.exec(text) ?? [];
  const subject = word.toLowerCase().replace('spell', 'against').replace('roll', 'skill');
  const test =
    subject === 'weapon' || subject === 'skill' || subject === 'against'
      ? subject
      : subject === ''
        ? 'bearer'
        : 'foe';
  const { weaponTags, hasOpenWeaponTags } = rule.vocabulary;
  const isOpen = hasOpenWeaponTags && nearest(typed, weaponTags, 1) === undefined;
  const tag =
    test === 'weapon' && !isOpen
      ? oneOfWords(typed, [CHOSEN, ...weaponTags], 'something that a weapon can be')
      : typed;
  if (word.toLowerCase() === 'roll') {
    const roll = { test: 'skill', tag: rollNamed(typed, rule.vocabulary) } as const;
    return not ? { test: 'not', of: roll } : roll;
  }
  if (test === 'bearer' || (test === 'foe' && tag !== CHOSEN)) rule.refer('tested', tag);
  return not ? { test: 'not', of: { test, tag } } : { test, tag };
}

/** A formula with no label. */
export function plainAmount(rule: RuleText, text: string, dice?: 'dice allowed'): Formula {
  const { amount, label } = rule.formula(text, dice);
  if (label !== undefined) throw new Mistake(`The amount should end before "${label}".`, label);
  return amount;
}
