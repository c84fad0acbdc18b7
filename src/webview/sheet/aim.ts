// What the target field adds to a row's request, and where a typed amount goes.
import type { SheetRow } from '../../protocol';

/** A phrase to play, and another to play in its place if the rules give it no such target. */
export interface Aimed {
  readonly phrase: string;
  readonly otherwise?: string;
}

/** An item may be called "Key #2", so not every `#` asks for an amount. */
const AMOUNT = /#(?=d\d|\s|$)/;

export function takesAmount(request: string): boolean {
  return AMOUNT.test(request);
}

export function withAmount(request: string, amount: string): string {
  return request.replace(AMOUNT, () => amount.trim());
}

function verbOf(phrase: string): string | undefined {
  return phrase.split(' ')[0];
}

/** `Goblin 2` is a copy of `Goblin`, and need not have been met yet. */
function isKnown(name: string, targets: readonly string[]): boolean {
  const forms = [name, name.replace(/\s+\d+$/, '')].map((each) => each.toLowerCase());
  return targets.some((target) => forms.includes(target.toLowerCase()));
}

/**
 * The target stays in its field through a fight, so it must not get in the way of a save or a
 * blessing. A button shares it only when it is a form of the row's own roll, such as a full attack.
 */
export function aim(
  row: SheetRow,
  phrase: string,
  typed: string,
  targets: readonly string[],
): Aimed {
  const target = typed.trim().replace(/^(?:vs\.?\s+)?(?:d[cv]\s*(?=-?\d+$))?/i, '');
  const verb = verbOf(phrase);
  if (target === '' || verb === 'initiative' || verb !== verbOf(row.request ?? ''))
    return { phrase };
  const aimed = `${phrase} vs ${target}`;
  if (verb === 'attack' || verb === 'defend') return { phrase: aimed };
  // Only a sum can meet a DC.
  if (/^-?\d+$/.test(target)) return { phrase: row.parts ? aimed : phrase };
  // A save is never opposed.
  if (row.glance === 'defence') return { phrase };
  // Only the rules know which checks and spells have a rival. A misspelt name is left to be refused.
  return isKnown(target, targets) ? { phrase: aimed, otherwise: phrase } : { phrase: aimed };
}
