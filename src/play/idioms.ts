// How a GM may put a request, and how Rollbook takes it. Each idiom may follow those before it.
import { withoutMarkup } from './mismatch';

type Idiom = readonly [form: RegExp, usual: string];

/** Other ways to say a verb. */
const OPENINGS: readonly Idiom[] = [
  [/^(?:rolls?|makes?|tr(?:y|ies)(?: to)?) (?:an? )?/i, ''],
  [/^(\p{L}+(?:ch|sh|ss))es\b/u, '$1'],
  [/^(\p{L}{3,})s\b/u, '$1'],
  [/^(?:heal|recover) (?=\d|d\d)/i, 'regain '],
  [/^(?:suffer|lose) (.* damage)$/i, 'take $1'],
  [/^(?:stop|end) (?:using )?(?=\p{L})(?!(?:of )?(?:battle|combat|turn|round|session))/iu, 'lose '],
];

const TERMS: readonly Idiom[] = [
  [/\b(?:with|using) (?:the|an?|his|her|its|their) /i, 'with '],
  [/\(((?:cl|caster level) \d+)\)/i, '$1'],
  [/^take (.*) points? of (.*)$/i, 'take $1 $2'],
  [/^take (d?\d.*?)(?: hit points?| dmg| points?)?$(?<!damage)/i, 'take $1 damage'],
  [/^save (\p{L}+)/iu, '$1'],
  [/ saving throw\b/i, ''],
  [/ half of /i, ' half '],
  [/ (\d*d\d\S*(?: \p{L}+)??) (?:for )?half$/iu, ' half $1'],
  [/\bdamage (?=\d|d\d)/i, 'damage +'],
  [/\b(skills?|feats?|features?):/gi, '$1'],
  [/( vs .+?)['’]s /i, '$1: '],
];

const ATTACKS: readonly Idiom[] = [
  [/^(?:throw|hurl) (?:(?:an?|the|his|her|their) )?(.+?) (?:at|vs) /i, 'attack $1 thrown vs '],
  [/^(?:shoot|fire) (?:(?:an?|the|his|her|their) )?(.+?) (?:at|vs) /i, 'attack $1 vs '],
  [/^(?!attack)(?=\p{L}{3}.* \S)/iu, 'attack '],
];

export const IDIOMS = [...OPENINGS, ...TERMS, ...ATTACKS];

/** To tell what kind of request a played line was, with no rules at hand. It may spoil a name, as in `bles`. */
export function withUsualVerb(phrase: string): string {
  return OPENINGS.reduce((text, [form, usual]) => text.replace(form, usual), withoutMarkup(phrase));
}
