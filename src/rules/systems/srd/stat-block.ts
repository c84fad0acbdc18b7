// A 3.5 stat block, as the character block that says the same.
import { keyOf, nearest } from '../../../record/names';
import { findName, squash, type YamlValue } from '../../contract/fields';
import type { Stat, StatBlockReader } from '../../contract/system';
import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVES } from '../../d20/character/abilities';
import { SIZES } from '../../d20/character/races';
import type { SkillList } from '../../d20/character/skills';
import { readAttacks } from './stat-attacks';
import { isRow, paragraphsOf } from './stat-paragraphs';
import { isQualityRow, qualitiesOf } from './stat-qualities';
import { isNothing, piecesOf, tidy } from './stat-text';
import { isKind, typeOf } from './stat-type';
import {
  abilitiesOf,
  armourClassOf,
  hitPointsOf,
  numberIn,
  savesOf,
  skillsOf,
  type Entries,
} from './stat-values';
import { dragonAttacks } from './true-dragons';

/** Each row that is read, and its other labels. */
const ROWS: Readonly<Record<string, readonly string[]>> = {
  name: [],
  type: ['', 'size/type', 'size and type'],
  size: [],
  'hit dice': ['hd', 'hit die', 'hit dice (hp)'],
  hp: ['hit points'],
  initiative: ['init'],
  ac: ['armor class', 'armour class'],
  touch: ['touch ac'],
  'flat-footed': ['flat-footed ac'],
  'base attack/grapple': ['base attack', 'base attack bonus', 'base atk', 'bab', 'bab/grapple'],
  grapple: ['grp'],
  attack: ['attacks', 'atk'],
  'full attack': ['full attacks', 'full atk'],
  melee: [],
  ranged: [],
  saves: ['saving throws', 'sv'],
  abilities: ['ability scores'],
  skills: [],
  feats: [],
  speed: [],
  'challenge rating': ['cr'],
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, [ABILITY_NAMES[ability]]])),
  ...Object.fromEntries(
    SAVES.map((save) => [save, [SAVE_NAMES[save], `${save} save`, `${SAVE_NAMES[save]} save`]]),
  ),
};
const ROW_BY_LABEL = new Map(
  Object.entries(ROWS).flatMap(([row, others]) => [row, ...others].map((l) => [squash(l), row])),
);
/** These stay beside the figures, for the sheet to show. */
const NOTED = ['base attack/grapple', 'speed', 'challenge rating'];

/** How each row begins in a creature's stat block. In a template's, the rows are sentences. */
const SHAPES: Readonly<Record<string, RegExp>> = {
  'hit dice': /^d?[\d½¼]/i,
  hp: /^\d/,
  ac: /^\d/,
  initiative: /^[-+]?\d/,
  attack: /[-+]\d+ (?:melee|ranged)|^[-+]\d+$/i,
  saves: /^fort\w*:? ?[-+]\d+(?!\/)/i,
  abilities: /^str\w*:? ?(?:\d|-(?!\d))/i,
};

/** A row that has run into the value above it: `+10/+26 Attack: Club +16 melee`. */
const RUN_IN =
  /(?<=[\d)])[,;]? (Initiative|Speed|Armou?r Class|(?:Full )?Attack|Saves|Abilities|Skills|Feats): ?/;
/** A value may say its label again. */
const ECHO = /^(AC|Feats|Skills)\b:? ?/;

function rowsOf(stats: readonly Stat[]): Map<string, string> {
  const rows = new Map<string, string>();
  let above = '';
  for (const [label, value] of stats) {
    const known = ROW_BY_LABEL.get(squash(label));
    const text = tidy(value).replace(ECHO, (all, word: string) =>
      word.toLowerCase() === known ? '' : all,
    );
    const parts = [label, ...(known ? text.split(RUN_IN) : [text])];
    for (let at = 0; at < parts.length; at += 2) {
      const [own = '', figures = ''] = parts.slice(at);
      const row = ROW_BY_LABEL.get(squash(own)) ?? keyOf(own);
      // A table's second Attack is its Full Attack, which has lost a word.
      const meant = row === 'attack' && above === row ? 'full attack' : row;
      if (!rows.has(meant)) rows.set(meant, figures);
      above = row;
    }
  }
  return rows;
}

function isCreature(stats: readonly Stat[]): boolean {
  const rows = rowsOf(stats);
  const shaped = Object.keys(SHAPES).filter((row) => SHAPES[row]?.test(rows.get(row) ?? ''));
  const hasBoth = (rows.has('hit dice') || rows.has('hp')) && rows.has('ac');
  return shaped.length >= (hasBoth ? 2 : 3);
}

/** The dragons' tables give only the size's first letter. */
function sizeOf(text: string): string {
  const word = /^\p{L}+/u.exec(text)?.[0].toLowerCase();
  return SIZES.find((size) => size === word || size[0] === word) ?? '';
}

const SIZE_MODIFIERS = ['+8', '+4', '+2', '+1', '', '-1', '-2', '-4', '-8'];

