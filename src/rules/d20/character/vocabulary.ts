// The words that the rules of the d20 game can use.
import { lowered } from '../../../record/names';
import { TEMPORARY_HP } from '../../common/temporary-hp';
import { findName } from '../../contract/fields';
import type { HouseEntries } from '../../contract/system';
import { ALIGNMENTS, BLOW_TAGS, ENERGY_TYPES, NONLETHAL } from '../../language/damage-types';
import { REGENERATES_ALL } from '../../language/protections';
import { SECTIONS, type Section } from '../../language/rule';
import type { Vocabulary } from '../../language/vocabulary';
import { GRIPS, TRAININGS, USES, WEAPONS } from '../library/equipment';
import {
  ABILITIES,
  ABILITY_BY_NAME,
  ABILITY_NAMES,
  SAVE_BY_NAME,
  SAVE_NAMES,
  SAVES,
} from './abilities';
import { CLASSES } from './classes';
import { FEATS } from './feats';
import { RACES, SIZES } from './races';
import { PATHFINDER_SKILLS, SkillList, SKILLS } from './skills';

/** Every d20 system reads a definition, so a skill of any of them is no mistake. */
export const ANY_GAME = new SkillList([...PATHFINDER_SKILLS, ...SKILLS]);

/** The tags that the d20 game reads. */
export const DENIED_DEX = 'denied dex';
export const DESTROYED_AT_0 = 'destroyed at 0 hp';
export const [GASEOUS_ESCAPE, GASEOUS] = ['gaseous escape', 'gaseous'];
export const NO_NATURAL_HEALING = 'unable to heal naturally';
export const ONE_HAND = 'in one hand';
export const TWO_HANDS = 'in two hands';
export const FULL_STRENGTH = 'full strength';
export const TWO_WEAPONS = 'two weapons';
export const OFF_HAND = 'off-hand';
export const KNOWN_ALIGNMENT = 'of known alignment';
/** Its moves are a CMB against a CMD, and it has no skill synergies. */
export const PATHFINDER = 'pathfinder';
/** Neither undead nor a construct. */
export const LIVING = 'living';
/** Of a power's target: on its user's side, and named first on the line. */
export const [ALLY, FIRST_TARGET] = ['ally', 'first target'];
/** The damage that a power's own attack has just rolled. */
export const DEALT = 'dealt';
/** How many times a power has come over its target before. */
export const REPETITION = 'repetition';
export const NATURAL_WEAPONS =
  'bite claw gore hoof slam slap sting tail talon tentacle touch wing horn tusk rake stamp butt swarm arm pincer'.split(
    ' ',
  );
export const NEGATIVE_LEVELS = 'negative levels';

/** Each is also the number that rules change, and with `defence` after it, the number that resists. */
export const MOVES = ['grapple', 'trip', 'disarm', 'sunder', 'bull rush', 'overrun'] as const;

const NUMBERS: Readonly<Record<string, string>> = {
  attack: 'attack rolls',
  'melee attack': 'melee attack rolls',
  'ranged attack': 'ranged attack rolls',
  confirm: 'rolls to confirm a threat',
  damage: 'weapon damage',
  multiplier: 'what a critical hit multiplies by',
  'weapon dice': "the weapon's own dice",
  'weapon size': "the size for which a weapon's dice are reckoned, in steps",
  'burst damage': 'the damage of a critical hit, once for each step of its multiplier above 1',
  'damage times': "how many times a hit rolls the weapon's damage",
  'extra attacks': 'the blows that a full attack has at the full bonus',
  'off-hand attacks': 'the blows that a full attack has with the off hand',
  'spell penetration': 'checks against spell resistance',
  'spell dc': "the DC of saves against its bearer's spells",
  'caster level': "the caster level of its bearer's spells",
  metamagic: "a spell's level, when a cast names it",
  'spell failure': 'the percentage of spells that are lost',
  distraction: "the DC of Concentration to cast, before the spell's level",
  ...Object.fromEntries(
    MOVES.flatMap((move) => [
      [move, `rolls to ${move}`],
      [`${move} defence`, `what resists a try to ${move}`],
    ]),
  ),
  'grapple damage': 'what each won grapple check deals',
  feint: 'Bluff checks to feint',
  turning: 'turning checks',
  'turning damage': 'the Hit Dice that a turning affects in all',
  'turning level': 'the level at which undead are turned',
  'turn resistance': 'the Hit Dice that it counts as against turning',
  bab: 'the base attack bonus',
  ac: 'every AC',
  armour: 'AC, except against a touch',
  shield: 'AC as a shield does',
  'natural armour': 'AC as a thick hide does',
  saves: 'all saves',
  ...Object.fromEntries(SAVES.map((save) => [save, `${SAVE_NAMES[save]} saves`])),
  checks: 'all skill and ability checks',
  skills: 'all skill checks',
  initiative: 'initiative',
  'max hp': 'maximum hit points',
  ...Object.fromEntries(
    ABILITIES.map((each) => [
      each,
      `the ${ABILITY_NAMES[each]} score, and all that follows from it`,
    ]),
  ),
};

