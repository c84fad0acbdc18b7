// Damage on its way: from typed dice to a hit, and from a hit to what it leaves.
import { keyOf, nearest } from '../../record/names';
import { listed } from '../../record/prose';
import type { FollowUp } from '../contract/action';
import type { Addend } from '../contract/addend';
import { damageIn, happeningTo, type DamagePart, type Hit } from '../contract/crossing';
import { didYouMean } from '../contract/fields';
import { together, type Consequence, type Plan, type Roll } from '../contract/plan';
import type { GameView } from '../contract/system';
import type { Tally } from '../contract/tally';
import {
  BLOW_TAGS,
  damageTypeIn,
  damageWord,
  damageWordsIn,
  ENERGY_TYPES,
  NONLETHAL,
  PHYSICAL_TYPES,
  WEAPON,
} from '../language/damage-types';
import {
  greatest,
  namedProtection,
  protectionsIn,
  scopeOfBlow,
  suffered,
  type Suffered,
} from '../language/protections';
import type { Bearer } from '../language/scope';
import { wornBy } from '../language/wearing-out';
import { hasTriggerOn, triggered } from './effects/triggers';
import { spendTemporary, TEMPORARY_HP } from './temporary-hp';

/** A hit after defences and temporary hit points, for a system to take in its own way. */
export interface Harm {
  readonly lethal: number;
  readonly nonlethal: number;
  readonly hit: Hit;
  /** Whether some of it passed a regeneration. */
  readonly passesRegeneration?: boolean;
}

/** Typed dice with their types. In `2d6+3 fire` the label covers the dice before it too. */
export function withDamageTypes(addends: readonly Addend[], bearer?: Bearer): Addend[] {
  const declared = bearer?.rules.book.vocabulary.damageTypes;
  const isBareNumber = (each: Addend | undefined): boolean =>
    typeof each?.amount === 'number' && each.label === undefined;
  return addends.map((addend, at) => {
    const [before, next] = [addends[at - 1], addends[at + 1]];
    const shared =
      addend.label !== undefined
        ? addend
        : isBareNumber(addend)
          ? before
          : typeof next?.amount === 'number'
            ? next
            : undefined;
    const damageType = damageTypeIn(shared?.label, declared);
    return damageType === undefined ? addend : { ...addend, damageType };
  });
}

/** What labels say of a whole hit. One that is slashing, or silver, is a weapon's. */
export function tagsIn(addends: readonly Addend[]): string[] {
  const tags = addends
    .flatMap(({ label }) => damageWordsIn(label))
    .filter((word) => word === NONLETHAL || BLOW_TAGS.includes(word));
  const isWeapon =
    !tags.includes('spell') &&
    tags.some((tag) => [...PHYSICAL_TYPES, 'silver', 'cold iron', 'adamantine'].includes(tag));
  return isWeapon ? [WEAPON, ...tags] : tags;
}

/** A roll by type of damage. Of a called total, the first type with dice takes all that is not fixed. */
export function partsRolled(sum: readonly Addend[], { total, parts }: Roll): DamagePart[] {
  const amounts = new Map<string | undefined, number>();
  const open = sum.find(({ amount }) => typeof amount !== 'number') ?? sum[0];
  let left = total;
  sum.forEach(({ amount, damageType }, at) => {
    const own =
      parts?.length === sum.length ? (parts[at] ?? 0) : typeof amount === 'number' ? amount : 0;
    amounts.set(damageType, (amounts.get(damageType) ?? 0) + own);
    left -= own;
  });
  amounts.set(open?.damageType, (amounts.get(open?.damageType) ?? 0) + left);
  return [...amounts].flatMap(([type, amount]) => {
    const other = secondType(sum.findLast((each) => each.damageType === type && each.label));
    const half = Math.floor(amount / 2);
    return other === undefined
      ? { type, amount }
      : [
          { type, amount: half },
          { type: other, amount: amount - half },
        ];
  });
}

