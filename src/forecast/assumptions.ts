// What a forecast takes for granted, in sentences.
import { listed } from '../record/prose';
import type { GameState } from '../state/game-state';
import type { Encounter } from './encounter';
import { BREATHER, TEND_BELOW } from './fight';
import { isDead } from './opening';
import { SIDES, type Side, type Tactics } from './tactics/orders';
import { LEAST_CHANCE } from './tactics/reactions';
import { HEAL_BELOW } from './tactics/tactician';
import { AREA, ROUNDS_AHEAD } from './tactics/worth';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const TARGETS: Readonly<Record<Tactics['target'], string>> = {
  weakest: 'whoever they can fell soonest',
  strongest: 'whoever would take longest to fell',
  random: 'at random',
};

function ordersText(side: Side, { first, target, flees, spends, never }: Tactics): string {
  const named = first.length > 0 ? `${first.join(', then ')}, and then ` : '';
  const fleeing = !flees
    ? 'never flee'
    : flees.when === 'health'
      ? `flee at ${percent(flees.amount)} of their health`
      : `flee with ${flees.when === 'fallen' ? flees.amount : percent(flees.amount)} of them down`;
  const avoiding = never.length > 0 ? ` They never use ${listed(never, 'or')}.` : '';
  const spending = spends ? '' : ' They spend no slots, uses or re-rolls.';
  return `The ${side === 'party' ? 'heroes' : 'foes'} attack ${named}${TARGETS[target]}, and ${fleeing}.${spending}${avoiding}`;
}

export function assumptionsOf(
  encounters: readonly Encounter[],
  game: GameState,
  isRested: boolean,
): string[] {
  const isDay = encounters.length > 1;
  const own = (encounter: Encounter): string[] => {
    const { surprise, tactics, rounds } = encounter;
    return [
      ...SIDES.map((side) => ordersText(side, tactics[side])),
      ...(surprise
        ? [
            `The ${surprise === 'party' ? 'heroes' : 'foes'} strike by surprise, with one action each before round 1.`,
          ]
        : []),
      `A fight that is not over after round ${rounds} is a draw.`,
    ];
  };
  const isShared = (sentence: string): boolean =>
    encounters.every((each) => own(each).includes(sentence));
  const dead = encounters
    .flatMap(({ heroes, allies, foes }) => [
      ...heroes,
      ...[...allies, ...foes].map(({ creature }) => creature),
    ])
    .filter((name) => !game.isStock(name) && isDead(game, name));
  return [
    isRested
      ? 'The party starts rested, in a new session.'
      : `The party starts as the notes leave it${game.inBattle ? ', once the open battle is ended' : ''}.`,
    ...(dead.length > 0 ? [`The dead take no part: ${listed([...new Set(dead)], 'and')}.`] : []),
    `There is no map. Everyone can reach everyone, nobody flanks, charges or has cover, and an area takes in up to ${AREA} enemies and no friend.`,
    ...new Set(
      encounters.flatMap((each) =>
        own(each).map((sentence) => (isShared(sentence) ? sentence : `${each.name}: ${sentence}`)),
      ),
    ),
    `Each takes the action with the best expected effect. A lasting effect counts for up to ${ROUNDS_AHEAD} rounds, and a rage or a stance takes no action.`,
    `An ally can be healed once below ${percent(HEAL_BELOW)} of their health. A failed attack or save is re-rolled if that has a chance of ${percent(LEAST_CHANCE)} or more.`,
    'Nobody starts a grapple, a trip or the like, unless a hit brings it. The prone stand up, and the held try to escape if they can do nothing else.',
    'A side loses when none of it stands. Nobody strikes the fallen, and whoever is dying at the end counts as down, not dead.',
    ...(isDay
      ? [
          `Between fights, healers bring everyone to ${percent(TEND_BELOW)} of their health if they can, and ${BREATHER} pass. The day ends with the first fight that is not won.`,
        ]
      : []),
  ];
}
