// Two creatures in one move, such as a trip: what each brings to it, and what forbids it.
import { bonusOf, addendsOf, unlessZero, type Addend } from '../../contract/addend';
import { squash } from '../../contract/fields';
import { Refusal, type Args, type Consequence, type Plan, type Verb } from '../../contract/plan';
import type { Actor, GameView } from '../../contract/system';
import { optionNamed } from '../../language/options';
import { immunityTo, namedProtection } from '../../language/protections';
import type { Occasion } from '../../language/scope';
import { bonusesTo, stacked } from '../../language/stacking';
import type { Ability } from '../character/abilities';
import { Body } from '../character/body';
import type { CreatureParts } from '../character/numbers';
import { hideBonus, SIZES } from '../character/races';
import type { MOVES } from '../character/vocabulary';
import { optionsIn, withOptions } from '../combat/attack-options';
import { ORDINALS } from '../combat/full-attack';
import { reaching } from '../powers/stages';
import { useNamed } from '../powers/use';

export type Move = (typeof MOVES)[number];

const CIRCUMSTANCES = `[${ORDINALS.join('|')}] [<bonus>] [<situation...>]`;
/** What may follow the name of any move. */
export const TERMS = `${CIRCUMSTANCES} [vs|versus|against <who>]`;
/** The same for a move with a weapon against a weapon, which stands after a colon. */
export const WEAPON_TERMS = `[with] [<weapon>] ${CIRCUMSTANCES} [vs|versus|against <who> [<their>]]`;

export interface Side {
  readonly name: string;
  readonly actor: Actor;
  /** As it is in this move. */
  readonly body: Body;
}

export interface Bout {
  readonly move: Move;
  readonly creature: CreatureParts;
  readonly args: Args;
  readonly own: Side;
  readonly foe: Side;
}

/** A verb whose slots take this creature's weapons, and the words that an attack takes. */
export function moveVerb(
  creature: CreatureParts,
  pattern: string,
  plan: (creature: CreatureParts, args: Args) => Plan,
): Verb {
  const { arms, catalogue } = creature.body;
  return {
    pattern,
    words: {
      weapon: arms.words,
      situation: catalogue.options.situation,
      power: creature.body.powerNames,
    },
    plan: (args) => plan(creature, args),
  };
}

export function sideOf(game: GameView, name: string): Side {
  const actor = game.actor(name);
  if (actor.bearer instanceof Body) return { name, actor, body: actor.bearer };
  throw new Refusal(
    `${name} is not played by d20 rules. Name a roll for each side, as in "str vs ${name}: Might".`,
  );
}

/** The one whom a request is against. */
export function foeIn({ name, game }: CreatureParts, what: string, foe: string | undefined): Side {
  if (foe === undefined) throw new Refusal(`Against whom? Write it as in "${what} vs Ogre".`);
  if (foe === name) throw new Refusal(`${name} is on both sides. Name someone else.`);
  return sideOf(game, foe);
}

/** The move is its own weapon, so that Weapon Focus may be taken for a grapple. */
export function occasionOf(move: Move): Occasion {
  return { facts: ['melee'], weapon: [squash(move), 'natural'] };
}

export function boutOf(
  creature: CreatureParts,
  move: Move,
  args: Args,
  against = args.text('who'),
): Bout {
  const { name, game, body: plain } = creature;
  const foe = foeIn(creature, move, against);
  const occasion = occasionOf(move);
  const definitions = optionsIn(args).flatMap(
    (each) => optionNamed(plain.catalogue.book, each) ?? [],
  );
  const body = plain.on({ occasion }, { occasion, definitions });
  return {
    move,
    creature,
    args,
    own: { name, actor: game.actor(name), body },
    foe: { ...foe, body: foe.body.within(body.scope.against(foe.body), { occasion }) },
  };
}

/** How many sizes larger than the other. */
export function sizesAbove(one: Side, other: Side): number {
  return SIZES.indexOf(one.body.size) - SIZES.indexOf(other.body.size);
}

/** 4 for each size from Medium. */
export function bulkOf({ size }: Body): Addend[] {
  return unlessZero(-hideBonus(size), 'size', `A ${size} creature`);
}

