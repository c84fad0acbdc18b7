// What an ability does to its victim, from the words that say so.
import { ABILITY_WORDS, abilityOf } from '../../../d20/character/abilities';
import { AMOUNT, DICE, groupsIn, TIME } from './ability';

export interface Harms {
  /** Hit points first: `2d6 fire`, `1d4 con`, `1d4 wis drain`. */
  readonly deals: readonly string[];
  readonly gives: readonly string[];
  /** What an immunity or a bonus on saves may call it. */
  readonly kinds: readonly string[];
}

const ENERGY = 'acid|cold|electricity|fire|sonic|force|positive|negative|nonlethal';
const PHYSICAL = 'bludgeoning|piercing|slashing';
const OTHER_WORDS: Readonly<Record<string, string>> = {
  lightning: 'electricity',
  electrical: 'electricity',
  crushing: 'bludgeoning',
  subdual: 'nonlethal',
};
const TYPE = `${ENERGY}|${PHYSICAL}|${Object.keys(OTHER_WORDS).join('|')}`;
const SCORE = ABILITY_WORDS.join('|');

export function damageTypeOf(text: string): string | undefined {
  const word = groupsIn(text, `\\b(${TYPE})\\b`)[0]?.toLowerCase();
  return word && (OTHER_WORDS[word] ?? word);
}

const compact = (dice: string): string => dice.replaceAll(' ', '');

/** `3d8 points of cold damage`, `damage 7d6 electricity`, `6d6 fire`. */
export function hitPointsIn(text: string): string[] {
  const pattern = String.raw`(?<![\d/]|DC )(${AMOUNT}) (?:points? of (?:extra )?(?:(${TYPE}) )?(?:and \w+ )?damage|(${TYPE})\b(?! resist)|damage)|\bdamage (${DICE})(?![\d+ ]*(?:${SCORE}|${TYPE})\b)`;
  return [...text.matchAll(new RegExp(pattern, 'gi'))].map(([, dice, long, short, bare]) =>
    `${compact(dice ?? bare ?? '')} ${damageTypeOf(long ?? short ?? '') ?? ''}`.trim(),
  );
}

/** `1d4 Str`, `2d8 points of Strength damage`, `1d6 points of permanent Constitution drain`. */
export function scoresIn(text: string): string[] {
  const pattern = String.raw`(?<!DC |\d)(${AMOUNT}) (?:points? of )?(?:temporary |(permanent) )?(${SCORE})\b( drain)?(?! check| modifier)`;
  return [...text.matchAll(new RegExp(pattern, 'gi'))].map(
    ([, dice = '', permanent, score, drain]) =>
      `${compact(dice)} ${abilityOf(score) ?? ''}${(permanent ?? drain) ? ' drain' : ''}`,
  );
}

/** The words for a condition, the condition, and what it counts as. Of two that overlap, the first stands. */
const CONDITIONS: readonly (readonly [RegExp, string, ...string[]])[] = [
  [/\bturn(?:s|ed)? to stone|\bpetrifi/, 'petrified', 'petrification'],
  [/\bhold (?:monster|person)/, 'paralyzed', 'paralysis', 'mind-affecting'],
  [/\bparaly[sz]/, 'paralyzed', 'paralysis'],
  [/\bpanicked|\bby (?:an? )?fear\b|\bwith fear\b/, 'panicked', 'fear', 'mind-affecting'],
  [/\bfrightened/, 'frightened', 'fear', 'mind-affecting'],
  [/\bshaken/, 'shaken', 'fear', 'mind-affecting'],
  [/\bcower/, 'cowering', 'fear', 'mind-affecting'],
  [/\bconfus(?:ed|ion)|\binsanity/, 'confused', 'mind-affecting'],
  [/\bdominate person/, 'Dominate Person', 'mind-affecting'],
  [/\bdominate monster/, 'Dominate Monster', 'mind-affecting'],
  [/\bhypnotism|\bfascinated/, 'fascinated', 'mind-affecting'],
  [/\bstunned/, 'stunned', 'stunning'],
  [/\b(?:a)?sleep\b/, 'asleep', 'sleep'],
  [/\bunconscious|\blose consciousness/, 'unconscious'],
  [/\bslowed|\bslow (?:spell|effect)/, 'Slow'],
  [/\bcatch (?:on )?fire/, 'on fire'],
  [/\bdazed/, 'dazed'],
  [/\bblind(?:ed|ness)?\b/, 'blinded'],
  [/\bdeaf(?:ened|ness)?\b/, 'deafened'],
  [/\bnauseated/, 'nauseated'],
  [/\bsickened/, 'sickened'],
  [/\bstaggered/, 'staggered'],
  [/\bfatigued/, 'fatigued'],
  [/\bexhausted/, 'exhausted'],
  [/\bentangled?\b/, 'entangled'],
  [/\b(?:fall|knocked) prone/, 'prone'],
  [/\bengulfed/, 'grappling'],
  [/-2 penalty on attacks, ac, and saves/, 'menaced'],
  [/-2 penalty on attack rolls/, 'unnerved'],
  [
    /^\W*(?:instantly )?(?:death|die|be (?:slain|killed))\b(?! (?:in|within|after)\b)/,
    'dead',
    'death effects',
  ],
];
const UNTIMED = ['petrified', 'prone', 'grappling', 'dead'];

/** How long a clause says that it lasts. A spell such as fear lasts a round for each caster level. */
export function timeIn(text: string): string | undefined {
  const [time] = groupsIn(text, `(?:\\bfor|duration of)(?: the next)? (${TIME})`);
  const [level, nth] = groupsIn(text, String.raw`caster level (\d+)|(\d+)\w\w-level caster`);
  const levels = /\b(?:fear|hold \w+|confusion|slow)\b/i.test(text) ? (level ?? nth) : undefined;
  return time?.replace(/ ?([-+]) ?/, '$1') ?? (levels && `${levels} rounds`);
}

/** `time` is for a clause that gives none. */
export function harmsIn(clause: string, time?: string): Harms {
  const lower = clause.toLowerCase();
  const found = CONDITIONS.filter(([words]) => words.test(lower));
  const lasts = timeIn(clause) ?? time;
  const names = [...new Set(found.map(([, name]) => name))];
  return {
    deals: [...hitPointsIn(clause), ...scoresIn(clause)],
    gives: names.map((name) => (lasts && !UNTIMED.includes(name) ? `${name} for ${lasts}` : name)),
    // An immunity to one of several harms must not stop the rest.
    kinds: names.length === 1 ? found.flatMap(([, , ...kinds]) => kinds) : [],
  };
}

export const isHarmless = ({ deals, gives }: Harms): boolean => deals.length + gives.length === 0;

export const when = (items: readonly string[], test: string): string[] =>
  items.map((item) => `${item} when ${test}`);

/** Damage that no save lessens. */
export function whateverTheSave(deals: readonly string[], test: string): string[] {
  return [...when(deals, test), ...when(deals, `${test} and saved`)];
}
