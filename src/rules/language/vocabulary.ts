// The words that one family of systems lets its rules use, and what a kind of rule declares.
import { nearest } from '../../record/names';
import { listed } from '../../record/prose';
import { didYouMean, findName, type Field } from '../contract/fields';
import type { Formula, RuleBody, Section } from './rule';

export interface Vocabulary {
  /** The headings whose entries are lists of rules. */
  readonly sections: readonly Section[];
  /** Each number that a modifier can change, with what it is in plain words. */
  readonly numbers: Readonly<Record<string, string>>;
  /** Other spellings of those numbers. */
  readonly spellings: Readonly<Record<string, string>>;
  readonly skills: readonly string[];
  /** Skills may have specialities, so that no list holds them all. */
  isSkill(name: string): boolean;
  readonly abilities: readonly string[];
  readonly bonusTypes: readonly string[];
  /** The values that a formula can name, besides a character's own counters. */
  readonly values: readonly string[];
  /** The classes on whose lists a spell can stand. */
  readonly classes?: readonly string[];
  /** The tags that play gives or reads by itself, such as `melee` and `denied dex`. */
  readonly tags: readonly string[];
  /** What `weapon is` can name. */
  readonly weaponTags: readonly string[];
  /** A character's weapon may have any other word too, so only a near miss is a mistake. */
  readonly hasOpenWeaponTags?: true;
  /** The kinds of rule that it has beyond the language's own. */
  readonly kinds?: readonly RuleKind[];
  /** The language's own kinds that those stand in place of. */
  readonly replaced?: readonly RuleKind[];
  /** The checks and the pools that a `system` or `rules` block declares, with their other names. */
  readonly checks?: Readonly<Record<string, string>>;
  readonly pools?: Readonly<Record<string, string>>;
  /** The hours that each rest takes. */
  readonly rests?: Readonly<Record<string, number>>;
  /** Other headings for its sections. */
  readonly headings?: Readonly<Partial<Record<Section, string>>>;
  /** The situations that `advantage on` and the like can name. */
  readonly situations?: readonly string[];
  /** The types of damage that it has beyond the d20 game's. */
  readonly damageTypes?: readonly string[];
}

/** One key of a definition, for completion and hovers. */
export interface KeyGuide {
  readonly key: string;
  readonly about: string;
  readonly example: string;
  /** Words that its value may hold. */
  readonly words?: readonly string[];
}

export function keyGuide(
  key: string,
  about: string,
  example: string,
  words?: readonly string[],
): KeyGuide {
  return { key, about, example, words };
}

/** A name that can only be checked once every definition has been read. */
export interface Reference {
  readonly role: 'tested' | 'given' | 'begun' | 'immunity';
  readonly name: string;
  readonly field: Field;
}

/** One value under a key, less any `when`. */
export interface RuleText {
  readonly key: string;
  readonly text: string;
  readonly field: Field;
  readonly vocabulary: Vocabulary;
  refer(role: Reference['role'], name: string): void;
  /** Throws a `Mistake` unless it is a formula. Its label, if it has one, is returned apart. */
  formula(text: string, dice?: 'dice allowed'): { amount: Formula; label?: string };
}

export interface RuleKind {
  keys(vocabulary: Vocabulary): readonly KeyGuide[];
  /** The key as the kind spells it, if it is one of its own. By default, one of `keys`. */
  claims?(key: string, vocabulary: Vocabulary): string | undefined;
  /** Its values are whole texts, with no list and no `when` in them. */
  readonly isProse?: true;
  /** Throws a `Mistake`. */
  read(text: RuleText): RuleBody;
}

/** Why one rule cannot be read. `word` is the part at fault, and `fix` what could stand there. */
export class Mistake extends Error {
  constructor(
    message: string,
    readonly word?: string,
    readonly fix?: string,
  ) {
    super(message);
  }
}

/** The one of these words that was typed. Throws a `Mistake`, with the nearest, if there is none. */
export function oneOfWords(typed: string, words: readonly string[], what: string): string {
  const found = findName(typed, words);
  if (found !== undefined) return found;
  const fix = nearest(typed, words);
  const hint = didYouMean(fix) || (words.length <= 16 ? ` It can be ${listed(words, 'or')}.` : '');
  throw new Mistake(`"${typed}" is not ${what}.${hint}`, typed, fix);
}

/** Of a system that reads no rules. */
export const NO_WORDS: Vocabulary = {
  sections: [],
  numbers: {},
  spellings: {},
  skills: [],
  isSkill: () => false,
  abilities: [],
  bonusTypes: [],
  values: [],
  tags: [],
  weaponTags: [],
};
