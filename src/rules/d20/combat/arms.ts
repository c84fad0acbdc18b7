// From a weapon as it is written to the numbers of an attack with it.
import { nearest } from '../../../record/names';
import { listed } from '../../../record/prose';
import type { Weapon } from '../../contract/crossing';
import { didYouMean, Field, findName, squash } from '../../contract/fields';
import { addendsOf, bonusOf, Refusal, unlessZero, type Addend } from '../../contract/plan';
import type { Body } from '../character/body';
import { named } from '../character/catalogue';
import { UNARMED } from '../library/equipment';
import { sizeAddend } from './armour-class';
import { readWeapon, singular, withoutVariant, type Carried } from './weapon-notes';

export interface AttackTraining {
  /** The base attack bonus, which also sets the further attacks. Absent where all is printed. */
  readonly base?: readonly Addend[];
  /** What the weapon itself adds to hit, where that is not the SRD's masterwork or magic. */
  readonly bonusOf?: (weapon: Carried) => readonly Addend[];
}

const MOST_ATTACKS = 4;
const SUBDUING: Readonly<Record<string, Weapon['subdues']>> = {
  sap: 'always',
  whip: 'always',
  bolas: 'always',
  [UNARMED]: 'freely',
};

export class Arms {
  readonly carried: readonly Carried[];
  /** Every weapon that a request may name, carried or not. */
  readonly words: readonly string[];
  private readonly routines: readonly (readonly string[])[];

  constructor(
    private readonly body: Body,
    private readonly training: AttackTraining,
  ) {
    const { context, catalogue, size, activeEffects } = body;
    const written = context.block
      .get('weapons')
      .entries()
      .map((entry) => readWeapon(entry, catalogue.weapons, size));
    const gained = activeEffects.held.filter(
      ({ name }) =>
        named(catalogue.weapons, activeEffects.gearOf(name)?.name ?? name) && !named(written, name),
    );
    // A request names a weapon without its enhancement, so the latest of a name is the one in hand.
    const all = [
      ...written.filter(({ name }) => !context.tally.ended(name)),
      ...gained.map(({ name }) => this.plain(name)),
    ];
    this.carried = [...new Map(all.map((weapon) => [squash(weapon.name), weapon])).values()];
    const own = written.flatMap(({ name, count }) =>
      count > 1 ? [name.replace(/s$/, ''), name] : name,
    );
    this.words = [
      ...catalogue.weapons.map(({ name }) => name),
      'unarmed',
      ...written.flatMap(shortNames),
      ...own,
    ];
    this.routines = this.readRoutines(context.block.get('full attack'));
  }

  /** The weapon in hand by this name, or by its kind's: `longsword` finds `flaming longsword`. */
  find(name: string | undefined): Carried | undefined {
    const distinct = this.carried.filter((each) => withoutVariant(each.name) === each.name);
    if (name === undefined) return distinct.length === 1 ? distinct[0] : undefined;
    const ofKind = distinct.filter(({ kind }) => findName(name, [kind.name]));
    const byShortName = this.carried.filter((each) => findName(name, shortNames(each)));
    const found =
      named(this.carried, name) ??
      named(this.carried, `${name}s`) ??
      (ofKind.length === 1 ? ofKind[0] : undefined) ??
      this.carried.find((each) => singular(each.name) === singular(name)) ??
      (byShortName.length === 1 ? byShortName[0] : undefined);
    return found ?? (findName(name, [UNARMED, 'unarmed']) ? this.plain(UNARMED) : undefined);
  }

  /** Throws a `Refusal` unless it is in hand or is at least a known weapon. */
  weapon(name: string | undefined, thrown = false): Weapon {
    const carried =
      (thrown ? named(this.carried, `thrown ${name ?? ''}`) : undefined) ??
      this.find(name) ??
      (named(this.body.catalogue.weapons, name ?? '') && this.plain(name ?? ''));
    if (carried)
      return this.wield(
        thrown ? { ...carried, kind: { ...carried.kind, use: 'thrown' } } : carried,
      );
    const names = this.carried.map((each) => each.name);
    const has =
      names.length > 0 ? `has ${listed(names, 'and')}` : 'has no "weapons" in their block';
    const hint = didYouMean(nearest(name ?? '', names));
    throw new Refusal(
      `${name === undefined ? 'With which weapon?' : `"${name}" is not a weapon.`} ${this.body.name} ${has}.${hint}`,
    );
  }

  /** The weapons of a full attack, one name for each that is used. */
  routine(name: string | undefined): readonly string[] {
    const weapon = this.find(name);
    const isKin = (other: string): boolean =>
      singular(withoutVariant(other)) === singular(weapon?.name ?? '');
    const written =
      name === undefined
        ? this.routines[0]
        : (this.routines.find((each) => each.includes(weapon?.name ?? '')) ??
          this.routines.find((each) => each.some(isKin)));
    if (written) return written;
    return Array.from({ length: weapon?.count ?? 1 }, () => this.weapon(name).name);
  }

  private plain(name: string): Carried {
    return readWeapon(new Field('', [], [name]), this.body.catalogue.weapons, this.body.size);
  }

