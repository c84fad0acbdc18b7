// What a character's rules leave to the GM, for the hover of the roll that it bears on.
import { squash } from '../contract/fields';
import { immunityTo } from './protections';
import { OWN_QUALITIES } from './rule';
import type { Scope } from './scope';

/** `rolls` are the names that a reminder may stand on. One with a mistake is named on any roll. */
export function remindersOn(scope: Scope, ...rolls: readonly string[]): string[] {
  const keys = rolls.map(squash);
  const { name, rules } = scope.bearer;
  const reminders = scope
    .applying('reminder')
    .filter(({ rule }) => keys.includes(squash(rule.roll ?? '')))
    .map(({ rule, holding: { definition } }) =>
      definition.name === OWN_QUALITIES
        ? `${name}: ${rule.text}`
        : `${name}, ${definition.name}: ${rule.text}`,
    );
  const mistakes = rules.holdings.flatMap(({ definition }) =>
    definition.mistake === undefined
      ? []
      : `One rule of ${definition.name} is left out. ${definition.mistake}`,
  );
  // Typed dice do not say whether they are a spell's.
  const isInDoubt = ['saves', 'damage'].some((roll) => keys.includes(roll));
  const magic =
    isInDoubt && immunityTo(scope, 'magic')
      ? [`${name}: Immune to magic. If this is a spell that allows resistance, leave it unplayed.`]
      : [];
  return [...reminders, ...magic, ...mistakes];
}
