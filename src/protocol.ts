// The messages between the server, the extension and the webview. Types only: each side writes a
// method's name as a literal, and these maps check the name and the payload.
import type {
  BlockOnSheet,
  ForecastAsk,
  ForecastChoices,
  FullSheet,
  LensChoice,
  LoggedRoll,
  Newcomer,
  Newcomers,
  Overview,
  PartyEdit,
  PartyQuestion,
  RecapOptions,
  Screen,
  Starter,
  StudyResult,
  ValueChange,
} from './features';
import type { Verdict } from './record/record';
import type { Question } from './rules/contract/guide';
import type { Sheet } from './rules/contract/sheet';

export type { BuildValue, Fighter, Figure, RecapOptions, Starter } from './features';
export type { Turn, TurnOption } from './features';
export type { Deed, Screen, ScreenFighter, ScreenHero } from './features';
export type { Column, ForecastAsk, ForecastChoices, StudyResult } from './features';
export type { Question } from './rules/contract/guide';
export type { Button, Control, Gauge, Sheet, SheetRow, SheetSection } from './rules/contract/sheet';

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
  /** The same, and leaves an empty line below its action. The reply is the place for the cursor. */
  'rollbook.playAndGoOn': LineRef;
  /** Plays every unplayed line of the block whose fence is on this line, as one edit. */
  'rollbook.playAll': LineRef;
  /** Makes a further attempt at a played line, as a new line below it. */
  'rollbook.again': LineRef;
  /** Removes a played line with its steps. */
  'rollbook.takeBack': LineRef;
  /** Works a played line and its steps out again. With `afresh`, the sheet gives the bonuses. */
  'rollbook.correct': LineRef & { readonly afresh?: boolean };
  /** Adds `shown` to a played draw, or to the GM's own dice. */
  'rollbook.show': LineRef;
  /** Adds a step, such as `reroll`, under a played line and plays it. */
  'rollbook.step': LineRef & { readonly step: string };
  /** Starts the session that the heading on this line, or the file's name, announces. */
  'rollbook.startSession': LineRef & { readonly session: number };
  /** Adds a character block below the stat block on this line. With no `name`, it may ask which. */
  'rollbook.convert': LineRef & { readonly name?: string };
  /** Copies the definition on this line of a library page into the campaign that the GM came from. */
  'rollbook.copyRule': LineRef;
  'rollbook.sheet': CharacterRef;
  /** Forecasts the encounter of this name. An editor with no panel is told the result. */
  'rollbook.forecast': { readonly uri: string; readonly name: string };
  /** Changes one value in someone's character block. */
  'rollbook.setValue': { readonly uri: string } & ValueChange;
  /** Plays one line asked for from a note. With `quiet`, the caller shows the reply itself. */
  'rollbook.request': { readonly uri: string; readonly request: string; readonly quiet?: boolean };
  /** Asks a guide's questions, and plays what they come to. With no `title`, it asks which guide. */
  'rollbook.guide': { readonly uri: string; readonly name?: string; readonly title?: string };
}

export type RequestReply =
  | { readonly text: string; readonly total?: number; readonly verdict?: Verdict }
  /** `overrule` names the button that asks for the same `anyway`. */
  | { readonly error: string; readonly overrule?: string };

export type CommandReply<Name extends keyof Commands> = Name extends
  'rollbook.request' | 'rollbook.setValue'
  ? RequestReply
  : Name extends 'rollbook.playAndGoOn'
    ? { readonly line: number; readonly column: number } | { readonly error: string } | null
    : unknown;

/** The core's paths become addresses on their way to the editor. */
type Linked<T extends { readonly path: string }> = Omit<T, 'path'> & { readonly uri: string };

export type LogEntry = Linked<LoggedRoll>;

export interface ShownSheet extends Omit<FullSheet, 'home' | 'recent'> {
  readonly home: Linked<FullSheet['home']>;
  readonly recent: readonly LogEntry[];
}

export type ShownBlock = Pick<ShownSheet, keyof BlockOnSheet>;

/** A block with an error gives no sheet, but can still be mended from its panel. */
export type SheetReply = ShownSheet | { readonly error: string; readonly block?: ShownBlock };

export interface ShownOverview extends Omit<Overview, 'log'> {
  /** The campaign's folder. Absent for a note that stands alone. */
  readonly campaign?: string;
  readonly log: readonly LogEntry[];
}

export interface ShownParty extends PartyQuestion {
  /** The note that holds the campaign block, or would. */
  readonly home: string;
  readonly standsAlone: boolean;
}

export type Card = { readonly name: string } & (
  { readonly sheet: Sheet } | { readonly error: string }
);

/** What could come next in a request that is being typed. */
export interface Suggestion {
  /** The whole request, with the suggestion taken. */
  readonly request: string;
  /** Such as its bonus. */
  readonly detail?: string;
  /** Whether that request can be played as it is. */
  readonly isComplete: boolean;
}

/** One that was cancelled has a `progress` below 1. */
export type ForecastReply = StudyResult | { readonly error: string };

export interface SampleRef {
  readonly id: number;
  readonly column: number;
  readonly fight: number;
}

export type SampleReply = { readonly lines: readonly string[] } | { readonly error: string };

