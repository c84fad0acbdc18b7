import type { Sum } from '../dice/expression';
import { looksLikeDice, parseDice, type Dice, type DiceFault } from '../dice/parse';
import { GM_ROLL } from '../record/line';
import { keyOf } from '../record/names';
import { damageTypeIn } from '../rules/language/damage-types';
import { EXTRA_DAMAGE } from './extra-damage';
import { isKeyword, textOf, type Reader } from './reader';
import { isRolledBy } from './value-targets';

/** Dice with whatever target or critical range was typed as part of them. */
export interface TypedDice extends Sum, Omit<Dice, 'sum'> {}

/** The first of the pattern's own words from `at` on, outside any bracket or sum; or else the end. */
function nextKeyword(reader: Reader, from: number): number {
  let [at, depth] = [from, 0];
  for (; at < reader.tokens.length; at++) {
    const key = reader.tokens[at]?.key;
    if (key === '[') depth++;
    else if (key === ']') depth--;
    else if (key === 'ac' && /^[-+*/]$/.test(reader.tokens[at - 1]?.key ?? '')) continue;
    else if (depth <= 0 && isKeyword(reader, key === '(' && at > from ? at + 1 : at)) break;
  }
  return at;
}

/**
 * `Dex save`, `Disable Device padlock` and `Stealth vs 15` begin with a sheet's value. With no dice, they
 * are no sum with a label or a target, which would look as if it had been rolled.
 */
function isProse(reader: Reader, at: number, dice: Dice, next: number): boolean {
  const { tokens, actor } = reader;
  if (tokens[at]?.kind !== 'word' || tokens.some(({ key }) => /^d[f%]?$/.test(key))) return false;
  const { label } = dice.sum.terms[0] ?? {};
  const isLabelled =
    label !== undefined &&
    (actor?.inDice(keyOf(label)) === undefined ||
      !keyOf(textOf(reader, at, next)).startsWith(keyOf(label)));
  const hasTarget = dice.sum.terms.length === 1 && next < tokens.length;
  return isLabelled || (hasTarget && !!actor && isRolledBy(actor, label ?? ''));
}

/** A fix that takes away `/gmroll` must say in Rollbook's way that the roll is hidden. */
function keptSecret(fault: DiceFault, phrase: string): DiceFault {
  if (!fault.otherFixes || !GM_ROLL.test(phrase)) return fault;
  const hidden = (dice = ''): string => `${dice}${phrase.slice(fault.end)} secret`;
  return {
    ...fault,
    end: phrase.length,
    fix: hidden(fault.fix),
    otherFixes: fault.otherFixes.map(hidden),
  };
}

/** Only a verb that `takesTarget` would notice a `>=15`, so for any other it is refused. */
export function readDice(
  reader: Reader,
  at: number,
  takesTarget = false,
  next = nextKeyword(reader, at),
): [TypedDice, number][] {
  const first = reader.tokens[at];
  if (!first || next === at) return [];
  const text = textOf(reader, at, next)
    .replace(/\s*,$/, '')
    .replace(/(?<=^[-+][^([{]*),(?=\s*[-+])/g, ' ');
  const { actor } = reader;
  if (!actor && !looksLikeDice(text)) return [];
  const parsed = parseDice(text, { values: (name) => (reader.readsSheet(), actor?.inDice(name)) });
  if ('fault' in parsed) {
    const { start, end } = parsed.fault;
    const fault = { ...parsed.fault, start: first.start + start, end: first.start + end };
    if (looksLikeDice(text)) reader.reject(at, keptSecret(fault, reader.phrase));
    return [];
  }
  if (takesTarget && isProse(reader, at, parsed, next)) return [];
  const { sum, ...rest } = parsed;
  if (takesTarget || rest.target === undefined) return [[{ ...sum, ...rest }, next]];
  reader.reject(at, {
    start: first.start + text.search(/\s*[>≥][^>≥]*$/),
    end: first.start + text.length,
    message: 'Only plain dice take a target in this form. Use "vs".',
    fix: ` vs ${rest.target}`,
  });
  return [];
}

/** After one of these, the next word belongs to the same label: `+2 from flanking`, `-2 partial cover`. */
const OPEN_ENDED =
  /^(?:an?|the|for|from|of|by|with|without|no|not|s|partial|improved|soft|half|greater|lesser|extra)$/;

/** A circumstance. Its label gives up any last words that the request has a use for, as `+2 bless flanking` does. */
export function* readBonus(reader: Reader, at: number): Iterable<[TypedDice, number]> {
  const { tokens } = reader;
  if (!/^[-+]$/.test(tokens[at]?.key ?? '')) return;
  const whole = readDice(reader, at);
  const [[dice, end] = []] = whole;
  // `+1d6 fire` is no bonus to hit. An idiom puts it with the damage.
  const isToHit = reader.isAttack && tokens[at - 1]?.key !== 'damage';
  const text = end === undefined ? '' : textOf(reader, at, end);
  if (isToHit && text.search(EXTRA_DAMAGE) >= 0) {
    const start = tokens[at]?.start ?? 0;
    const message = `"${text}" would be added to the attack roll. Put extra damage after the word "damage".`;
    return reader.reject(at, { start, end: start + text.length, message });
  }
  const words = dice?.terms.at(-1)?.label?.split(' ').length ?? 0;
  if (end !== undefined && /^\p{L}/u.test(tokens[end - 1]?.key ?? '')) {
    for (let next = end - words + 1; next < end; next++) {
      const [last, first] = [tokens[next - 1], tokens[next]];
      const isApart = last?.kind === 'word' && first?.kind === 'word' && last.end < first.start;
      const isOneName =
        first?.key === 'smite' &&
        /d\d/i.test(text) &&
        (last?.key === 'divine' || !damageTypeIn(last?.key));
      if (isApart && !isOneName && !OPEN_ENDED.test(last.key))
        yield* readDice(reader, at, false, next);
    }
  }
  yield* whole;
}
