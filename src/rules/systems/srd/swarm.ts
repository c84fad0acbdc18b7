// A swarm makes no attack roll: it deals its damage to whoever shares its space.
import { capitalised } from '../../../record/prose';
import { strike } from '../../common/strike';
import { addendsOf, printAddends, type Plan, type Args } from '../../contract/plan';
import type { SheetRow } from '../../contract/sheet';
import type { ActorContext } from '../../contract/system';
import type { Carried } from '../../d20/combat/weapon-notes';

export function swarmPlan(
  { game }: ActorContext,
  { name, damage, rider }: Carried,
  args: Args,
): Plan {
  const foe = args.text('who');
  // A foe whose block cannot be read is refused before any die is rolled.
  if (foe !== undefined) game.actor(foe);
  return {
    title: `Damage: ${name}`,
    topic: { kind: 'damage', name },
    sum: [
      ...addendsOf(damage, "The swarm's damage"),
      ...addendsOf(args.dice('bonus')),
      ...addendsOf(args.dice('added')),
    ],
    notes: [
      'It needs no attack roll.',
      ...(rider ? [`It also brings ${rider}, which is yours to apply.`] : []),
    ],
    settle: ({ total }) => strike(game, foe, { amount: Math.max(1, total) }),
  };
}

export function swarmRow({ name, damage }: Carried): SheetRow {
  return {
    label: capitalised(name),
    value: printAddends(addendsOf(damage)),
    note: 'no attack roll',
    request: `attack ${name}`,
  };
}
