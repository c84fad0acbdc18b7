import type { Edit } from '../notes/span';
import type { Chance } from '../play/play';
import { partyQuestion, type PartyQuestion } from '../players/party-question';
import { recapOf, type Recap, type RecapOptions } from '../players/recap';
import { screenOf, type Screen } from '../players/screen';
import { findName } from '../rules/contract/fields';
import { nameOf } from '../state/character';
import type { Settings } from '../state/settings';
import type { NearbyNotes } from '../workspace/nearby-notes';
import { isUnplayed, linesOf, type Page } from '../workspace/page';
import type { EditMemory } from './diagnostics/edit-memory';
import type { Problem } from './diagnostics/problem';
import { problemsOf, type LineRange } from './diagnostics/problems';
import { playAction } from './edits/actions';
import { destinationOf, playAtEnd, sessionAheadAtEnd } from './edits/asking';
import { freshLineAfter, type FreshLine } from './edits/fresh-line';
import { withLaterRecords } from './edits/later-records';
import type { PlayResult, Writing } from './edits/playing';
import { Run } from './edits/run';
import { creaturesAt } from './edits/stat-block-editing';
import { encounterNames } from './encounters/encounters';
import {
  Forecasting,
  type ForecastAsk,
  type ForecastChoices,
  choicesFor,
} from './encounters/forecasting';
import { follow, openGuides, type GuideName, type Guiding } from './guides';
import { hintsOf, type Hint } from './hints';
import type { Hover } from './hover';
import { Hovers } from './hovers';
import { Language } from './language';
import type { Action, Lens, LensChoice } from './lens';
import { lensesOf, offersAt } from './lenses';
import { forecastOf, type Forecast } from './line-forecast';
import { foldsIn } from './outline';
import { proseHover } from './prose';
import { characterNow, type CharacterNow } from './sheets/character-now';
import {
  changeValue,
  fullSheet,
  type Changing,
  type FullSheet,
  type NoSheet,
  type ValueChange,
} from './sheets/full-sheet';
import { newcomers, type Newcomers } from './sheets/newcomers';
import { overviewOf, type Overview } from './sheets/overview';

/** All that can be asked about one note: text in, plain data and edits out. Only playing rolls. */
export class NoteView {
  /** The same object for as long as the characters and the ledger stay the same. */
  readonly state: object;

  constructor(
    private readonly page: Page,
    private readonly nearbyNotes: NearbyNotes,
  ) {
    this.state = page.campaign.game;
  }

  /** The campaign's folder, unless the note stands alone. */
  get folder(): string | undefined {
    return this.page.campaign.folder;
  }

  /** The note that holds the campaign block, or would. */
  get home(): string {
    return this.page.campaign.home;
  }

  get session(): number {
    return this.page.campaign.game.session;
  }

  /** With a `memory`, also the records that have been edited since it first saw them. */
  problems(memory?: EditMemory, within?: LineRange): Promise<Problem[]> {
    return problemsOf(this.page, this.nearbyNotes, memory, within);
  }

  lenses(choice: LensChoice = 'newest'): Lens[] {
    return lensesOf(this.page, choice);
  }

  /** All that can be done with a line, whether or not it has lenses. */
  offers(line: number): Lens[] {
    return offersAt(this.page, line);
  }

  /** The first and last line of each request that has steps under it. */
  folds(): [number, number][] {
    return foldsIn(this.page.note);
  }

  /** Adds to a play's edits an empty line below its action. */
  freshLineAfter(line: number, edits: readonly Edit[]): FreshLine | undefined {
    return freshLineAfter(this.page, line, edits);
  }

  hints(first = 0, last = Infinity): Hint[] {
    return hintsOf(this.page, first, last);
  }

  hover(line: number, column: number): Hover | undefined {
    return this.hovers.at(line, column);
  }

  get hovers(): Hovers {
    return new Hovers(this.page);
  }

  /** What a click on dice in prose, or on the row of a table, would play. */
  requestAt(line: number, column: number): string | undefined {
    return proseHover(this.page, line, column)?.request;
  }

  /** The first and last line inside each roll block. */
  rollBlocks(): [number, number][] {
    return this.page.note.rolls.map(({ block }) => [
      block.fence.line + 1,
      block.fence.line + block.lines.length,
    ]);
  }

  /** The lines that hold a request with no record. */
  unplayed(): number[] {
    return linesOf(this.page).flatMap(({ line }) => (line.record ? [] : line.line));
  }

  /** The creatures of the stat block that a line is in. */
  creaturesAt(line: number): string[] {
    return creaturesAt(this.page, line).map(({ name }) => name);
  }

  get settings(): Settings {
    return this.page.campaign.settings;
  }