  /** `2 claws and bite, or longbow` */
  private readRoutines(field: Field): string[][] {
    const text = typeof field.written === 'string' ? field.written : field.texts().join(', ');
    return text
      .split(/[,;]?\s+or\s+/i)
      .filter(Boolean)
      .map((routine) =>
        routine.split(/\s*,\s*(?:and\s+)?|\s+and\s+/i).flatMap((item) => {
          const [, count, name = ''] = /^(?:(\d{1,2})\s+)?(.*)$/s.exec(item.trim()) ?? [];
          const weapon = this.find(name) ?? this.find(name.replace(/s$/, ''));
          if (!weapon && !this.body.context.tally.ended(name))
            field.unknown(
              name,
              'one of these weapons',
              this.carried.map((each) => each.name),
              { fix: undefined },
            );
          return weapon ? Array.from({ length: Number(count ?? 1) }, () => weapon.name) : [];
        }),
      );
  }

  private wield(carried: Carried): Weapon {
    const { body, training } = this;
    const { name, attacks, enhancement, multiplier, touch, isKnown } = carried;
    const [first, ...further] = attacks;
    if (carried.automatic) throw new Refusal(`${body.name}'s ${name} hits with no attack roll.`);
    if (first === undefined && !training.base) {
      throw new Refusal(
        `${body.name}'s ${name} has no attack bonus. Write it before the damage, as in "+4 1d8".`,
      );
    }
    const base = training.base ?? [];
    const attack =
      first === undefined
        ? [...base, ...toHit(body, carried), ...(training.bonusOf ?? qualityOf)(carried)]
        : [
            { amount: first, label: 'attack', reason: 'As the block gives it' },
            ...body.since((each) => [...each.bonuses('bab'), ...toHit(each, carried)]),
          ];
    const count = Math.min(MOST_ATTACKS, Math.ceil(bonusOf(base) / 5));
    const iteratives =
      first === undefined
        ? Array.from({ length: count - 1 }, (_, at) => -5 * (at + 1))
        : further.map((bonus) => bonus - first);

    // Dice after the weapon's own, such as a flame's, are not multiplied by a critical hit.
    const [own, ...rest] = addendsOf(carried.damage, "The weapon's damage");
    const bonuses = carried.isFinal
      ? body.since((each) => toDamage(each, carried))
      : [...toDamage(body, carried), ...unlessZero(enhancement, 'magic', 'A magic weapon')];
    const isFixed = ({ amount }: Addend): boolean => typeof amount === 'number';
    // Neither a keen edge nor the feat widens a range that a stat block has already printed.
    const isKeen =
      first === undefined && (carried.keen || body.has('Improved Critical', carried.kind.name));
    return {
      name,
      attack,
      iteratives,
      damage: [...(own ? [own] : []), ...rest.filter(isFixed), ...bonuses],
      extra: rest.filter((addend) => !isFixed(addend)),
      threat: isKeen ? Math.max(2, 2 * carried.threat - 21) : carried.threat,
      multiplier,
      touch,
      // A printed whip, such as a demon's, says so if it is nonlethal.
      subdues:
        first !== undefined && carried.kind.name === 'whip'
          ? undefined
          : SUBDUING[carried.kind.name],
      notes: [
        ...(isKnown || first !== undefined
          ? []
          : [`Rollbook does not know "${name}", and takes it for a one-handed melee weapon.`]),
        ...(carried.rider ? [`A hit also brings ${carried.rider}, which is yours to apply.`] : []),
      ],
    };
  }
}

/** A printed attack answers to its last words, one or many: `longbow`, `claws`, the `mace` of `mace of disruption`. */
function shortNames({ name, attacks }: Carried): string[] {
  if (attacks.length === 0 || withoutVariant(name) !== name) return [];
  const endings = (text: string): string[] =>
    text.split(' ').map((_, at, words) => words.slice(at).join(' '));
  return [...endings(name), ...endings(name.replace(/ of .*/, ''))]
    .filter((short) => short !== 'touch' && /^\p{L}/u.test(short))
    .flatMap((short) => [short, singular(short)]);
}

export function qualityOf({ enhancement, masterwork }: Carried): Addend[] {
  return enhancement > 0
    ? unlessZero(enhancement, 'magic', 'A magic weapon')
    : unlessZero(Number(masterwork), 'masterwork', 'A masterwork weapon');
}

function toHit(body: Body, { name, kind }: Carried): Addend[] {
  const isMelee = kind.use === 'melee';
  const isNimble =
    (kind.grip === 'light' || kind.finesse === true) &&
    body.has('Weapon Finesse') &&
    body.modifier('dex') > body.modifier('str');
  return [
    ...body.abilityBonus(isMelee && !isNimble ? 'str' : 'dex'),
    ...sizeAddend(body),
    ...body.bonuses(
      'attack',
      isMelee ? 'melee attack' : 'ranged attack',
      `${kind.name} attack`,
      `${name} attack`,
    ),
  ];
}

function toDamage(body: Body, { name, kind }: Carried): Addend[] {
  const strength = body.modifier('str');
  const inBothHands = kind.use === 'melee' && kind.grip === 'two-handed' && strength > 0;
  const amount = { melee: strength, thrown: strength, bow: Math.min(0, strength), crossbow: 0 }[
    kind.use
  ];
  const reason = `Strength ${body.scores.str}${inBothHands ? ', half as much again in two hands' : ''}`;
  return [
    ...unlessZero(inBothHands ? Math.floor(1.5 * amount) : amount, 'str', reason),
    ...body.bonuses('damage', `${kind.name} damage`, `${name} damage`),
  ];
}
