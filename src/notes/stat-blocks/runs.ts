// Gathers labelled pieces and small tables into runs of rows, across sub-headings and bullets.
import { foundIn, hasHitPoints, startOfNext, type Entry } from './creature-rows';
import { isCalling, isName, isSection, titleIn } from './headings';
import { UNFINISHED, type Piece } from './pieces';
import type { Found, Label, StatWords } from './stats';

/** More rows than any creature has, which bounds the work on a long list. */
const MOST_ENTRIES = 300;
/** Figures in a sentence are those of its heading's creature only this near to the heading. */
const NEAR_HEADING = 10;
const LONGEST_TITLE = 60;
/** A table with all of these is a whole stat block, and what follows it is its entry. */
const WHOLE = ['ac', 'attack', 'saves', 'abilities'];
const SENTENCE = /^(?:\S+ ){5,}\S*(?<!\bft)\.$/;
/** A later paragraph of a trait, and not a description of the creature. */
const OF_A_RULE = /\bDC \d|\dd\d|^On a (?:fail|succ)|\bslots?\)|^(?:at will|cantrips|\d\/day)/i;
const AN_ATTACK = /^(?:melee|ranged)[\w ]* attack(?: roll)?: [-+]/i;
/** What may stand after a bold name. */
const GLOSS = /^(?:\([^()]*\)|[–—-] [^.]{1,60})$/;
const OPENS = /^(?:head|vital)$/;
const SKILL_BONUS = /^[\p{L} ()]{3,30} [-+–−]\d+(?:,|$)/u;

const takesValue = ({ role }: Label): boolean => role !== 'section' && role !== 'variant';

export class Runs {
  private readonly found: Found[] = [];
  private readonly entries: Entry[] = [];
  /** The last heading that named something, and the level of the one over the open run. */
  private over = { level: Infinity, line: 0 };
  private owner = Infinity;
  /** What has come since the last row: a title, a sub-heading or table, and prose. */
  private title: string | undefined;
  private gap: 'none' | 'division' | 'prose' = 'none';
  /** The row whose value may still come, and how deep its bullet is. */
  private parent: { entry: Entry; depth: number } | undefined;
  /** Whether the open run was cut from the last one that was found. */
  private wasCut = false;

  constructor(private readonly words: StatWords) {}

  get isOpen(): boolean {
    return this.entries.length > 0;
  }

  /** The row that has its label and no value yet. */
  get awaited(): string | undefined {
    const entry = this.parent?.entry;
    return entry?.value === '' ? entry.known?.row : undefined;
  }

  all(): Found[] {
    this.close();
    return this.found;
  }

  close(): void {
    this.finish(this.entries.length);
    [this.title, this.parent] = [undefined, undefined];
  }

  /** Returns whether nothing above it bears on what follows. */
  heading(text: string, level: number, line: number, pieces: readonly Piece[]): boolean {
    const [first] = pieces;
    const isRow =
      first?.known && first.known.row !== 'name' && (first.value === '' || this.isFigure(first));
    [this.parent, this.gap] = [undefined, 'division'];
    if (isRow) this.paragraph(pieces);
    if (isRow || isSection(text)) return false;
    if (level <= this.owner || this.entries[0]?.title) this.close();
    [this.title, this.over] = ['', { level, line }];
    return !this.isOpen;
  }

  /** A table of one creature, or of a part of one. */
  table({ stats, title, line, next }: Found): void {
    if (title && isName(title)) this.title = title;
    for (const [label, value] of stats) {
      const known = this.words.labelOf(label);
      this.add(
        { kind: known ? 'row' : 'other', label, known, value, line, next },
        { isSure: true },
      );
    }
    [this.parent, this.gap] = [undefined, 'division'];
    const rows = stats.map(([label]) => this.words.labelOf(label)?.row);
    if (WHOLE.every((row) => rows.includes(row))) this.close();
  }

  paragraph(pieces: readonly Piece[], depth = -1, isFence = false): void {
    const isTaken = this.continues(pieces[0], depth);
    for (const [at, piece] of pieces.entries()) {
      if (at === 0 && isTaken) continue;
      const { kind, label, value, known } = piece;
      const [before, after] = [pieces[at - 1], pieces[at + 1]];
      const isNaming =
        kind === 'other' &&
        (value === '' ||
          (at === 0 && GLOSS.test(value) && OPENS.test(after?.known?.role ?? 'head')) ||
          (at === 0 && after?.isRunIn === true && value.length <= LONGEST_TITLE));
      if (kind === 'text') this.prose(value, after?.line === piece.next - 1);
      else if (kind === 'other' && /^\p{Ll}/u.test(value) && this.entries.at(-1)?.kind === 'trait')
        this.prose(`${label}: ${value}`, false);
      else if (isNaming && isName(label) && !isCalling(label)) this.title = label;
      else if (isNaming && value === '') this.gap = 'division';
      else {
        const isAside =
          before !== undefined &&
          !before.known &&
          before.next > piece.line &&
          before.value.length > LONGEST_TITLE;
        const entry = this.take(piece, { isFence, isAside });
        if (entry && known && takesValue(known) && !after && (depth >= 0 || value === ''))
          this.parent = { entry, depth };
      }
    }
  }

  private isFigure({ known, value }: Piece): boolean {
    return known !== undefined && this.words.isFigure(known.row, value);
  }

