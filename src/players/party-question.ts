// Whether the party is known for sure. Nothing is shown to the players on a guess.
import { stringify } from 'yaml';
import { baseName } from '../notes/paths';
import { candidatesOf, sideOf } from '../state/party';
import type { Page } from '../workspace/page';
import { headingsOver, hiddenAround } from './places';

export interface PartyQuestion {
  /** Whether the campaign block has a `party`. */
  readonly isWritten: boolean;
  readonly isInDoubt: boolean;
  /** Those who could be in it, each with the name of their note. */
  readonly candidates: readonly { name: string; note: string; isLikely: boolean }[];
  readonly party: readonly string[];
}

export function partyLine(names: readonly string[]): string {
  const options = { collectionStyle: 'flow', flowCollectionPadding: false, lineWidth: 0 } as const;
  return `party: ${stringify(names, { ...options, schema: 'failsafe' }).trim()}`;
}

/** Sure are a lone hero, and those who all stand in a note or under a heading such as "The party". */
export async function partyQuestion(page: Page): Promise<PartyQuestion> {
  const { roster, settings, game, folder } = page.campaign;
  const party = game.party();
  const isWritten = settings.party !== undefined;
  if (isWritten) return { isWritten, isInDoubt: false, candidates: [], party };

  const sides: ReturnType<typeof sideOf>[] = [];
  const everyone = candidatesOf(roster, settings);
  for (const { path, source } of everyone) {
    const note = path === page.path ? page.note : await page.noteAt(path);
    const { line } = source.block.fence;
    const parts = folder === undefined ? [baseName(path)] : path.slice(folder.length).split('/');
    const titles = [...parts, ...(note ? headingsOver(note, line) : [])];
    sides.push(note && hiddenAround(note, line) ? 'gm' : sideOf(titles));
  }
  const isAlone = everyone.length === 1 && sides[0] !== 'gm';
  return {
    isWritten,
    isInDoubt: !isAlone && sides.some((side) => side !== 'players'),
    candidates: everyone.map(({ name, path }, at) => ({
      name,
      note: baseName(path),
      isLikely: sides.includes('players') ? sides[at] === 'players' : sides[at] !== 'gm',
    })),
    party,
  };
}

/** Why nothing can be shown to the players yet, with the line to add. */
export async function partyObstacle(page: Page): Promise<string | undefined> {
  const { settings, home, block } = page.campaign;
  // A block that cannot be read may have lost its party.
  if (block?.errors[0]) return settings.broken;
  const { isInDoubt, candidates } = await partyQuestion(page);
  if (!isInDoubt) return undefined;
  const line = partyLine(candidates.filter(({ isLikely }) => isLikely).map(({ name }) => name));
  const where = `${block ? 'the' : 'a new'} campaign block in ${baseName(home)}`;
  return `It is not clear who the players' characters are. Add this line to ${where}, with their names and no others:\n${line}`;
}
