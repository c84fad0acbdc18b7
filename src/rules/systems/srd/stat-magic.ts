// A stat block's spell-like abilities and spells, from its rows or from the paragraphs under it.
import type { YamlValue } from '../../contract/fields';
import { SPELL_LIKE } from '../../d20/magic/spells';
import { ageOf, AGES } from './special-attacks/dragons';
import type { Paragraph } from './stat-paragraphs';
import type { Rows } from './stat-rows';
import { piecesOf } from './stat-text';
import type { Entries } from './stat-values';
import { isTrueDragon } from './true-dragons';

/** The rows that become a block's own keys. */
export const MAGIC_ROWS = [SPELL_LIKE, 'caster level'];

const ABILITIES = /^(?:other )?(?:spell-?like abilit(?:y|ies)|psionics)$/;
/** Among a race's traits, they are one item of a list. */
const TRAIT = /• ?Spell-Like Abilities: ([^•]+)/i;
const CASTS_AS =
  /\b(\d+)(?:st|nd|rd|th)[- ]level (adept|bard|cleric|druid|paladin|ranger|sorcerer|wizard)/i;
const SPELL_LIST = /\bspells (?:known|prepared)\b/i;
const OF_LEVEL = /(?<![\w/])(\d)(?:st|nd|rd|th)?(?: \([^()]*\))? ?[—–-] ?(?=\p{L})/gu;

/** A family's paragraph is a creature's only if its rows say that it has such abilities. */
function printedAbilities(rows: Rows, paragraphs: readonly Paragraph[]): string {
  const all = paragraphs.flatMap((each) => {
    const text = ABILITIES.test(each.name) ? each.text : TRAIT.exec(each.text)?.[1];
    return text === undefined ? [] : { ...each, text };
  });
  const isListed = isTrueDragon(rows) || /spell-?like|psionics/i.test([...rows.values()].join());
  const own = all.filter(({ isOwn }) => isOwn);
  const addsToKin = own.some(({ text }) => /^in addition to/i.test(text));
  const meant = own.length === 0 ? all.slice(0, Number(isListed)) : addsToKin ? all : own;
  // `Darkness (Sp): It can use darkness once per day.`
  const alone = paragraphs.filter(
    ({ isOwn, label, name, text }) =>
      isOwn && /\(Sp\)/.test(label) && text.toLowerCase().includes(`can use ${name}`),
  );
  return (
    rows.get(SPELL_LIKE) ?? (meant.length > 0 ? meant : alone).map(({ text }) => text).join(' ')
  );
}

/** Less what comes at a later age, and at the higher of its age and its sorcerer's level. */
function atAge(text: string, age: number, casterLevel: number): string {
  const reached = text
    .replace(/(at will|\/day) ?[—–-] ?/gi, '$1—')
    .replace(/(?<=[—,;] ?)[^—–,;()]+\(([^()]*)\)/g, (all, aside: string) => {
      const least = AGES.findLastIndex((each) =>
        new RegExp(`^${each}(?: or older|$|;)`, 'i').test(aside),
      );
      return least < age ? all : '';
    });
  const lists = reached
    .replace(/\.$/, '')
    .split(/; ?(?![^(]*\))/)
    .map((list) => list.replace(/([—–]) ?[, ]+/, '$1').replace(/(?:, ?)+(?=,|$)/g, ''))
    .filter((list) => /[—–] ?\p{L}/u.test(list));
  return lists.length === 0
    ? ''
    : `${lists.join('; ')}. Caster level ${Math.max(age, casterLevel)}.`;
}

/** `0—daze, light; 1st—magic missile (2)`, as a block lists them by level. */
function spellsIn(text: string): Map<string, YamlValue> {
  const heads = [...text.matchAll(OF_LEVEL)];
  return new Map(
    heads.map(({ 0: head, 1: level = '', index }, at) => {
      const list = text.slice(index + head.length, heads[at + 1]?.index).replace(/\.(?: .*)?$/, '');
      const names = piecesOf(list, /[,;]/).map((each) =>
        each.text.replace(/ ?\(.*|[*†]+/g, '').trim(),
      );
      return [level, [...new Set(names.filter(Boolean))]];
    }),
  );
}

export function magicOf(rows: Rows, paragraphs: readonly Paragraph[]): Entries {
  const printedLevel = /^\d+/.exec(rows.get('caster level') ?? '')?.[0];
  const abilities = printedAbilities(rows, paragraphs);
  if (isTrueDragon(rows)) {
    const age = ageOf(rows.get('name') ?? '');
    return [
      [SPELL_LIKE, age === undefined ? '' : atAge(abilities, age, Number(printedLevel ?? 0))],
      ['caster levels', printedLevel === undefined ? '' : `sorcerer ${printedLevel}`],
    ];
  }
  const isCaster = /\bspells\b/i.test(rows.get('special attacks') ?? '');
  const meant = paragraphs.filter(({ isOwn }) => isOwn || isCaster);
  const [, level, kind] =
    CASTS_AS.exec(
      `${rows.get('spells') ?? meant.find(({ name }) => name === 'spells')?.text ?? ''} ${rows.get('name') ?? ''}`,
    ) ?? [];
  const list =
    [...rows].find(([row]) => SPELL_LIST.test(row))?.[1] ??
    meant
      .map(({ label, text }) => `${label} ${text}`)
      .find((text) => SPELL_LIST.test(text.slice(0, 60))) ??
    '';
  const listedLevel = /\b(?:CL|caster level) (\d+)/i.exec(list)?.[1];
  return [
    [SPELL_LIKE, abilities],
    kind === undefined
      ? ['caster level', printedLevel ?? listedLevel ?? '']
      : ['caster levels', `${kind.toLowerCase()} ${level ?? ''}`],
    ['spells', spellsIn(list)],
  ];
}