/** Where only a grapple bonus is written, it is what that leaves. */
export function baseAttackOf({ name, actor, body }: Side, other = ''): Addend[] {
  const grapple = body.figure('grapple');
  const base =
    actor.inDice('bab') ??
    (grapple === undefined
      ? undefined
      : grapple - body.asWritten.modifier('str') - bonusOf(bulkOf(body)));
  if (base === undefined)
    throw new Refusal(`${name} has no base attack bonus. Give "bab: +3"${other} in its block.`);
  return unlessZero(base, 'bab', 'The base attack bonus');
}

/** What changes an attack roll changes this one, but for the cramp of a grapple. */
export function likeAnAttack({ scope }: Body, ...numbers: readonly string[]): Addend[] {
  const all = bonusesTo(scope, ['attack', 'melee attack', ...numbers]);
  return stacked(all.filter(({ label }) => label !== 'grappling'));
}

/** What the line adds: a later attack's penalty, and the GM's own bonus. */
export function typedIn(args: Args, isAttack = true): Addend[] {
  const ordinal = args.text('second') ?? '';
  const later = isAttack ? ORDINALS.indexOf(ordinal) + 1 : 0;
  return [
    ...unlessZero(-5 * later, 'iterative', `The ${ordinal} attack`),
    ...addendsOf(args.dice('bonus'), 'A circumstance'),
  ];
}

/** A check of the best of these abilities, with size. */
export function mightOf(
  { name, actor, body }: Side,
  abilities: readonly Ability[],
  numbers: readonly string[],
): Addend[] {
  const unread = abilities.find((each) => actor.inDice(each) === undefined);
  if (unread)
    throw new Refusal(`${name}'s "${unread}" cannot be read. Mend it where it is written.`);
  const best = abilities
    .map((each) => body.abilityBonus(each))
    .reduce((a, b) => (bonusOf(b) > bonusOf(a) ? b : a));
  return [...best, ...bulkOf(body), ...body.bonuses('checks', ...numbers)];
}

/** A feat such as Improved Trip. */
export function isImproved({ own, move }: Bout): boolean {
  return own.body.scope.is(`Improved ${move}`);
}

/** For the record, since there is no map to say who threatens whom. */
export function provoking(bout: Bout, isTrained = isImproved(bout)): string {
  const { foe } = bout;
  return isTrained || foe.body.scope.is('helpless') || foe.body.scope.is('grappling')
    ? ''
    : 'provokes an attack of opportunity';
}

export function tooLarge({ own, foe, move }: Bout): string | undefined {
  return sizesAbove(foe, own) > 1
    ? `${foe.name} is ${foe.body.size}, and so too large for ${own.name} to ${move}.`
    : undefined;
}

/** `condition` is what the move would bring. */
export function proofAgainst({ foe, move }: Bout, condition?: string): string | undefined {
  const { scope } = foe.body;
  const immunity = condition === undefined ? undefined : immunityTo(scope, condition);
  if (immunity) return `${foe.name}: ${namedProtection(immunity)}.`;
  if (scope.is('swarm')) return `${foe.name} is a swarm, and there is nothing to ${move}.`;
  return scope.is('incorporeal') ? `${foe.name} has no body to ${move}.` : undefined;
}

/** The first roll of a move: it may provoke, and it pays for words such as `charge`. */
export function opening(bout: Bout, plan: Plan, remark = provoking(bout)): Plan {
  const { creature, args, own } = bout;
  const { book } = own.body.catalogue;
  const options = optionsIn(args).flatMap((each) => optionNamed(book, each) ?? []);
  const told: Plan = {
    ...plan,
    settle(roll, before) {
      const outcome = plan.settle(roll, before);
      return { ...outcome, text: [remark, outcome.text].filter(Boolean).join('; ') || undefined };
    },
  };
  return withOptions(told, creature, options, own.body.scope);
}

/** What a won check leads to, where the line names the power that it is for. */
export function wonFor({ own, foe, args }: Bout): Consequence {
  const power = args.text('power');
  return power === undefined ? {} : reaching(useNamed(own.actor, power, {}), foe.body, 'save');
}
