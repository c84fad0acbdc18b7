// The facade: all that the server and the command line know of the core.
export { givenSource, secureSource, seededSource } from '../dice/source';
export { applyEdits, splitLines, type Edit, type Span } from '../notes/span';
export type { Chance } from '../play/play';
export type { CharacterNow } from './character-now';
export {
  isHiddenFolder,
  isWithin,
  LARGEST_NOTE,
  TOO_LARGE,
  withinLimits,
  type Files,
  type FileText,
  type FolderEntry,
} from './files';
export type { GuideName } from './guides';
export type { Forecast, Hover, HoverContent, Recollection } from './hover';
export type { Action, Lens } from './lenses';
export type { NoteView } from './note-view';
export type { Writing, Written } from './playing';
export type { Fix, Problem } from './problem';
export { Workspace } from './workspace';
export { ignoring } from './settings';
export type { BuildValue } from './block-values';
export type { FullSheet, ValueChange } from './full-sheet';
export type * from './language/language';
export type { LoggedRoll } from './log';
export type { Fighter, Figure, Overview } from './overview';
export { RECAP_PARTS } from './recap';
export type * from './recap';
export * from './starters';
export type { Progress } from './indexing';
