// The phrases that a GM may have meant by one that no verb takes. Nothing here knows a verb's
// pattern, so a new verb is understood in all these ways too.
import { looksLikeDice } from '../dice/parse';
import { keyOf } from '../record/names';
import { squash } from '../rules/contract/fields';
import type { GameState } from '../state/game-state';
import { IDIOMS, LAUNCHER, MELEE, STATE, TIMED_STATE } from './idioms';
import type { Match, Mismatch } from './match';
import { withoutMarkup } from './mismatch';
import { plainDice } from './plain-dice';
import { areKnown, fullNames } from './short-names';

export interface Rewording {
  readonly phrase: string;
  /** How far it is from what was typed. */
  readonly changes: number;
  /** It gives someone's full name for a short one. */
  readonly namesInFull?: boolean;
  /** It takes a word for the start of something longer, such as a weapon. */
  readonly completes?: boolean;
}

interface Listener {
  readonly game: GameState;
  /** Those who are named close by. */
  readonly mentioned: () => readonly string[];
  /** Under which heading the rules define this name, if they do: `conditions`, `spells` or the like. */
  sectionOf(name: string): string | undefined;
  read(phrase: string): Match | undefined;
  expected(phrase: string): Mismatch;
}

const JOINTS = ['vs', 'on', 'at', 'to'];
const ENDS_IN_JOINT = /(?:\b(?:vs\.?|versus|against|on|at|to|and|dc|dv|ac)|[,:])\s*$/i;
/** None is short for anything, though it may stand in a name such as `charging at`. */
const LITTLE_WORD = /^(?:the|of|and|or|an?|as|at|by|for|from|in|into|on|to|up|vs|with|against)$/i;
const LONGEST_RUN = 6;
const SHORTEST_START = 3;
const MOST_REWORDINGS = 300;

/** The best readings come first. Those with as many changes are rival meanings. */
export function rewordings(phrase: string, listener: Listener, mostChanges: number): Rewording[] {
  let all: Rewording[] = [{ phrase: withoutMarkup(phrase), changes: 0 }];
  const open = (): Rewording[] => all.filter(({ changes }) => changes < mostChanges);
  const widen = (change: (phrase: string) => string[], more?: Partial<Rewording>): void => {
    all = [
      ...all,
      ...open().flatMap((from) =>
        change(from.phrase)
          .filter((each) => each !== from.phrase)
          .map((each) => ({ ...from, ...more, phrase: each, changes: from.changes + 1 })),
      ),
    ].slice(0, MOST_REWORDINGS);
  };
  for (const idiom of IDIOMS) widen((each) => [idiom(each)]);
  widen((each) => withFullWords(each, listener), { completes: true });
  widen((each) => withFullNames(each, listener), { namesInFull: true });
  const joined = open().flatMap((from) =>
    withJoint(from.phrase, listener).map((each) => ({
      ...from,
      phrase: each,
      changes: from.changes + 1,
    })),
  );
  return [...all.filter((each) => each.phrase !== phrase && listener.read(each.phrase)), ...joined]
    .filter((each) => isFaithful(phrase, each.phrase, listener))
    .sort((a, b) => a.changes - b.changes);
}

function isFaithful(typed: string, meant: string, listener: Listener): boolean {
  // The skill is written with a capital, so only `Heal 15` may be a check.
  if (/^heals? \d+$/.test(typed)) return meant.startsWith('regain');
  if ((STATE.test(typed) || TIMED_STATE.test(typed)) && meant.startsWith('gain ')) {
    const things = listener.read(meant)?.args.list('thing') ?? [];
    const fits = (section: string | undefined): boolean =>
      STATE.test(typed) ? section !== undefined : section === 'conditions';
    return things.length > 0 && things.every((name) => fits(listener.sectionOf(name)));
  }
  // In the d20 game, a fifth-level casting may as well mean the caster's level.
  if (/ at level \d/.test(meant) && !/ at level \d/i.test(typed))
    return listener.read(meant)?.args.has('slot') === true;
  if (!meant.startsWith('attack ') || /\battack/i.test(typed)) return true;
  // Only a weapon and its target make an attack with no word for it.
  const args = listener.read(meant)?.args;
  if (MELEE.test(typed) && args?.has('who')) return true;
  return args?.has('weapon') === true && (args.has('who') || args.has('dc'));
}

/** Each run of whole words, as its start and end, the longest first at each start. */
function runsIn(phrase: string): [number, number][] {
  const words = [...phrase.matchAll(/[^\s,:]+/g)];
  return words.flatMap(({ index: start }, at) =>
    words
      .slice(at, at + LONGEST_RUN)
      .map(({ 0: word, index }): [number, number] => [start, index + word.length])
      .filter(([, end]) => !/[,:]/.test(phrase.slice(start, end)))
      .reverse(),
  );
}

