// A 3.5 stat block, as the character block that says the same.
import { nearest } from '../../../record/names';
import { findName, type YamlValue } from '../../contract/fields';
import type { StatBlockGame, StatBlockReader } from '../../contract/system';
import { ABILITIES, SAVES } from '../../d20/character/abilities';
import { SIZES } from '../../d20/character/races';
import type { SkillList } from '../../d20/character/skills';
import { fifthEditionBlock } from './fifth/block';
import { withSpecialAttacks } from './special-attacks';
import { attacksIn, inUsualWords } from './stat-attack-rows';
import { readAttacks } from './stat-attacks';
import { MAGIC_ROWS, magicOf } from './stat-magic';
import { isRow, paragraphsOf } from './stat-paragraphs';
import { isQualityRow, qualitiesOf } from './stat-qualities';
import { isNothing, piecesOf, withoutAsides } from './stat-text';
import { gameOf } from './stat-games';
import { isBareLabel, isFigure, labelOf, LABELS } from './stat-labels';
import { gathered, isCreature, rowsOf } from './stat-rows';
import { alignmentIn, isKind, KINDS, typeOf } from './stat-type';
import {
  abilitiesOf,
  armourClassOf,
  filled,
  hitPointsOf,
  numberIn,
  savesOf,
  skillsOf,
  type Entries,
} from './stat-values';
import { dragonAttacks } from './true-dragons';

/** The rows that become figures. The rest stay beside them, for the sheet to show. */
const READ = [
  ...['name', 'type', 'size', 'hit dice', 'hp', 'initiative', 'ac', 'touch', 'flat-footed'],
  ...[
    'grapple',
    'cmb',
    'cmd',
    'attack',
    'full attack',
    'damage',
    'melee',
    'ranged',
    'saves',
    'abilities',
  ],
  ...[
    'skills',
    'senses',
    'perception',
    'listen',
    'spot',
    'feats',
    'special attacks',
    'layout',
    ...ABILITIES,
    ...SAVES,
  ],
  ...MAGIC_ROWS,
];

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

/** One paragraph gives them in one row: `Climb +4; Dodge, Iron Will`. */
const featsAfter = (skills: string): string => /\d\)?; (\p{Lu}[^\d;]*)$/u.exec(skills)?.[1] ?? '';

