// From a stat block's hit dice, AC, saves, abilities and skills to the entries of a block.
import type { YamlValue } from '../../contract/fields';
import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVES } from '../../d20/character/abilities';
import type { SkillList } from '../../d20/character/skills';
import { isFormula, isNothing, piecesOf, UNKNOWN, unread, withoutAsides } from './stat-text';

export type Entries = [string, YamlValue][];

/** The entries that have a value. */
export function filled(entries: Entries): Map<string, YamlValue> {
  const isEmpty = (value: YamlValue): boolean =>
    value instanceof Map
      ? value.size === 0
      : !value || (Array.isArray(value) && value.length === 0);
  return new Map(entries.filter(([, value]) => !isEmpty(value)));
}

const DICE = /^\d*d\d+(?:\/\d)?(?:[-+]\d+(?:d\d+)?)*$/;

export function hitPointsOf(printed: string): Entries {
  // Of `18/22`, the second is the maximum.
  const text = printed
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}\b)|^~|^\d+ ?\/ ?(?=\d+(?:$| ?\(\d+d| hp))/g, '');
  const [, outside = '', inside = '', after = ''] =
    /^([^(]*)(?:\(([^)]*)\)?(.*))?/.exec(text) ?? [];
  const pointsIn = (part: string): string | undefined =>
    /^(?:hp )?(\d+) ?(?:hp|hit points?|each)?(?:$|[;,.])/.exec(part.trim())?.[1];
  const [points, rest] = pointsIn(outside) ? [outside, inside] : [inside, outside];
  if (isFormula(printed) || (points === outside && /^ or \d/.test(after)))
    return [['hp', unread(printed)]];
  const dice = rest
    .replace(/^\d+ hd[;,] /, '')
    .replace(/ plus \d+ (?:hp|temp).*/, '')
    .replace(/½/g, '1/2')
    .replace(/¼/g, '1/4')
    .replace(/\b1\/(\d) ?(d\d+)/, '1$2/$1')
    .replace(/\b(?:plus|and)\b/g, '+')
    .replace(/\s/g, '');
  const hp = pointsIn(points) ?? (points === '' ? '' : unread(printed));
  return [
    ['hp', hp],
    ['hit dice', DICE.test(dice) ? dice : points === outside ? '' : unread(printed)],
  ];
}

const AC_PART = /^([-+]\d+) .*?\b(size|dex|dodge|deflection|natural|armou?r|shield)$/i;

/** The AC less some of its parts, if every part is of a plain kind and they add up to it. */
function acWithout(printed: string, isLost: (kind: string, amount: number) => boolean): string {
  const [, total, inside = ''] = /^(\d+) \(([^()]*)\)$/.exec(printed) ?? [];
  let [whole, left] = [10, 10];
  for (const part of inside.split(', ')) {
    const [, amount, kind = ''] = AC_PART.exec(part) ?? [];
    whole += Number(amount);
    if (!isLost(kind.toLowerCase(), Number(amount))) left += Number(amount);
  }
  return whole === Number(total) ? String(left) : UNKNOWN;
}

/** `16 (-1 size, +7 natural)`. The parts say which bonuses a spell or an item would not add to. */
function withParts(printed: string): string {
  const total = numberIn(printed);
  // Pathfinder prints them after all three ACs.
  const inside =
    /^\d+(?:[,;] (?:touch|flat-footed):? \d+)* ?\(((?:[^()]|\([^()]*\))*)\)/i.exec(printed)?.[1] ??
    '';
  const parts = withoutAsides(inside)
    .split(/ ?[,;] ?/)
    .filter((part) => /^[-+]\d|[-+]\d+$/.test(part))
    .map((part) => part.replace(/^([\p{L} ]+) ([-+]\d+)$/u, '$2 $1'));
  return parts.length > 0 && !total.startsWith(UNKNOWN) ? `${total} (${parts.join(', ')})` : total;
}

/** Where a stat block gives alternatives, the first is the usual one. */
export function armourClassOf(printed: string): Entries {
  const after = (label: string): string | undefined => {
    const all = [...printed.matchAll(new RegExp(`\\b${label}(?: ac)?:? ?([^,;)]*)`, 'gi'))];
    // The word may stand in the name of armour too, as in `ghost touch chainmail`.
    return (all.find(([, text = '']) => /^-?\d/.test(text)) ?? all[0])?.[1];
  };
  const [touch, flat] = [after('touch'), after('(?:flat(?:[- ]*footed)?|ff)')];
  const isWorn = (kind: string): boolean => /natural|armo|shield/.test(kind);
  const isNimble = (kind: string, amount: number): boolean => amount > 0 && /dex|dodge/.test(kind);
  // A dash is printed for a creature that is never caught flat-footed.
  const caught = flat !== undefined && withoutAsides(flat) === '-' ? printed : flat;
  return [
    ['ac', withParts(printed)],
    ['touch', touch === undefined ? acWithout(printed, isWorn) : numberIn(touch)],
    ['flat-footed', caught === undefined ? acWithout(printed, isNimble) : numberIn(caught)],
  ];
}

