// What a power gives back besides hit points: scores, levels and life.
import { keyOf } from '../../../record/names';
import { step, type FollowUp } from '../../contract/action';
import { NONLETHAL } from '../../language/damage-types';
import type { RuleOf } from '../../language/rule';
import type { Bearer } from '../../language/scope';
import { ABILITIES, abilityNamed } from '../character/abilities';
import { NEGATIVE_LEVELS } from '../character/vocabulary';

const ANY_SCORE = /^ability (damage|drain)$/;

/** The steps of `removes: ability damage` and the like, which take back all of a count. */
export function countsRemoved(target: Bearer, name: string): FollowUp[] {
  const key = keyOf(name);
  const kind = ANY_SCORE.exec(key)?.[1];
  const undone = (counter: string, undo: (amount: number) => FollowUp): FollowUp[] => {
    const amount = target.value(counter) ?? 0;
    return amount > 0 ? [undo(amount)] : [];
  };
  if (kind)
    return ABILITIES.flatMap((ability) =>
      undone(`${ability} ${kind}`, (amount) => step('regain', amount, ability, kind)),
    );
  if (key === NEGATIVE_LEVELS) return undone(key, (amount) => step('lose', amount, key));
  return key === NONLETHAL ? undone(key, (amount) => step('adjust', key, `-${amount}`)) : [];
}

/** `heals: 1d4 ability damage` mends the score that is chosen, or else the worst hurt. Nothing if none is. */
export function onOneScore(
  rule: RuleOf<'trigger'>,
  target: Bearer,
  choice = '',
): RuleOf<'trigger'>[] {
  const kind = rule.action === 'regain' ? ANY_SCORE.exec(keyOf(rule.what ?? ''))?.[1] : undefined;
  if (!kind) return [rule];
  const lost = (ability: string): number => target.value(`${ability} ${kind}`) ?? 0;
  const ability =
    abilityNamed(keyOf(choice)) ?? ABILITIES.toSorted((a, b) => lost(b) - lost(a))[0] ?? '';
  const amount =
    typeof rule.amount === 'number' ? Math.min(rule.amount, lost(ability)) : rule.amount;
  return lost(ability) > 0 ? [{ ...rule, amount, what: `${ability} ${kind}` }] : [];
}

/** The steps that bring the dead back with this many hit points. */
export function revived(target: Bearer, hp: number | undefined): FollowUp[] {
  if (hp === undefined) return [];
  const change = Math.max(1, hp) - (target.value('hp') ?? hp);
  const slain = (target.activeEffects?.held ?? []).filter(({ name }) => name === 'dead');
  return [
    ...slain.map(({ name }) => step('lose', name)),
    ...(change > 0 ? [step('regain', change, 'anyway')] : []),
    ...(change < 0 ? [step('adjust', 'hp', change)] : []),
  ];
}