  knows(name: string): boolean {
    return this.page.campaign.game.find(name) !== undefined;
  }

  character(name: string): CharacterNow | { readonly error: string } {
    return characterNow(this.page.campaign.game, name);
  }

  sheet(name: string): Promise<FullSheet | NoSheet> {
    return fullSheet(this.page, name);
  }

  /** The note that holds someone's block. */
  homeOf(name: string): string | undefined {
    return this.page.campaign.game.character(name)?.path;
  }

  /** Changes one value in a block of this note. */
  changeValue(change: ValueChange): Changing {
    return changeValue(this.page, change);
  }

  /** The names in this note's character blocks. */
  characters(): string[] {
    return this.page.note.characters.flatMap((source) => nameOf(source) ?? []);
  }

  overview(logPages = 1): Promise<Overview> {
    return overviewOf(this.page, logPages);
  }

  newcomers(typed: string): Newcomers {
    return newcomers(this.page.campaign.game, typed);
  }

  recap(options: RecapOptions): Promise<Recap | { readonly error: string }> {
    return recapOf(this.page, options);
  }

  screen(): Promise<Screen | { readonly error: string }> {
    return screenOf(this.page);
  }

  partyQuestion(): Promise<PartyQuestion> {
    return partyQuestion(this.page);
  }

  /** Completion, and finding and renaming what a name stands for. */
  get language(): Language {
    return new Language(this.page);
  }

  /** What a request would do, without its standing in any note. */
  forecast(request: string): Forecast | { readonly error: string } {
    return forecastOf(this.page, request);
  }

  /** Those of the whole campaign. */
  encounters(): string[] {
    return encounterNames(this.page.campaign);
  }

  hasEncounter(name: string): boolean {
    return findName(name, this.encounters()) !== undefined;
  }

  /** A forecast of whole fights, from the notes as they stand now. It has not begun to run. */
  forecastFights(ask: ForecastAsk): Forecasting | { readonly error: string } {
    return Forecasting.of(this.page.campaign, ask);
  }

  /** Makes the first estimate of an encounter's forecast ready, for as long as the notes stay the same. */
  giveHeadStart(encounter: string, isCancelled: () => boolean): Promise<void> {
    return Forecasting.giveHeadStart(this.page.campaign, encounter, isCancelled);
  }

  /** What a forecast of these encounters could vary. */
  forecastChoices(encounters: readonly string[]): ForecastChoices {
    return choicesFor(this.page.campaign, encounters);
  }

  /** The session that a line stands under, if it has not been started and the line is not its start. */
  sessionAhead(line: number): number | undefined {
    // A block's fence stands for its first unplayed line.
    const block = this.page.note.rolls.find((roll) => roll.block.fence.line === line);
    return this.run().sessionAhead(block?.lines.find(isUnplayed)?.line ?? line);
  }

  /** For playing many lines in turn. */
  run(): Run {
    return new Run(this.page);
  }

  /** With `startFirst`, the same edit also starts the session that the line stands under. */
  play(action: Action, line: number, chance: Chance, startFirst = false): Writing {
    return playAction(this.page, action, line, chance, startFirst);
  }

  /** Adds to a correction, or a taking back, the comment that marks what it makes impossible. */
  async withLaterRecords(writing: Writing): Promise<Writing> {
    return 'error' in writing ? writing : withLaterRecords(this.page, writing);
  }

  /** The note that takes the record of a request made from this one, outside a roll block. */
  destination(request: string): string {
    return destinationOf(this.page, request);
  }

  /** As `sessionAhead`, for a request that would be added to the end of this note. */
  sessionAheadAtEnd(request: string): number | undefined {
    return sessionAheadAtEnd(this.page, request)?.session;
  }

  /** Plays a request that stands in no note, and adds it to the end of this one. */
  playAtEnd(request: string, chance: Chance, startFirst = false): Writing {
    return playAtEnd(this.page, request, chance, startFirst);
  }

  /** Where a play's record stands, once this note has caught up with it. */
  lineOf({ text }: PlayResult): number | undefined {
    const [played = ''] = text.split('\n');
    const line = this.page.note.lines.findIndex((each) => each.includes(played));
    return line < 0 ? undefined : line;
  }

  /** Whether this note has caught up with a play, or with a taking back. */
  shows(result: PlayResult): boolean {
    const gone = result.mending?.played.length === 0 ? result.mending.old[0]?.record : undefined;
    if (!gone) return this.lineOf(result) !== undefined;
    return !this.page.campaign.journal
      .copies(gone.stamp)
      .some(({ path }) => path === this.page.path);
  }

  guides(): GuideName[] {
    return openGuides(this.page.campaign.game);
  }

  follow(guide: GuideName): Guiding {
    return follow(this.page.campaign.game, guide);
  }
}
