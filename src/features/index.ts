// The facade: all that the server and the command line know of the core.
export { givenSource, secureSource, seededSource } from '../dice/source';
export { applyEdits, splitLines, type Edit, type Span } from '../notes/span';
export type { Chance } from '../play/play';
export type { CharacterNow } from './sheets/character-now';
export {
  isNote,
  LARGEST_NOTE,
  TOO_LARGE,
  withinLimits,
  type Files,
  type FileText,
  type FolderEntry,
} from '../workspace/files';
export { baseName, isWithin, parentOf } from '../notes/paths';
export type { GuideName } from './guides';
export type { Hover, HoverContent, Recollection } from './hover';
export type { Forecast } from './line-forecast';
export type { Action, Lens, LensChoice } from './lens';
export type { NoteView } from './note-view';
export type { Writing, PlayResult } from './edits/playing';
export { fixesOf, type Fix, type Problem } from './diagnostics/problem';
export { EditMemory } from './diagnostics/edit-memory';
export { Workspace } from './workspace';
export { ignoring } from '../state/settings';
export type { BuildValue } from './edits/block-values';
export type { BlockOnSheet, FullSheet, ValueChange } from './sheets/full-sheet';
export type { Newcomers } from './sheets/newcomers';
export type { Turn, TurnOption } from './sheets/turn';
export type * from './language';
export type { LoggedRoll } from './sheets/log';
export type { Fighter, Figure, Overview } from './sheets/overview';
export { RECAP_PARTS, type Deed } from '../players/story';
export type * from '../players/recap';
export type * from '../players/screen';
export type { HeroTally } from '../players/tally';
export type { PartyQuestion } from '../players/party-question';
export { partyEdit, type PartyEdit } from './edits/party-key';
export * from './starters';
export type { ForecastAsk, ForecastChoices, Forecasting } from './encounters/forecasting';
export type { Column, RiskFound, StudyResult } from '../forecast/study';
export type { MemberForecast } from '../forecast/results';
export { sharedEnds } from '../record/shared-ends';
