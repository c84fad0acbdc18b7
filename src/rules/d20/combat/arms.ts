// The weapons that someone has, by the names that a request may call them.
import { nearest } from '../../../record/names';
import { listed } from '../../../record/prose';
import type { ActiveEffects } from '../../common/effects/active-effects';
import { didYouMean, Field, findName, squash } from '../../contract/fields';
import { Refusal } from '../../contract/plan';
import type { Changes } from '../../contract/tally';
import { named } from '../character/catalogue';
import type { Size } from '../character/races';
import { UNARMED } from '../library/equipment';
import { inPlainWords } from '../library/famous';
import { singular, withoutVariant } from './weapon-names';
import { readWeapon, type Armoury, type Carried } from './weapon-notes';

/** A printed attack answers to its last words, one or many: `longbow`, `claws`, the `mace` of `mace of disruption`. */
function shortNames({ name, attacks }: Carried): string[] {
  if (attacks.length === 0 || withoutVariant(name) !== name) return [];
  const endings = (text: string): string[] =>
    text.split(' ').map((_, at, words) => words.slice(at).join(' '));
  return [...endings(name), ...endings(name.replace(/ of .*/, ''))]
    .filter((short) => short !== 'touch' && /^\p{L}/u.test(short))
    .flatMap((short) => [short, singular(short)]);
}

function enchantedNames({ name, kind, enhancement }: Carried): string[] {
  return enhancement > 0
    ? [...new Set([name, kind.name])].map((each) => `+${enhancement} ${each}`)
    : [];
}

/** The weapon by this name, or by its kind's: `longsword` finds `flaming longsword`. */
function findAmong(carried: readonly Carried[], name: string | undefined): Carried | undefined {
  const exact = name === undefined ? undefined : named(carried, name);
  if (exact) return exact;
  if (name?.startsWith('+')) return carried.find((each) => findName(name, enchantedNames(each)));
  const distinct = carried.filter((each) => withoutVariant(each.name) === each.name);
  if (name === undefined) return distinct.length === 1 ? distinct[0] : undefined;
  const ofKind = distinct.filter(({ kind }) => findName(name, [kind.name]));
  const composite = distinct.filter(({ kind }) => findName(`composite ${name}`, [kind.name]));
  const byShortName = carried.filter((each) => findName(name, shortNames(each)));
  return (
    named(carried, `${name}s`) ??
    (ofKind.length === 1 ? ofKind[0] : undefined) ??
    carried.find((each) => singular(each.name) === singular(name)) ??
    (byShortName.length === 1 ? byShortName[0] : undefined) ??
    (ofKind.length === 0 && composite.length === 1 ? composite[0] : undefined)
  );
}

const UNARMED_WORDS = [UNARMED, 'unarmed'];

/** `2 claws and bite, or longbow` */
export function readRoutines(
  field: Field,
  written: readonly Carried[],
  gainable: Armoury,
): string[][] {
  const text = typeof field.written === 'string' ? field.written : field.texts().join(', ');
  return text
    .split(/[,;]?\s+or\s+/i)
    .filter(Boolean)
    .map((routine) =>
      routine.split(/\s*,\s*(?:and\s+)?|\s+and\s+/i).flatMap((item) => {
        const [, count, name = ''] = /^(?:(\d{1,2})\s+)?(.*)$/s.exec(item.trim()) ?? [];
        const weapon = (
          findAmong(written, name) ??
          findAmong(written, name.replace(/s$/, '')) ??
          named(gainable.weapons, findName(name, UNARMED_WORDS) ? UNARMED : name)
        )?.name;
        if (!weapon)
          field.unknown(
            name,
            'one of these weapons',
            written.map((each) => each.name),
            { fix: undefined },
          );
        return weapon ? Array.from({ length: Number(count ?? 1) }, () => weapon) : [];
      }),
    );
}