/** Requests from the extension to the server. Each `uri` is any note of the campaign, open or not. */
export interface Requests {
  'rollbook/sheet': { params: CharacterRef; result: SheetReply };
  /** The characters whose blocks stand in that note. */
  'rollbook/cards': { params: { uri: string }; result: readonly Card[] };
  'rollbook/overview': { params: { uri: string; logPages?: number }; result: ShownOverview };
  /** The request that brings `3 goblins` or the like into the fight. */
  'rollbook/newcomers': { params: { uri: string; typed: string }; result: Newcomers };
  'rollbook/recap': {
    params: { uri: string } & RecapOptions;
    result: { readonly session: number; readonly html: string } | { readonly error: string };
  };
  /** All that the players' screen shows. An error is for the GM, and may name anyone. */
  'rollbook/screen': { params: { uri: string }; result: Screen | { readonly error: string } };
  /** Ends any forecast that is running. `id` marks this one's progress. */
  'rollbook/forecast': {
    params: { uri: string; id: number; ask: ForecastAsk };
    result: ForecastReply;
  };
  'rollbook/cancelForecast': { params: { id: number }; result: null };
  'rollbook/forecastChoices': {
    params: { uri: string; encounters: readonly string[] };
    result: ForecastChoices;
  };
  /** A fight of the last forecast, as the lines of a roll block. */
  'rollbook/sampleFight': { params: SampleRef; result: SampleReply };
  'rollbook/party': { params: { uri: string }; result: ShownParty };
  /** The edit that gives the note with this text a `party` of these names. */
  'rollbook/partyEdit': { params: { text: string; names: readonly string[] }; result: PartyEdit };
  /** For the quick-roll box: what the text would do as it is, and how it could go on. */
  'rollbook/suggest': {
    params: { uri: string; text: string };
    result: {
      readonly own: { readonly summary: string } | { readonly error: string };
      readonly next: readonly Suggestion[];
    };
  };
  /** With no `uri`, there is no campaign yet in which the name could be taken. */
  'rollbook/starters': {
    params: Partial<Omit<Newcomer, 'isTaken'>> & { uri?: string };
    result: readonly Starter[];
  };
}

/** Requests from the server to the extension. */
export interface Prompts {
  /** For a file system that the server cannot reach. `null` where there is no such file. */
  'rollbook/readFile': {
    params: { uri: string };
    result: { base64: string } | { error: string } | null;
  };
  'rollbook/listFolder': {
    params: { uri: string };
    result: { name: string; isFolder: boolean }[] | null;
  };
  /** The answer is null when the GM cancels. */
  'rollbook/ask': { params: Question & { readonly title: string }; result: string | null };
  /** Shows a result that is too long for a notice. The answer is whether its button was pressed. */
  'rollbook/longResult': { params: { text: string; button: string }; result: boolean };
}

/** Notifications from the server to the extension. */
export interface Notifications {
  /** Some note changed, so any sheet may have. */
  'rollbook/changed': null;
  /** The first and last line, from 0, inside each roll block of an open note. */
  'rollbook/rollBlocks': { uri: string; blocks: readonly (readonly [number, number])[] };
  'rollbook/showSheet': CharacterRef;
  'rollbook/showForecast': Commands['rollbook.forecast'];
  'rollbook/forecastProgress': { id: number; result: StudyResult };
}

/** The `rollbook` section of the editor's settings. */
export interface Settings {
  readonly lenses?: LensChoice;
  readonly readers?: { readonly enabled?: boolean; readonly exclude?: readonly string[] };
}

export interface InitializationOptions {
  /** True when the client handles `Notifications` and `Prompts`. Other editors get messages. */
  readonly rollbookClient?: boolean;
  /** The client's own spelling of the folder of the library's pages, which lies beside the server. */
  readonly library?: string;
}

export type ToWebview =
  | ({ readonly kind: 'sheet'; readonly ref: CharacterRef } & SheetReply)
  /** No `overview` while no note of a campaign has been opened. */
  | { readonly kind: 'overview'; readonly overview?: ShownOverview; readonly error?: string }
  /** What came of a `play`, a `bringIn` or a `setValue`. */
  | ({ readonly kind: 'reply' } & RequestReply);

export type ToForecast =
  | { readonly kind: 'asked'; readonly ask: ForecastAsk; readonly choices: ForecastChoices }
  | { readonly kind: 'result'; readonly reply: ForecastReply; readonly isRunning: boolean }
  | {
      readonly kind: 'sample';
      readonly column: number;
      readonly fight: number;
      readonly reply: SampleReply;
    };

export type FromForecast =
  | { readonly kind: 'ready' | 'cancel' }
  | { readonly kind: 'forecast'; readonly ask: ForecastAsk }
  | { readonly kind: 'sample'; readonly column: number; readonly fight: number };

export interface ToScreen {
  readonly screen: Screen;
}

/** Every button that plays sends a request's text, never a value. */
export type FromWebview =
  | { readonly kind: 'ready' }
  | { readonly kind: 'play'; readonly request: string }
  | { readonly kind: 'bringIn'; readonly typed: string }
  | { readonly kind: 'showEarlier' }
  | ({ readonly kind: 'setValue' } & ValueChange)
  | { readonly kind: 'guide'; readonly name: string; readonly title: string }
  | { readonly kind: 'showSheet'; readonly name: string }
  | { readonly kind: 'reveal'; readonly uri: string; readonly line: number };
