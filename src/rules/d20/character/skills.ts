import { squash } from '../../contract/fields';
import type { Ability } from './abilities';

export interface Skill {
  readonly name: string;
  readonly ability?: Ability;
  readonly trainedOnly?: boolean;
  /** The armour check penalty applies. */
  readonly hampered?: boolean;
  /** `Craft` for `Craft (alchemy)`, and for `Craft` itself. */
  readonly family?: string;
  readonly aliases?: readonly string[];
}

/** Skills that take any speciality in brackets. */
const OPEN_FAMILIES = ['Craft', 'Perform', 'Profession'];

/** `*` marks a trained-only skill, and `+` one that armour hampers. */
function table(byAbility: Partial<Record<Ability, string>>): Skill[] {
  return Object.entries(byAbility).flatMap(([ability, list]) =>
    list.split(', ').map((marked): Skill => {
      const name = marked.replace(/[*+]/g, '');
      return {
        name,
        ability: ability as Ability,
        trainedOnly: marked.includes('*'),
        hampered: marked.includes('+'),
        family: OPEN_FAMILIES.find((family) => family === name),
      };
    }),
  );
}

/** Each field, then what else it is called. */
function knowledges(...fields: readonly (readonly [string, ...string[]])[]): Skill[] {
  return fields.map((spellings) => {
    const [name = '', ...aliases] = spellings.map((field) => `Knowledge (${field})`);
    return { name, aliases, ability: 'int', trainedOnly: true, family: 'Knowledge' };
  });
}

const byName = (a: Skill, b: Skill): number => (a.name < b.name ? -1 : 1);
const SHARED_FIELDS = [
  'arcana',
  'dungeoneering',
  'geography',
  'history',
  'local',
  'nature',
  'religion',
].map((field) => [field] as const);

export const SKILLS: readonly Skill[] = [
  ...table({
    str: 'Climb+, Jump+, Swim+',
    dex: 'Balance+, Escape Artist+, Hide+, Move Silently+, Open Lock*, Ride, Sleight of Hand*+, Tumble*+, Use Rope',
    con: 'Concentration',
    int: 'Appraise, Craft, Decipher Script*, Disable Device*, Forgery, Search, Spellcraft*',
    wis: 'Heal, Listen, Profession*, Sense Motive, Spot, Survival',
    cha: 'Bluff, Diplomacy, Disguise, Gather Information, Handle Animal*, Intimidate, Perform, Use Magic Device*',
  }),
  ...knowledges(
    ...SHARED_FIELDS,
    ['architecture', 'architecture and engineering', 'engineering'],
    ['nobility', 'nobility and royalty'],
    ['the planes', 'planes'],
  ),
  { name: 'Speak Language', trainedOnly: true },
].sort(byName);

export const PATHFINDER_SKILLS: readonly Skill[] = [
  ...table({
    str: 'Climb+, Swim+',
    dex: 'Acrobatics+, Disable Device*+, Escape Artist+, Fly+, Ride+, Sleight of Hand*+, Stealth+',
    int: 'Appraise, Craft, Linguistics*, Spellcraft*',
    wis: 'Heal, Perception, Profession*, Sense Motive, Survival',
    cha: 'Bluff, Diplomacy, Disguise, Handle Animal*, Intimidate, Perform, Use Magic Device*',
  }),
  ...knowledges(...SHARED_FIELDS, ['engineering'], ['nobility'], ['planes', 'the planes']),
].sort(byName);

/** The skills of one game, by any of their spellings. */
export class SkillList {
  /** Every spelling, for the matcher. */
  readonly words: readonly string[];
  readonly names: readonly string[];
  private readonly index: ReadonlyMap<string, Skill>;

  constructor(readonly all: readonly Skill[]) {
    const spelt = all.flatMap((skill) =>
      [skill.name, ...(skill.aliases ?? [])].map((word) => [word, skill] as const),
    );
    this.words = spelt.map(([word]) => word);
    this.names = all.map(({ name }) => name);
    this.index = new Map(spelt.map(([word, skill]) => [squash(word), skill]));
  }

  find(typed: string): Skill | undefined {
    const known = this.index.get(squash(typed));
    const [, family, speciality] =
      (known ? null : /^([^(:]+)[(:]\s*([^()]+?)\s*\)?$/.exec(typed)) ?? [];
    const parent = family === undefined ? undefined : this.index.get(squash(family));
    if (!parent?.family || !speciality || parent.family !== parent.name) return known;
    return { ...parent, name: `${parent.name} (${speciality.toLowerCase()})` };
  }

  /** These skills in place of any with the same name. */
  with(others: readonly Skill[]): SkillList {
    const replaced = new Set(others.flatMap(({ name }) => this.index.get(squash(name)) ?? []));
    return new SkillList(
      [...this.all.filter((skill) => !replaced.has(skill)), ...others].sort(byName),
    );
  }
}

/** What resists a skill, where an opposed check does not say. */
export const OPPOSED_BY: Readonly<Record<string, string>> = {
  Hide: 'Spot',
  Spot: 'Hide',
  'Move Silently': 'Listen',
  Listen: 'Move Silently',
  Bluff: 'Sense Motive',
  'Sense Motive': 'Bluff',
  Disguise: 'Spot',
  Intimidate: 'resist intimidation',
  'Sleight of Hand': 'Spot',
  Stealth: 'Perception',
  Perception: 'Stealth',
};

/** The names under which a rule may change it. */
export function spellingsOf({ name, aliases = [], family }: Skill): string[] {
  return [...new Set([name, ...aliases, family ?? name])];
}
