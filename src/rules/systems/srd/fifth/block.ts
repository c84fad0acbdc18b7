// A fifth-edition stat block, as the character block that says the same.
import { boundsOf } from '../../../../dice/bounds';
import { parseDice } from '../../../../dice/parse';
import { printYaml, type YamlValue } from '../../../contract/fields';
import type { Stat } from '../../../contract/system';
import { ABILITIES } from '../../../d20/character/abilities';
import { isRow } from '../stat-paragraphs';
import { gathered, rowsOf, type Rows } from '../stat-rows';
import { isNothing, piecesOf, tidy, UNKNOWN, unread } from '../stat-text';
import { abilitiesOf, filled, hitPointsOf, numberIn, type Entries } from '../stat-values';
import { actionsOf } from './actions';
import { defencesIn } from './defences';

/** Each key of the block, and the rows that give it. */
const DEFENCES: Readonly<Record<string, readonly string[]>> = {
  resist: ['damage resistances', 'resist'],
  immune: ['damage immunities', 'immune', 'condition immunities'],
  vulnerable: ['damage vulnerabilities'],
};
const NOTES = ['speed', 'senses', 'languages', 'gear'];

/** `Dex +5, Con +11`, or `Sleight of Hand +4`. */
function bonusesIn(text: string): [name: string, bonus: string][] {
  return piecesOf(isNothing(text) ? '' : text, /[,;]|(?<=\d) (?=[A-Z]\w+:? [-+]\d)/).flatMap(
    ({ text: piece }) => {
      const [, name, bonus] = /^(\p{L}[\p{L} ]*?):? ?([-+]?\d.*)$/u.exec(piece) ?? [];
      return name && bonus ? [[name, numberIn(bonus).replace(/^(?=\d)/, '+')]] : [];
    },
  );
}

/** The later layout has each save beside its score and modifier. */
function savesIn(rows: Rows): Map<string, string> {
  const beside = ABILITIES.flatMap((ability): [string, string][] => {
    const [, modifier, save] = /^\d+ ([-+]\d+) ([-+]\d+)/.exec(rows.get(ability) ?? '') ?? [];
    return save && save !== modifier ? [[ability, save]] : [];
  });
  const listed = bonusesIn(rows.get('saves') ?? '').map(([name, bonus]): [string, string] => [
    name.slice(0, 3).toLowerCase(),
    bonus,
  ]);
  return new Map(
    [...beside, ...listed].filter(([name]) => ABILITIES.some((each) => each === name)),
  );
}

/** 2 up to a challenge of 4, and 1 more for each 4 after. */
const proficiencyAt = (challenge = ''): string =>
  /^\d+$/.test(challenge) ? String(1 + Math.ceil(Math.max(1, Number(challenge)) / 4)) : '';

/** No creature of this edition lacks a score, so a dash is one that is not known. */
function scoresIn(rows: Rows): Map<string, YamlValue> {
  const text = gathered(rows, 'abilities', ABILITIES).replace(/(?<=\d) [-+]\d+ [-+]\d+/g, '');
  return new Map(
    [...abilitiesOf(text)].map(([key, score]) => [key, score === '-' ? UNKNOWN : score]),
  );
}

function kindOf(rows: Rows): Entries {
  const [, size, type, alignment] =
    /^(?:(tiny|small|medium|large|huge|gargantuan)(?: or \w+)? )?((?:[^,(]|\([^)]*\))*)(?:, (.*))?/i.exec(
      rows.get('type') ?? '',
    ) ?? [];
  const subtype = rows.get('subtype')?.replace(/[()]/g, '');
  return [
    ['size', rows.get('size') || size || ''],
    ['type', `${type ?? ''}${subtype ? ` (${subtype})` : ''}`.trim()],
    ['alignment', rows.get('alignment') || alignment || ''],
  ];
}

function defencesOf(rows: Rows): Entries {
  const read = Object.entries(DEFENCES).map(([key, names]) => ({
    key,
    ...defencesIn(
      names
        .map((row) => rows.get(row))
        .filter((text) => text && !isNothing(text))
        .join('; '),
    ),
  }));
  return [
    ...read.map(({ key, rules }): Entries[number] => [key, rules.join(', ')]),
    [
      'not applied',
      read.flatMap(({ key, others }) => others.map((text) => `${key} ${text}`)).join('; '),
    ],
  ];
}

function magicOf(stats: readonly Stat[]): Entries {
  const text = tidy(stats.map(([label, value]) => `${label} ${value}`).join(' '));
  const slots = new Map(
    [...text.matchAll(/(\d)(?:st|nd|rd|th)[- ]level \((\d+) slots?\)/gi)].map(
      ([, level, count]) => [Number(level), count],
    ),
  );
  return [
    ['spell dc', /spell save DC:? (\d+)/i.exec(text)?.[1] ?? ''],
    ['spell attack', /([-+]\d+) to hit with spell attacks/i.exec(text)?.[1] ?? ''],
    [
      'slots',
      Array.from({ length: Math.max(0, ...slots.keys()) }, (_, at) => slots.get(at + 1) ?? '0'),
    ],
  ];
}

/** `45 (6d12+6)`, or the average where only dice are printed. */
function hitPointsIn(rows: Rows): string {
  const read = ['hit dice', 'hp'].flatMap((row) =>
    rows.get(row) ? hitPointsOf(rows.get(row) ?? '') : [],
  );
  const [points, dice] = ['hp', 'hit dice'].map((key) => printYaml(filled(read).get(key) ?? ''));
  const parsed = parseDice(dice ?? '');
  if (!('sum' in parsed) || points?.startsWith(UNKNOWN))
    return points || unread(rows.get('hp') ?? '');
  const { min, max } = boundsOf(parsed.sum);
  return `${points || Math.floor((min + max) / 2)} (${dice ?? ''})`;
}

export function fifthEditionBlock(stats: readonly Stat[]): Entries {
  const rows = rowsOf(stats.filter(isRow));
  const row = (name: string): string =>
    isNothing(rows.get(name) ?? '') ? '' : (rows.get(name) ?? '');
  const figure = (name: string): string => row(name) && numberIn(row(name));
  const challenge = /^[\d/½¼⅛]+/.exec(row('challenge rating'))?.[0];
  const legendary = /(?:take|uses:) (\d)/i.exec(
    row('legendary actions') + row('legendary description'),
  )?.[1];
  const actions = actionsOf(stats);
  const isLegendary = stats.some(
    ([label], at) => /^legendary actions/i.test(label) && stats[at + 1]?.[0].startsWith('¶'),
  );
  return [
    challenge ? ['challenge', challenge] : ['monster', 'yes'],
    ...kindOf(rows),
    ['ac', figure('ac') || UNKNOWN],
    ['hp', hitPointsIn(rows)],
    ['initiative', figure('initiative')],
    ['proficiency', figure('proficiency bonus') || proficiencyAt(challenge)],
    ['abilities', scoresIn(rows)],
    ['saves', savesIn(rows)],
    ['skills', new Map(bonusesIn(row('skills')))],
    [
      'passive perception',
      /passive perception:? (\d+)(?! ?(?:\+|plus))/i.exec(row('senses'))?.[1] ?? '',
    ],
    ...defencesOf(rows),
    ['legendary actions', isLegendary ? (legendary ?? '3') : ''],
    ...magicOf(stats),
    ...actions,
    [
      'situational',
      /^\d+\D+\d/.test(row('ac')) && !row('ac').includes('+') ? `AC ${row('ac')}` : '',
    ],
    ...NOTES.map((name): Entries[number] => [name, row(name)]),
  ];
}
