// From a weapon in someone's hands to the numbers of one attack with it.
import { bonusOf, type Addend } from '../../contract/addend';
import type { Aim, Guard, Weapon } from '../../contract/crossing';
import { squash } from '../../contract/fields';
import { Refusal } from '../../contract/plan';
import type { Holding } from '../../language/holding';
import { optionNamed } from '../../language/options';
import { immunityTo } from '../../language/protections';
import { Scope, type Bearer } from '../../language/scope';
import { bonusesTo, replacementOf, stacked, type Bonus } from '../../language/stacking';
import type { Body } from '../character/body';
import { OFF_HAND } from '../character/vocabulary';
import { UNARMED } from '../library/equipment';
import { ridersOf, unplayedOf } from '../powers/riders';
import { flatFootedIn, sizeAddend } from './armour-class';
import { naturalWordsIn, type Carried } from './weapon-notes';
import { damageOf, blowTags } from './weapon-damage';

export interface AttackTraining {
  /** The base attack bonus, which also sets the further attacks. Absent where all is printed. */
  base?(body: Body): readonly Addend[];
  /** What the weapon itself adds to hit, where that is not the SRD's masterwork or magic. */
  bonusOf?(weapon: Carried): readonly Bonus[];
}

const MOST_ATTACKS = 4;

const SUBDUING: Readonly<Record<string, Weapon['subdues']>> = {
  sap: 'always',
  whip: 'always',
  bolas: 'always',
  [UNARMED]: 'freely',
};

export function qualityOf({ enhancement, masterwork }: Carried): Bonus[] {
  const type = 'enhancement';
  if (enhancement > 0)
    return [{ amount: enhancement, label: 'magic', reason: 'A magic weapon', type }];
  return masterwork
    ? [{ amount: 1, label: 'masterwork', reason: 'A masterwork weapon', type }]
    : [];
}

function toHit(body: Body, { kind }: Carried, own: readonly Bonus[]): Addend[] {
  const isMelee = kind.use === 'melee';
  return [
    ...body.abilityBonus(body.abilityFor('attack', isMelee ? 'str' : 'dex')),
    ...sizeAddend(body),
    ...stacked([
      ...bonusesTo(body.scope, ['attack', isMelee ? 'melee attack' : 'ranged attack']),
      ...own,
    ]),
  ];
}

/** The wielder in this attack, and the target's own scope in it. */
function facing(
  wielder: Body,
  carried: Carried,
  aim: Aim,
  weapon: readonly string[],
): { body: Body; guard: Guard } {
  const { book } = wielder.catalogue;
  const { target, flatFooted, situations = [], typed = [] } = aim;
  const touch = aim.touch === true || carried.touch;
  const applying = (names: readonly string[]): Holding[] =>
    names
      .flatMap((name) => optionNamed(book, name) ?? [])
      .filter(({ definition }) => !target || !immunityTo(new Scope(target), definition.name));
  const facts = [carried.kind.use === 'melee' ? 'melee' : 'ranged', ...(touch ? ['touch'] : [])];
  // A bonus that is typed with a situation's name stands in place of that situation's own rules.
  const told = applying(typed).map(({ definition }) => definition);
  const occasion = {
    facts: [...facts, ...[...told.map(({ name }) => name), ...(aim.facts ?? [])].map(squash)],
    weapon,
  };
  const definitions = applying(situations).filter(({ definition }) => !told.includes(definition));
  const body = wielder.on(
    { occasion: { facts, weapon }, definitions: carried.properties },
    { occasion, definitions },
  );
  const caught: Bearer | undefined =
    target && flatFooted
      ? {
          name: target.name,
          rules: target.rules.with(flatFootedIn(target.rules)),
          activeEffects: target.activeEffects,
          value: (name) => target.value(name),
        }
      : target;
  return { body, guard: { touch, flatFooted, scope: caught && body.scope.against(caught) } };
}

export function wield(
  wielder: Body,
  training: AttackTraining,
  carried: Carried,
  aim: Aim = {},
): Weapon {
  const {
    name,
    attacks: [first, ...further],
    automatic,
    isKnown,
    kind,
  } = carried;
  if (carried.unread !== undefined)
    throw new Refusal(
      `${wielder.name}'s ${name} attack cannot be read from "${carried.unread}". Mend it where it is written.`,
    );
  const traits = [...carried.traits];
  const { body, guard } = facing(wielder, carried, aim, traits);
  const base = training.base?.(body);
  if (first === undefined && !base && !automatic)
    throw new Refusal(
      `${body.name}'s ${name} has no attack bonus. Write it before the damage, as in "+4 1d8".`,
    );
  const tags = blowTags(body, carried);
  traits.push(
    ...tags.map(squash),
    ...carried.damage.slice(0, 1).flatMap(({ damageType }) => damageType ?? []),
  );
  const attack =
    first === undefined
      ? [
          ...(base ?? []),
          ...toHit(body, carried, training.bonusOf?.(carried) ?? qualityOf(carried)),
        ]
      : body.fromTotal(
          { amount: first, label: 'attack', reason: 'As the block gives it' },
          (each) => [...each.bonuses('bab'), ...toHit(each, carried, qualityOf(carried))],
        );
  const more = (number: string): number =>
    Math.max(0, Math.min(MOST_ATTACKS, bonusOf(body.bonuses(number))));
  // Teeth and claws gain no further attacks from a high base attack bonus.
  const count = Math.min(
    naturalWordsIn(name).length > 0 ? 1 : MOST_ATTACKS,
    body.scope.is(OFF_HAND) ? 1 + more('off-hand attacks') : Math.ceil(bonusOf(base ?? []) / 5),
  );
  const hasRider =
    body.rules.under('action').some(({ rule }) => rule.part === 'on hit') ||
    aim.target?.rules.under('action').some(({ rule }) => rule.part === 'on being hit');
  const unplayed = unplayedOf(body.scope, carried.rider);
  const isKeen = (each: Body): boolean =>
    each.scope.applying('roll change').some(({ rule }) => rule.change === 'doubled');
  // A stat block has printed its range with its own feats and edges already.
  const widens = isKeen(body) && (first === undefined || !isKeen(body.asWritten));
  return {
    name,
    attack,
    tags,
    guard,
    automatic,
    scope: body.scope,
    iteratives:
      first === undefined
        ? Array.from({ length: count - 1 }, (_, at) => -5 * (at + 1))
        : further.map((bonus) => bonus - first),
    confirm: body.bonuses('confirm'),
    burst: body.bonuses('burst damage'),
    extraAttacks: more('extra attacks'),
    extraTimes: more('damage times'),
    riders:
      hasRider || unplayed.length > 0
        ? () => ridersOf(body.scope, guard.scope, unplayed)
        : undefined,
    ...damageOf(body, carried),
    threat: widens ? Math.max(2, 2 * carried.threat - 21) : carried.threat,
    multiplier: Math.max(
      1,
      replacementOf(body.scope, 'multiplier')?.amount ??
        carried.multiplier + bonusOf(body.bonuses('multiplier')),
    ),
    // A printed whip, such as a demon's, says so if it is nonlethal.
    subdues: body.scope.is('subduing')
      ? 'always'
      : first !== undefined && kind.name === 'whip'
        ? undefined
        : SUBDUING[kind.name],
    notes: [
      ...(isKnown || first !== undefined || automatic
        ? []
        : [`Rollbook does not know "${name}", and takes it for a one-handed melee weapon.`]),
      ...(unplayed.length > 0
        ? [`A hit also brings ${unplayed.join(' and ')}, which is yours to apply.`]
        : []),
    ],
  };
}
