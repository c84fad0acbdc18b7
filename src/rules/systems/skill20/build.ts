// A Skill20 character: every number that rises by use, with its hashes so far.
import { findName } from '../../contract/fields';
import type { ActorContext } from '../../contract/system';
import {
  ABILITIES,
  ABILITY_NAMES,
  readSaves,
  SAVE_NAMES,
  SAVES,
  type Ability,
} from '../../d20/character/abilities';
import { Body } from '../../d20/character/body';
import type { CharacterClass } from '../../d20/character/classes';
import {
  levelsNow,
  readSkills,
  skillEntries,
  skillsTouched,
  writtenLevels,
} from '../../d20/character/levels';
import type { Skill } from '../../d20/character/skills';
import type { Skill20Rules } from './house';

export interface Track {
  readonly kind: 'skill' | 'ability' | 'save' | 'bab' | 'caster';
  /** What its hashes are called: `Climb`, `str`, `fort`, `bab` or `wizard`. */
  readonly name: string;
  readonly title: string;
  readonly value: number;
  readonly hashes: number;
  /** The ability that gets a hash when it rises. */
  readonly feeds?: Ability;
  readonly casting?: CharacterClass['casting'];
}

export const DEALT = 'damage dealt';
export const HITS = 'hits taken';
export const HP_GAINED = 'hp gained';

export interface Build extends ActorContext {
  readonly rules: Skill20Rules;
  readonly body: Body;
  /** By name. A skill is here once it has a rank or a hash. */
  readonly tracks: ReadonlyMap<string, Track>;
  /** A count toward something, with what the block's `hashes` gives it. */
  tallied(name: string): number;
}

const SAVE_FEEDS = { fort: 'con', ref: 'dex', will: 'wis' } as const;

export function hashesOf(name: string): string {
  return `${name} hashes`;
}

/** The name that a rise changes. A save's own name is its total. */
export function valueOf({ kind, name }: Pick<Track, 'kind' | 'name'>): string {
  return kind === 'save' ? `base ${name}` : name;
}

export function untried({ name, ability }: Skill): Track {
  return { kind: 'skill', name, title: name, value: 0, hashes: 0, feeds: ability };
}

export function uncast({ name, casting }: CharacterClass): Track {
  return {
    kind: 'caster',
    name,
    title: `${name} caster level`,
    value: 0,
    hashes: 0,
    feeds: casting?.ability,
    casting,
  };
}

export function readBuild(context: ActorContext, rules: Skill20Rules): Build {
  const { block, tally } = context;
  const { skills } = rules.catalogue;
  const body = new Body(context, rules.catalogue);
  const ranks = readSkills(block.get('skills'), skills, (field) => field.number(0));
  const saves = readSaves(block);
  const listed = writtenLevels(block.get('caster levels'), rules.catalogue);
  const granted = [...levelsNow(listed, context, rules.catalogue).keys()];
  const casters = [...new Set([...listed.keys(), ...granted])].map(
    (each) => [each, listed.get(each) ?? 0] as const,
  );
  for (const { name, casting } of listed.keys()) {
    if (!casting)
      block.get('caster levels').get(name).error(`A ${name} casts no spells.`, { on: 'key' });
  }
  if (block.get('classes').present)
    block
      .get('classes')
      .warn('Skill20 has no classes. Give "bab", "saves" and "caster levels" instead.', {
        on: 'key',
        code: 'unknown-key',
      });
  const opening = readOpening(
    context,
    rules,
    casters.map(([{ name }]) => name),
  );
  const hashed = [
    ...opening.keys(),
    ...tally.touched('count').flatMap((name) => /^(.+) hashes$/i.exec(name)?.[1] ?? []),
  ];
  const used = skillsTouched(
    [...ranks.keys(), ...hashed.flatMap((name) => skills.find(name)?.name ?? [])],
    context,
    skills,
  );

  const written: Omit<Track, 'hashes'>[] = [
    ...used
      .flatMap((name) => skills.find(name) ?? [])
      .map((skill) => ({ ...untried(skill), value: ranks.get(skill.name) ?? 0 })),
    ...SAVES.map(
      (name) =>
        ({
          kind: 'save',
          name,
          title: SAVE_NAMES[name],
          value: saves[name] ?? 0,
          feeds: SAVE_FEEDS[name],
        }) as const,
    ),
    { kind: 'bab', name: 'bab', title: 'BAB', value: block.get('bab').number(0) ?? 0 },
    ...casters.map(([each, value]) => ({ ...uncast(each), value })),
  ];
  const tracks = [
    ...written.map((track) => ({
      ...track,
      value: Number(tally.changed(valueOf(track), track.value)),
    })),
    ...ABILITIES.map(
      (name) =>
        ({
          kind: 'ability',
          name,
          title: ABILITY_NAMES[name],
          value: body.permanent[name],
        }) as const,
    ),
  ].map((track): Track => ({
    ...track,
    hashes: (opening.get(track.name) ?? 0) + tally.count(hashesOf(track.name)),
  }));
  for (const { name, hashes } of tracks) {
    if (hashes < 0)
      tally.doubt(
        hashesOf(name),
        `This leaves ${hashes} ${name} hashes. An earlier record may have been deleted, or the block's "hashes" lowered: it gives the count before the first record.`,
      );
  }
  return {
    ...context,
    rules,
    body,
    tracks: new Map(tracks.map((track) => [track.name, track])),
    tallied: (name) => (opening.get(name) ?? 0) + tally.count(name),
  };
}

function readOpening(
  { block }: ActorContext,
  { catalogue }: Skill20Rules,
  classes: readonly string[],
): Map<string, number> {
  const spelt = new Map([
    ...Object.entries({ ...ABILITY_NAMES, ...SAVE_NAMES }).flatMap(
      ([short, long]) =>
        [
          [short, short],
          [long, short],
        ] as const,
    ),
    ...['bab', DEALT, HITS, HP_GAINED, ...classes].map((name) => [name, name] as const),
  ]);
  const opening = new Map<string, number>();
  for (const { typed, field: entry } of skillEntries(block.get('hashes'))) {
    const name =
      spelt.get(findName(typed, spelt.keys()) ?? '') ?? catalogue.skills.find(typed)?.name;
    if (name === undefined)
      entry.unknown(
        typed,
        'something that earns hashes',
        [...spelt.keys(), ...catalogue.skills.names],
        { on: 'key' },
      );
    else opening.set(name, entry.number(0) ?? 0);
  }
  return opening;
}

export function valueIn({ tracks }: Build, name: string): number {
  return tracks.get(name)?.value ?? 0;
}

/** The text has no levels, and spells and healing still ask for one. */
export function effectiveLevel({ block, tracks }: Build): number {
  const levels = [...tracks.values()].map(({ kind, value }) =>
    kind === 'skill' ? value - 3 : kind === 'bab' || kind === 'caster' ? value : 0,
  );
  return block.get('level').number(1) ?? Math.max(1, ...levels);
}
