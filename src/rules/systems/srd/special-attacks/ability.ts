// One special attack as it is printed, and the creature that has it.
import { weaponKey } from '../../../d20/combat/weapon-names';
import { naturalWordsIn } from '../../../d20/combat/weapon-notes';
import { Field, printYaml, type YamlValue } from '../../../contract/fields';
import { sentencesOf } from '../stat-paragraphs';

export interface PrintedWeapon {
  readonly name: string;
  /** Its own dice: `1d6+4`. */
  readonly dice: string;
  /** All that follows its bonus, such as `1d6+4 plus poison`. */
  readonly text: string;
}

export interface Ability {
  /** In lower case: `breath weapon`. */
  readonly name: string;
  /** What the row prints after the name: the `2d6+9` of `rend 2d6+9`. */
  readonly figures: string;
  /** All its prose. */
  readonly text: string;
  /** The creature's own DC, where the prose gives its kin's or none. */
  readonly dc?: number;
  /** The creature's row of a table that goes with it, as `Fort DC: 10; Damage: 1d2 Str`. */
  readonly table: string;
  readonly weapons: readonly PrintedWeapon[];
}

/** The keys of a definition. Those with no value are left out. */
export type Rules = Readonly<Record<string, string | false | undefined | readonly string[]>>;

export interface Reading {
  readonly rules?: Rules;
  /** A weapon that it gives: `2 rakes` and `+7 1d4+2`. */
  readonly weapon?: readonly [key: string, written: string];
}

export const DICE = String.raw`\d+d\d+(?: ?[-+] ?\d+)?`;
export const AMOUNT = String.raw`(?:${DICE}|\d+)`;
export const TIME = String.raw`${AMOUNT} (?:round|minute|hour|day|week)s?`;

/** The groups of a pattern's first match, in any letter case. */
export function groupsIn(text: string, pattern: string): (string | undefined)[] {
  return new RegExp(pattern, 'i').exec(text)?.slice(1) ?? [];
}

const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');

/** `two`, `twice` and `2`. */
export function countIn(word = ''): number | undefined {
  const spelt = word
    .toLowerCase()
    .replace(/^once$/, 'one')
    .replace(/^(?:twice|both)$/, 'two');
  return NUMBERS.indexOf(spelt) + 1 || Number(word) || undefined;
}

export function weaponsIn(written: YamlValue | undefined): PrintedWeapon[] {
  return new Field(written).entries().map(({ key, written: value }) => {
    const text = printYaml(value)
      .replace(/^damage: /, '')
      .replace(', effect: ', ' plus ');
    const [dice = ''] = groupsIn(text, String.raw`^\S+ (?:ranged |touch )*(${AMOUNT})`);
    return { name: weaponKey(key).name, dice, text };
  });
}

/** What a rule calls it: `claw` for `claws`, and `spiked chain` as it is. */
function traitOf({ name }: PrintedWeapon): string {
  return naturalWordsIn(name).at(-1) ?? name;
}

export function weaponTest(weapons: readonly PrintedWeapon[]): string {
  const tests = [...new Set(weapons.map((each) => `weapon is ${traitOf(each)}`))];
  return tests.join(' or ');
}

export function allOf(...tests: readonly (string | false | undefined)[]): string | undefined {
  const given = tests.filter((test): test is string => Boolean(test));
  const bracketed = (test: string): string =>
    given.length > 1 && / or (?![^(]*\))/.test(test) ? `(${test})` : test;
  return given.map(bracketed).join(' and ') || undefined;
}

export function weaponsNamedIn(text: string, weapons: readonly PrintedWeapon[]): PrintedWeapon[] {
  const natural = naturalWordsIn(text);
  const words = text.toLowerCase().split(/\P{L}+/u);
  return weapons.filter(({ name }) => {
    const own = naturalWordsIn(name);
    const noun =
      name
        .replace(/ of .*| [IV]+$/, '')
        .split(' ')
        .at(-1) ?? '';
    return own.length > 0
      ? own.some((word) => natural.includes(word))
      : words.includes(noun) || words.includes(noun.replace(/s$/, ''));
  });
}

const A_HIT =
  /\b(?:hits?|struck|strikes|blow from|grabbed by|damage .* deals with|has a poisonous)\b/i;

/** The weapons whose hits bring it: those that print it after their damage, or else those that its prose names. */
export function carriersOf({ name, text, weapons }: Ability, ...others: string[]): PrintedWeapon[] {
  const printed = weapons.filter((each) =>
    [name, ...others].some((word) =>
      new RegExp(`\\b${word.replace(/\P{L}/gu, '.')}\\b(?<!\\d \\w+)`, 'i').test(
        each.text.replace(/^\S+ /, ''),
      ),
    ),
  );
  if (printed.length > 0) return printed;
  const sentence =
    sentencesOf(text)
      .slice(0, 2)
      .find((each) => A_HIT.test(each)) ?? '';
  if (/\bhit by [^.]* melee\b/i.test(sentence))
    return weapons.filter((each) => !/\branged\b/.test(each.text));
  return weaponsNamedIn(sentence.replace(/\b(?:must succeed|or take)\b.*/, ''), weapons);
}
