// A length of time in a rule: `5 rounds`, `1d4 rounds`, `1 minute per level`.
import { printDuration, unitOf } from '../../record/duration';
import { keyOf } from '../../record/names';
import { bonusOf, isRolled, printAddends, type Addend } from '../contract/addend';
import { findName } from '../contract/fields';
import { termsOfFormula, type Values } from './formula';
import { THE_BATTLE, type Lasting } from './rule';
import { Mistake, type RuleText } from './vocabulary';

const LASTING = /^(.+?) *(\p{L}+)\.?( *(?:\/|per|a) *(?:caster )?level)?$/u;

export const A_BATTLE = { amount: 1, unit: 'minute', isBattle: true } as const;

/** Throws a `Mistake`. */
export function readLasting(text: string, rule: Pick<RuleText, 'formula'>): Lasting {
  if (keyOf(text) === THE_BATTLE) return A_BATTLE;
  const open = findName(text, ['permanent', 'concentration'] as const);
  if (open) return { amount: 0, unit: 'round', open };
  const [, typed = '', word = '', perLevel] = LASTING.exec(keyOf(text)) ?? [];
  const unit = unitOf(word);
  if (!unit)
    throw new Mistake(`"${text}" is not a time, such as "5 rounds" or "1 minute per level".`, text);
  const { amount } = rule.formula(perLevel ? `(${typed}) * caster level` : typed, 'dice allowed');
  return perLevel
    ? { amount: rule.formula(typed, 'dice allowed').amount, unit, perLevel: true }
    : { amount, unit };
}

/** How many of its unit. Nothing where it has no set end, or needs a value that is missing. */
export function termsOfLasting(
  { amount, perLevel, open }: Lasting,
  values: Values,
): Addend[] | undefined {
  if (open || (perLevel && !values('caster level'))) return undefined;
  return termsOfFormula(perLevel ? `(${amount}) * caster level` : amount, values);
}

/** As a request says it: `1d4+1 rounds`. */
export function printLasting(lasting: Lasting, values: Values): string | undefined {
  if (lasting.isBattle) return THE_BATTLE;
  const terms = termsOfLasting(lasting, values);
  if (!terms) return undefined;
  return isRolled(terms)
    ? `${printAddends(terms)} ${lasting.unit}s`
    : printDuration({ amount: Math.max(1, bonusOf(terms)), unit: lasting.unit });
}
