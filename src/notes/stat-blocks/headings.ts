// Which headings name a creature, and which only divide its entry.
import { plainText } from '../grid';
import type { Heading } from '../note';

const wordsOf = (list: string): Set<string> => new Set(list.split(/\s+/));

/** A title of these words alone divides a stat block. Each stands for its plural too. */
const OF_A_BLOCK = wordsOf(`
  a and of the in by ability action age attack attribute base basic block bonus challenge combat core defence
  defense defensive description detail ecology equipment feat feature field game gear info information
  label lair language legendary like melee mechanic mod modifier mythic name number offence offense
  offensive option other possession property quality ranged rating reaction save saving score sense
  skill special spell spellcasting stat statblock statistic tactic throw total trait value vital weapon
  environment organization organisation treasure alignment advancement level adjustment 5e 3e pf1 pf1e
  pathfinder dnd d srd edition`);

/** With these too, it is a part of the note. */
const OF_A_NOTE = wordsOf(`
  about adventure appearance appendix background backstory behavior behaviour bestiary bio biography bond
  campaign character connection creature dm effect encounter enemy flaw gm goal habitat history hook idea
  ideal infobox introduction inventory knowledge link loot lore monster motivation note npc overview
  personality physical plot profile quest quick quote reference regional relationship reward role
  roleplay roleplaying rumor rumour secret sheet society source story strategy summary tip variant`);

const ALIGNMENT =
  /^(?:unaligned|any(?: [\p{L}-]+)? alignment|(?:(?:always|usually|often|typically) )?(?:(?:lawful|chaotic|neutral|true)(?: (?:good|evil|neutral))?|good|evil)|[LNC][GNE]|N)$/iu;

const isAmong = (text: string, ...lists: ReadonlySet<string>[]): boolean =>
  (
    text
      .toLowerCase()
      .replace(/['’]s\b|\(\d.*\)/g, '')
      .match(/\d*\p{L}[\p{L}\d]*/gu) ?? []
  ).every((word) =>
    lists.some((list) =>
      [word, word.replace(/s$/, ''), word.replace(/ies$/, 'y')].some((each) => list.has(each)),
    ),
  );

export const textOf = ({ text }: Heading): string =>
  plainText(text.replace(/\{[#.][^}]*\}$|\{\{.*\}\}|<!--.*-->/g, ''));

export const isSection = (text: string): boolean =>
  isAmong(text, OF_A_BLOCK) || / by age:?$/i.test(text);

/** `While raging` says when some figures hold. */
const STATE = /^(?:when|while|without|if|before|during) |^rag(?:e|ing)$/i;

export const isName = (text: string): boolean =>
  !isAmong(nameIn(text), OF_A_BLOCK, OF_A_NOTE) &&
  !isSection(text) &&
  !ALIGNMENT.test(text) &&
  !STATE.test(text);

const CALLING =
  /^(?:fe)?male |\b(?:barbarian|bard|cleric|druid|fighter|monk|paladin|ranger|rogue|sorcerer|wizard|adept|aristocrat|commoner|expert|warrior) \d+\b/i;

/** `Human rogue 2` stands where a name might. */
export const isCalling = (text: string): boolean =>
  text.length < 70 &&
  !text.startsWith('[!') &&
  (CALLING.test(text) || / \p{Ll}+ \d+$/u.test(text)) &&
  nameIn(text) === text;

const RATING = String.raw`(?:CR|Challenge(?: Rating)?|Creature|EL):? ?[-–\d½¼⅓⅛][\d/]*`;
const STATS = String.raw`(?:stat(?:istic)?s|stat ?block)`;
const TRIMMINGS = [
  // A picture, and then a number in a list or a room's key.
  /^[^\p{L}\p{N}("'“‘]+/u,
  /^(?:\p{Lu}?\d+(?:\.\d+)*\p{Ll}?[.):]|\d+(?:\.\d+)+|\(\d+\)|\d+ [-–—]|[IVX]+\.) +/u,
  new RegExp(
    `^(?:${STATS}|npc|monster|creature|boss|enemy|encounter|room|area)(?: \\w?\\d+)? ?[:–—-] +`,
    'i',
  ),
  new RegExp(String.raw`[ ,:|–—-]*[([]?\b${RATING}(?:[ ,;/(][^)\]]*)?[)\]]*$`, 'i'),
  new RegExp(String.raw`(?:['’]s)?[ :–—-]+\(?${STATS}\)?$`, 'i'),
  // How many there are.
  / (?:\([x×]?\d+\)|[x×] ?\d+)$/,
  /[\s:–—\p{Extended_Pictographic}\ufe0f]+$/u,
];

/** A title less its list number, its rating and the like. */
export const nameIn = (title: string): string =>
  TRIMMINGS.reduce((text, trimming) => text.replace(trimming, ''), title);

/** The title that a line of prose may be. With `isRunOn`, a label follows on the same line. */
export function titleIn(line: string, isRunOn: boolean): string | undefined {
  const callout = /^\[![^\]]*\][-+]? ?(.*)$/.exec(line)?.[1];
  const text = callout ?? (isRunOn ? line.replace(/^.*[.!?] (?=\p{Lu})/u, '') : line);
  const name = nameIn(text);
  const words = name.split(' ');
  const isShort =
    words.length <= 3 ||
    (words.length <= 7 && words.every((word) => /^(?:\P{Ll}|\p{L}{1,3}$)/u.test(word)));
  const isPlain = /^[\p{Lu}\p{Lo}][^.!?:;=—]*$/u.test(name) && !/[-+–]\d|:$/.test(text);
  return callout !== undefined || (isShort && isPlain) ? text : undefined;
}

/** The headings that a line stands under and that name something, the inner one first. */
export function namesOver(headings: readonly Heading[], line: number, most: number): Heading[] {
  const found: Heading[] = [];
  let level = Infinity;
  for (let at = headings.findLastIndex((each) => each.line < line); at >= 0; at--) {
    const heading = headings[at];
    if (!heading || heading.level >= level) continue;
    if (isName(textOf(heading)) && found.push(heading) === most) break;
    level = heading.level;
  }
  return found;
}
