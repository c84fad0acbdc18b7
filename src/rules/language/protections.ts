// A character's protections as they stand, and what they leave of a hit.
import { extended } from '../../record/extended';
import { capitalised } from '../../record/prose';
import type { DamagePart } from '../contract/crossing';
import { squash } from '../contract/fields';
import {
  damageWord,
  NONLETHAL,
  PHYSICAL_TYPES,
  PRECISION,
  sourcesOf,
  WEAPON,
} from './damage-types';
import { describeProtection } from './describe';
import { CRITICAL_HITS } from './kinds/protection';
import { CHOSEN } from './read-test';
import { OWN_QUALITIES, type Protection } from './rule';
import { amountOf, Scope, type Bearer } from './scope';
import { wearOf, type Wear } from './wearing-out';

export interface Protecting extends Protection {
  readonly isOfAllDamage?: boolean;
  readonly amount: number;
  /** The definition that gives it. */
  readonly from: string;
  readonly wear?: Wear;
}

export interface MissChance extends Protecting {
  readonly further?: number;
}

/** Its regeneration mends any damage, which stays lethal, and what passes it only stops it for a turn. */
export const REGENERATES_ALL = 'regenerating all damage';

const WEARING: readonly Protection['protection'][] = ['dr', 'resist', 'images'];

export function protectionsIn(scope: Scope): Protecting[] {
  return scope.applying('protection').map((each) => {
    const { rule, holding, owner } = each;
    const canWear = WEARING.includes(rule.protection);
    const wear = canWear ? wearOf(holding, owner) : undefined;
    return extended(rule, {
      against: rule.against === CHOSEN ? damageWord(holding.choice ?? '') : rule.against,
      amount: Math.min(amountOf(each), wear?.left ?? Infinity),
      from: holding.definition.name,
      wear,
      isOfAllDamage: rule.protection === 'regeneration' && scope.is(REGENERATES_ALL),
    });
  });
}

/** Protections of one kind never add up: the greatest counts. */
export function greatest(
  all: readonly Protecting[],
  kind: Protection['protection'],
  applies: (each: Protecting) => boolean = () => true,
): Protecting | undefined {
  let best: Protecting | undefined;
  for (const each of all)
    if (each.protection === kind && applies(each) && (!best || each.amount > best.amount))
      best = each;
  return best;
}

/** The immunity to any of these things, if there is one. */
export function immunityTo(scope: Scope, ...things: readonly string[]): Protecting | undefined {
  const all = protectionsIn(scope);
  if (all.length === 0) return undefined;
  const { book } = scope.bearer.rules;
  const usual = (name: string): string => squash(book.find(name)?.name ?? name);
  const keys = things.flatMap((thing) => [thing, ...(book.find(thing)?.countsAs ?? [])]).map(usual);
  return greatest(all, 'immune', ({ against = '' }) => keys.includes(usual(against)));
}

export interface Suffered {
  readonly lethal: number;
  readonly nonlethal: number;
  /** For the record: `less 5 reduction`. */
  readonly changes: readonly (readonly [by: number, what: string, cause: Protecting])[];
  /** Each protection that bears on the hit, and whether it holds or is passed. */
  readonly met: readonly (readonly [Protecting, 'holds' | 'passed'])[];
}

function passes({ passedBy = [] }: Protecting, tags: readonly string[]): boolean {
  return passedBy.some((way) => way.every((tag) => tags.includes(tag)));
}

/** The scope in which someone's protections meet a blow with these tags. */
export function scopeOfBlow(bearer: Bearer, tags: readonly string[], isRanged = false): Scope {
  return new Scope(bearer, { weapon: tags.map(squash), facts: isRanged ? ['ranged'] : [] });
}

