// A Skill20 character: every number that rises by use, with its hashes so far.
import { findName, type Field } from '../../contract/fields';
import type { ActorContext } from '../../contract/system';
import type { Changes } from '../../contract/tally';
import {
  ABILITIES,
  ABILITY_NAMES,
  readSaves,
  SAVE_ABILITY,
  SAVE_NAMES,
  SAVES,
  type Ability,
  type Save,
} from '../../d20/character/abilities';
import { deriveBody, type Body } from '../../d20/character/body';
import { compileBody, type BodyBuild } from '../../d20/character/body-build';
import type { CharacterClass } from '../../d20/character/classes';
import {
  levelsNow,
  levelValues,
  readSkills,
  skillEntries,
  skillsTouched,
  writtenLevels,
  type Levels,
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

/** What a Skill20 block says. */
interface Skill20Block {
  readonly rules: Skill20Rules;
  readonly body: BodyBuild;
  readonly ranks: ReadonlyMap<string, number>;
  readonly saves: Readonly<Record<Save, number | undefined>>;
  readonly bab: number;
  readonly casters: Levels;
  /** The counts before the first record. */
  readonly opening: ReadonlyMap<string, number>;
  readonly hp?: number;
  readonly level?: number;
}

interface Derived {
  readonly name: string;
  readonly written: Skill20Block;
  readonly rules: Skill20Rules;
  readonly body: Body;
  /** Each number as it has risen, with no hashes yet. */
  readonly risen: readonly Track[];
  /** The text has no levels, and spells and healing still ask for one. */
  readonly level: number;
}

/** The same at one moment. */
export interface Build extends Derived, ActorContext {
  /** By name. A skill is here once it has a rank or a hash. */
  readonly tracks: ReadonlyMap<string, Track>;
  /** A count toward something, with what the block's `hashes` gives it. */
  tallied(name: string): number;
}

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

export function compileBlock(name: string, block: Field, rules: Skill20Rules): Skill20Block {
  const { catalogue } = rules;
  const body = compileBody(name, block, catalogue);
  const casters = writtenLevels(block.get('caster levels'), catalogue);
  for (const each of casters.keys())
    if (!each.casting)
      block
        .get('caster levels')
        .get(each.name)
        .error(`A ${each.name} casts no spells.`, { on: 'key' });
  if (block.get('classes').present)
    block
      .get('classes')
      .warn('Skill20 has no classes. Give "bab", "saves" and "caster levels" instead.', {
        on: 'key',
        code: 'unknown-key',
      });
  return {
    rules,
    body,
    casters,
    ranks: readSkills(block.get('skills'), catalogue.skills, (field) => field.number(0)),
    saves: readSaves(block),
    bab: block.get('bab').number(0) ?? 0,
    opening: readOpening(
      block,
      rules,
      catalogue.classes.flatMap((each) => (each.casting ? each.name : [])),
    ),
    hp: block.get('hp').unhurt().number(1),
    level: block.get('level').number(1),
  };
}

export function derive(written: Skill20Block, changes: Changes): Derived {
  const { rules, ranks, saves } = written;
  const { skills } = rules.catalogue;
  const casters = levelsNow(written.casters, changes, rules.catalogue);
  const listed: Track[] = [
    ...skillsTouched([...ranks.keys(), ...written.opening.keys()], changes, skills)
      .flatMap((name) => skills.find(name) ?? [])
      .map((skill) => ({ ...untried(skill), value: ranks.get(skill.name) ?? 0 })),
    ...SAVES.map((name): Track => ({
      kind: 'save',
      name,
      title: SAVE_NAMES[name],
      value: saves[name] ?? 0,
      hashes: 0,
      feeds: SAVE_ABILITY[name],
    })),
    { kind: 'bab', name: 'bab', title: 'BAB', value: written.bab, hashes: 0 },
    ...[...new Set([...written.casters.keys(), ...casters.keys()])].map((each) => ({
      ...uncast(each),
      value: written.casters.get(each) ?? 0,
    })),
  ];
  const tracks = listed.map((track) => ({
    ...track,
    value: Number(changes.changed(valueOf(track), track.value)),
  }));
  const reached = tracks.map(({ kind, value }) =>
    kind === 'skill' ? value - 3 : kind === 'save' ? 0 : value,
  );
  const [level, bab = 0] = [
    written.level ?? Math.max(1, ...reached),
    tracks.find(({ kind }) => kind === 'bab')?.value,
  ];
  const body = deriveBody(written.body, changes, {
    values: { ...levelValues(casters), level, bab },
  });
  const abilities = ABILITIES.map((name): Track => ({
    kind: 'ability',
    name,
    title: ABILITY_NAMES[name],
    value: body.permanent[name],
    hashes: 0,
  }));
  return { name: body.name, written, rules, body, level, risen: [...tracks, ...abilities] };
}

export function withHashesNow(derived: Derived, context: ActorContext): Build {
  const {
    risen,
    written: { opening },
    rules: { catalogue },
  } = derived;
  const { tally } = context;
  const counter = (name: string, listed: string): number =>
    Number(tally.changed(name, opening.get(listed) ?? 0)) + tally.count(name);
  const tallied = (name: string): number => counter(name, name);
  const begun = tally
    .countedNames()
    .flatMap((name) =>
      name.endsWith(' hashes')
        ? (catalogue.skills.find(name.slice(0, -' hashes'.length)) ?? [])
        : [],
    )
    .filter((skill) => !risen.some(({ name }) => name === skill.name));
  const all = risen.toSpliced(
    risen.findIndex(({ kind }) => kind !== 'skill'),
    0,
    ...begun.map(untried),
  );
  const tracks = all.map(
    (track) =>
      [track.name, { ...track, hashes: counter(hashesOf(track.name), track.name) }] as const,
  );
  return { ...derived, ...context, tracks: new Map(tracks), tallied };
}

export function checkHashes({ tracks, tally }: Build): void {
  for (const { name, hashes } of tracks.values())
    if (hashes < 0)
      tally.doubt(
        hashesOf(name),
        `This leaves ${hashes} ${name} hashes. An earlier record may have been deleted, or the block's "hashes" lowered.`,
      );
}

function readOpening(
  block: Field,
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
