// A character's sheet with all that the editor puts around it.
import type { Path } from '../../notes/yaml-block';
import type { Fault } from '../../rules/contract/fields';
import type { Sheet } from '../../rules/contract/sheet';
import type { Character } from '../../state/character';
import type { GameState } from '../../state/game-state';
import type { Page } from '../../workspace/page';
import { marginOf } from '../edits/asking';
import { addEntry, listsOf } from '../edits/block-entries';
import { buildValues, editValue, type BuildValue } from '../edits/block-values';
import type { Writing } from '../edits/playing';
import { guidesOf } from '../guides';
import { characterNow } from './character-now';
import { recentRolls, type LoggedRoll } from './log';
import { targetsOf } from './overview';
import { questionBeforeRest } from './second-thoughts';

/** What the sheet needs to change a block, even one that cannot be played. */
export interface BlockOnSheet {
  /** Where their block or stat block stands. */
  readonly home: { readonly path: string; readonly line: number };
  /** Empty for a creature that has only a stat block. */
  readonly build: readonly BuildValue[];
}

export interface FullSheet extends BlockOnSheet {
  readonly sheet: Sheet;
  /** The keys of the block that take a further entry, such as `feats`. */
  readonly lists: readonly string[];
  readonly recent: readonly LoggedRoll[];
  /** The titles of the guided requests that are open to them. */
  readonly guides: readonly string[];
  readonly targets: readonly string[];
  /** The targets that are on their own side. */
  readonly allies: readonly string[];
  /** A member of a party rests with it, so that the night passes once. */
  readonly restsWithParty: boolean;
  readonly questionBeforeRest?: string;
}

export interface NoSheet {
  readonly error: string;
  readonly block?: BlockOnSheet;
}

function blockOnSheet(
  game: GameState,
  character: Character,
  rows: readonly string[],
): BlockOnSheet {
  const { path, source, printed } = character;
  const errors = printed ? [] : errorsIn(game, character);
  return {
    home: { path, line: source.block.fence.line },
    build: (printed ? [] : buildValues(source, rows)).map((value) => ({
      ...value,
      fault: errors.find((fault) => value.path.every((step, at) => step === fault.path[at]))
        ?.message,
    })),
  };
}

export async function fullSheet(page: Page, name: string): Promise<FullSheet | NoSheet> {
  const { game } = page.campaign;
  const [now, character] = [characterNow(game, name), game.character(name)];
  if ('error' in now) return { ...now, block: character && blockOnSheet(game, character, []) };
  if (!character) return { error: `Nobody is named "${name}".` };
  const { sheet } = now;
  // A pool may share its name with the skill or the ability that fills it, but is not in the block.
  const rows = sheet.sections
    .flatMap((section) => section.rows)
    .filter(({ glance }) => glance !== 'pool');
  const party = game.party().map((member) => game.find(member) ?? member);
  const targets = targetsOf(game).filter((other) => other !== sheet.name);
  return {
    sheet,
    ...blockOnSheet(
      game,
      character,
      rows.map(({ label }) => label),
    ),
    lists: character.printed ? [] : listsOf(character.source, game.loaded(name).system.fields),
    recent: await recentRolls(page, sheet.name),
    guides: guidesOf(game, name).map(({ title }) => title),
    targets,
    allies: targets.filter((other) => party.includes(other) === party.includes(sheet.name)),
    restsWithParty: party.length > 1 && party.includes(sheet.name),
    questionBeforeRest: await questionBeforeRest(page),
  };
}

export interface ValueChange {
  readonly name: string;
  readonly path: Path;
  /** What the sheet showed, so that a stale one cannot overwrite a later edit. With none, the text is added to the list at `path`. */
  readonly was?: string;
  readonly text: string;
  /** The GM knows that a numbered copy shares its block with all of its kind. */
  readonly anyway?: boolean;
}

/** `overrule` names the button that makes the same change `anyway`. */
export type Changing = Writing | { readonly error: string; readonly overrule: string };

function errorsIn(game: GameState, character: Character): Fault[] {
  return game
    .load(character)
    .review()
    .faults.filter(({ severity }) => severity === 'error');
}

/** Why the block would be the worse for a change. An error that it has already is no reason. */
function harmOf(game: GameState, before: Character, after: Character): string | undefined {
  const known = errorsIn(game, before).map(({ message }) => message);
  const error = errorsIn(game, after).find(({ message }) => !known.includes(message));
  const [old, now] = [game.load(before).compilation, game.load(after).compilation];
  const lost = [...old.opening.keys()].find((counter) => !now.opening.has(counter));
  return error?.message ?? (lost && `"${lost}" is a counter, and takes a whole number.`);
}

/** The page must be the note that holds the block. */
export function changeValue(page: Page, { name, path, was, text, anyway }: ValueChange): Changing {
  const { game } = page.campaign;
  const character = game.character(name);
  if (page.trouble !== undefined) return { error: page.trouble };
  if (character?.path !== page.path || character.printed)
    return { error: `${name} has no character block to change.` };
  const { source, copyOf } = character;
  const changed =
    was === undefined
      ? addEntry(source, String(path[0]), text, marginOf(page.note, source))
      : editValue(source, path, was, text);
  if ('error' in changed) return changed;
  const harm = harmOf(game, character, { ...character, source: changed.source });
  if (harm) return { error: harm };
  if (copyOf && !anyway)
    return {
      error: `${character.name} has no block of its own, so this changes every ${copyOf.name}.`,
      overrule: `Change every ${copyOf.name}`,
    };
  return { edits: [changed.edit], text: changed.edit.text, game };
}
