// The procedures with branches, which the rule language cannot say.
import { end } from '../../../record/effect';
import { together, type Consequence, type Verb } from '../../contract/plan';
import type { TableEvent } from '../../contract/system';
import type { CreatureParts } from '../character/numbers';
import { AIDED_AC, AIDED_ATTACK, aidVerb } from './aid';
import { coupDeGraceVerb } from './coup-de-grace';
import { disarmVerb } from './disarm';
import { fallVerbs } from './falling';
import { FEINTING, feintVerb } from './feint';
import { footingVerbs } from './footing';
import { grappleVerbs } from './grapple';
import { gripsAt } from './grips';
import { plainManoeuvreVerbs } from './plain-manoeuvre';
import { sunderVerb } from './sunder';
import { turningVerbs } from './turning';

export { withAid } from './aid';

export function moveVerbs(creature: CreatureParts): Verb[] {
  return [
    ...plainManoeuvreVerbs(creature),
    ...grappleVerbs(creature),
    ...footingVerbs(creature),
    disarmVerb(creature),
    sunderVerb(creature),
    feintVerb(creature),
    aidVerb(creature),
    coupDeGraceVerb(creature),
    ...turningVerbs(creature),
    ...fallVerbs(creature),
  ];
}

/** What a move has left behind ends with the battle. */
export function movesAt(creature: CreatureParts, event: TableEvent): Consequence {
  if (event.kind !== 'end battle') return gripsAt(creature, event);
  const { held, names } = creature.activeEffects;
  const brief = held.filter(({ name }) =>
    [AIDED_AC, AIDED_ATTACK, FEINTING].includes(names.definition(name)?.name ?? ''),
  );
  return together(gripsAt(creature, event), { effects: brief.map(({ name }) => end(name)) });
}