/** The number that a value begins with. A slip such as `1O` or `+1/3` is no number. */
export function numberIn(text: string): string {
  if (isFormula(text.trim())) return unread(text);
  return /^[-+]?\d+(?=$|[ ,;()]|\.(?!\d))/.exec(text.trim())?.[0] ?? unread(text);
}

/** What stands after each of some names in a text such as `Fort +3, Ref +1`. */
function figuresAfter(text: string, names: readonly string[]): Map<string, string> {
  const parts = withoutAsides(text).split(new RegExp(`\\b(${names.join('|')})(?!\\p{L})`, 'iu'));
  const figures = new Map<string, string>();
  for (let at = 1; at < parts.length; at += 2) {
    const key = parts[at]?.slice(0, 3).toLowerCase() ?? '';
    const figure = parts[at + 1]?.replace(/^[\s:.]+|[\s,;.|]+$/g, '') ?? '';
    if (!figures.has(key)) figures.set(key, figure);
  }
  return figures;
}

export function savesOf(text: string): YamlValue {
  const figures = figuresAfter(text, [...Object.values(SAVE_NAMES), ...SAVES]);
  return new Map(
    SAVES.flatMap((save): Entries => {
      const figure = figures.get(save.slice(0, 3));
      if (figure === undefined) return figures.size === 0 && text ? [[save, unread(text)]] : [];
      return [[save, isNothing(figure) ? '-' : numberIn(figure)]];
    }),
  );
}

export function abilitiesOf(text: string): Map<string, string> {
  const figures = figuresAfter(text, [...Object.values(ABILITY_NAMES), ...ABILITIES]);
  const bare = figures.size === 0 ? withoutAsides(text).split(/[ ,]+/) : [];
  return new Map(
    ABILITIES.map((ability, at) => {
      const figure = (bare.length === ABILITIES.length ? bare[at] : figures.get(ability)) ?? '';
      // Where only a number will do, copies write 0 for a score that the creature lacks.
      return [ability, figure === '0' || (figure && isNothing(figure)) ? '-' : numberIn(figure)];
    }),
  );
}

/** A name, perhaps with a speciality, its bonus, and any bonus for a situation. */
const SKILL =
  /(\p{L}[\p{L}\p{M}' /-]*?(?: ?\([^()]*\))?):? ?([-+]\d+)(?![\p{L}\d/])(?: ?\([^()]*\)?)*/gu;

/** `Knowledge (arcana, nature)` and `Craft or Knowledge (any one)` are two skills each. */
function skillsIn(name: string): string[] {
  const [, family, fields] = /^(.*?) ?\((?!any)(.*,.*)\)$/i.exec(name) ?? [];
  const [, families, choice] = /^(.* or .*?) (\(any.*)$/i.exec(name) ?? [];
  return (
    fields?.split(/, (?:and )?/).map((field) => `${family} (${field})`) ??
    families?.split(/ or /i).map((each) => `${each} ${choice}`) ?? [name]
  );
}

export function skillsOf(text: string, known: SkillList): YamlValue {
  const skills = new Map<string, string>();
  if (isNothing(text)) return skills;
  const enter = (name: string, bonus: string, isPlain = false): void => {
    const key = known.find(name)?.name ?? name.replace(/\(.*/, (aside) => aside.toLowerCase());
    const first = skills.get(key);
    if (first === undefined) skills.set(key, bonus);
    // Nothing says which of two totals for one skill is the slip.
    else if (isPlain && !first.startsWith(UNKNOWN) && Number(first) !== Number(bonus))
      skills.set(key, unread(`${name} ${first} and ${name} ${bonus}`));
  };
  for (const piece of piecesOf(text, /[,;]/)) {
    const signed = piece.text.replace(
      /^([^\d+]+?) (\d+)(?=$| \()/,
      (all, name: string, total: string) => (known.find(name) ? `${name} +${total}` : all),
    );
    const left = /\d ?(?:\+|plus) \p{L}/u.test(withoutAsides(signed))
      ? signed
      : signed.replace(SKILL, '');
    for (const [, title = '', bonus = ''] of left === signed ? [] : signed.matchAll(SKILL)) {
      const isPlain = left.trim() === '' && !/\d ?\([^-+]/.test(signed);
      for (const name of skillsIn(title.replace(/^and /, '').trim())) enter(name, bonus, isPlain);
    }
    for (const name of known.names) {
      if (left.toLowerCase().includes(name.toLowerCase())) enter(name, unread(piece.text));
    }
  }
  return skills.size > 0 ? skills : unread(text);
}
