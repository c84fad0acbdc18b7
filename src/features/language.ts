import type { Page } from '../workspace/page';
import { blockCompletions } from './completion/block-completion';
import type { Completion } from './completion/completion';
import { suggest, type Suggestions } from './completion/quick-roll';
import { lineCompletions } from './completion/request-completion';
import { builtInAt, copyInto, copyOf, type BuiltIn } from './definitions/copying';
import type { Location } from './definitions/homes';
import type { Writing } from './edits/playing';
import { definitionsAt, referencesAt } from './navigation/navigation';
import { renamableAt, renameAt, type Renamable, type Renaming } from './navigation/rename';
import { campaignSymbols, noteSymbols, type NoteSymbol } from './navigation/symbols';

export type { CompletionKind } from './completion/completion';
export type { Location } from './definitions/homes';
export type { Explanation } from './definitions/hover';
export type { NoteSymbol } from './navigation/symbols';

/** Completion, and finding and renaming what a name stands for. Lines and columns count from 0. */
export class Language {
  constructor(private readonly page: Page) {}

  /** A list that was not `asked` for stays away wherever Enter should begin a new line. */
  completions(line: number, column: number, asked = true): Completion[] {
    const { page } = this;
    const block = page.note.blocks.findLast(({ fence }) => fence.line < line);
    const within = block?.lines[line - block.fence.line - 1];
    if (!block || !within || column < within.column) return [];
    const complete = block.kind === 'roll' ? lineCompletions : blockCompletions;
    return complete(page, block, within, column, asked);
  }

  /** For a request that stands in no note. */
  suggest(text: string): Suggestions {
    return suggest(this.page, text);
  }

  definitions(line: number, column: number): Location[] {
    return definitionsAt(this.page, line, column);
  }

  /** The definition that begins on this line of a library page. */
  builtInAt(line: number): BuiltIn | undefined {
    return builtInAt(this.page, line);
  }

  /** Where this note's campaign defines a built-in's name. */
  copyOf(builtIn: BuiltIn): Location | undefined {
    return copyOf(this.page, builtIn);
  }

  /** Adds a built-in to this note, as a rules block. */
  copy(builtIn: BuiltIn): Writing {
    return copyInto(this.page, builtIn);
  }

  references(line: number, column: number, withDefinition = true): Promise<Location[]> {
    return referencesAt(this.page, line, column, withDefinition);
  }

  /** Nothing where no name stands. */
  renamable(line: number, column: number): Renamable | undefined {
    return renamableAt(this.page, line, column);
  }

  rename(line: number, column: number, name: string): Promise<Renaming | undefined> {
    return renameAt(this.page, line, column, name);
  }

  symbols(): NoteSymbol[] {
    return noteSymbols(this.page);
  }

  /** The characters, creatures, tables and definitions whose names hold the query's letters in order. */
  campaignSymbols(query: string): NoteSymbol[] {
    return campaignSymbols(this.page, query);
  }
}