/** In `9d6 fire divine`, half of the damage is of each type. A bonus such as `divine favor` has none. */
function secondType({ label, damageType = '' }: Partial<Addend> = {}): string | undefined {
  const [words, first] = [damageWordsIn(label), damageWord(damageType)];
  return words.includes(first)
    ? words.find((word) => word !== first && ENERGY_TYPES.includes(word))
    : undefined;
}

/** `fier` would be damage of no type, which matters to a target who has protections. */
export function misspeltType(
  target: Bearer | undefined,
  sum: readonly Addend[],
): Pick<Plan, 'forbidden' | 'slip'> {
  for (const { label: typed = '', damageType } of sum) {
    if (damageType !== undefined || damageWordsIn(typed).length > 0) continue;
    const types = [...ENERGY_TYPES, ...PHYSICAL_TYPES].filter(
      ([first]) => first === keyOf(typed)[0],
    );
    const meant = nearest(typed, types, 1);
    if (target && meant !== undefined && protectionsIn(scopeOfBlow(target, [])).length > 0)
      return {
        forbidden: `"${typed}" is not a type of damage.${didYouMean(meant)}`,
        slip: { typed, meant },
      };
  }
  return {};
}

/** `7 fire + 8 bludgeoning`: a rolled hit, as dice that a request reads back to the same. */
export function printParts(parts: readonly DamagePart[], tags: readonly string[]): string {
  const words = tags.filter((tag) => tag !== WEAPON && tag !== 'area');
  const isTagged = (type: string | undefined, at: number): boolean =>
    type === undefined || (at === 0 && parts.every((part) => part.type !== undefined));
  // A bare number would take the label after it, so damage of no type stands last.
  return parts
    .toSorted((a, b) => Number(a.type === undefined) - Number(b.type === undefined))
    .map(({ amount, type }, at) =>
      [
        Math.max(0, amount),
        type ?? (words.length === 0 && parts.length > 1 ? 'other' : undefined),
        ...(isTagged(type, at) ? words : []),
      ]
        .filter((word) => word !== undefined)
        .join(' '),
    )
    .join(' + ');
}

/** So much of each type in a sum that every protection against it comes into play. */
function plentyOfEach(sum: readonly Addend[]): DamagePart[] {
  const types = new Set(sum.map(({ damageType }) => damageType));
  return [...types].map((type) => ({ type, amount: 1e6 }));
}

function takesTypesDifferently(
  target: Bearer,
  sum: readonly Addend[],
  tags: readonly string[],
): boolean {
  const all = protectionsIn(scopeOfBlow(target, tags));
  const { changes, lethal, nonlethal } = suffered(all, plentyOfEach(sum), tags);
  return changes.length > 0 || (lethal > 0 && nonlethal > 0);
}

/** What a target's protections do to this damage, in sentences. */
export function protectionNotes(
  target: Bearer | undefined,
  sum: readonly Addend[],
  tags: readonly string[],
): string[] {
  const all = target ? protectionsIn(scopeOfBlow(target, tags)) : [];
  if (!target || all.length === 0) return [];
  const parts = plentyOfEach(sum);
  const kind = listed(
    tags.filter((tag) => tag !== WEAPON),
    'and',
  );
  const blow = kind === '' ? 'has no type that Rollbook knows' : `is ${kind}`;
  const notes = suffered(all, parts, tags).met.map(([each, outcome]) => {
    const lead = `${target.name}: ${namedProtection(each)}`;
    if (each.protection === 'dr')
      return `${lead} ${outcome === 'holds' ? 'comes off' : 'is passed by'} this blow, which ${blow}.`;
    if (each.protection !== 'regeneration') return `${lead}.`;
    if (each.isOfAllDamage) return `${lead}${outcome === 'holds' ? '' : ' stops for a turn'}.`;
    return `${lead} ${outcome === 'holds' ? 'makes other damage nonlethal' : 'is passed, so that damage is lethal'}.`;
  });
  const isUntold = !tags.includes(WEAPON) && parts.some(({ type }) => type === undefined);
  const idle = isUntold && !tags.includes('spell') ? greatest(all, 'dr') : undefined;
  if (idle)
    notes.push(
      `${target.name}: ${namedProtection(idle)} comes only off a weapon's damage. If this is one, give its type, as in "8 slashing".`,
    );
  return [...new Set(notes)];
}