/** What is needed of a block to tell its weapons. */
interface Armed {
  readonly name: string;
  readonly catalogue: Armoury;
  readonly size: Size;
  readonly weapons: readonly Carried[];
  readonly routines: readonly (readonly string[])[];
}

export class Arms {
  readonly carried: readonly Carried[];
  private allWords: readonly string[] | undefined;

  constructor(
    private readonly build: Armed,
    { held, names }: ActiveEffects,
    changes: Changes,
  ) {
    const { catalogue, weapons: written } = build;
    const gained = held.filter(
      ({ name }) =>
        named(catalogue.weapons, names.gearOf(inPlainWords(name))?.name ?? name) &&
        !named(written, name),
    );
    // A request names a weapon without its enhancement, so the latest of a name is the one in hand.
    const all = [
      ...written.filter(({ name }) => !changes.ended(name)),
      ...gained.map(({ name }) => this.plain(name)),
    ];
    this.carried = [...new Map(all.map((weapon) => [squash(weapon.name), weapon])).values()];
  }

  get hasRoutine(): boolean {
    return this.build.routines.length > 0;
  }

  /** Every weapon that a request may name, carried or not. */
  get words(): readonly string[] {
    const { catalogue, weapons } = this.build;
    return (this.allWords ??= [
      ...catalogue.weapons.map(({ name }) => name),
      'unarmed',
      ...weapons.flatMap(shortNames),
      // Else the `+1` of `attack +1 longsword` would be a further bonus.
      ...this.carried.flatMap(enchantedNames),
      ...this.carried
        .map(({ name }) => name)
        .filter((name) => !named(catalogue.weapons, name) && !named(weapons, name)),
      ...weapons.flatMap(({ name, count }) => (count > 1 ? [name.replace(/s$/, ''), name] : name)),
    ]);
  }

  /** The weapon in hand by this name. */
  find(name: string | undefined): Carried | undefined {
    return (
      findAmong(this.carried, name) ??
      (findName(name ?? '', UNARMED_WORDS) ? this.plain(UNARMED) : undefined)
    );
  }

  /** Throws a `Refusal` unless it is in hand or is at least a known weapon. */
  choose(name: string | undefined, thrown = false): Carried {
    const carried =
      (thrown ? named(this.carried, `thrown ${name ?? ''}`) : undefined) ??
      this.find(name) ??
      (named(this.build.catalogue.weapons, name ?? '') && this.plain(name ?? ''));
    if (carried)
      return thrown
        ? {
            ...carried,
            kind: { ...carried.kind, use: 'thrown' },
            traits: [...carried.traits.filter((trait) => trait !== 'melee'), 'thrown'],
          }
        : carried;
    const names = this.carried.map((each) => each.name);
    const has =
      names.length > 0 ? `has ${listed(names, 'and')}` : 'has no "weapons" in their block';
    const hint = didYouMean(nearest(name ?? '', names));
    throw new Refusal(
      `${name === undefined ? 'With which weapon?' : `"${name}" is not a weapon.`} ${this.build.name} ${has}.${hint}`,
      name === undefined ? names.map((each) => `with ${each}`) : [],
    );
  }

  /** The weapons of a full attack, one name for each that is used. */
  routine(name: string | undefined): readonly string[] {
    const { routines } = this.build;
    const weapon = this.find(name);
    const isKin = (other: string): boolean =>
      singular(withoutVariant(other)) === singular(weapon?.name ?? '');
    const written =
      name === undefined
        ? routines[0]
        : (routines.find((each) => each.includes(weapon?.name ?? '')) ??
          routines.find((each) => each.some(isKin)));
    return (
      written?.filter((each) => this.find(each)) ??
      Array.from({ length: weapon?.count ?? 1 }, () => this.choose(name).name)
    );
  }

  private plain(name: string): Carried {
    return readWeapon(new Field('', [], [name]), this.build.catalogue, this.build.size);
  }
}
