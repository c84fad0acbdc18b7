// The messages between the server, the extension and the webview. Types only: each side writes a
// method's name as a literal, and these maps check the name and the payload.
import type { Verdict } from './record/record';
import type { Question } from './rules/guide';
import type { Sheet } from './rules/sheet';

export type { Question } from './rules/guide';
export type { Gauge, Part, Sheet, SheetRow, SheetSection } from './rules/sheet';

/** A line as it stood in one version of a note. The server follows it through later edits. */
export interface LineRef {
  readonly uri: string;
  readonly version: number;
  /** From 0. */
  readonly line: number;
}

/** A character, looked up from a note of its campaign. */
export interface CharacterRef {
  readonly uri: string;
  readonly name: string;
}

/** The server's `workspace/executeCommand` commands, each with its one argument. */
export interface Commands {
  /** Plays an unplayed line. */
  'rollbook.play': LineRef;
  /** Makes a further attempt at a played line, as a new line below it. */
  'rollbook.again': LineRef;
  /** Adds a step, such as `reroll`, under a played line and plays it. */
  'rollbook.step': LineRef & { readonly step: string };
  /** Starts the session that the heading on this line, or the file's name, announces. */
  'rollbook.startSession': LineRef & { readonly session: number };
  /** Adds a character block below the stat block on this line. With no `name`, it may ask which. */
  'rollbook.convert': LineRef & { readonly name?: string };
  'rollbook.sheet': CharacterRef;
  /** Plays one line asked for from a note. With `quiet`, the caller shows the reply itself. */
  'rollbook.request': { readonly uri: string; readonly request: string; readonly quiet?: boolean };
  /** Asks a guide's questions, and plays what they come to. With no `title`, it asks which guide. */
  'rollbook.guide': { readonly uri: string; readonly name?: string; readonly title?: string };
}

export type RequestReply =
  | { readonly text: string; readonly total?: number; readonly verdict?: Verdict }
  | { readonly error: string };

export type CommandReply<Name extends keyof Commands> = Name extends 'rollbook.request'
  ? RequestReply
  : unknown;

export type SheetReply = { readonly sheet: Sheet } | { readonly error: string };

/** Requests from the extension to the server. */
export interface Requests {
  'rollbook/sheet': { params: CharacterRef; result: SheetReply };
}

/** Requests from the server to the extension. */
export interface Prompts {
  /** The answer is null when the GM cancels. */
  'rollbook/ask': { params: Question & { readonly title: string }; result: string | null };
}

/** Notifications from the server to the extension. */
export interface Notifications {
  /** Some note changed, so any sheet may have. */
  'rollbook/changed': null;
  /** The first and last line, from 0, inside each roll block of an open note. */
  'rollbook/rollBlocks': { uri: string; blocks: readonly (readonly [number, number])[] };
  'rollbook/showSheet': CharacterRef;
}

/** The `rollbook` section of the editor's settings. */
export interface Settings {
  readonly readers?: { readonly enabled?: boolean; readonly exclude?: readonly string[] };
}

export interface InitializationOptions {
  /** True when the client handles `Notifications` and `Prompts`. Other editors get messages. */
  readonly rollbookClient?: boolean;
}

export type ToWebview = { readonly kind: 'sheet'; readonly ref: CharacterRef } & SheetReply;

export interface FromWebview {
  readonly kind: 'ready';
}
