// What a use leaves on its own line, where it reaches nobody or changes no number.
import { capitalised } from '../../../record/prose';
import { printCasting } from '../../common/effects/active-effects';
import { step, stepFor, type FollowUp } from '../../contract/action';
import { printLasting } from '../../language/lasting';
import { changesBearer, isSustained } from '../../language/roles';
import type { Scope } from '../../language/scope';
import { alteredTime } from './alterations';
import { begun } from './outcomes';
import { saveAgainst } from './stages';
import { dcOf, ownedName, remindersOf, type Use } from './use';

function timeOf({ holding, told }: Use, scope: Scope): string | undefined {
  const { lasts } = holding.definition;
  return lasts && printLasting(alteredTime(lasts, told.alterations), scope.valuesFor(holding));
}

/** The step that leaves a spell with its caster: one that is sustained, or has only its time to keep. */
export function keptByUser(use: Use, scope: Scope, hasTargets: boolean): FollowUp[] {
  const { user, holding, isPaid } = use;
  const { definition } = holding;
  const isTimeOnly =
    !hasTargets && definition.section === 'spells' && definition.lasts?.open !== 'permanent';
  if (isTimeOnly && changesBearer(definition) && !isSustained(definition)) {
    // Under its own name it would act on its caster.
    const time = timeOf(use, scope);
    const casting = printCasting({ casterLevel: holding.casterLevel }, user.name);
    return time ? [stepFor(user.name, step('gain', ownedName(use), casting, 'for', time))] : [];
  }
  return !isPaid && (isSustained(definition) || isTimeOnly)
    ? begun({ ...use, holding: { ...holding, amount: undefined } }, scope).map((each) =>
        stepFor(user.name, each),
      )
    : [];
}

/** What the GM needs to apply it by hand: `Will DC 15 negates, for 5 rounds`. */
export function termsOfUse(use: Use, scope: Scope): string | undefined {
  const { definition } = use.holding;
  const save = saveAgainst(use, scope);
  const time = definition.section === 'spells' && changesBearer(definition) && timeOf(use, scope);
  const terms = [
    save && `${capitalised(save.word ?? '')} DC ${dcOf(use, scope)} ${save.onSuccess ?? ''}`,
    time && `for ${time}`,
  ];
  return terms.filter(Boolean).join(', ') || undefined;
}

/** Why a use has no roll and no step. */
export function whyIdle(use: Use, scope: Scope): string | undefined {
  const { rules, spell } = use.holding.definition;
  const outcomes = rules.flatMap((rule) =>
    rule.kind === 'trigger' && rule.event === 'use' ? rule.action : [],
  );
  if (spell && outcomes.includes('lose') && !saveAgainst(use, scope)) return 'nothing to remove';
  return spell || remindersOf(use, scope).length > 0 ? 'yours to apply' : undefined;
}