/** Where no size is printed, the parts of the AC may still tell it. */
function sizeInAc(text: string): string {
  return SIZES[SIZE_MODIFIERS.indexOf(/([-+]\d) size\b/i.exec(text)?.[1] ?? '?')] ?? '';
}

function featsOf(text: string): string[] {
  return piecesOf(text.replace(/ ?\(B\)|\.$| (?=-)|(?<=-) /g, ''), /[,;](?: and )?/)
    .map((piece) => piece.text.replace(/\(.*/, (choice) => choice.toLowerCase()))
    .filter((feat) => /^\p{L}/u.test(feat) && !isNothing(feat));
}

function figuresOf(rows: ReadonlyMap<string, string>, size: string, skills: SkillList): Entries {
  const row = (name: string): string => rows.get(name) ?? '';
  const ifGiven = (name: string, read: (text: string) => Entries): Entries =>
    row(name) === '' ? [] : read(row(name));
  const gathered = (name: string, parts: readonly string[]): string =>
    [row(name), ...parts.map((part) => row(part) && `${part} ${row(part)}`)]
      .filter(Boolean)
      .join(', ');
  const ranged = row('ranged').replace(/(?<= [-+][-+/\d]+)(?= (?:touch )?\(\d)/g, ' ranged');
  const attack = row('attack') || [row('melee'), ranged].filter(Boolean).join(' or ');
  const hitPoints = [...ifGiven('hit dice', hitPointsOf), ...ifGiven('hp', hitPointsOf)];
  const dragon = dragonAttacks(rows, size);
  return [
    ...hitPoints.filter(([, value]) => value !== ''),
    ...ifGiven('initiative', (text) => [['initiative', numberIn(text)]]),
    ...ifGiven('ac', () => armourClassOf(gathered('ac', ['touch', 'flat-footed']))),
    ['bab', /^[-+]?\d+/.exec(row('base attack/grapple'))?.[0] ?? ''],
    [
      'grapple',
      /^(?:[^/]*\/ ?)?([-+]\d+)/.exec(
        row('grapple') || row('base attack/grapple').replace(/^[^/]*/, ''),
      )?.[1] ?? '',
    ],
    ...readAttacks(dragon ? '' : attack, row('full attack') || dragon),
    ['saves', savesOf(gathered('saves', SAVES))],
    ['abilities', abilitiesOf(gathered('abilities', ABILITIES))],
    ['skills', skillsOf(row('skills'), skills)],
    ['feats', featsOf(row('feats')).join(', ')],
  ];
}

/** What the figures leave out: a bonus for one situation, a second AC, or `1d4 quills`. */
function situationsOf(rows: ReadonlyMap<string, string>): string {
  const asides = ['initiative', 'saves', 'skills'].flatMap((row) =>
    piecesOf(rows.get(row) ?? '', /[,;]/).flatMap(({ text }) => (/\d ?\(/.test(text) ? text : [])),
  );
  const ac = rows.get('ac') ?? '';
  const rolledCounts =
    rows.get('full attack')?.match(/(?<=^|and |or )\d+d\d+ \p{L}+(?= [-+])/gu) ?? [];
  return [...(/\bor |;/.test(ac) ? [`AC ${ac}`] : []), ...rolledCounts, ...asides].join('; ');
}

/** `fields` are the keys that a block reads, which a row that is only a note must not resemble. */
export function statBlockReader(skills: SkillList, fields: readonly string[]): StatBlockReader {
  return {
    isLabel: (text) => squash(text) !== '' && ROW_BY_LABEL.has(squash(text)),
    isKind,
    isCreature,
    block(stats): ReadonlyMap<string, YamlValue> {
      const [rows, paragraphs] = [rowsOf(stats.filter(isRow)), paragraphsOf(stats)];
      const size =
        sizeOf(rows.get('size') || typeOf(rows, paragraphs, '')) || sizeInAc(rows.get('ac') ?? '');
      const attacks = rows.get('special attacks') ?? '';
      const notes = [...rows]
        .filter(([row]) => !isQualityRow(row) && row !== 'special attacks')
        .filter(
          ([row, text]) => (NOTED.includes(row) || !Object.hasOwn(ROWS, row)) && !isNothing(text),
        )
        .map(([row, text]): [string, string] => [
          (findName(row, ['system', ...fields]) ?? nearest(row, fields)) ? `printed ${row}` : row,
          text,
        ]);
      const entries: Entries = [
        ['size', size],
        ['type', typeOf(rows, paragraphs, size)],
        ...figuresOf(rows, size, skills),
        ...qualitiesOf(rows, paragraphs),
        ['special attacks', isNothing(attacks) ? '' : attacks],
        ['situational', situationsOf(rows)],
        ...notes,
      ];
      const isEmpty = (value: YamlValue): boolean => (value instanceof Map ? !value.size : !value);
      return new Map(entries.filter(([, value]) => !isEmpty(value)));
    },
  };
}
