// Every key of a `system` block. The reader, completion and hovers all go by this.
import type { KeyGuide } from '../../language/vocabulary';

export interface SystemKey extends KeyGuide {
  /** What its value is read as, where completion can help with it. */
  readonly holds?: 'formula' | 'test' | 'step' | 'name';
  /** The keys under it. */
  readonly keys?: readonly SystemKey[];
  /** The keys of each entry under it, where the GM names the entries. */
  readonly entries?: readonly SystemKey[];
}

const key = (
  name: string,
  about: string,
  example: string,
  more: Partial<SystemKey> = {},
): SystemKey => ({ key: name, about, example, ...more });

const [FORMULA, TEST, STEP, NAME] = [
  { holds: 'formula' },
  { holds: 'test' },
  { holds: 'step' },
  { holds: 'name' },
] as const;

const NAMING = [
  key(
    'also called',
    'Other names for it. For a group, give them under the name of each.',
    'Strength',
  ),
  key('about', 'Your own words for it, shown on the sheet and in hovers.', 'Nerve and muscle'),
];

export const STAT_KEYS = [
  key('each', 'Makes it a group of stats. Each may have its own usual number.', '[grit, wits]'),
  key('usual', 'Its number when a block leaves it out. Without this, 0.', '10', FORMULA),
  key('min', 'A block that gives less gets a warning.', '1'),
  key('max', 'A block that gives more gets a warning, and it cannot be raised past this.', '5'),
  key(
    'modifier',
    'What it stands for in formulas, from its "score".',
    'floor((score - 10) / 2)',
    FORMULA,
  ),
  ...NAMING,
];

export const VALUE_KEYS = [
  key('is', 'Its formula.', '10 + dex', FORMULA),
  key(
    'by',
    'Looks it up: each number beside this key gives its value from that number up.',
    'level',
    FORMULA,
  ),
  ...NAMING,
];

export const REFILL_TIMES = ['session', 'battle', 'round', 'turn'];

export const POOL_KEYS = [
  key(
    'max',
    'The most that it holds. It starts full, unless "starts" is given.',
    '6 + grit',
    FORMULA,
  ),
  key('starts', 'What it holds at first, and goes back to when it refills.', '0', FORMULA),
  key('refills', 'When it is whole again, or with "1 each rest", how much comes back.', 'rest', {
    words: ['rest', ...REFILL_TIMES],
  }),
  key('rerolls', 'A point buys a re-roll. Says which result stands.', 'better', {
    words: ['better', 'second'],
  }),
  key('spent on', 'The action that "spend" uses, with the points as its "amount".', 'catch breath'),
  key('levels', 'Makes it one pool for each level up to this, as spell slots are.', '9'),
  ...NAMING,
];

export const BAND_KEYS = [
  key('when', 'A range of totals, such as "7-9", or any test.', '10+', TEST),
  key('counts as', 'Its verdict, whatever the target.', 'success', {
    words: ['success', 'failure'],
  }),
  key('then', 'The steps that follow it.', 'gain 1 xp', STEP),
];

const ROLLING = [
  key('roll', 'The dice and what is added to them.', '2d6 + stat', FORMULA),
  key('vs', 'The total to reach when the line gives none.', '7', FORMULA),
  key('under', 'It succeeds on this total or less.', 'stat', FORMULA),
  key(
    'outcomes',
    'Named bands of outcome. The first that holds counts.',
    '{ strong hit: 10+, weak hit: 7-9, miss: 6- }',
    {
      entries: BAND_KEYS,
      ...TEST,
    },
  ),
  key('success', 'The steps that follow a success.', 'gain 1 xp', STEP),
  key('failure', 'The steps that follow a failure.', 'lose 1d6 sanity', STEP),
  key('needs', 'It is refused unless this holds.', 'hp > 0', TEST),
  key('counts as', 'Other names by which rules can change it.', 'checks'),
];

export const CHECK_KEYS = [
  key('each', 'One check for each of these, which its formulas call "stat".', 'traits', NAME),
  key('like', 'Another check, which this one is in all that it does not state.', 'con save'),
  key('opposed by', 'What a rival rolls, if not the same check: the best of these.', 'notice'),
  key(
    'gives',
    'What a rival who loses gains. With "vs", they make no roll, and gain it on a success.',
    'grappled',
  ),
  key('suffix', 'A word after the name of each, as in "Wis save".', 'save'),
  key('ranks', 'Words for training, with the "rank" that each gives.', '{ trained: 1, expert: 2 }'),
  ...ROLLING,
  ...NAMING,
];

export const ATTACK_KEYS = [
  ...ROLLING,
  key('damage', 'What a hit deals. It can read "weapon" and "margin".', 'weapon + might', FORMULA),
  key('unarmed', 'The weapon that anyone has.', 'fist'),
];

