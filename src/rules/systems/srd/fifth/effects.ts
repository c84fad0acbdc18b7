// What a fifth-edition action's sentences say of damage, saves and conditions.
import type { Entries } from '../stat-values';

export const DAMAGE_TYPES =
  'acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder';
export const CONDITIONS =
  'blinded|charmed|deafened|frightened|grappled|incapacitated|invisible|paralyzed|petrified|poisoned|prone|restrained|stunned|unconscious';

const DICE = String.raw`\d+d\d+(?: ?[-+] ?\d+(?:d\d+)?)*`;
/** `7 (1d8 + 3) piercing damage`, `1d8+3 piercing`, or `1 piercing damage`. */
const DAMAGE = String.raw`(?:\d+ ?\((${DICE})\)|\(?(${DICE})\)?(?: \(\d+\))?|(\d+)(?= (?:${DAMAGE_TYPES}|damage)))(?! ?[-+\d])(?: (?:magical )?(${DAMAGE_TYPES})(?: or (?:${DAMAGE_TYPES}))?)?(?: damage)?`;
const FIRST_DAMAGE = new RegExp(`^${DAMAGE}`, 'i');

/** The damage that a text opens with, in all its parts, and the words after it. */
export function damageAt(text: string): { parts: string[]; rest: string } {
  const [all, printed, bare, flat, type = ''] = FIRST_DAMAGE.exec(text) ?? [];
  if (all === undefined) return { parts: [], rest: text };
  const part =
    `${(printed ?? bare ?? flat ?? '').replaceAll(' ', '')} ${type.toLowerCase()}`.trim();
  const rest = text.slice(all.length);
  const [joint = ''] = /^,? (?:plus|and|\+) ?/.exec(rest) ?? [];
  const more = joint === '' ? undefined : damageAt(rest.slice(joint.length));
  // `plus 2 (1d4) slashing damage if the attack had advantage` is the GM's to add.
  if (!more?.parts.length || /^ (?:if|when|while|at the|against)\b/.test(more.rest))
    return { parts: [part], rest };
  return { parts: [part, ...more.parts], rest: more.rest };
}

export const sentencesIn = (text: string): string[] => text.split(/(?<=(?<!\bft)\.) (?=\p{Lu})/u);

const LONGEST_RULE = 480;

/** As many whole sentences as a rule has room for. */
export function reminderOf(text: string): string {
  if (text.length <= LONGEST_RULE) return text;
  const end = text.lastIndexOf('. ', LONGEST_RULE);
  return `${text.slice(0, end > 0 ? end + 1 : LONGEST_RULE)} (See its entry.)`;
}

const ABILITY = String.raw`(str|dex|con|int|wis|cha)\p{L}*`;
const SAVE = new RegExp(
  String.raw`DC (\d+) ${ABILITY}(?: or \p{L}+)? sav(?:ing throw|e)|${ABILITY} sav(?:ing throw|e):? \(?DC (\d+)\)?`,
  'iu',
);
const SPARED = /^If the target is a creature other than ([a-z ]+),/;
const FAILURE =
  /^(?:on a fail(?:ure|ed save)|failure:|if (?:it|the (?:save|saving throw)) fails,)/i;
const BECOMES = new RegExp(
  String.raw`\b(?:be|becomes?|is|are|falls?|knocked|has the|have the|and|or) (?:(?:also|magically|knocked) )?(${CONDITIONS})\b`,
  'gi',
);

function durationIn(text: string): string {
  if (/\buntil the (?:start|end) of [^.]*?turn/.test(text)) return ' for 1 round';
  return / for (?:\d+|\d+d\d+) (?:round|minute|hour|day)s?\b/.exec(text)?.[0] ?? '';
}

/** The conditions that a clause brings, each with how long it lasts. */
export function conditionsIn(clause: string): string[] {
  const names = [...clause.matchAll(BECOMES)].map(([, name = '']) => name.toLowerCase());
  return [...new Set(names)].map((name) => name + (name === 'prone' ? '' : durationIn(clause)));
}

/** The first save that a text calls for, and what failing it brings. */
export function saveIn(text: string): Entries {
  // A later paragraph may say what failing brings, but a save there is another one.
  if (!SAVE.test(text.split(' • ')[0] ?? '')) return [];
  const sentences = sentencesIn(text.replaceAll(' • ', ' '));
  const at = sentences.findIndex((sentence) => SAVE.test(sentence));
  const found = SAVE.exec(sentences[at] ?? '');
  if (!found) return [];
  const [all, dcFirst, abilityLast, abilityFirst, dcLast] = found;
  const later = sentences.slice(at + 1);
  const own = (sentences[at] ?? '').slice(found.index + all.length);
  const failure = later.slice(0, 4).find((sentence) => FAILURE.test(sentence));
  const outcome =
    failure !== undefined && !/\b(?:or|taking)\b/.test(own.replace(/, each .*|, one .*/, ''))
      ? failure
      : own;
  // What follows an `if` is another matter, and `while` says what a condition does.
  const [clause = ''] = outcome.replace(FAILURE, 'takes').split(/; | (?:and|but) if | while /);
  const harm = /\btak(?:es?|ing):? (?=[\d(])(.*)/.exec(clause)?.[1] ?? '';
  const { parts, rest } = damageAt(harm);
  const isLater = /^ (?:at the|for every)/.test(rest);
  const gives = conditionsIn(clause);
  const isHalf =
    parts.length > 0 &&
    !isLater &&
    /\bhalf (?:as much|the damage|damage|on a succ)/i.test([own, ...later].join(' '));
  const repeats =
    gives.length > 0 && later.some((each) => /repeats? the sav.* each of its turns/.test(each));
  const spared = SPARED.exec(sentences[at] ?? '')?.[1]
    ?.replace(/\ban? /g, '')
    .split(' or ');
  return [
    ['affects', spared?.map((kind) => `not target ${kind}`).join(' and ') ?? ''],
    ['save', `${(abilityLast ?? abilityFirst ?? '').toLowerCase()} ${isHalf ? 'half' : 'negates'}`],
    ['save dc', dcFirst ?? dcLast ?? ''],
    ['deals', isLater ? [] : parts],
    ['gives', gives.join(', ')],
    ['save ends', repeats || (gives.length > 0 && /repeats the save/.test(outcome)) ? 'yes' : ''],
  ];
}
