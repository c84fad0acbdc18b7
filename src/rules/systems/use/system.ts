// USE and ELO, by Shatner, with codeGlaze.
import { unlessZero } from '../../contract/addend';
import type { Actor, RuleSystem } from '../../contract/system';
import type { Lifetime } from '../../contract/tally';
import { modifier } from '../../d20/character/abilities';
import { Body } from '../../d20/character/body';
import { BODY_FIELDS } from '../../d20/character/body-build';
import { DEFINITIONS } from '../../d20/character/catalogue';
import { GLOSSARY } from '../../d20/character/creature';
import { BODY_COUNTERS } from '../../d20/character/derived-body';
import { d20Vocabulary } from '../../d20/character/vocabulary';
import { SCHOOL_FIELDS } from '../../d20/magic/spells';
import { derivedCharacter } from './actor';
import { compileBlock, derive } from './build';
import { ELO } from './elo';
import { OPTIONS, readRules } from './house';
import { EXPOSURE } from './languages';
import { ELO_REROLLS, ELO_TIE, SPARE } from './reroll-pools';
import { statArray, statArrayGuide } from './stat-array';
import { upgradesKind } from './upgrades-rule';

export const use: RuleSystem = {
  name: 'use',
  title: 'USE',
  about: 'd20 with classes. Skills are untrained, skilled or expert, and re-rolls are a resource',
  starter: {
    lines: [
      'race: <human>',
      'classes: { <fighter>: <1> }',
      'abilities: { str: <15>, dex: <13>, con: <14>, int: <10>, wis: <12>, cha: <8> }',
      'skills: { <Climb>: skilled, <Jump>: skilled }',
      'armour: <chain shirt>',
      'weapons: [<longsword>]',
    ],
    check: 'Climb vs 15',
    attack: 'attack longsword',
  },
  family: 'd20',
  fields: [
    ...BODY_FIELDS,
    'classes',
    'class',
    'level',
    'hp',
    'skills',
    'languages',
    ...SCHOOL_FIELDS,
    'advancement',
  ],
  definitions: DEFINITIONS,
  options: Object.keys(OPTIONS),
  glossary: {
    ...GLOSSARY,
    level: 'Skilled or Expert: the whole character level',
    'half level': 'Untrained: half the character level, rounded down',
    expert: 'The Expert bonus',
    reroll: 'Any re-roll adds 3 to a skill check, once',
  },
  buildCounters: [...BODY_COUNTERS, SPARE, ELO_REROLLS, 'max hp'],
  vocabulary: d20Vocabulary,
  ruleWords: { kinds: [upgradesKind] },
  rules(house) {
    const rules = readRules(house);
    return {
      compile(name, block) {
        const written = compileBlock(name, block, rules);
        return { lasts, derive: (changes) => derivedCharacter(derive(written, changes), changes) };
      },
      verbs: [statArray],
      guides: [statArrayGuide],
      onMonsters: (number, party) =>
        number === 'skills'
          ? unlessZero(
              -(rules.options.ama ?? abilityAverage(party)),
              'ama',
              "The party's ability modifier average",
            )
          : [],
    };
  },
};

function lasts(value: string): Lifetime {
  return value.endsWith(' rerolls') || [ELO, ELO_TIE, EXPOSURE].includes(value)
    ? 'session'
    : 'ever';
}

/** The party adds no ability to its skills, so monsters give up as much on theirs. */
function abilityAverage(party: readonly Actor[]): number {
  const modifiers = party.flatMap(({ bearer }) =>
    bearer instanceof Body ? Object.values(bearer.permanent).map(modifier) : [],
  );
  return Math.floor(modifiers.reduce((sum, each) => sum + each, 0) / Math.max(1, modifiers.length));
}