  /** Whether a paragraph opens with the value of the row above, or with more of it. */
  private continues(piece: Piece | undefined, depth: number): boolean {
    const { parent } = this;
    const isChild = parent !== undefined && depth > parent.depth;
    if (!isChild) this.parent = undefined;
    if (!piece || (piece.kind === 'row' && piece.label !== '')) return false;
    const { kind, label, value } = piece;
    const row = parent?.entry.known?.row ?? '';
    const isList = /^special/.test(row);
    if (parent && (isChild ? kind !== 'trait' || isList : parent.entry.value === '' && !label)) {
      const isNamed = label !== '' && (kind === 'ability' || isList);
      const text = isNamed ? label.replace(/ ?\(.*/, '') : `${label} ${value}`.trim();
      this.extend(parent.entry, /^(?:attack|melee|ranged)$/.test(row) ? ' or ' : ', ', text, piece);
      if (isNamed) this.add({ ...piece, kind: 'ability' }, { isSure: false });
      return true;
    }
    // A page may break inside a value.
    const last = this.entries.at(-1);
    if (kind !== 'text' || last?.kind !== 'row' || this.gap !== 'none') return false;
    const isSkills = last.known?.row === 'skills';
    const isMore =
      UNFINISHED.test(last.value) ||
      /\([^)]*$/.test(last.value) ||
      (isSkills && SKILL_BONUS.test(value));
    if (isMore) this.extend(last, isSkills && /\d\)?$/.test(last.value) ? ', ' : ' ', value, piece);
    return isMore;
  }

  private extend(entry: Entry, joint: string, text: string, { next }: Piece): void {
    entry.value += (entry.value === '' ? '' : entry.value.endsWith(',') ? ' ' : joint) + text;
    entry.isFigure = this.isFigure(entry);
    entry.isSure ||=
      entry.isFigure ||
      (!SENTENCE.test(text) && (entry.known?.role !== 'note' || !text.includes(':')));
    [entry.next, this.gap] = [next, 'none'];
  }

  /** Under `Actions`, any label names one. */
  private isAmongActions(): boolean {
    const section = this.entries.findLast(({ known }) => known?.role === 'section');
    return /(?:actions|traits)$/.test(section?.known?.row ?? '');
  }

  private prose(text: string, isRunOn: boolean): void {
    const last = this.entries.at(-1);
    const isPreamble = last?.value === '' && this.isAmongActions();
    if (
      last &&
      this.title === undefined &&
      (isPreamble || (last.kind === 'trait' && OF_A_RULE.test(text)))
    ) {
      last.value = last.value === '' ? text : `${last.value} • ${text}`;
      return;
    }
    if (isCalling(text)) return;
    const title = titleIn(text, isRunOn);
    // Of two short lines together, the first is the name and the second says more of it.
    if (title !== undefined && isName(title))
      this.title = (this.gap !== 'prose' && this.title) || title;
    this.gap = title === undefined ? 'prose' : 'division';
  }

  /** Past a gap, a label is as likely to open a paragraph of the entry as to be a row. */
  private take(piece: Piece, place: Pick<Entry, 'isFence' | 'isAside'>): Entry | undefined {
    const { kind, known, value } = piece;
    const isFigure = this.isFigure(piece);
    if (!known && !this.isOpen) {
      if (kind !== 'other') this.gap = 'prose';
      return undefined;
    }
    const isBeside = this.gap === 'none' && this.title === undefined;
    const last = this.entries.findLast((each) => each.known?.role !== 'section');
    const follows = last?.isSure === true && this.title === undefined;
    if (kind === 'trait' || (kind === 'other' && (this.isAmongActions() || AN_ATTACK.test(value))))
      return this.add(
        { ...piece, kind: 'trait' },
        { isSure: follows || (this.title === undefined && this.isAmongActions()) },
      );
    if (kind === 'ability' || (!isFigure && !(isBeside && follows) && SENTENCE.test(value))) {
      if (this.isOpen) this.add({ ...piece, kind: 'ability', known: undefined }, { isSure: false });
      this.gap = 'prose';
      return undefined;
    }
    const isKnown = known !== undefined && (known.role !== 'note' || this.gap !== 'prose');
    if (!isKnown && this.gap === 'prose') return undefined;
    const isSure =
      isFigure ||
      (value !== '' && (known?.role === 'figure' || (follows && (isBeside || isKnown))));
    const entry = this.add(piece, { ...place, isSure, isFigure });
    if (known?.role === 'section') this.gap = 'division';
    return entry;
  }

  private add(piece: Piece, more: Pick<Entry, 'isSure'> & Partial<Entry>): Entry {
    if (this.entries.length > MOST_ENTRIES) this.finish(MOST_ENTRIES);
    const entry = {
      ...piece,
      ...more,
      title: this.title,
      isFigure: more.isFigure ?? this.isFigure(piece),
    };
    if (this.entries.push(entry) === 1) this.owner = this.over.level;
    [this.title, this.gap] = [undefined, 'none'];
    const start = startOfNext(this.entries);
    if (start > 0) this.finish(start);
    return entry;
  }

  private finish(count: number): void {
    const entries = this.entries.splice(0, count);
    const [found, previous, first] = [foundIn(entries), this.found.at(-1), entries[0]];
    const isUntitled = first?.title === undefined;
    const isFar =
      first?.isAside &&
      !first.title &&
      ((this.wasCut && isUntitled) || first.line > this.over.line + NEAR_HEADING);
    // A second AC with no name and no hit points was a remark, and the rest is the same creature's.
    if (found && previous && this.wasCut && isUntitled && !hasHitPoints(entries))
      this.found.splice(-1, 1, {
        ...previous,
        next: found.next,
        stats: [...previous.stats, ...found.stats],
      });
    else if (found && !isFar) this.found.push(found);
    [this.owner, this.wasCut] = [this.over.level, found !== undefined && this.isOpen];
  }
}