export const HEALTH_KEYS = [
  key('pool', 'The pool that damage comes off. One that starts at 0 fills up instead.', 'hp', NAME),
  key('loses', 'What a hit takes, from its "damage".', 'ceil(damage / 3)', FORMULA),
  key('damage types', 'The types that damage can have.', '[fire, poison]'),
  key('vulnerable', 'What a vulnerability multiplies damage by.', '2'),
  key('temporary hp', 'Whether new temporary hit points add to the old.', 'highest', {
    words: ['add', 'highest'],
  }),
];

export const REST_KEYS = [
  key('takes', 'Its time. Any rest that is as long counts as one.', '8 hours'),
  key('when', 'It does nothing for someone of whom this is not so.', 'hp > 0', TEST),
  ...NAMING,
];

export const RAISE_KEYS = [
  key('costs', 'What one more point costs. "score" is the new number.', '3 * score', FORMULA),
  key('needs', 'It is refused unless this holds.', 'xp >= 10 * level', TEST),
  key('then', 'The steps that follow it.', 'gain 1 luck', STEP),
];

export const ADVANCEMENT_KEYS = [
  key('earns', 'The pool that "award" adds to, and that "raise" spends.', 'xp', NAME),
  key(
    'raise',
    'The stats and groups that can be raised, with their cost.',
    '{ traits: 3 * score }',
    {
      entries: RAISE_KEYS,
      ...FORMULA,
    },
  ),
];

/** The headings that a `rules` block can add to any system. */
export const MECHANICS_KEYS = [
  key('stats', 'The numbers that a character block gives.', '{ traits: [grit, wits] }', {
    entries: STAT_KEYS,
    ...FORMULA,
  }),
  key(
    'values',
    'Numbers that follow from others. A block may write its own in place of one.',
    '{ guard: 7 + wits }',
    { entries: VALUE_KEYS, ...FORMULA },
  ),
  key('pools', 'Numbers that are spent and come back.', '{ luck: { max: 3, refills: session } }', {
    entries: POOL_KEYS,
    ...FORMULA,
  }),
  key('checks', 'The rolls that a request can name.', '{ notice: 2d6 + wits }', {
    entries: CHECK_KEYS,
    ...FORMULA,
  }),
];

export const SYSTEM_KEYS = [
  key('name', 'What a campaign or a character writes after "system:".', 'embers'),
  key('title', 'Its name on the sheet.', 'Embers'),
  key('about', 'One line on what it is like.', 'Two dice and a trait'),
  key('extends', 'A declared system that this one begins as.', '5e'),
  ...MECHANICS_KEYS,
  key(
    'tags',
    'The keys of a character block that hold words, which rules can test.',
    '[class, race]',
  ),
  key('monsters have', 'Keys that mark a block as a monster, as "monster: yes" does.', 'challenge'),
  key(
    'attack',
    'How an attack is rolled, and what it deals.',
    '{ roll: 2d6 + grit, damage: 1 + margin }',
    { keys: ATTACK_KEYS },
  ),
  key('defence', 'The total that an attack on a character must reach.', '7 + wits', FORMULA),
  key('weapons', 'The weapons that a block can list by name.', '{ sword: 1d8 slashing }'),
  key('health', 'What damage does.', '{ pool: hp }', { keys: HEALTH_KEYS }),
  key('rests', 'The rests that pools refill on.', '{ short rest: 1 hour }', { entries: REST_KEYS }),
  key('advancement', 'What characters earn, and what they can raise.', '{ earns: xp }', {
    keys: ADVANCEMENT_KEYS,
  }),
  key(
    'sheet',
    'The titles of the sheet, each with what stands under it.',
    '{ Traits: [grit, wits] }',
    NAME,
  ),
  key('example', 'The keys of a new character.', '{ grit: 2, wits: 1 }'),
];

const AFTER_ROLL = ['outcomes', 'success', 'failure', 'damage'];

/** The names that a formula has only under certain keys. */
export const ROLL_NAMES: readonly { name: string; about: string; under: readonly string[] }[] = [
  { name: 'stat', about: 'The stat of this one of the group.', under: ['checks'] },
  {
    name: 'rank',
    about: "The character's training, as one of the ranks gives it.",
    under: ['checks'],
  },
  { name: 'bonus', about: 'What the line and the rules add.', under: ['roll', 'under'] },
  { name: 'weapon', about: "The weapon's damage.", under: ['attack'] },
  { name: 'total', about: 'What the roll came to.', under: AFTER_ROLL },
  { name: 'natural', about: 'What its leading dice came to.', under: AFTER_ROLL },
  { name: 'ones', about: 'How many of its leading dice show a 1.', under: AFTER_ROLL },
  {
    name: 'matches',
    about: 'The most of its leading dice that show one face: 2 for doubles.',
    under: AFTER_ROLL,
  },
  {
    name: 'margin',
    about: 'How far it passed its target. Under 0 for a failure.',
    under: AFTER_ROLL,
  },
  { name: 'dc', about: 'Its target.', under: AFTER_ROLL },
  { name: 'damage', about: 'The damage that got through.', under: ['loses'] },
  { name: 'score', about: "The stat's own number.", under: ['modifier', 'raise'] },
];
