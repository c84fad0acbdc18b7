// How a GM may put a request, and how Rollbook takes it. Each idiom may follow those before it.
import { EXTRA_DAMAGE, withDamageApart } from './extra-damage';
import { withoutMarkup } from './mismatch';

type Idiom = readonly [form: RegExp, usual: string | ((phrase: string) => string)];

/** What follows must be something that the rules define, as in `is shaken` or `falls prone`. */
export const STATE = /^(?:is|are|becomes?|falls?(?= prone| unconscious)) (?:now )?(?=\p{L})/iu;
export const COIN = '[cspg]p|copper|silver|gold|platinum';
const MONEY = String.raw`(d?\d\S*?) ?(${COIN})(?: pieces?| coins?)?$`;

/** `shaken for 3 rounds`, which must name a condition. A spell would be had for nothing. */
export const TIMED_STATE = /^(?!gain)(?=\p{L}[\p{L} -]* for \S+ \p{L}+$)/iu;
const ORDINAL = String.raw`(\d)(?:st|nd|rd|th)[ -]level`;

/** Other ways to say a verb. */
const OPENINGS: readonly Idiom[] = [
  [/^secretly /i, ''],
  [/^goes /i, 'go '],
  [/^sleeps$/i, 'rest 8 hours'],
  [/^(?:rolls?|makes?|tr(?:y|ies)(?: to)?) (?:an? )?/i, ''],
  [/^(\p{L}+(?:ch|sh|ss))es\b/u, '$1'],
  [/^(\p{L}{3,})s\b/u, '$1'],
  [/(?<=^\p{L}+ attack)s\b/iu, ''],
  [/^(?:heal|regain|get) (\S+) (?:temp|temporary|thp)\b.*/i, 'gain $1 temporary hp'],
  [/^(?:heal|recover) (?=\d|d\d)/i, 'regain '],
  [/^(?:is|are|get) healed (?:for|by) (?=d?\d)/i, 'regain '],
  [/^(?:is|are|get) (?:hit|hurt) for (?=d?\d)/i, 'take '],
  [/^(?:suffer|lose|get|receive) (.* damage)$/i, 'take $1'],
  [/^(?:get|earn|receive) (?=\d+ ?(?:xp|experience)$)/i, 'award '],
  [new RegExp(`^(?:get|earn|receive) ${MONEY}`, 'i'), 'gain $1 $2'],
  [new RegExp(`^(?:spend|pay) ${MONEY}`, 'i'), 'lose $1 $2'],
  [/^(?:stand|get) up$/i, 'lose prone'],
  [/^drop (?:to the (?:ground|floor)|prone)$/i, 'gain prone'],
  [/^drop (?:(?:the|his|her|their) )?(?!prone|to )(?=\p{L})/iu, 'lose '],
  [/^(?:find|loot) (?=d?\d)/i, 'gain '],
  [/^stabili[sz]e (?!for )(?=\p{L})/iu, 'first aid on '],
  [
    /^(?:(?:take )?(?:a )?long rest|rest (?:overnight|(?:for |through )?the night)|(?:go to sleep|(?:make )?camp)(?: for the night)?)$/i,
    'rest 8 hours',
  ],
  // With a capital, it is the spell.
  [/^sleep(?: overnight| (?:for |through )?the night)?$/, 'rest 8 hours'],
  [/^sleep (?:for )?(?=\S+ hours?$)/i, 'rest '],
  [/^(?:take )?(?:a )?short rest$/i, 'rest 1 hour'],
  [/^end (?:of |the )?turn$/i, 'next turn'],
  [/^(?:is|are) no longer /i, 'lose '],
  [STATE, 'gain '],
  [/^(?:stop|end) (?:using )?(?=\p{L})(?!(?:of )?(?:battle|combat|turn|round|session))/iu, 'lose '],
];