/** The parts of a plan that rolls damage against someone's protections. */
export function againstProtections(
  target: Bearer | undefined,
  sum: readonly Addend[],
  tags: readonly string[],
): Pick<Plan, 'reasons' | 'splits' | 'needsFaces'> {
  const reasons = (): string[] => protectionNotes(target, sum, tags);
  const rolled = sum.filter(({ amount }) => typeof amount !== 'number');
  const isMixed = rolled.some(({ damageType }) => damageType !== rolled[0]?.damageType);
  return isMixed && target && takesTypesDifferently(target, sum, tags)
    ? { reasons, splits: true, needsFaces: true }
    : { reasons };
}

function sufferedOf(bearer: Bearer, { parts, tags, earlier, isRanged }: Hit): Suffered {
  const all = protectionsIn(scopeOfBlow(bearer, tags, isRanged));
  const whole = suffered(all, [...(earlier ?? []), ...parts], tags);
  if (!earlier) return whole;
  const first = suffered(all, earlier, tags);
  const already = (what: string): number =>
    first.changes.find(([, each]) => each === what)?.[0] ?? 0;
  return {
    ...whole,
    lethal: whole.lethal - first.lethal,
    nonlethal: whole.nonlethal - first.nonlethal,
    changes: whole.changes
      .map(([by, what, cause]) => [by - already(what), what, cause] as const)
      .filter(([by]) => by !== 0),
  };
}

/** The steps of the triggers `after taking damage`. Their tests see the state before the hit. */
function afterHarm(bearer: Bearer, { tags, critical }: Hit, damage: number): FollowUp[] {
  if (!hasTriggerOn(bearer, 'hurt')) return [];
  const scope = scopeOfBlow(bearer, tags).with({
    facts: critical ? ['critical'] : [],
    values: { damage },
  });
  return triggered(scope, ({ rule }) => rule.event === 'hurt');
}

/** A hit meets protections, then temporary hit points, and `suffer` takes what is left. */
export function receive(
  bearer: Bearer,
  tally: Tally,
  hit: Hit,
  suffer: (harm: Harm) => Consequence,
): Consequence {
  const { lethal, nonlethal, changes, met } = sufferedOf(bearer, hit);
  const absorbed = Math.max(0, Math.min(lethal, tally.count(TEMPORARY_HP)));
  const words = [...changes, ...(absorbed > 0 ? [[-absorbed, TEMPORARY_HP] as const] : [])].map(
    ([by, what]) => `${by < 0 ? 'less' : 'plus'} ${Math.abs(by)} ${what}`,
  );
  const passesRegeneration = met.some(
    ([{ protection }, outcome]) => protection === 'regeneration' && outcome === 'passed',
  );
  const harm = { lethal: lethal - absorbed, nonlethal, hit, passesRegeneration };
  const isFelt = harm.lethal + nonlethal > 0 || hit.parts.length === 0;
  const suffering = isFelt ? suffer(harm) : undefined;
  // Where damage is rolled against, it is taken on that roll's line.
  const isPutOff = !suffering?.effects?.length && Boolean(suffering?.follows?.length);
  return together(
    {
      text: words.length > 0 ? `${damageIn(hit.parts)} ${words.join(', ')}` : undefined,
      effects: [
        ...changes.flatMap(([by, , { wear }]) => (wear ? wornBy(wear, -by) : [])),
        ...spendTemporary(tally, absorbed),
      ],
    },
    suffering,
    lethal > 0 && !isPutOff ? { follows: afterHarm(bearer, hit, lethal) } : undefined,
  );
}

/** A hit on someone else, as it is written on the attacker's line. */
export function strike(game: GameView, name: string | undefined, hit: Hit): Consequence {
  return name === undefined ? {} : happeningTo(name, game.actor(name).hit(hit));
}
