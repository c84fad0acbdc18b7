// `start Ogre Ambush`: the line that brings an encounter's creatures in, and rolls initiative.
import { parseDice } from '../dice/parse';
import { battleOpening, oldBattle } from '../play/clock';
import { lowered } from '../record/names';
import { listed } from '../record/prose';
import { asTyped, stepFor } from '../rules/contract/action';
import type { Addend } from '../rules/contract/addend';
import { Refusal, together, type Outcome, type Plan } from '../rules/contract/plan';
import type { GameState } from '../state/game-state';
import type { Encounter, Group } from './encounter';
import { openingRequests, sidesOf } from './opening';

function diceOfGroup({ creature, count }: Group): Addend[] {
  const dice = typeof count === 'number' ? undefined : parseDice(count);
  if (!dice || 'fault' in dice) return [];
  const label = lowered(creature)
    .replace(/[^\p{L}\p{M}]+/gu, ' ')
    .trim();
  return [{ amount: dice.sum, label: label || undefined, reason: `How many of ${creature}` }];
}

export function startPlan(encounter: Encounter, game: GameState): Plan {
  const { name, obstacle, allies, foes } = encounter;
  if (obstacle !== undefined) throw new Refusal(`${name} cannot start. ${obstacle}`);
  // A block that cannot be played would leave its line unrolled.
  for (const { creature } of [...allies, ...foes]) game.loaded(creature);
  const sum = [...allies, ...foes].flatMap(diceOfGroup);
  const groups = foes.map(({ creature, count }) => `${count} × ${creature}`);
  return {
    title: `Start ${name}`,
    notes: [`Brings in ${listed(groups, 'and')}, and rolls initiative for whoever has no place.`],
    sum,
    needsFaces: sum.length > 1 || undefined,
    forbidden: oldBattle(game, true),
    settle({ total, parts = [total] }): Outcome {
      const requests = openingRequests(encounter, game, sidesOf(encounter, game, parts));
      return together(battleOpening(game), {
        follows: requests.map(({ who = '', phrase }) => stepFor(who, asTyped(phrase))),
      });
    },
  };
}
