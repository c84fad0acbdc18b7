// What the target field adds to a control's phrase, and where a typed amount goes.
import type { Control } from '../../protocol';

/** A phrase to play, and another to play in its place if the rules give it no such target. */
export interface Aimed {
  readonly phrase: string;
  readonly otherwise?: string;
}

export function phraseOf({ phrase, afterAmount }: Control, amount = ''): string {
  return afterAmount === undefined ? phrase : phrase + amount.trim() + afterAmount;
}

/** `Goblin 2` is a copy of `Goblin`, and need not have been met yet. */
function isKnown(name: string, targets: readonly string[]): boolean {
  const forms = [name, name.replace(/\s+\d+$/, '')].map((each) => each.toLowerCase());
  return targets.some((target) => forms.includes(target.toLowerCase()));
}

/** The target stays in its field through a fight, so it must not get in the way of a save or a blessing. */
export function aim(
  control: Control,
  typed: string,
  targets: readonly string[],
  amount?: string,
): Aimed {
  const [{ purpose }, phrase] = [control, phraseOf(control, amount)];
  const target = typed.trim().replace(/^(?:vs\.?\s+)?(?:d[cv]\s*(?=-?\d+$))?/i, '');
  const aimed = `${phrase} vs ${target}`;
  if (target === '' || purpose === 'harm' || purpose === 'heal' || purpose === 'other')
    return { phrase };
  if (purpose === 'attack' || purpose === 'defence') return { phrase: aimed };
  // Only some systems cast against a number.
  if (/^-?\d+$/.test(target))
    return purpose === 'cast' ? { phrase: aimed, otherwise: phrase } : { phrase: aimed };
  if (purpose === 'save') return { phrase };
  // Only the rules know which checks and spells have a rival. A misspelt name is left to be refused.
  return isKnown(target, targets) ? { phrase: aimed, otherwise: phrase } : { phrase: aimed };
}