/** `attack Skeleton 1`, and each of several after a joint. */
function withFullNames(phrase: string, listener: Listener, from = 1): string[] {
  const { game, mentioned } = listener;
  const found: string[] = [];
  for (const [start, end] of runsIn(phrase)) {
    if (start < from) continue;
    const typed = phrase.slice(start, end);
    const names = fullNames(typed, game, mentioned);
    if (names.length > 0 || areKnown(typed, game)) from = end;
    for (const name of names) {
      const meant = phrase.slice(0, start) + name + phrase.slice(end);
      const isListed = names.length === 1 && /^(?:,| and) /.test(phrase.slice(end));
      found.push(meant, ...(isListed ? withFullNames(meant, listener, start + name.length) : []));
    }
  }
  return found;
}

const wordsOf = (text: string): string[] => keyOf(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** `Know (arcana)`, `mace` or `UMD`; and for a weapon, the `axe` of `greataxe`. */
function shortFor(typed: string, isWeapon: boolean): (name: string) => boolean {
  if (isWeapon && typed === LAUNCHER) return (name) => /bow\b|sling|blowgun/i.test(name);
  const [parts, initials] = [wordsOf(typed), /^\p{Lu}{2,}$/u.test(typed) && keyOf(typed)];
  const fits = (part: string, word: string): boolean =>
    word === part ||
    (part.length >= SHORTEST_START && (word.startsWith(part) || (isWeapon && word.endsWith(part))));
  return (name) => {
    // There are hundreds of spells and feats, and this passes over nearly all.
    if (!initials && !keyOf(name).includes(parts[0] ?? '')) return false;
    const words = wordsOf(name);
    if (words.map(([first]) => first).join('') === initials) return true;
    let at = -1;
    return parts.every(
      (part) => (at = words.findIndex((word, place) => place > at && fits(part, word))) >= 0,
    );
  };
}

/** Where the reading stops, each skill, weapon or spell that the words there are short for. */
function withFullWords(phrase: string, listener: Listener): string[] {
  const { tokens, expected } = listener.expected(phrase);
  const lists = expected.filter(({ what }) => what !== undefined && what !== 'a character');
  const at = Math.max(0, ...expected.map((each) => each.at));
  const start = tokens[at]?.kind === 'word' ? tokens[at].start : undefined;
  for (const [, end] of runsIn(phrase).filter(([each]) => each === start)) {
    const typed = phrase.slice(start, end);
    const before = phrase.slice(0, start);
    // In `attack Ogre with axe`, it stops at a target that only lacks its joint.
    if (before && !ENDS_IN_JOINT.test(before) && areKnown(typed, listener.game))
      return withFullWords(`${before}vs ${phrase.slice(start)}`, listener);
    if (typed.length < 2 || LITTLE_WORD.test(typed)) continue;
    // `hit Goblin` is a blow, and not short for `hit dice healing`.
    if (start === 0 && MELEE.exec(phrase)?.[0] === `${typed} `) continue;
    const names = lists.flatMap(({ at: place, what, words }) =>
      place === at ? words.filter(shortFor(typed, what === 'a weapon')) : [],
    );
    const distinct = [...new Map(names.map((name) => [squash(name), name])).values()];
    if (distinct.length > 0) return distinct.map((name) => before + name + phrase.slice(end));
  }
  return [];
}

/** `attack Grok` and `Tumble 15`, which read with a word before the target. */
function withJoint(phrase: string, listener: Listener): string[] {
  if (looksLikeDice(phrase)) return [];
  let from = 1;
  return runsIn(phrase).flatMap(([start, end]) => {
    const [before, target] = [phrase.slice(0, start), phrase.slice(start, end)];
    const isNumber = /^\d+$/.test(target);
    if (start < from || !(isNumber || areKnown(target, listener.game))) return [];
    from = end;
    if (ENDS_IN_JOINT.test(before)) return [];
    const meant = (isNumber ? ['vs'] : JOINTS).map(
      (joint) => `${before}${joint} ${phrase.slice(start)}`,
    );
    return (
      meant.find((each) => {
        const { args, verb } = listener.read(each) ?? {};
        if (verb === plainDice) return false;
        // A number after a name or a situation, as in `flanking 2`, was not meant as a DC.
        return isNumber
          ? args?.has('dc') && !args.has('who') && !args.has('situation')
          : listener.read(each)?.namings.length;
      }) ?? []
    );
  });
}
