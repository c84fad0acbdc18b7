// The labels of stat blocks, their spellings, and how the value of each begins.
import { squash } from '../../contract/fields';
import type { StatLabel } from '../../contract/system';
import { ABILITIES, ABILITY_NAMES, SAVE_NAMES, SAVES } from '../../d20/character/abilities';
import { tidy } from './stat-text';
import { isKind } from './stat-type';

interface Row extends StatLabel {
  readonly spellings: readonly string[];
  /** How its figures begin. In a template's stat block, the rows are sentences. */
  readonly shape?: RegExp;
  /** What must follow the label where it has no bold or colon, and other words come before it. */
  readonly bare?: RegExp;
}

const row = (role: Row['role'], names: string, shape?: RegExp, bare = shape): Row => {
  const spellings = names.split(', ');
  return { row: spellings[0] ?? '', role, spellings, shape, bare };
};

const [ANY, NEVER, NUMBER, BONUS] = [/./, /$./, /^\d/, /^[-+]\d/];
const SCORE = /^(?:\d{1,2}(?![\dd/])|-(?!\d))/;
const BLOW =
  /^(?!weapon|spell|or |attack)(?:[^.;:]*?[-+]\d+(?:\/[-+]\d+)* ?(?:\(|melee|ranged|touch|to hit|\d+d)|swarm|troop)/i;
const SPELLS = /^\((?:CL|caster)/i;

const ROWS: readonly Row[] = [
  row('head', 'name'),
  row('head', 'type, size/type, size and type, size & type, creature type'),
  row('head', 'size'),
  row('head', 'subtype, subtypes'),
  row('head', 'challenge rating, cr, challenge', /^[\d½¼⅓⅛]/),
  row('head', 'xp', undefined, NUMBER),
  row('head', 'source', undefined, NEVER),
  row('head', 'alignment, al', undefined, /^(?:[LNC][GNE]?\b|always|usually|often|any)/i),
  row('head', 'initiative, init', /^[-+]?\d/, BONUS),
  row('head', 'senses', undefined, ANY),
  row('head', 'aura, auras', undefined, /^(?!of )\p{Ll}/u),
  row('vital', 'hit dice, hd, hit die, hit dice (hp)', /^\(?d?[\d½¼]/i),
  row('vital', 'hp, hit points, max hp', /^~?\d/),
  row('vital', 'ac, armor class, armour class, eac', /^-?\d/),
  row('figure', 'touch, touch ac', NUMBER, NEVER),
  row('figure', 'flat-footed, flat-footed ac, flatfooted, ff', NUMBER, NEVER),
  row('figure', 'speed, spd', /^(?:\d+ ?(?:f|'|m\b|sq)|(?:fly|swim|burrow|climb) \d)/i),
  row(
    'figure',
    'base attack/grapple, base attack, base attack bonus, base atk, bab, bab/grapple, bab/grp, base atk/grapple, base atk/grp',
    BONUS,
  ),
  row('figure', 'grapple, grp', /^[-+]/),
  row('figure', 'cmb, combat maneuver bonus', /^[-+\d]/),
  row('figure', 'cmd, combat maneuver defense', /^[-\d]/),
  row('figure', 'attack, attacks, atk', /[-+]\d+ (?:melee|ranged)|^[-+]\d+$|[-+]\d+ \(\d+d/i, BLOW),
  row('figure', 'full attack, full attacks, full atk, atk/full atk, attack/full attack', BLOW),
  row('figure', 'damage', /^[\p{L}\d ]{0,24}\d+d\d/u, NEVER),
  row('figure', 'melee, melee attack, melee attacks', BLOW),
  row('figure', 'ranged, ranged attack, ranged attacks', BLOW),
  row(
    'figure',
    'saves, saving throws, sv',
    /^(?:fort|str|dex|con|int|wis|cha)\w*:? ?[-+]\d+(?!\/)/i,
  ),
  row(
    'figure',
    'abilities, ability scores, str dex con int wis cha',
    /^str\w*:? ?(?:\d|-(?!\d))|^(?:(?:\d+|-|none)(?: ?\([^()]*\))?(?:[, ]+|$)){6}/i,
  ),
  row(
    'figure',
    'skills, skills and feats, skills & feats, skills/feats',
    /^(?:[\p{L}()]+:? ){1,4}[-+]\d+(?! racial| bonus| on)/u,
  ),
  row('figure', 'feats', undefined, /^(?:\p{Lu}|-)/u),
  ...ABILITIES.map((each) =>
    row(
      'figure',
      `${each}, ${ABILITY_NAMES[each]}`,
      SCORE,
      each === 'str' ? /^\S+(?: ?\([^()]*\))?[ ,;]+dex/i : NEVER,
    ),
  ),
  ...SAVES.map((save) => {
    const names = [save, SAVE_NAMES[save]].flatMap((name) => [name, `${name} save`]).join(', ');
    return row('figure', names, BONUS, save === 'fort' ? /^[-+]?\d.*\bref/i : NEVER);
  }),
  row('figure', 'special attacks, special attack, sa', undefined, ANY),
  row('figure', 'special qualities, sq, qualities, defensive abilities', undefined, ANY),
  row('figure', 'weaknesses, weakness', undefined, ANY),
  row('figure', 'dr, damage reduction', /^\d+ ?\//),
  row('figure', 'sr, spell resistance', /^\d+(?:$|[ ;,(])/),
  row('figure', 'immune, immunities', undefined, /^(?!to )./),
  row('figure', 'resist, resistances', undefined, /^\p{L}+(?: \d|,)/u),
  ...[
    'damage resistances, damage resistance',
    'damage immunities, damage immunity',
    'damage vulnerabilities, vulnerabilities',
    'condition immunities',
    'proficiency bonus',
  ].map((names) => row('figure', names, undefined, ANY)),
  ...['space/reach, face/reach', 'space', 'reach', 'kac', 'thac0', 'morale, ml', 'mv'].map(
    (names) => row('note', names, undefined, NUMBER),
  ),
  ...[
    'spell-like abilities',
    'spells known',
    'spells prepared',
    'psychic magic',
    'extracts prepared',
  ].map((names) => row('note', names, undefined, SPELLS)),
  ...[
    ...[
      'languages',
      'racial modifiers, racial modifier',
      'gear',
      'combat gear',
      'other gear',
      'possessions',
      'atk options, attack options',
      'special actions',
    ],
    ...[
      'environment, climate/terrain',
      'organization, organisation',
      'treasure',
      'advancement',
      'level adjustment',
      'before combat',
      'during combat',
    ],
  ].map((names) => row('note', names, undefined, ANY)),
  ...[
    ...[
      'defense, defenses, defence',
      'offense, offence',
      'statistics',
      'tactics',
      'ecology',
      'special abilities',
      'description',
    ],
    ...[
      'traits',
      'actions',
      'bonus actions',
      'reactions',
      'legendary actions',
      'lair actions',
      'mythic actions',
    ],
  ].map((names) => row('section', names, undefined, /^(?:$|\p{Lu}|hp )/u)),
  row('variant', 'rage', undefined, NEVER),
  row(
    'variant',
    'base statistics, when not raging, when raging, while raging, not raging, raging',
    undefined,
    ANY,
  ),
];

const BY_LABEL = new Map(
  ROWS.flatMap((each) => each.spellings.map((spelling) => [squash(spelling), each] as const)),
);
const BY_ROW = new Map(ROWS.map((each) => [each.row, each]));

/** A line such as `Large Giant` has no label, and is the type. */
export function labelOf(text: string): Row | undefined {
  return text === ''
    ? BY_ROW.get('type')
    : text.startsWith('¶')
      ? undefined
      : BY_LABEL.get(squash(text));
}

const SPELLINGS = ROWS.flatMap(({ spellings }) => spellings)
  .sort((a, b) => b.length - a.length)
  .map((spelling) =>
    spelling.replace(/[()]/g, '\\$&').replace(/[ -]/g, '[ -]').replace('/', ' ?/ ?'),
  );

/** `Power Attack` and `Two-Weapon Defense` are feats, and hold no label. */
export const LABELS = new RegExp(
  String.raw`(?<![\p{L}\d'’/-])(?!(?<=(?:weapon|spell|sneak|power|spring|flyby|improved|greater) )(?:attack|defense|init|grapple)|(?<=\d )(?:hp|hd) ?[);])(?:${SPELLINGS.join('|')})(?![\p{L}'’/]|-\p{L})`,
  'giu',
);

export function isFigure(name: string, value: string): boolean {
  if (name === 'type') return isKind(value);
  return BY_ROW.get(name)?.shape?.test(tidy(value.slice(0, 160))) ?? false;
}

/** These are items of a list of qualities as often as they are rows. */
const DEFENCE = /^(?:dr|sr|immune|resist|grapple|speed|aura)$/;
const LIST = /^(?:special (?:qualities|attacks)|atk options|special actions)$/;

export function isBareLabel(
  text: string,
  printed: string,
  within: string,
  opensLine: boolean,
): boolean {
  const { row: name = '', shape, bare } = labelOf(text) ?? {};
  const value = tidy(printed);
  if (DEFENCE.test(name) && LIST.test(within)) return false;
  if (opensLine && shape?.test(value)) return true;
  if (!/^(?:\p{Lu}|hp$)/u.test(text)) return false;
  return bare?.test(value) ?? false;
}
