// Which game a stat block is from. Many share the labels AC and HP, and mean other things by the rest.
import type { StatBlockGame } from '../../contract/system';
import { isKind } from './stat-type';

type Rows = ReadonlyMap<string, string>;

/** A row by its label, and what its value must hold. */
type Sign = readonly [row: RegExp, value?: RegExp];

const [ANY_ROW, SAID] = [/./, /^(?:layout|system|edition)$/];

/** The first game with one of its signs is the block's. The surer signs come first. */
const GAMES: readonly (readonly [game: string, ...signs: Sign[]])[] = [
  ['Starfinder', [/^kac$/], [/^ac$/, /\bKAC\b/], [SAID, /starfinder/i]],
  ['13th Age', [/^[pm]d$/], [/^ac$/, /\bPD \d/], [/^layout$/, /13th/]],
  [
    'the fourth edition',
    [/^bloodied$/],
    [/^hp$/, /\bbloodied \d/i],
    [/^(?:ac|fort)$/, /\breflex \d\d.*\bwill \d\d/i],
  ],
  [
    'an old-school game',
    [/^(?:thac0|no\.? appearing|save as|treasure type|mv)$/],
    [/^morale$/, /^\d+$/],
    [/^ac$/, /^-?\d+ ?\[\d+\]/],
    [/^saves$/, /\bD ?\d+,? W ?\d/],
  ],
  [
    "Pathfinder's second edition",
    [SAID, /pathfinder 2|pf2/i],
    [/^ability ?mods$/],
    [/^(?:melee|ranged)$/, /\b(?:one|single)[ -]action|[◆⬻]|\d.*\bDamage \d/],
  ],
  [
    'srd',
    [/^(?:touch|flat-footed|cmb|cmd|base attack\/grapple|full attack)$/],
    [/^ac$/, /\btouch\b|flat.?footed/i],
    [SAID, /3\.5|pathfinder|pf1/i],
  ],
  [
    '5e',
    [
      /^(?:(?:damage|condition) (?:immunities|resistances|vulnerabilities)|proficiency bonus|(?:legendary|bonus) actions)$/,
    ],
    [/^senses$/, /passive perception/i],
    [SAID, /5e/i],
    [/^saves$/, /^(?:str|dex|con|int|wis|cha)/i],
    [ANY_ROW, /(?:weapon|spell) attack: ?[-+]\d|attack roll: ?[-+]\d/i],
  ],
  [
    'srd',
    [/^(?:fort|ref|will|grapple|feats)$/],
    [/^saves$/, /^(?:fort|ref|will)/i],
    [/^(?:attack|melee|ranged)$/, /[-+]\d+ (?:melee|ranged|\(\d)/i],
  ],
  [
    '5e',
    [/^layout$/],
    [/^challenge rating$/, /\bXP\b/],
    [ANY_ROW, /[-+]\d+ to hit\b/],
    [/^(?:str|abilities)$/, /\d ?\([-+]?\d+\)/],
    [/^type$/, /^\S+ (?:beast|celestial|fiend|monstrosity|swarm of)\b|, \D+$/i],
  ],
];

/** Its three saves stand beside scores that are modifiers, or beside Perception and no initiative. */
function isSecondPathfinder(rows: Rows): boolean {
  const scores = rows.get('str') ?? rows.get('abilities');
  const isThird =
    ['cmb', 'base attack/grapple', 'touch'].some((row) => rows.has(row)) ||
    /touch/i.test(rows.get('ac') ?? '');
  if (isThird || !(rows.has('fort') || /^fort/i.test(rows.get('saves') ?? ''))) return false;
  return (
    /^(?:str\w* )?[-+]\d/i.test(scores ?? '') ||
    (!/\d\d/.test(scores ?? '') && rows.has('perception') && !rows.has('initiative'))
  );
}

const notPlayed = (game: string): StatBlockGame => ({
  unplayed: `is from ${game}, which Rollbook does not play`,
});

export function gameOf(rows: Rows): StatBlockGame {
  const base = ['extends', 'monster', 'creature'].map((key) => rows.get(key)).find(Boolean);
  if (base !== undefined && rows.has('layout'))
    return {
      unplayed: `takes figures from "${base}" in its plug-in's bestiary, which Rollbook cannot see`,
    };
  const kinds = (rows.get('type') ?? '').split(/ (?=\p{Lu}\p{Ll}+ \p{Lu})/u);
  if (
    /\d+ hp\) \S*\d*d\d+\S* \(\d+ hp\)/.test(rows.get('hit dice') ?? '') ||
    kinds.filter(isKind).length > 1
  )
    return {
      unplayed:
        'has several columns with nothing between them. Part them with tabs, or make a table',
    };
  const shows = ([label, value]: Sign): boolean =>
    [...rows].some(([row, text]) => label.test(row) && (value?.test(text) ?? true));
  const [game = 'srd'] = GAMES.find(([, ...signs]) => signs.some(shows)) ?? [];
  if (game === '5e') return { system: game };
  if (game !== 'srd') return notPlayed(game);
  return isSecondPathfinder(rows) ? notPlayed("Pathfinder's second edition") : { system: game };
}
