// The weapons of a character in a declared system, and the blows of their full attack.
import { keyOf, nearest } from '../../../record/names';
import { didYouMean, Field, findName, printYaml } from '../../contract/fields';
import { readDefinition } from '../../language/read-definition';
import type { Definition } from '../../language/rule';
import type { RuleReader } from '../../language/read-rules';
import type { Vocabulary } from '../../language/vocabulary';
import type { MechanicsIndex } from '../mechanics-index';
import { onlyKeys } from '../read/parts';
import { readWeaponText, type WeaponText } from '../weapon-text';

export interface Arm extends WeaponText {
  readonly name: string;
  /** The 1 of `+1 longsword`. */
  readonly plus?: number;
  /** The power that follows each hit. */
  readonly rider?: Definition;
}

const ARM_KEYS = ['attack', 'on hit'].map((key) => ({ key, about: '', example: '' }));

/** One of the system's own, by a name such as `+1 longsword` or `silver dagger`. */
export function listedArm(
  name: string,
  index: MechanicsIndex,
  vocabulary: Vocabulary,
): Arm | undefined {
  const [, plus, bare = name] = /^\+(\d) (.+)$/.exec(name) ?? [];
  const [, metal, rest = bare] = /^(silver|adamantine|magic)(?:ed)? (.+)$/.exec(keyOf(bare)) ?? [];
  const entry = [bare, rest].map((each) => index.weapon(each)).find(Boolean);
  if (!entry) return undefined;
  const { tags, ...text } = readWeaponText(entry.text, new Field(undefined), vocabulary);
  const more = [entry.name, ...(metal ? [metal] : []), ...(plus ? ['magic'] : [])];
  return {
    ...text,
    name: plus || metal ? name : entry.name,
    plus: plus ? Number(plus) : undefined,
    tags: [...tags, ...more],
  };
}

/** An error in one spoils only attacks with it. */
export function readArms(field: Field, index: MechanicsIndex, reader: RuleReader): Arm[] {
  const { vocabulary } = reader;
  const entries = field.isMap
    ? field.entries()
    : field.list().flatMap((item) => (item.isMap ? item.entries() : item));
  return entries.flatMap((item): Arm[] => {
    const isKeyed = item.path.length > field.path.length && typeof item.path.at(-1) === 'string';
    const whole = isKeyed ? item.key : (item.text() ?? '');
    const [, name = whole, after] = (!isKeyed && /^(.*?\p{L}):? ([-+]?\d.*)$/u.exec(whole)) || [];
    const entry = item.about(name);
    if (entry.isMap) onlyKeys(entry, ARM_KEYS, 'a weapon');
    const own = entry.isMap ? entry.get('attack') : entry;
    const text = isKeyed ? printYaml(own.written) : after;
    const listed = listedArm(name, index, vocabulary);
    const onHit = entry.isMap && entry.get('on hit').present ? entry.get('on hit') : undefined;
    const rider = onHit && { ...readDefinition(onHit, 'features', reader), name };
    if (text) return [{ ...readWeaponText(text, own, vocabulary), name, rider }];
    if (listed) return [{ ...listed, rider }];
    const fix = nearest(
      name,
      index.mechanics.weapons.map((each) => each.name),
    );
    entry.error(
      `"${name}" is not a weapon of these rules.${didYouMean(fix) || ` Give its damage, as in "${name}: 1d6".`}`,
      { fix, on: isKeyed ? 'key' : 'value' },
    );
    return [{ name, damage: [], tags: [] }];
  });
}

/** `Bite, 2 Claw or 2 Longbow`. `names` are the weapons and the actions that may stand in one. */
export function readRoutines(field: Field, names: readonly string[]): string[][] {
  if (!field.present) return [];
  const routines = field
    .texts()
    .join(', ')
    .split(/,? or /i);
  return routines.map((routine) =>
    routine.split(/\s*,\s*|\s+and\s+/i).flatMap((item) => {
      const [, times = '1', typed = item] = /^(\d{1,2}) (.+)$/.exec(item) ?? [];
      const name = [typed, typed.replace(/s$/, ''), `${typed}s`]
        .map((each) => findName(each, names))
        .find(Boolean);
      if (name === undefined)
        field.unknown(typed, 'one of its weapons or actions', names, {
          word: typed,
          severity: 'warning',
        });
      return name === undefined ? [] : Array.from({ length: Number(times) }, () => name);
    }),
  );
}
