// A character's sheet with all that the editor puts around it.
import type { Path } from '../../notes/yaml-block';
import type { Sheet } from '../../rules/contract/sheet';
import type { Page } from '../../workspace/page';
import { buildValues, editValue, type BuildValue } from '../edits/block-values';
import type { Writing } from '../edits/playing';
import { guidesOf } from '../guides';
import { characterNow } from './character-now';
import { recentRolls, type LoggedRoll } from './log';
import { targetsOf } from './overview';

export interface FullSheet {
  readonly sheet: Sheet;
  /** Where their block or stat block stands. */
  readonly home: { readonly path: string; readonly line: number };
  /** Empty for a creature that has only a stat block. */
  readonly build: readonly BuildValue[];
  readonly recent: readonly LoggedRoll[];
  /** The titles of the guided requests that are open to them. */
  readonly guides: readonly string[];
  readonly targets: readonly string[];
}

export async function fullSheet(
  page: Page,
  name: string,
): Promise<FullSheet | { readonly error: string }> {
  const { game } = page.campaign;
  const [now, character] = [characterNow(game, name), game.character(name)];
  if ('error' in now || !character)
    return 'error' in now ? now : { error: `Nobody is named "${name}".` };
  const { sheet } = now;
  const { path, source, printed } = character;
  return {
    sheet,
    home: { path, line: source.block.fence.line },
    build: printed
      ? []
      : buildValues(
          source,
          sheet.sections.flatMap(({ rows }) => rows.map(({ label }) => label)),
        ),
    recent: await recentRolls(page, sheet.name),
    guides: guidesOf(game, name).map(({ title }) => title),
    targets: targetsOf(game).filter((other) => other !== sheet.name),
  };
}

export interface ValueChange {
  readonly name: string;
  readonly path: Path;
  /** What the sheet showed, so that a stale one cannot overwrite a later edit. */
  readonly was: string;
  readonly text: string;
}

/** The page must be the note that holds the block. */
export function changeValue(page: Page, { name, path, was, text }: ValueChange): Writing {
  const { game } = page.campaign;
  const character = game.character(name);
  if (page.trouble !== undefined) return { error: page.trouble };
  if (character?.path !== page.path || character.printed)
    return { error: `${name} has no character block to change.` };
  const edit = editValue(character.source, path, was, text);
  return 'error' in edit ? edit : { edits: [edit], text: edit.text, game: game };
}
