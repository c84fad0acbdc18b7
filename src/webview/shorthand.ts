// What a GM jots in a box beside a name, as the phrase of a request.
import type { Control } from '../protocol';
import { phraseOf } from './sheet/aim';

const AMOUNT = String.raw`(?:\d+|\d*d\d+(?: ?[-+] ?\d+)?)`;
const IS_AMOUNT = /^d?\d|^\(/i;
const HEALS =
  /^(?:\+|(?:heal(?:s|ed|ing)?|cures?|regains?) (?=d?\d))\s*(.+)$|^(.+) heal(?:ing|ed)?$/i;
const HARMS = /^(?:[-−]\s*|(?:takes?|damage|dmg) )?(.+?)(?: damage| dmg| hp)?$/i;
const TEMPORARY = new RegExp(
  `^\\+?(?:(${AMOUNT}) temp\\w*(?: hp)?|temp\\w*(?: hp)? (${AMOUNT}))$`,
  'i',
);
const LASTING = new RegExp(`^(.+?)(?: for)? (${AMOUNT})(?: ?(r|rds?)| (\\p{L}+))?$`, 'iu');
const UNIT = /^(?:round|burst|minute|hour|day|week)s?$/i;
/** A bare number after `caster level` or `Ring of Protection` is not a time. */
const TAKES_A_NUMBER =
  /\b(?:level|cl|dc)$|^(?:ring|cloak|bracers|amulet|belt|headband|wand|potion|scroll) of /i;
const IS_REQUEST = /\bvs\b|^(?:attack|cast|use|drink|adjust|delay|ready|act|fall|initiative)\b/i;

/** `shaken 2` is for two rounds. */
export function gaining(typed: string): string {
  const [, thing, amount, , word] = LASTING.exec(typed.trim()) ?? [];
  if (thing === undefined || TAKES_A_NUMBER.test(thing) || (word && !UNIT.test(word)))
    return `gain ${typed.trim()}`;
  return `gain ${thing} for ${amount} ${word ?? (amount === '1' ? 'round' : 'rounds')}`;
}

/** A bare amount goes to `usual`, which is one of the other two. */
export function jotted(typed: string, harm: Control, heal: Control, usual = harm): string {
  const text = typed.trim().replace(/\s+/g, ' ');
  const [, before, after] = TEMPORARY.exec(text) ?? [];
  if (before ?? after) return `gain ${before ?? after} temporary hp`;
  const [, healed = '', named = ''] = HEALS.exec(text) ?? [];
  if (IS_AMOUNT.test(healed + named)) return phraseOf(heal, healed + named);
  const [, amount = ''] = HARMS.exec(text) ?? [];
  if (IS_AMOUNT.test(amount)) return phraseOf(IS_AMOUNT.test(text) ? usual : harm, amount);
  if (IS_REQUEST.test(text)) return text;
  const [, lost] = /^(?:[-−] ?|loses? )(.+)$/i.exec(text) ?? [];
  return lost === undefined ? gaining(text.replace(/^(?:\+ ?|gains? )/i, '')) : `lose ${lost}`;
}
