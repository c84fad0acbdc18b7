// How a definition comes into play: always, when it is named on an attack's line, or when it is used.
import { CHOSEN } from './read-test';
import type { ActionPart, Definition, Rule, RuleOf } from './rule';

type Role = 'standing' | 'option' | 'power';

export function partsOfAction<Part extends ActionPart>(
  { rules }: Definition,
  part: Part,
): (RuleOf<'action'> & { readonly part: Part })[] {
  return rules.filter(
    (rule): rule is RuleOf<'action'> & { readonly part: Part } =>
      rule.kind === 'action' && rule.part === part,
  );
}

export function isOptionFor(definition: Definition, form: string): boolean {
  return partsOfAction(definition, 'option').some(({ word }) => word === form);
}

/** Whether using it does anything but begin it. */
export function acts({ rules }: Definition): boolean {
  return rules.some(
    (rule) =>
      (rule.kind === 'action' && !['option', 'needs'].includes(rule.part)) ||
      (rule.kind === 'trigger' && (rule.event === 'use' || rule.event === 'used')),
  );
}

/** Whether it holds against one foe, who is named as it is used. */
export function namesFoe({ rules }: Definition): boolean {
  return rules.some(({ when }) => when?.test === 'foe' && when.tag === CHOSEN);
}

const roles = new WeakMap<Definition, Role>();

function roleAfresh(definition: Definition): Role {
  const { section, lasts, rules } = definition;
  if (section === 'situations' || partsOfAction(definition, 'option').length > 0) return 'option';
  if (partsOfAction(definition, 'on hit').length > 0) return 'standing';
  return lasts || acts(definition) || rules.some(({ kind }) => kind === 'uses')
    ? 'power'
    : 'standing';
}

export function roleOf(definition: Definition): Role {
  const role = roles.get(definition) ?? roleAfresh(definition);
  roles.set(definition, role);
  return role;
}

/** Whether a rule applies to whoever holds the definition, and not to a use of it. */
export function isLasting(rule: Rule): boolean {
  if (rule.kind === 'trigger') return !['use', 'used', 'effect'].includes(rule.event);
  return rule.kind !== 'action' && rule.kind !== 'uses' && rule.kind !== 'grant';
}

export function lastingRulesRead({ rules }: Definition, value: string): boolean {
  return rules.some((rule) => isLasting(rule) && rule.reads?.includes(value));
}

export function isSustained(definition: Definition): boolean {
  return partsOfAction(definition, 'sustained').length > 0;
}

/** Whether whoever holds it is changed by it, and does not merely keep its time. */
export function changesBearer({ rules }: Definition): boolean {
  return rules.some((rule) => isLasting(rule) && rule.kind !== 'reminder');
}

/** Whether using it puts it on someone as an effect. An item and a special attack work by being held. */
export function begins(definition: Definition): boolean {
  const { section, lasts, rules } = definition;
  if (section === 'items' || section === 'special attacks') return false;
  const isRider =
    section !== 'spells' && rules.some((rule) => rule.kind === 'action' && rule.part === 'on hit');
  return !isRider && (lasts !== undefined || changesBearer(definition));
}
