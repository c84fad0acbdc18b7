// The words of which defences are made, and the other ways in which print and GMs spell them.

export const ENERGIES = [
  'acid',
  'cold',
  'electricity',
  'fire',
  'sonic',
  'force',
  'positive',
  'negative',
];
const WEAPON_DAMAGE = ['bludgeoning', 'piercing', 'slashing'];
export const DAMAGE_TYPES = [...ENERGIES, ...WEAPON_DAMAGE];
const ALIGNMENTS = ['good', 'evil', 'lawful', 'chaotic'];

export const PASSES_REDUCTION = [
  ...['magic', 'epic', 'silver', 'cold iron', 'adamantine'],
  ...ALIGNMENTS,
  ...WEAPON_DAMAGE,
];
export const PASSES_REGENERATION = [...PASSES_REDUCTION, ...ENERGIES, 'spell'];

export const IMMUNITIES = [
  ...DAMAGE_TYPES,
  ...['weapons', 'critical hits', 'precision', 'flanking', 'nonlethal'],
  ...['ability damage', 'ability drain', 'energy drain', 'poison', 'disease', 'sleep'],
  ...['paralysis', 'stunning', 'petrification', 'polymorph', 'fear', 'charm', 'mind-affecting'],
  ...['death effects', 'fatigue', 'exhaustion', 'magic', 'gaze'],
];

const SPELLINGS: Readonly<Record<string, string>> = {
  adamantine: 'adamantium, adamantite, adamant',
  bludgeoning: 'bludgeon, blunt',
  chaotic: 'chaos',
  'critical hits': 'critical, crit',
  'death effects': 'death, death magic',
  electricity: 'electric, electrical, elec, lightning',
  'energy drain': 'level drain, negative levels',
  exhaustion: 'exhausted',
  fatigue: 'fatigued',
  flanking: 'being flanked, flank',
  lawful: 'law',
  magic: 'magical',
  nonlethal: 'subdual',
  paralysis: 'paralyzation, paralysation',
  petrification: 'petrifaction',
  piercing: 'pierce',
  polymorph: 'polymorphing',
  precision: 'sneak attack',
  silver: 'silvered, alchemical silver',
  slashing: 'slash',
  sleep: 'magic sleep, magical sleep',
  stunning: 'stun',
};

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d+]|s\W*$/gu, '');

const WORDS = new Map([
  ...[...IMMUNITIES, ...PASSES_REGENERATION].map((word) => [bare(word), word] as const),
  ...Object.entries(SPELLINGS).flatMap(([word, others]) =>
    others.split(', ').map((other) => [bare(other), word] as const),
  ),
]);

const PADDING = /[ -]?(?:aligned|based|energy|damage|(?:weapon|attack|effect|spell)s?|abilities)$/i;

/** Which of some words a phrase such as `all mind-affecting effects` comes to. */
export function wordFor(phrase: string, among: readonly string[]): string | undefined {
  const text = phrase.trim().replace(/^(?:all|any) /i, '');
  const word = WORDS.get(bare(text));
  if (word !== undefined) return among.includes(word) ? word : undefined;
  const shorter = text.replace(PADDING, '');
  return shorter === text ? undefined : wordFor(shorter, among);
}

/** The words of a phrase such as `epic evil-aligned weapons`, if it has no others. */
export function wordsFor(phrase: string, among: readonly string[]): string[] | undefined {
  const whole = wordFor(phrase, among);
  if (whole !== undefined) return [whole];
  const [, first = '', rest] = /^(cold iron|\S+) (.+)$/i.exec(phrase.trim()) ?? [];
  const word = wordFor(first, among);
  const others = word === undefined ? undefined : wordsFor(rest ?? '', among);
  return word === undefined || !others ? undefined : [word, ...others];
}