/** Reduction comes off once, and only off a weapon's own damage. Resistance comes before vulnerability. */
export function suffered(
  all: readonly Protecting[],
  parts: readonly DamagePart[],
  tags: readonly string[],
): Suffered {
  const [changes, met]: [[number, string, Protecting][], [Protecting, 'holds' | 'passed'][]] = [
    [],
    [],
  ];
  const changed = (
    amount: number,
    by: number,
    what: string,
    cause: Protecting | undefined,
  ): number => {
    if (!cause || amount <= 0) return amount;
    met.push([cause, 'holds']);
    const change = Math.max(by, -amount);
    if (change !== 0) changes.push([change, what, cause]);
    return amount + change;
  };
  const against = (kind: Protection['protection'], ...things: string[]): Protecting | undefined =>
    greatest(all, kind, (each) =>
      things.some((thing) => damageWord(thing) === damageWord(each.against ?? '')),
    );
  // A weapon of two types is stopped only by what stops both.
  const againstAll = (
    kind: Protection['protection'],
    types: readonly string[],
  ): Protecting | undefined =>
    types.every((type) => against(kind, type)) ? against(kind, ...types) : undefined;

  const amounts = new Map<string | undefined, number>();
  for (const { type, amount } of parts) {
    const immunity = type === PRECISION ? against('immune', PRECISION, CRITICAL_HITS) : undefined;
    const key = type === PRECISION ? undefined : type;
    amounts.set(
      key,
      (amounts.get(key) ?? 0) + changed(amount, -amount, 'precision immunity', immunity),
    );
  }

  const isWeapon = tags.includes(WEAPON);
  let [lethal, nonlethal] = [0, 0];
  for (const [type, whole] of amounts) {
    const types = type === undefined ? tags.filter((tag) => PHYSICAL_TYPES.includes(tag)) : [type];
    const isBlow = type === undefined && isWeapon;
    const own = type === undefined ? tags : [type, ...(isWeapon ? [] : tags)];
    const immunity =
      againstAll('immune', types) ??
      (isBlow ? against('immune', 'weapons') : undefined) ??
      (own.includes(NONLETHAL) ? against('immune', NONLETHAL) : undefined);
    let amount = changed(
      whole,
      -whole,
      `${immunity?.against?.replace(/s$/, '') ?? ''} immunity`,
      immunity,
    );
    const half =
      againstAll('takes half', types) ??
      (tags.includes('area') ? against('takes half', 'area') : undefined);
    amount = changed(amount, -Math.ceil(amount / 2), `for half from ${half?.against ?? ''}`, half);
    if (isBlow && amount > 0)
      for (const each of all)
        if (each.protection === 'dr' && passes(each, tags)) met.push([each, 'passed']);
    const lessening = isBlow
      ? greatest(all, 'dr', (each) => !passes(each, tags))
      : against('resist', ...types);
    amount = changed(
      amount,
      -(lessening?.amount ?? 0),
      isBlow ? 'reduction' : `${type ?? ''} resistance`,
      lessening,
    );
    const weakness = against('vulnerable', ...types, ...tags.filter((tag) => tag === 'area'));
    amount = changed(
      amount,
      weakness?.amount ? amount * (weakness.amount - 1) : Math.floor(amount / 2),
      `${weakness?.against ?? ''} vulnerability`,
      weakness,
    );
    const regeneration = amount > 0 ? greatest(all, 'regeneration') : undefined;
    const mends =
      regeneration !== undefined && !passes(regeneration, [...tags, ...sourcesOf(type)]);
    if (regeneration) met.push([regeneration, mends ? 'holds' : 'passed']);
    if ((mends && !regeneration.isOfAllDamage) || own.includes(NONLETHAL)) nonlethal += amount;
    else lethal += amount;
  }
  return { lethal, nonlethal, changes, met };
}

/** What may turn a hit in this scope into a miss. Images come first, and any chance in a hundred is `further`. */
export function missChanceIn(scope: Scope | undefined): MissChance | undefined {
  const all = scope ? protectionsIn(scope).filter(({ amount }) => amount > 0) : [];
  const [images, chance] = [greatest(all, 'images'), greatest(all, 'miss chance')];
  return images ? { ...images, further: chance?.amount } : chance;
}

/** `Damage reduction 5/magic`, with the definition that gives it unless that is the block itself. */
export function namedProtection(each: Protecting): string {
  const text = capitalised(describeProtection(each));
  return each.from === OWN_QUALITIES ? text : `${text} (${each.from})`;
}
