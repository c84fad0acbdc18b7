// Who has hold of whom. The detail of each one's `grappling` says so: `holds Mira; held by Troll`.
import { begin, end, ownedBy, type Effect } from '../../../record/effect';
import type { Consequence } from '../../contract/plan';
import type { GameView, TableEvent } from '../../contract/system';
import type { CreatureParts } from '../character/numbers';

export const GRAPPLING = 'grappling';
export const PINNED = 'pinned';

const GRIP = /^(?:holds|held by) /;

function detailOf(game: GameView, name: string, condition: string): string | undefined {
  const effect = game.activeEffects(name).find((each) => each.name === condition);
  return effect && (effect.detail ?? '');
}

/** Nothing for someone who is not grappling, and none where the GM gave the condition by hand. */
function gripsOf(game: GameView, name: string): string[] | undefined {
  return detailOf(game, name, GRAPPLING)?.split('; ').filter(Boolean);
}

const isOn = (name: string, grip: string): boolean => grip.replace(GRIP, '') === name;

export function isGrappling(game: GameView, name: string): boolean {
  return gripsOf(game, name) !== undefined;
}

export function partnersOf(game: GameView, name: string): string[] {
  const own = gripsOf(game, name);
  if (!own) return [];
  return game.inPlay().filter((other) => {
    const theirs = other === name ? undefined : gripsOf(game, other);
    return (
      theirs && (own.some((grip) => isOn(other, grip)) || theirs.some((grip) => isOn(name, grip)))
    );
  });
}

/** Someone who was made to grapple by hand is taken to grapple whomever a line names. */
export function isLockedWith(game: GameView, name: string, other: string): boolean {
  const partners = partnersOf(game, name);
  return partners.includes(other) || (isGrappling(game, name) && partners.length === 0);
}

export function holds(game: GameView, name: string, other: string): boolean {
  return gripsOf(game, name)?.includes(`holds ${other}`) ?? false;
}

export function isPinnedBy(game: GameView, name: string, other: string): boolean {
  return ['', `by ${other}`].includes(detailOf(game, name, PINNED) ?? 'no');
}

const gripping = (grips: readonly string[]): Effect =>
  begin(GRAPPLING, { detail: grips.join('; ') });

/** On the holder's line. */
export function takingHold(game: GameView, name: string, other: string): Effect[] {
  return [
    gripping([...(gripsOf(game, name) ?? []), `holds ${other}`]),
    ...ownedBy(other, [gripping([...(gripsOf(game, other) ?? []), `held by ${name}`])]),
  ];
}

function freedFrom(game: GameView, name: string, others: readonly string[]): Effect[] {
  const grips = gripsOf(game, name);
  if (!grips) return [];
  const left = grips.filter((grip) => !others.some((other) => isOn(other, grip)));
  const isUnpinned =
    others.some((other) => isPinnedBy(game, name, other)) ||
    (left.length === 0 && detailOf(game, name, PINNED) !== undefined);
  return [left.length > 0 ? gripping(left) : end(GRAPPLING), ...(isUnpinned ? [end(PINNED)] : [])];
}

/** On the line of the one who is named first. */
export function parting(game: GameView, name: string, others: readonly string[]): Effect[] {
  return [
    ...freedFrom(game, name, others),
    ...others.flatMap((other) => ownedBy(other, freedFrom(game, other, [name]))),
  ];
}

/** Nobody is held by the fallen, or once the battle is over. */
export function gripsAt(
  { name, game, activeEffects }: CreatureParts,
  event: TableEvent,
): Consequence {
  if (event.kind !== 'turn start' && event.kind !== 'end battle') return {};
  if (!activeEffects.find(GRAPPLING)) return {};
  const isOver = (other: string): boolean =>
    event.kind === 'end battle' ||
    (holds(game, name, other)
      ? game.actor(other).conditions().includes('dead')
      : game.actor(other).fallen() !== undefined);
  const others = partnersOf(game, name).filter(isOver);
  if (others.length === 0) return {};
  return event.kind === 'end battle'
    ? { effects: freedFrom(game, name, others) }
    : { text: 'the grapple ends', effects: parting(game, name, others) };
}