const BONUS_TYPES =
  'alchemical, armour, circumstance, competence, deflection, dodge, enhancement, inherent, insight, luck, morale, natural armour, profane, racial, resistance, sacred, shield, size, trait, untyped, fear, fatigue, haste'.split(
    ', ',
  );

export const WEIGHTS = ['light armour', 'medium armour', 'heavy armour'];

export function d20Vocabulary(house: HouseEntries): Vocabulary {
  const own = (key: string): string[] => house.defined(key).map((entry) => entry.key);
  const skills = own('skills');
  const classes = [...CLASSES.map(({ name }) => name), ...own('classes').map(lowered)];
  return {
    sections: Object.keys(SECTIONS) as Section[],
    numbers: NUMBERS,
    spellings: {
      ...ABILITY_BY_NAME,
      ...SAVE_BY_NAME,
      armor: 'armour',
      'natural armor': 'natural armour',
      attacks: 'attack',
      ...Object.fromEntries(MOVES.map((move) => [`${move} defense`, `${move} defence`])),
    },
    skills: [...new Set([...ANY_GAME.names, ...skills])],
    isSkill: (name) =>
      ANY_GAME.find(name) !== undefined || findName(name, ['Knowledge', ...skills]) !== undefined,
    abilities: ABILITIES,
    bonusTypes: BONUS_TYPES,
    values: [
      ...ABILITIES,
      ...ABILITIES.map((each) => `${each} score`),
      ...[
        'level',
        'hit dice',
        'bab',
        'caster level',
        'amount',
        'dc',
        'check penalty',
        'size',
        REPETITION,
        'hp',
        'max hp',
        TEMPORARY_HP,
        NONLETHAL,
        NEGATIVE_LEVELS,
      ],
      ...[DEALT, 'rounds left', 'flat-footed'],
      ...classes,
    ],
    classes,
    tags: [
      ...[DENIED_DEX, DESTROYED_AT_0, NO_NATURAL_HEALING, 'melee', 'ranged', 'touch', 'shield'],
      ...ABILITIES.map((each) => `${each} based`),
      ...[ONE_HAND, TWO_HANDS, FULL_STRENGTH, KNOWN_ALIGNMENT, 'full attack', 'light off hand'],
      ...['said', 'saved', 'again', 'armoured', 'subduing'],
      ...[
        'verbal',
        'somatic',
        'arcane',
        'hostile',
        'defensively',
        'scaling',
        'heightening',
        'quickening',
      ],
      ...['empowering', 'maximizing', 'extending', 'without words', 'without gestures'],
      PATHFINDER,
      REGENERATES_ALL,
      ...[LIVING, ALLY, FIRST_TARGET],
      ...WEIGHTS,
      ...SIZES,
      ...ALIGNMENTS,
      ...RACES.map(({ name }) => name),
      ...own('races'),
      ...FEATS,
    ],
    weaponTags: [
      ...[...GRIPS, ...USES, ...TRAININGS, 'finesse', 'natural', 'reach', 'unlisted'],
      ...NATURAL_WEAPONS,
      'grapple',
      ...BLOW_TAGS,
      ...ENERGY_TYPES,
      ...WEAPONS.map(({ name }) => name),
      ...own('weapons'),
    ],
  };
}
