// What a block says of its magic: the spells that it lists, its domains and its schools.
import { keyOf } from '../../../record/names';
import { onceEach } from '../../../record/once-each';
import { listed } from '../../../record/prose';
import { printYaml, type Field } from '../../contract/fields';
import type { Holding } from '../../language/holding';
import type { Definition } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';
import type { SectionIndex } from '../../language/section-index';
import { DOMAINS, SCHOOLS } from '../../language/spell-heading';
import { factsOf, spellNamed } from './spell-facts';
import { readSpellLike, spellLikeProse, type SpellLike } from './spell-like-text';

export const SPELL_LIKE = 'spell-like abilities';
export const MAGIC_FIELDS = ['spells', 'domains', SPELL_LIKE];
/** Of the systems in which a school changes what a spell costs. */
export const SCHOOL_FIELDS = ['specialist', 'opposed'];
export const HIGHEST_LEVEL = 9;
export const LEVELS_RUN = `Spell levels run from 0 to ${HIGHEST_LEVEL}.`;

/** What the block gives stands in place of the definition's. */
export interface ListedSpell {
  readonly name: string;
  /** Absent when no rule defines it. */
  readonly holding?: Holding;
  readonly level?: number;
  readonly school?: string;
  readonly save?: string;
  readonly class?: string;
  readonly dc?: number;
}

export interface Magic {
  readonly spells: readonly ListedSpell[];
  readonly domains: readonly string[];
  readonly specialist?: string;
  readonly opposed: readonly string[];
  readonly spellLike: readonly SpellLike[];
  readonly spellLikeProse?: string;
}

/** `Rage`, for the definition that is `Rage spell` to set it apart from the barbarian's. */
export function spellTitle({ name }: Definition): string {
  return name.replace(/ spell$/, '');
}

interface SpellIndex {
  /** Every spelling, for the matcher. */
  readonly words: readonly string[];
  readonly choices: readonly string[];
  /** The classes and domains that any spell names. Asking reads every spell. */
  readonly lists: ReadonlySet<string>;
}

const indexOfSpells = onceEach((spells: SectionIndex): SpellIndex => {
  let lists: Set<string> | undefined;
  return {
    words: spells.entries.flatMap(({ names }) => names),
    choices: spells.entries.flatMap(({ choices }) => choices),
    get lists(): ReadonlySet<string> {
      return (lists ??= new Set(
        spells.definitions.flatMap((each) => Object.keys(factsOf(each).levels)),
      ));
    },
  };
});

export function spellIndex(book: RuleBook): SpellIndex {
  return indexOfSpells(book.under('spells'));
}

const SPECIALISTS = {
  abjurer: 'abjuration',
  conjurer: 'conjuration',
  diviner: 'divination',
  enchanter: 'enchantment',
  evoker: 'evocation',
  illusionist: 'illusion',
  necromancer: 'necromancy',
  transmuter: 'transmutation',
};

const schoolIn = (field: Field): string | undefined => field.choice(SCHOOLS, SPECIALISTS);

function readSpell(written: Field, book: RuleBook, levelAbove?: number): ListedSpell {
  const field = written.about(written.key);
  const entry = field.isMap ? field : field.holding(new Map([['level', field.written ?? '']]));
  entry.others(['level', 'school', 'save', 'class', 'dc']);
  const [name, level] = [field.key, entry.get('level').number(0) ?? levelAbove];
  const holding = spellNamed(book, name);
  const usual = [...new Set(Object.values(holding ? factsOf(holding.definition).levels : {}))];
  if (level !== undefined && level > HIGHEST_LEVEL) entry.get('level').error(LEVELS_RUN);
  else if (level !== undefined && usual.length > 0 && !usual.includes(level))
    field.warn(
      `${name} is a level ${listed(usual.sort().map(String), 'or')} spell. It is cast at level ${level}, as written here.`,
    );
  else if (level === undefined && usual.length === 0)
    field.unknown(
      name,
      `a spell whose level is known. Give one, as in "${name}: 2", or define it in a rules block`,
      spellIndex(book).words,
      { severity: 'warning', code: 'unknown-key', on: field.path.length > 2 ? 'value' : 'key' },
    );
  return {
    name,
    holding,
    level,
    school: schoolIn(entry.get('school')),
    save: entry.get('save').text(),
    class: entry.get('class').text(),
    dc: entry.get('dc').number(0),
  };
}

/** Print gives `sleep (DC 13)`, and `shield (2)` for one that is prepared twice. */
function entriesOf(field: Field): Field[] {
  if (field.isMap) return field.entries();
  return field.list().flatMap((item) => {
    const text = typeof item.written === 'string' ? item.written : '';
    const [, name, dc] = /^(.+?) ?\((?:\d+(?:, ?)?)?(?:DC (\d+))?\)$/i.exec(text) ?? [];
    return name === undefined ? item.entries() : item.holding(new Map([['dc', dc ?? '']]), name);
  });
}

/** `[Fireball]`, `{ Fireball: 3 }`, `{ Fireball: { level: 3 } }` or `{ 3: [Fireball] }` */
function readSpells(field: Field, book: RuleBook): ListedSpell[] {
  return entriesOf(field).flatMap((entry) => {
    const level = /^(?:level )?(\d)(?:st|nd|rd|th)?$/i.exec(entry.key)?.[1];
    return level === undefined
      ? readSpell(entry, book)
      : entriesOf(entry).map((each) => readSpell(each, book, Number(level)));
  });
}

function readDomains(field: Field, book: RuleBook): string[] {
  return field.list().flatMap((item) => {
    const typed = item.text() ?? '';
    const domain = keyOf(typed).replace(/ domain$/, '');
    if (!DOMAINS.includes(domain) && !spellIndex(book).lists.has(domain))
      item.unknown(typed, 'a domain that any spell names', DOMAINS, {
        severity: 'warning',
        code: 'unknown-key',
      });
    return domain || [];
  });
}

export function readMagic(block: Field, book: RuleBook): Magic {
  const written = printYaml(block.get(SPELL_LIKE).written);
  const spellLike = readSpellLike(written, book);
  return {
    spells: readSpells(block.get('spells'), book),
    domains: readDomains(block.get('domains'), book),
    specialist: schoolIn(block.get('specialist').about('cast')),
    opposed: block
      .get('opposed')
      .about('cast')
      .list()
      .flatMap((item) => schoolIn(item) ?? []),
    spellLike,
    spellLikeProse: spellLikeProse(written, spellLike),
  };
}
