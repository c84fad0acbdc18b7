// Which weapons an attack is made with, and the lines that follow the first blow of a full attack.
import { step, type FollowUp } from '../../contract/action';
import type { Weapon } from '../../contract/crossing';
import type { Args } from '../../contract/plan';

import type { Body } from '../character/body';
import type { CreatureParts } from '../character/numbers';
import { OFF_HAND } from '../character/vocabulary';
import { takesAHand } from '../character/worn';
import { UNARMED } from '../library/equipment';
import type { Carried } from './weapon-notes';

export const ORDINALS = ['second', 'third', 'fourth'];

const isInOneHand = ({ kind, isNatural, attacks }: Carried): boolean =>
  kind.use === 'melee' && kind.grip !== 'two-handed' && !isNatural && attacks.length === 0;

/** The weapons that an attack which names none may be made with, in the order in which they are tried. */
export function weaponsAtHand(body: Body): string[] {
  const names = body.arms.carried.map(({ name }) => name);
  return body.scope.is('Improved Unarmed Strike') ? [...names, UNARMED] : names;
}

/** Whether a shield must make way for it. A printed attack is taken as it stands. */
export function needsShieldHand({ worn }: Body, { kind, traits, attacks }: Carried): boolean {
  const needsBoth = kind.grip === 'two-handed' && kind.use === 'melee' && !traits.includes('lance');
  return needsBoth && attacks.length === 0 && worn.some(takesAHand);
}

/** The hind claws that join a pounce, one name for each. */
export function rakesOf({ arms }: Body): string[] {
  const rake = arms.carried.find(({ traits }) => traits.includes('rake'));
  return rake && !arms.routine(undefined).includes(rake.name)
    ? Array.from({ length: rake.count }, () => rake.name)
    : [];
}

/** The weapon in the other hand: the first that fits there, if that hand is free. */
export function offHandOf(body: Body, main: Carried): Carried | undefined {
  if (!isInOneHand(main) || body.scope.is('shield')) return undefined;
  return body.arms.carried.find((each) => each.name !== main.name && isInOneHand(each));
}

/** Each blow of a full attack after the first, as the words that follow `attack`. */
export function laterBlows(
  creature: CreatureParts,
  routine: readonly string[],
  first: Weapon,
  other: Carried | undefined,
): string[] {
  const later = (words: string, { iteratives }: Weapon): string[] =>
    ORDINALS.slice(0, iteratives.length).map((ordinal) => `${words} ${ordinal}`);
  const [name = first.name, ...rest] = routine;
  const main = other ? `${name} and ${other.name}` : name;
  const offHand = other && `${other.name} ${OFF_HAND}`;
  return [
    ...Array.from({ length: first.extraAttacks ?? 0 }, () => `${main} extra`),
    ...later(main, first),
    ...(offHand
      ? [offHand, ...later(offHand, creature.weapon(other.name, { situations: [OFF_HAND] }))]
      : []),
    ...rest.flatMap((each) => [each, ...later(each, creature.weapon(each))]),
  ];
}

/** The same line with another weapon. Its target stands apart, since they may fall before it. */
export function furtherAttack(
  actor: string,
  weapon: string,
  args: Args,
  keepsLead: boolean,
): FollowUp {
  const MARK = '\0';
  const target = args.typed('who');
  const gone = [
    'attack',
    'with',
    'weapon',
    'and',
    'other',
    'full',
    'once',
    ...(keepsLead ? [] : ['lead']),
  ];
  const [before = '', after] = args
    .rewritten({ ...Object.fromEntries(gone.map((slot) => [slot, ''])), who: MARK })
    .split(MARK);
  return { ...step('attack', weapon, before.trim(), target, after?.trim()), actor, target };
}