function featsOf(text: string): string[] {
  return piecesOf(text.replace(/ ?\(B\)|\.(?: \p{Lu}.*)?$| (?=-)|(?<=-) /gu, ''), /[,;](?: and )?/)
    .map((piece) => piece.text.replace(/\(.*/, (choice) => choice.toLowerCase()))
    .filter((feat) => /^\p{L}/u.test(feat) && !isNothing(feat));
}

/** The later layouts give the skills that notice things beside the senses. */
function sensesIn(rows: ReadonlyMap<string, string>): string[] {
  const beside = ['initiative', 'senses'].map((row) => rows.get(row) ?? '');
  const text = [...beside, gathered(rows, '?', ['perception', 'listen', 'spot'])].join('; ');
  const listed = (rows.get('skills') ?? '').toLowerCase();
  return [...text.matchAll(/\b(perception|listen|spot):? [-+]\d+/gi)].flatMap(([all, name = '']) =>
    listed.includes(name.toLowerCase()) ? [] : all,
  );
}

/** Pathfinder lists regeneration beside the hit points, and senses in a row of their own. */
function withQualitiesBeside(rows: ReadonlyMap<string, string>): Map<string, string> {
  const pieces = (row: string, separator: RegExp): string[] =>
    piecesOf(rows.get(row) ?? '', separator).map(({ text }) => text);
  const beside = [
    ...pieces('senses', /;/).map((text) =>
      text.replace(/(?:, )?\b(?:perception|listen|spot):? [-+].*/i, ''),
    ),
    ...pieces('hp', /;|,? (?=fast heal|regen)/).slice(1),
  ];
  const all = [...beside, rows.get('special qualities') ?? ''].filter((each) => !isNothing(each));
  return new Map(rows).set('special qualities', all.join('; '));
}

/** The total, with those for single moves. A dash is printed for a swarm. */
function manoeuvreIn(text: string): string {
  const total = isNothing(withoutAsides(text)) ? '-' : numberIn(text);
  return /^[-+]?\d/.test(total) ? total + (/^\S+( \([^()]*\))/.exec(text)?.[1] ?? '') : total;
}

function figuresOf(rows: ReadonlyMap<string, string>, size: string, skills: SkillList): Entries {
  const row = (name: string): string => rows.get(name) ?? '';
  const ifGiven = (name: string, read: (text: string) => Entries): Entries =>
    row(name) === '' ? [] : read(row(name));
  const attack = attacksIn(rows);
  const hitPoints = [...ifGiven('hit dice', hitPointsOf), ...ifGiven('hp', hitPointsOf)];
  const dragon = dragonAttacks(rows, size);
  return [
    ...hitPoints.filter(([, value]) => value !== ''),
    ...ifGiven('initiative', (text) => [['initiative', numberIn(text)]]),
    ...ifGiven('ac', () => armourClassOf(gathered(rows, 'ac', ['touch', 'flat-footed']))),
    ['bab', /^[-+]?\d+/.exec(row('base attack/grapple'))?.[0] ?? ''],
    [
      'grapple',
      /^(?:[^/]*\/ ?)?([-+]\d+)/.exec(
        row('grapple') || row('base attack/grapple').replace(/^[^/]*/, ''),
      )?.[1] ?? '',
    ],
    ...['cmb', 'cmd'].flatMap((key) => ifGiven(key, (text) => [[key, manoeuvreIn(text)]])),
    ...readAttacks(dragon ? '' : attack, inUsualWords(row('full attack')) || dragon),
    ['saves', savesOf(gathered(rows, 'saves', SAVES))],
    ['abilities', abilitiesOf(gathered(rows, 'abilities', ABILITIES))],
    [
      'skills',
      skillsOf(
        [row('skills'), ...sensesIn(rows)].filter((each) => !isNothing(each)).join(', '),
        skills,
      ),
    ],
    ['feats', featsOf(row('feats') || featsAfter(row('skills'))).join(', ')],
  ];
}

/** What the figures leave out: a bonus for one situation, a second AC, or `1d4 quills`. */
function situationsOf(rows: ReadonlyMap<string, string>): string {
  const asides = ['initiative', 'saves', 'skills'].flatMap((row) =>
    piecesOf(rows.get(row) ?? '', /[,;]/).flatMap(({ text }) =>
      /\d ?\(|\d (?:vs|against)\b/.test(text) ? text : [],
    ),
  );
  const ac = rows.get('ac') ?? '';
  const rolledCounts =
    rows.get('full attack')?.match(/(?<=^|and |or )\d+d\d+ \p{L}+(?= [-+])/gu) ?? [];
  return [...(/\bor |;/.test(ac) ? [`AC ${ac}`] : []), ...rolledCounts, ...asides].join('; ');
}

/** `fields` are the keys that a block reads, which a row that is only a note must not resemble. */
export function statBlockReader(skills: SkillList, fields: readonly string[]): StatBlockReader {
  return {
    labels: LABELS,
    kinds: KINDS,
    labelOf,
    isFigure,
    isBareLabel,
    isKind,
    gameOf(stats): StatBlockGame | undefined {
      const rows = rowsOf(stats);
      return isCreature(rows) ? gameOf(rows) : undefined;
    },
    block(stats, system): ReadonlyMap<string, YamlValue> {
      if (system === '5e') return filled(fifthEditionBlock(stats));
      const [rows, paragraphs] = [rowsOf(stats.filter(isRow)), paragraphsOf(stats)];
      const size =
        sizeOf(rows.get('size') || typeOf(rows, paragraphs, '')) || sizeInAc(rows.get('ac') ?? '');
      const attacks = rows.get('special attacks') ?? '';
      const isPlayer = /^(?:pc|player)/i.test(rows.get('type') ?? '');
      const notes = [...rows]
        .filter(([row]) => !isQualityRow(row))
        .filter(([row, text]) => !READ.includes(row) && !isNothing(text))
        .filter(([row, text]) => row !== 'base attack/grapple' || !/^[-+]?\d+$/.test(text))
        .map(([row, text]): [string, string] => [
          (findName(row, ['system', ...fields]) ?? nearest(row, fields)) ? `printed ${row}` : row,
          // A bare number would be a counter.
          row === 'xp' ? text.replace(/\d$/, '$& XP') : text,
        ]);
      const entries: Entries = [
        ['size', size],
        isPlayer ? ['unique', 'true'] : ['type', typeOf(rows, paragraphs, size)],
        ...figuresOf(rows, size, skills),
        ['alignment', rows.has('alignment') ? '' : alignmentIn(rows.get('type') ?? '')],
        ...qualitiesOf(withQualitiesBeside(rows), paragraphs),
        ['special attacks', isNothing(attacks) ? '' : attacks],
        ...magicOf(rows, paragraphs),
        ['situational', situationsOf(rows)],
        ...notes,
      ];
      return filled(withSpecialAttacks(entries, rows, paragraphs));
    },
  };
}
