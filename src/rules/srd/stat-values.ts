// From a stat block's hit dice, AC, saves, abilities and skills to the entries of a block.
import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVES } from '../d20/abilities';
import type { SkillList } from '../d20/skills';
import type { Written } from '../fields';
import { isNothing, piecesOf, UNKNOWN, unread, withoutAsides } from './stat-text';

export type Entries = [string, Written][];

const DICE = /^\d*d\d+(?:\/\d)?(?:[-+]\d+(?:d\d+)?)*$/;

export function hitPointsOf(printed: string): Entries {
  const text = printed.toLowerCase().replace(/(?<=\d),(?=\d{3}\b)/g, '');
  const [, outside = '', inside = ''] = /^([^(]*)(?:\(([^)]*))?/.exec(text) ?? [];
  const pointsIn = (part: string): string | undefined =>
    /^(?:hp )?(\d+) ?(?:hp|hit points?)?(?:$|[;,.])/.exec(part.trim())?.[1];
  const [points, rest] = pointsIn(outside) ? [outside, inside] : [inside, outside];
  const dice = rest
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

/** Where a stat block gives alternatives, the first is the usual one. */
export function armourClassOf(printed: string): Entries {
  const after = (label: string): string => {
    const all = [...printed.matchAll(new RegExp(`\\b${label}(?: ac)?:? ?([^,;)]*)`, 'gi'))];
    // The word may stand in the name of armour too, as in `ghost touch chainmail`.
    const rest = (all.find(([, text = '']) => /^-?\d/.test(text)) ?? all[0])?.[1];
    return rest === undefined ? UNKNOWN : numberIn(rest);
  };
  return [
    ['ac', numberIn(printed)],
    ['touch', after('touch')],
    ['flat-footed', after('(?:flat[- ]*footed|ff)')],
  ];
}

/** The number that a value begins with. A slip such as `1O` or `+1/3` is no number. */
export function numberIn(text: string): string {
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

export function savesOf(text: string): Written {
  const figures = figuresAfter(text, [...Object.values(SAVE_NAMES), ...SAVES]);
  return new Map(
    SAVES.flatMap((save): Entries => {
      const figure = figures.get(save.slice(0, 3));
      if (figure === undefined) return figures.size === 0 && text ? [[save, unread(text)]] : [];
      return [[save, isNothing(figure) ? '-' : numberIn(figure)]];
    }),
  );
}

export function abilitiesOf(text: string): Written {
  const figures = figuresAfter(text, [...Object.values(ABILITY_NAMES), ...ABILITIES]);
  const bare = figures.size === 0 ? withoutAsides(text).split(/ ?, ?/) : [];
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

export function skillsOf(text: string, known: SkillList): Written {
  const skills = new Map<string, string>();
  if (isNothing(text)) return skills;
  const enter = (name: string, bonus: string): void => {
    const key = known.find(name)?.name ?? name.replace(/\(.*/, (aside) => aside.toLowerCase());
    if (!skills.has(key)) skills.set(key, bonus);
  };
  for (const piece of piecesOf(text, /[,;]/)) {
    const left = piece.text.replace(SKILL, (_: string, title: string, bonus: string) => {
      const name = title.replace(/^and /, '').trim();
      const [, family, fields] = /^(.*?) ?\((?!any)(.*,.*)\)$/i.exec(name) ?? [];
      const names = fields?.split(/, (?:and )?/).map((field) => `${family} (${field})`);
      for (const each of names ?? [name]) enter(each, bonus);
      return '';
    });
    for (const name of known.names) {
      if (left.toLowerCase().includes(name.toLowerCase())) enter(name, unread(piece.text));
    }
  }
  return skills.size > 0 ? skills : unread(text);
}
