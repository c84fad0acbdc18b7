// Where Pathfinder, which Tier is built on, differs from the 3.5 SRD.
import { CLASSES, skillList, type CharacterClass } from '../../d20/character/classes';
import { RACES, type Race } from '../../d20/character/races';

const CLASS_SKILLS: Readonly<Record<string, string>> = {
  barbarian:
    'Acrobatics, Climb, Craft, Handle Animal, Intimidate, K:nature, Perception, Ride, Survival, Swim',
  bard: 'Acrobatics, Appraise, Bluff, Climb, Craft, Diplomacy, Disguise, Escape Artist, Intimidate, Knowledge, Linguistics, Perception, Perform, Profession, Sense Motive, Sleight of Hand, Spellcraft, Stealth, Use Magic Device',
  cleric:
    'Appraise, Craft, Diplomacy, Heal, K:arcana, K:history, K:nobility, K:planes, K:religion, Linguistics, Profession, Sense Motive, Spellcraft',
  druid:
    'Climb, Craft, Fly, Handle Animal, Heal, K:geography, K:nature, Perception, Profession, Ride, Spellcraft, Survival, Swim',
  fighter:
    'Climb, Craft, Handle Animal, Intimidate, K:dungeoneering, K:engineering, Profession, Ride, Survival, Swim',
  monk: 'Acrobatics, Climb, Craft, Escape Artist, Intimidate, K:history, K:religion, Perception, Perform, Profession, Ride, Sense Motive, Stealth, Swim',
  paladin:
    'Craft, Diplomacy, Handle Animal, Heal, K:nobility, K:religion, Profession, Ride, Sense Motive, Spellcraft',
  ranger:
    'Climb, Craft, Handle Animal, Heal, Intimidate, K:dungeoneering, K:geography, K:nature, Perception, Profession, Ride, Spellcraft, Stealth, Survival, Swim',
  rogue:
    'Acrobatics, Appraise, Bluff, Climb, Craft, Diplomacy, Disable Device, Disguise, Escape Artist, Intimidate, K:dungeoneering, K:local, Linguistics, Perception, Perform, Profession, Sense Motive, Sleight of Hand, Stealth, Swim, Use Magic Device',
  sorcerer:
    'Appraise, Bluff, Craft, Fly, Intimidate, K:arcana, Profession, Spellcraft, Use Magic Device',
  wizard: 'Appraise, Craft, Fly, Knowledge, Linguistics, Profession, Spellcraft',
};

/** A class gives only its skills and its spells here, so its other figures are left as they are. */
export const PATHFINDER_CLASSES: readonly CharacterClass[] = CLASSES.map((each) => {
  const skills = CLASS_SKILLS[each.name];
  return {
    ...each,
    skills: skills === undefined ? each.skills : skillList(skills),
    casting: each.name === 'paladin' ? { ability: 'cha', table: 'paladin' } : each.casting,
  };
});

const RACE_SKILLS: Readonly<Record<string, Race['skills']>> = {
  elf: { Perception: 2 },
  gnome: { Perception: 2 },
  'half-elf': { Perception: 2 },
  'half-orc': { Intimidate: 2 },
  halfling: { Acrobatics: 2, Climb: 2, Perception: 2 },
};

export const PATHFINDER_RACES: readonly Race[] = RACES.map((race) => ({
  ...race,
  skills: RACE_SKILLS[race.name] ?? {},
}));
