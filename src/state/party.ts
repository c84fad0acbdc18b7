// Who the players' characters are.
import { keyOf } from '../record/names';
import type { Character } from './character';
import { systemOf } from './character-system';
import type { Roster } from './roster';
import type { Settings } from './settings';

const NOTE = /\.(?:md|markdown)$/i;
const PLAYERS = /^(?:(?:the|our) )?(?:party|pcs?|players?|player characters|heroes)$/;
const GMS =
  /\b(?:secrets?|[gd]m|npcs?|villains?|foes?|enem(?:y|ies)|monsters?|boss(?:es)?|spoilers?|hidden|private)\b/;

/** Those whom the campaign block names, or else the likeliest. */
export function partyOf(roster: Roster, settings: Settings): readonly string[] {
  const listed = settings.party?.flatMap((member) => member.text() ?? []);
  const members = listed
    ? listed.flatMap((each) => (namesNote(each) ? blocksIn(each, roster, settings) : each))
    : likeliest(candidatesOf(roster, settings)).map(({ name }) => name);
  return [...new Set(members)];
}

/** In `party`, the name of a note stands for the characters in it. */
export function namesNote(member: string): boolean {
  return NOTE.test(member);
}

/** Of several notes with that name, the one nearest to the campaign's folder is meant. */
export function blocksIn(note: string, roster: Roster, settings: Settings): string[] {
  const found = candidatesOf(roster, settings).filter(({ path }) =>
    keyOf(`/${path}`).endsWith(keyOf(`/${note}`)),
  );
  const shortest = Math.min(...found.map(({ path }) => path.length));
  return found.filter(({ path }) => path.length === shortest).map(({ name }) => name);
}

/** Everyone who is no stock creature. A stat block always is one. */
export function candidatesOf(roster: Roster, settings: Settings): Character[] {
  return roster.written().filter((each) => !systemOf(each, settings).stock);
}

/** Whose a block is, by the names of the folders, the note and the headings that it stands under. */
export function sideOf(titles: readonly string[]): 'players' | 'gm' | undefined {
  const words = titles.map((title) =>
    keyOf(title.replace(NOTE, ''))
      .replace(/\P{L}+/gu, ' ')
      .trim(),
  );
  if (words.some((each) => GMS.test(each))) return 'gm';
  return words.some((each) => PLAYERS.test(each)) ? 'players' : undefined;
}

/** Only the parts in which their paths differ tell the candidates apart. */
function likeliest(candidates: readonly Character[]): readonly Character[] {
  const paths = candidates.map(({ path }) => path.split('/'));
  const apart = paths[0]?.findIndex((part, at) => paths.some((other) => other[at] !== part)) ?? -1;
  if (apart < 0) return candidates;
  const sides = paths.map((parts) => sideOf(parts.slice(apart)));
  return candidates.filter((_, at) =>
    sides.includes('players') ? sides[at] === 'players' : sides[at] !== 'gm',
  );
}
