// Whom a spell or a power is meant for, as its own rules show.
import type { Purpose } from '../../contract/sheet';
import { acts, changesBearer, namesFoe, partsOfAction } from '../../language/roles';
import type { ActionPart, Definition, Rule } from '../../language/rule';

/** It holds as a rule, as `when not target undead` does, and not as an exception. */
const isUsual = ({ when }: Rule): boolean => when === undefined || when.test === 'not';

/** A foe, a friend, or nobody who need be named. In doubt it is a `cast`, which reaches anyone. */
export function purposeOf(definition: Definition): Purpose {
  const { rules, section } = definition;
  const has = (...parts: ActionPart[]): boolean =>
    parts.some((part) => partsOfAction(definition, part).length > 0);
  const does = (action: string): Rule[] =>
    rules.filter(
      (rule) => rule.kind === 'trigger' && rule.event === 'use' && rule.action === action,
    );
  const [meant] = partsOfAction(definition, 'targets').map(({ word }) => word);
  if (namesFoe(definition)) return 'cast';
  if (meant === 'self' || meant === 'party' || has('summons')) return 'act';
  if (section !== 'spells' && !acts(definition)) return 'act';

  const resisted = [
    ...partsOfAction(definition, 'save'),
    ...partsOfAction(definition, 'checks sr'),
  ];
  const isHarmless = resisted.some(({ word, onSuccess }) => [word, onSuccess].includes('harmless'));
  if (isHarmless || has('revives') || does('regain').some(isUsual)) return 'help';
  if (meant === 'area' || does('take').length > 0 || has('touch', 'to hit', 'dispels'))
    return 'cast';
  if (resisted.length > 0)
    return resisted.every(isWaivedByAllies) && rules.some(({ kind }) => kind === 'modifier')
      ? 'help'
      : 'cast';
  return section !== 'spells' || changesBearer(definition) ? 'help' : 'cast';
}

function isWaivedByAllies({ when }: Rule): boolean {
  return when?.test === 'not' && 'tag' in when.of && when.of.tag === 'ally';
}
