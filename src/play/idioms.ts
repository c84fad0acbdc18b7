// How a GM may put a request, and how Rollbook takes it. Each idiom may follow those before it.
import { withoutMarkup } from './mismatch';

type Idiom = readonly [form: RegExp, usual: string];

/** What follows must be something that the rules define, as in `is shaken` or `falls prone`. */
export const STATE = /^(?:is|are|becomes?|falls?(?= prone| unconscious)) (?:now )?(?=\p{L})/iu;
export const COIN = '[cspg]p|copper|silver|gold|platinum';
const MONEY = String.raw`(d?\d\S*?) ?(${COIN})(?: pieces?| coins?)?$`;

/** Other ways to say a verb. */
const OPENINGS: readonly Idiom[] = [
  [/^secretly /i, ''],
  [/^(?:rolls?|makes?|tr(?:y|ies)(?: to)?) (?:an? )?/i, ''],
  [/^(\p{L}+(?:ch|sh|ss))es\b/u, '$1'],
  [/^(\p{L}{3,})s\b/u, '$1'],
  [/(?<=^\p{L}+ attack)s\b/iu, ''],
  [/^(?:heal|recover) (?=\d|d\d)/i, 'regain '],
  [/^(?:is|are|get) healed (?:for|by) (?=d?\d)/i, 'regain '],
  [/^(?:is|are|get) (?:hit|hurt) for (?=d?\d)/i, 'take '],
  [/^(?:suffer|lose|get|receive) (.* damage)$/i, 'take $1'],
  [/^(?:get|earn|receive) (?=\d+ ?(?:xp|experience)$)/i, 'award '],
  [new RegExp(`^(?:get|earn|receive) ${MONEY}`, 'i'), 'gain $1 $2'],
  [new RegExp(`^(?:spend|pay) ${MONEY}`, 'i'), 'lose $1 $2'],
  [/^(?:stand|get) up$/i, 'lose prone'],
  [/^(?:is|are) no longer /i, 'lose '],
  [STATE, 'gain '],
  [/^(?:stop|end) (?:using )?(?=\p{L})(?!(?:of )?(?:battle|combat|turn|round|session))/iu, 'lose '],
];

const TERMS: readonly Idiom[] = [
  // A pause, and an aside. `Goblin, 2` and `Knowledge (arcana)` are neither.
  [/,(?= [-+\p{L}])/gu, ''],
  [/(?<= (?:vs|against|on|at|\d+)\b.*) \(([-+\p{L}][^()]*)\)$/u, ' $1'],
  [/\b(?:with|using) (?:the|an?|his|her|its|their) /i, 'with '],
  [/ at (?:an? )?(?=[-+−]\d)/i, ' '],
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

/** These need no weapon to be an attack. */
export const MELEE =
  /^(?:hit|strike|stab|slash|swing)(?:e?s)? (?:(?:an?|the|his|her|their) (?=.* at ))?/i;

const ATTACKS: readonly Idiom[] = [
  [/^(?:throw|hurl) (?:(?:an?|the|his|her|their) )?(.+?) (?:at|vs) /i, 'attack $1 thrown vs '],
  [/^(?:shoot|fire) (?:(?:an?|the|his|her|their) )?(.+?) (?:at|vs) /i, 'attack $1 vs '],
  [/^(?:shoot|fire) (?:at )?(?=.* with )/i, 'attack vs '],
  [MELEE, 'attack '],
  [/(?: at|(?<=\battack\b.*) on) (?=\p{L})/iu, ' vs '],
  [/^(?!attack)(?=\p{L}{3}.* \S)/iu, 'attack '],
];

export const IDIOMS = [...OPENINGS, ...TERMS, ...ATTACKS];

/** To tell what kind of request a played line was, with no rules at hand. It may spoil a name, as in `bles`. */
export function withUsualVerb(phrase: string): string {
  return OPENINGS.reduce((text, [form, usual]) => text.replace(form, usual), withoutMarkup(phrase));
}