const TERMS: readonly Idiom[] = [
  [/^take (d?\d\S*)((?: \p{L}+)??)(?: damage,?|,) hal(?:f|ved)$/iu, 'take ($1)/2$2 damage'],
  [/^take half (?:of )?(d?\d\S*)((?: \p{L}+)??)(?: damage)?$/iu, 'take ($1)/2$2 damage'],
  [
    /^take (\S+) damage(?:,| from|, from) (?:the |an? )?(?!hal[fv])(\p{L}+)$/iu,
    'take $1 $2 damage',
  ],
  [TIMED_STATE, 'gain '],
  [/^track\b/i, 'Survival to track'],
  // A pause, and an aside. `Goblin, 2` and `Knowledge (arcana)` are neither.
  [/,(?= [-+\p{L}])/gu, ''],
  [/(?<= (?:vs|against|on|at|\d+)\b.*) \(([-+\p{L}][^()]*)\)$/u, ' $1'],
  [/\b(?:with|using) (?:the|an?|his|her|its|their) /i, 'with '],
  [/ using /i, ' with '],
  [/(?<= with (?:dis)?advantage) with /i, ' and '],
  [/(?<=^first aid) on /i, ' vs '],
  [/ at (?:an? )?(?=[-+−]\d)/i, ' '],
  [/\(((?:cl|caster level) \d+)\)/i, '$1'],
  [/^take (.*) points? of (.*)$/i, 'take $1 $2'],
  [
    /^take (?![12]0 on (?!an? |the ))(d?\d.*?)(?: hit points?| dmg| points?)?$(?<!damage)/i,
    'take $1 damage',
  ],
  [/^save (\p{L}+)/iu, '$1'],
  [/ saving throw\b/i, ''],
  [/(?<=^falls? \d+) ?(?:ft\.?|feet)$/i, ''],
  [/ half of /i, ' half '],
  [/ (\d*d\d\S*(?: \p{L}+)??) (?:for )?half$/iu, ' half $1'],
  [/\bdamage (?=\d|d\d)/i, 'damage +'],
  [/\b(skills?|feats?|features?):/gi, '$1'],
  [/ (?:vs|against) (?:the )?(.+?)['’]s /i, ' vs $1: '],
  [/ (?:vs|dc) (\d+) (?:vs|against) (\p{L}+)/iu, ' vs $2 DC $1'],
  [/ at (?=(?:long|short|close) range\b)/i, ' '],
  [
    new RegExp(` (?:at|as|with|using) (?:an? )?${ORDINAL}(?: spell)?(?: slot)?`, 'i'),
    ' at level $1',
  ],
];

/** These need no weapon to be an attack. */
export const MELEE =
  /^(?:hit|strike|stab|slash|swing)(?:e?s)? (?:(?:an?|the|his|her|their) (?=.* at ))?/i;

/** Short for any weapon that shoots. */
export const LAUNCHER = 'launcher';

const ATTACKS: readonly Idiom[] = [
  [/^(?:opportunity|reaction|bonus action) (?=attack)|(?<=^attack) of opportunity/i, ''],
  [new RegExp(`^(?=.*(?:${EXTRA_DAMAGE.source})).*`, 'iu'), withDamageApart],
  [/^(?:throw|hurl) (?:(?:an?|the|his|her|their) )?(.+?) (?:at|vs) /i, 'attack $1 thrown vs '],
  [/^(?:shoot|fire) (?:(?:an?|the|his|her|their) )?(.+?) (?:at|vs) /i, 'attack $1 vs '],
  [/^(?:shoot|fire) (?:at )?(?=.* with )/i, 'attack vs '],
  [/^(?:shoot|fire) (?:at )?(?!.* (?:with|at|vs) )/i, `attack ${LAUNCHER} vs `],
  [MELEE, 'attack '],
  [/(?: at|(?<=\battack\b.*) on) (?=\p{L})/iu, ' vs '],
  [/^(?!attack)(?=\p{L}{3}.* \S)/iu, 'attack '],
];

const applied = (phrase: string, [form, usual]: Idiom): string =>
  typeof usual === 'string' ? phrase.replace(form, usual) : phrase.replace(form, usual);

export const IDIOMS = [...OPENINGS, ...TERMS, ...ATTACKS].map(
  (idiom) => (phrase: string) => applied(phrase, idiom),
);

/** To tell what kind of request a played line was, with no rules at hand. It may spoil a name, as in `bles`. */
export function withUsualVerb(phrase: string): string {
  return OPENINGS.reduce(applied, withoutMarkup(phrase));
}
