// Cuts a paragraph at its labels, wherever they stand and however they are marked.
import { matchesOf } from '../matches';
import { marked, type Marked, type Paragraph } from './paragraphs';
import type { Label, StatWords } from './stats';

export interface Piece {
  /**
   * A `row` has a label that the rules know, and an `other` has any other. An `ability` is such as
   * `Poison (Ex)`, and a `trait` such as `Bite.` A `text` has no label.
   */
  readonly kind: 'row' | 'other' | 'ability' | 'trait' | 'text';
  readonly label: string;
  readonly known?: Label;
  readonly value: string;
  readonly line: number;
  readonly next: number;
  /** Whether it is a row that follows a semicolon in a sentence. */
  readonly isRunIn?: boolean;
}

interface Cut extends Pick<Piece, 'kind' | 'label' | 'known' | 'isRunIn'> {
  /** Where its value starts. */
  readonly end: number;
}

const TITLE = String.raw`\p{Lu}[\p{L}'’/-]*(?: (?:[\p{Lu}+][\p{L}\d'’/-]*|of|the|and|or|in|to|from|with)){0,5}`;
const CAPITALS = new RegExp(`^${TITLE}$`, 'u');
const RATED = new RegExp(String.raw`${TITLE}?(?= CR \d[\d/]* XP )`, 'uy');
const POWER = String.raw` ?\((?:Ex|Su|Sp|Ps)\b[^()]{0,12}\)`;
const ABILITY = new RegExp(String.raw`(\p{Lu}[^.:;,()]{0,40}?${POWER})[:.]?(?= |$)`, 'uy');
const TRAIT = new RegExp(String.raw`(${TITLE}(?: \([^()]{1,60}\))?)\.(?= \p{Lu})`, 'uy');
const WITH_COLON = /(\p{L}[\p{L}\d /'’,&-]{0,40}?(?: \([^()]{1,40}\))?) ?:(?!\/)/uy;
const WORD_OR_BRACKET = /\(|(?<![\p{L}\d'’])\p{L}/gu;
/** A line that ends so has more to come. */
export const UNFINISHED = /(?:[,(+–−]|\b(?:and|or|plus|of|the|with|vs\.))\s*$/;
/** A sentence that gives so many figures is a stat block, and does not merely mention some. */
const MANY_ROWS = 4;
const LOOK_AHEAD = 90;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where each bracket closes, by where it opens. A stray one hides nothing. */
function bracketsIn(text: string): Map<number, number> {
  const [open, pairs] = [[] as number[], new Map<number, number>()];
  for (const { 0: mark, index } of matchesOf(/[()]/g, text)) {
    if (mark === '(') open.push(index);
    else if (open.length > 0) pairs.set(open.pop() ?? 0, index);
  }
  return pairs;
}

class Cutter {
  private readonly labels: ReadonlyMap<number, string>;
  private readonly kinds: ReadonlyMap<number, string>;
  private dense: boolean | undefined;
  private last: Cut | undefined;

  constructor(
    private readonly marks: Marked,
    private readonly words: StatWords,
    private readonly awaited: string | undefined,
  ) {
    const { text } = marks;
    const all = (pattern: RegExp): Map<number, string> =>
      new Map(matchesOf(pattern, text).map(({ 0: found, index }) => [index, found]));
    [this.labels, this.kinds] = [all(words.labels), all(words.kinds)];
  }

  private get isDense(): boolean {
    const figures = (): string[] =>
      [...this.labels].flatMap(([at, label]) => {
        const row = this.words.labelOf(label)?.row ?? '';
        return this.words.isFigure(row, this.after(at + label.length).replace(/^:? /, ''))
          ? row
          : [];
      });
    return (this.dense ??= this.labels.size >= MANY_ROWS && new Set(figures()).size >= MANY_ROWS);
  }

  cuts(): [at: number, cut: Cut][] {
    const { text, bold, starts } = this.marks;
    const [found, brackets] = [[] as [number, Cut][], bracketsIn(text)];
    let closes = -1;
    for (const { 0: first, index: at } of matchesOf(WORD_OR_BRACKET, text)) {
      if (first === '(') closes = Math.max(closes, brackets.get(at) ?? -1);
      if (first === '(' || at < (this.last?.end ?? 0)) continue;
      if (at < closes && !(bold.has(at) && starts.has(at) && this.labels.has(at))) continue;
      const cut = this.cutAt(at);
      // Nothing but another part of the block ends the figures of a variant.
      if (!cut || (this.last?.known?.role === 'variant' && !isDivision(cut))) continue;
      found.push([at, (this.last = cut)]);
    }
    return found;
  }

  private after(at: number): string {
    return this.marks.text.slice(at, at + LOOK_AHEAD);
  }

  private cutAt(at: number): Cut | undefined {
    const { text, starts, bold } = this.marks;
    const isAfterLabel = this.last !== undefined && at - this.last.end <= 1;
    const isMarked = starts.has(at) || bold.has(at) || this.labels.has(at) || this.kinds.has(at);
    // Most words stand in the middle of a sentence, where nothing begins.
    if (!isMarked && !isAfterLabel && at >= 8 && !'.)'.includes(text.charAt(at - 2)))
      return undefined;
    const before = text.slice(Math.max(0, at - 12), at);
    // An emoji may stand before the first word.
    const isFirst = at < 8 && !/[\p{L}\d]/u.test(before);
    const isStart = isFirst || (starts.has(at) && !UNFINISHED.test(before));
    const isAfterSection = isAfterLabel && this.last?.known?.role === 'section';
    return (
      this.abilityAt(at, isStart || isAfterSection || before.endsWith('. ')) ??
      (this.last && (isStart || before.endsWith('. ')) ? this.titleAt(at) : undefined) ??
      this.rowAt(at, isStart || isAfterSection, isAfterLabel) ??
      this.kindAt(at, isStart) ??
      (isAfterLabel && !isStart && !isAfterSection
        ? undefined
        : this.otherAt(at, isStart || isAfterSection, before))
    );
  }

  private abilityAt(at: number, isStart: boolean): Cut | undefined {
    const { text, bold } = this.marks;
    const [all, label] = ((isStart || bold.has(at)) && matchAt(ABILITY, text, at)) || [];
    const row = this.labels.get(at);
    // `Special Attacks Rend (Ex)` opens with a row, and `Regeneration (Ex)` does not.
    if (!all || !label || (row && !/^ ?\(/.test(label.slice(row.length)))) return undefined;
    return { kind: 'ability', label, end: at + all.length };
  }

  private rowAt(at: number, isStart: boolean, isAfterLabel: boolean): Cut | undefined {
    const { text, bold, starts, tabs } = this.marks;
    const label = this.labels.get(at);
    const known = label === undefined ? undefined : this.words.labelOf(label);
    if (label === undefined || !known) return undefined;
    const stop = at + label.length;
    const mark = /^(?: ?:+| ?=| [-–—](?= [^,;]))?/.exec(this.after(stop))?.[0] ?? '';
    const boldEnd = bold.get(at) ?? -1;
    const isBold = boldEnd >= stop && /^[ :.]*$/.test(text.slice(stop, boldEnd));
    const end = Math.max(stop + mark.length, isBold ? boldEnd : 0);
    const cut: Cut = { kind: 'row', label, known, end };
    // `**Attack.** The ogre swings` is an action.
    if (isBold)
      return /^\.:? (?:The|It|If|When|As|Melee|Ranged) /.test(this.after(stop)) &&
        known.role !== 'note'
        ? undefined
        : cut;

    const isAlone = stop === text.length || starts.has(stop + 1);
    const hasColon = mark.includes(':') || tabs.has(stop);
    // In a sentence, only a new line that is marked begins a row.
    const isInProse = this.last ? !this.last.known || this.last.known.role === 'section' : at > 0;
    const isInAbility =
      this.last?.kind === 'ability' || (this.last?.kind === 'trait' && known.role !== 'head');
    const isCapital = /^(?:\p{Lu}|hp)/u.test(label);
    if (isInProse && !isCapital && this.last) return undefined;
    if (isStart && (hasColon || (isAlone && isCapital && !isAfterLabel))) return cut;
    if (!isStart && !bold.has(at) && isInProse && !this.isDense && !this.isAfterTitle(at))
      return undefined;
    if (hasColon && isCapital) return cut;
    if (isAfterLabel && !isStart && this.last?.known) return undefined;
    if (isInAbility && known.role !== 'section') return undefined;
    const within = (this.last ? this.last.known?.row : this.awaited) ?? '';
    const value = this.after(end).trimStart();
    const isBare = this.words.isBareLabel(
      label,
      value,
      within,
      isStart && (isCapital || !this.last),
    );
    return isBare ? { ...cut, isRunIn: /[;,] $/.test(text.slice(at - 2, at)) } : undefined;
  }

  /** Whether no more than a name stands before it, as in `Bog Thug CR 3` or `Goblin: AC 15`. */
  private isAfterTitle(at: number): boolean {
    const { last } = this;
    const before = this.marks.text.slice(last?.end ?? 0, at);
    if (last) return last.kind === 'other' && /^[ –—-]*$/.test(before);
    return at < 60 && /^(?:\P{Ll}\S* |(?:of|the) )+$/u.test(before);
  }

  /** `RAT SWARM CR 2` is a title, whatever stands before it. */
  private titleAt(at: number): Cut | undefined {
    const [label] = matchAt(RATED, this.marks.text, at) ?? [];
    return label && !this.labels.has(at)
      ? { kind: 'other', label, end: at + label.length }
      : undefined;
  }

  private kindAt(at: number, isStart: boolean): Cut | undefined {
    const { text, starts, bold } = this.marks;
    const kind = this.kinds.get(at);
    if (kind === undefined) return undefined;
    const end = at + kind.length;
    const isWhole =
      /^[;.]?$|^;/.test(text.slice(end, end + 2)) ||
      [starts, bold, this.labels].some((places) => places.has(end + 1));
    const row = this.last?.known;
    const isInHead = row ? row.role === 'head' && row.row !== 'type' : this.last?.kind !== 'trait';
    if (!isWhole || !(isStart || (isInHead && (this.isDense || text[end] !== '.'))))
      return undefined;
    return {
      kind: 'row',
      label: '',
      known: this.words.labelOf(''),
      end: at,
      isRunIn: text.slice(at - 2, at) === '; ',
    };
  }

  private otherAt(at: number, isStart: boolean, before: string): Cut | undefined {
    const { text, bold, tabs } = this.marks;
    const end = bold.get(at);
    const isInProse = this.last?.kind !== 'row' || this.last.known?.role === 'note';
    if (end !== undefined && end > at && end - at < 70 && !before.endsWith(', ')) {
      const [words, mark] = [text.slice(at, end), /^ ?[:.]/.exec(this.after(end))?.[0] ?? ''];
      const isTrait = (words + mark).endsWith('.');
      const isStressed = isInProse && !isStart && !/[.;)] $/.test(before) && !isTrait;
      if (isStressed || (!isStart && /^\p{Ll}/u.test(words))) return undefined;
      const label = words.replace(/ ?[:.]$/, '');
      return { kind: isTrait ? 'trait' : 'other', label, end: end + mark.length };
    }
    // A sentence may wrap just before its last word.
    const isOpen =
      this.last?.kind !== 'row' &&
      /\p{L} $/u.test(before) &&
      !/^[^.]*\. (?:Melee|Ranged)/.test(this.after(at));
    const mayBeTrait = (isStart && !isOpen) || (isInProse && /[.)] $/.test(before));
    const [trait, name] = (mayBeTrait && matchAt(TRAIT, text, at)) || [];
    if (trait && name && name !== 'Hit')
      return { kind: 'trait', label: name, end: at + trait.length };
    // A sentence may wrap just before `Hit:`.
    if (!isStart || this.last?.kind === 'trait' || this.last?.kind === 'ability') return undefined;
    const tab = [...tabs].find((each) => each > at && each - at < 30);
    const [all = '', label = text.slice(at, tab ?? at)] = matchAt(WITH_COLON, text, at) ?? [];
    const stop = at + (all || label).length;
    const isInside = (place: number): boolean => at < place && place < stop;
    const isRunOn = [...this.labels].some(
      ([from, each]) =>
        at < from && from + each.length === at + label.length && (this.last ?? this.isDense),
    );
    if (!label || isRunOn || [...this.marks.starts.keys(), ...bold.keys()].some(isInside))
      return undefined;
    return this.last && /^\p{Ll}/u.test(label) ? undefined : { kind: 'other', label, end: stop };
  }
}

const isDivision = ({ known }: Cut): boolean =>
  known?.role === 'section' || known?.role === 'variant';

/** A short line that is followed by a sentence, or by a name, did not wrap. */
const WRAPS_AT = 45;
const SENTENCE = /^(?:An?|The|This|These|It|Its|He|She|They|When|If) \p{Ll}/u;

export function piecesIn(paragraph: Paragraph, words: StatWords, awaited?: string): Piece[] {
  const marks = marked(paragraph);
  const { text } = marks;
  const starts = [...marks.starts];
  const lineAt = (at: number): number =>
    starts.findLast(([start]) => start <= at)?.[1] ?? paragraph.line;
  const cuts = new Cutter(marks, words, awaited).cuts();
  if (cuts[0]?.[0] !== 0) cuts.unshift([0, { kind: 'text', label: '', end: 0 }]);
  return cuts.flatMap(([at, { end, ...cut }], index) => {
    const [to = text.length, following] = cuts[index + 1] ?? [];
    const inside = starts.map(([start]) => start).filter((start) => end + 1 < start && start < to);
    const isApart = (start: number, place: number): boolean => {
      const above = text.slice(inside[place - 1] ?? starts.findLast(([s]) => s <= at)?.[0], start);
      const own = text.slice(start, inside[place + 1] ?? to).trim();
      if (cut.kind === 'text' && awaited === undefined)
        return /^\p{Lu}/u.test(own) && (above.length < WRAPS_AT || /[.!?] $/.test(above));
      if (cut.kind === 'text' || UNFINISHED.test(above)) return false;
      const isHead = /^(?:head|vital)$/.test(following?.known?.role ?? '');

      return (
        (cut.kind === 'row' && SENTENCE.test(own)) ||
        (above.length < WRAPS_AT && isHead && CAPITALS.test(own))
      );
    };
    const parts = [end, ...inside.filter(isApart), to];
    return parts.slice(1).flatMap((stop, part): Piece[] => {
      const value = text
        .slice(parts[part], stop)
        .replace(stop < text.length ? /^[\s:]+|[\s;,•·]+$/g : /^[\s:]+|[\s;]+$/g, '');
      const place = {
        line: lineAt(part === 0 ? at : (parts[part] ?? 0)),
        next: lineAt(stop - 1) + 1,
      };
      if (part === 0 && cut.kind !== 'text') return [{ ...cut, ...place, value }];
      return /[\p{L}\d—–-]/u.test(value) ? [{ kind: 'text', label: '', ...place, value }] : [];
    });
  });
}
