// What the target field adds to a control's phrase, and where a typed amount goes.
import type { Control } from '../../protocol';

/** A phrase to play, and another to play in its place if the rules give it no such target. */
export interface Aimed {
  readonly phrase: string;
  readonly otherwise?: string;
}

/** What the sheet's two fields hold, and whom they may name. */
interface Sights {
  readonly target: string;
  /** For what helps. */
  readonly ally?: string;
  readonly targets: readonly string[];
  readonly allies?: readonly string[];
}

export function phraseOf({ phrase, afterAmount, unit = '' }: Control, typed = ''): string {
  if (afterAmount === undefined) return phrase;
  const amount = phrase.endsWith('+') ? typed.trim().replace(/^\+\s*/, '') : typed.trim();
  return phrase + amount + (/^\d+$/.test(amount) ? unit : '') + afterAmount;
}

export function phraseAt(control: Control, target: string, amount?: string): string {
  const joint = control.joint ?? (control.purpose === 'help' ? 'on' : 'vs');
  return `${phraseOf(control, amount)} ${joint} ${target}`;
}

/** `Goblin 2` is a copy of `Goblin`, and need not have been met yet. */
function isKnown(name: string, targets: readonly string[]): boolean {
  const forms = [name, name.replace(/\s+\d+$/, '')].map((each) => each.toLowerCase());
  return targets.some((target) => forms.includes(target.toLowerCase()));
}

const AIMED: readonly Control['purpose'][] = ['attack', 'defence', 'check', 'save', 'cast'];

/** The target stays in its field through a fight, so it must not get in the way of a save or a cure. */
export function aim(control: Control, sights: Sights, amount?: string): Aimed {
  const [{ purpose }, phrase] = [control, phraseOf(control, amount)];
  const { targets, allies = [], ally = '' } = sights;
  const target = sights.target.trim().replace(/^(?:vs\.?\s+)?(?:d[cv]\s*(?=-?\d+$))?/i, '');
  if (purpose === 'help') {
    const isFriendly =
      /^party$/i.test(target) || target.split(/\s*,\s*/).every((each) => isKnown(each, allies));
    const friend = ally.trim() || (isFriendly ? target : '');
    return { phrase: friend === '' ? phrase : phraseAt(control, friend, amount) };
  }
  if (target === '' || !AIMED.includes(purpose)) return { phrase };
  const aimed = phraseAt(control, target, amount);
  if (purpose === 'attack' || purpose === 'defence') return { phrase: aimed };
  // Only some systems cast against a number.
  if (/^-?\d+$/.test(target))
    return purpose === 'cast' ? { phrase: aimed, otherwise: phrase } : { phrase: aimed };
  if (purpose === 'save') return { phrase };
  // Only the rules know which checks and spells have a rival. A misspelt name is left to be refused.
  return isKnown(target, targets) ? { phrase: aimed, otherwise: phrase } : { phrase: aimed };
}
