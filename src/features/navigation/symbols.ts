// What the outline and the search for a symbol list.
import type { Block } from '../../notes/block';
import { entriesIn } from '../../notes/rules-block';
import type { YamlBlock } from '../../notes/yaml-block';
import { keyOf } from '../../record/names';
import { findName } from '../../rules/contract/fields';
import { nameOf } from '../../state/character';
import { creaturesIn } from '../../state/printed-characters';
import { DEFINITION_KEYS } from '../../state/settings';
import type { Page } from '../../workspace/page';
import { sessionMarks } from '../../workspace/session-marks';
import type { Placed } from '../../workspace/table-scope';
import { definingBlocks } from '../definitions/blocks';
import { homeOf } from './navigation';

export interface NoteSymbol {
  readonly name: string;
  readonly kind: 'character' | 'creature' | 'session' | 'table' | 'rolls' | 'definition';
  readonly path: string;
  /** Its first line, and the line after its last. */
  readonly line: number;
  readonly next: number;
}

function linesOf({ fence, lines, missingFence }: Block): { line: number; next: number } {
  return {
    line: fence.line,
    next: fence.line + lines.length + (missingFence === undefined ? 2 : 1),
  };
}

function tableSymbols(places: readonly Placed[]): NoteSymbol[] {
  return places.flatMap(({ path, table: { names, line, rows, isDeclared } }): NoteSymbol[] => {
    const last = rows.at(-1)?.cells.at(-1)?.span.line ?? line;
    return isDeclared && names[0]
      ? [{ name: names[0], kind: 'table', path, line, next: last + 1 }]
      : [];
  });
}

function definitionSymbols(path: string, sources: readonly YamlBlock[]): NoteSymbol[] {
  return sources
    .flatMap(entriesIn)
    .filter(({ heading }) => findName(heading, DEFINITION_KEYS))
    .map(({ name, key: { line }, next }): NoteSymbol => ({
      name,
      kind: 'definition',
      path,
      line,
      next,
    }))
    .filter(({ name }) => name.trim() !== '');
}

export function noteSymbols(page: Page): NoteSymbol[] {
  const { note, path, campaign, tableScope } = page;
  // "Session 2" in the minutes of a conference is none of Rollbook's business.
  const isPlayed = campaign.folder !== undefined || note.blocks.length > 0;
  const symbols = [
    ...(isPlayed ? sessionMarks(page) : []).map(({ session, line, last }): NoteSymbol => {
      const next = Math.min(last + 1, note.lines.length);
      return { name: `Session ${session}`, kind: 'session', path, line, next };
    }),
    ...note.characters.flatMap((source): NoteSymbol[] => {
      const name = nameOf(source);
      if (name === undefined) return [];
      const kind = campaign.game.isStock(name) ? 'creature' : 'character';
      return [{ name, kind, path, ...linesOf(source.block) }];
    }),
    ...(page.readsProse ? creaturesIn(note, path) : []).map(
      ({ name, printed: { line, next } }): NoteSymbol => ({
        name,
        kind: 'creature',
        path,
        line,
        next,
      }),
    ),
    ...tableSymbols(tableScope.tablesIn(path)),
    ...definitionSymbols(path, definingBlocks(page)),
    ...note.rolls.map(({ block, lines: [first, ...more] }): NoteSymbol => {
      const request = [first?.who, first?.phrase].filter(Boolean).join(': ') || 'Rolls';
      const name = more.length > 0 ? `${request}, and ${more.length} more` : request;
      return { name, kind: 'rolls', path, ...linesOf(block) };
    }),
  ];
  return symbols.sort((a, b) => a.line - b.line);
}

export function campaignSymbols({ campaign, tableScope }: Page, query: string): NoteSymbol[] {
  const letters = [...keyOf(query).replaceAll(' ', '')];
  const isWanted = (name: string): boolean => {
    const key = keyOf(name);
    let at = 0;
    return letters.every((letter) => (at = key.indexOf(letter, at) + 1) > 0);
  };
  const characters = campaign.roster
    .everyone()
    .filter(({ name }) => isWanted(name))
    .map((character): NoteSymbol => {
      const { name, path } = character;
      const { line } = homeOf(character).span;
      return {
        name,
        kind: campaign.game.isStock(name) ? 'creature' : 'character',
        path,
        line,
        next: line + 1,
      };
    });
  const { home, paths, block } = campaign;
  const others = [
    ...tableSymbols(tableScope.all()),
    ...definitionSymbols(home, block ? [block] : []),
    ...[...paths].flatMap((path) => definitionSymbols(path, campaign.rulesIn(path))),
  ];
  return [...characters, ...others.filter(({ name }) => isWanted(name))];
}
