// What a recap must know of each line: whose it is, what it is a step of, and whether it is secret.
import type { Note, RollBlock } from '../notes/note';
import { namesIn } from '../play/group';
import { Script, type Planning } from '../play/script';
import {
  hasRequest,
  isSecretFence,
  parentsOf,
  saysSecret,
  splitLine,
  type SplitLine,
} from '../record/line';
import { keyOf } from '../record/names';
import { compareStamps } from '../record/stamp';
import type { Entry } from '../state/entries';
import type { GameState } from '../state/game-state';
import type { Page } from '../workspace/page';
import { rollsAnAmount } from './recap-words';

/** `nobody` has the table's events, and dice or draws with at most a label. */
export type Side = 'party' | 'outsider' | 'nobody';

interface Remark extends SplitLine {
  readonly parent?: ReadLine;
}

export interface ReadLine extends Remark {
  readonly path: string;
  readonly note: Note;
  readonly roll: RollBlock;
  /** The name on it, or on the line that it is a step of. */
  readonly doer?: string;
  /** Whom the ledger gives its effects to: the nearest name at or above it. */
  readonly owner?: string;
  readonly side: Side;
  readonly isMarked: boolean;
  /** The comments that stand on lines of their own just above it. */
  readonly remarks: readonly Remark[];
}

const DRAW = /^draw\b/i;
/** Where the players roll to defend, the steps that follow are still the attacker's dice. */
export const DEFENCE = /^defen(?:d|[cs]e)\b/i;
const BLOW = /^(?:crit(?:ical)?\s+)?damage\b/i;
/** These stand under a hero's name, and the dice are those of whoever resists or tests the hero. */
const COUNTER = /^counter\b/i;
const TRUTH_MAGIC = /^(?:face\s+)?truth\s+magic\b/i;
/** What only a creature rolls: a d20 with a bonus, or its hit points. */
const CREATURES_DICE = /d20\w*\s*(?:[-+−–]|plus|minus)/i;
const HIT_POINTS = /\b(?:hp|hd|hit\s+(?:points|dice))\b/i;
const SECRET = /\bsecret(?:ly)?\b/;
/** A comment may well speak of a secret door, so there the word must stand apart. */
const SECRET_REMARK = /[([]secret|\bsecret\W*$/;
const LONGEST_NAME = 6;

export function isDraw({ phrase }: SplitLine): boolean {
  return DRAW.test(phrase);
}

export function isInParty(game: GameState, who: string): boolean {
  const key = (name: string): string => keyOf(game.find(name) ?? name);
  const party = game.party().map(key);
  return namesIn(who, game).every((name) => party.includes(key(name)));
}

/** The notes of a campaign, each read once and only when it is asked for. */
export class LineReader {
  private readonly notes = new Map<string, Map<number, ReadLine>>();
  private readonly game: GameState;

  constructor(private readonly page: Page) {
    this.game = page.campaign.game;
  }

  async linesOf(path: string): Promise<ReadonlyMap<number, ReadLine>> {
    let lines = this.notes.get(path);
    if (!lines) {
      const note = path === this.page.path ? this.page.note : await this.page.noteAt(path);
      lines = new Map(note?.rolls.flatMap((roll) => [...this.read(path, note, roll)]));
      this.notes.set(path, lines);
    }
    return lines;
  }

  async at(entries: readonly Entry[]): Promise<ReadLine[]> {
    const copies: ReadLine[] = [];
    for (const { path, line, stamp } of entries) {
      const read = (await this.linesOf(path)).get(line);
      // The note may have changed on disk since it was indexed.
      if (read?.record && compareStamps(read.record.stamp, stamp) === 0) copies.push(read);
    }
    return copies;
  }

  /** A mark on any copy of a line, or of a line that it is a step of, keeps it secret. */
  async isSecret(line: ReadLine): Promise<boolean> {
    const kin = new Set([line]);
    for (const { isMarked, parent, record } of kin) {
      if (isMarked) return true;
      if (parent) kin.add(parent);
      const copies = record ? this.page.campaign.journal.copies(record.stamp) : [];
      for (const copy of await this.at(copies)) kin.add(copy);
    }
    return false;
  }

  private *read(path: string, note: Note, roll: RollBlock): Generator<[number, ReadLine]> {
    const { fence, lines: texts } = roll.block;
    const isSecret = isSecretFence(note.lines[fence.line]?.slice(fence.start) ?? '');
    const lines = texts.map(({ text }) => splitLine(text));
    const parents = parentsOf(lines);
    const read = new Map<number | undefined, ReadLine>();
    let remarks: Remark[] = [];
    let previous: ReadLine | undefined;
    for (const [index, line] of lines.entries()) {
      const above = read.get(parents[index]);
      if (!hasRequest(line)) {
        if (line.comment !== undefined) remarks.push({ ...line, parent: above });
        continue;
      }
      // A step plays even when the GM has not indented it.
      const isStep = line.who === undefined && (above !== undefined || !this.standsAlone(line));
      const parent = above ?? (isStep ? previous : undefined);
      const isRepeat = repeatsSecret(line, previous);
      previous = {
        ...line,
        path,
        note,
        roll,
        parent,
        doer: isStep ? parent?.doer : line.who,
        owner: line.who ?? previous?.owner,
        side: this.isRivals(line, parent)
          ? 'outsider'
          : isStep
            ? sideOfStep(line, parent, previous)
            : this.sideOf(line),
        isMarked: isSecret || isRepeat || saysSecret(line) || this.hintsAtSecret(line),
        remarks,
      };
      remarks = [];
      read.set(index, previous);
      yield [fence.line + 1 + index, previous];
    }
  }

  private planAlone({ who, phrase }: SplitLine): Planning {
    return new Script([{ who, phrase, depth: 0 }], this.game).plan(0);
  }

  /** An old `end battle` may be refused now, and was a request of its own all the same. */
  private standsAlone(line: SplitLine): boolean {
    if (isDraw(line)) return true;
    const planning = this.planAlone(line);
    return !('fault' in planning) || planning.fault.code === 'refused';
  }

  private sideOf(line: SplitLine): Side {
    const { who, phrase, comment = '' } = line;
    if (who !== undefined && isInParty(this.game, who)) return 'party';
    if (who !== undefined && this.namesOutsider(who)) return 'outsider';
    if (isDraw(line)) return 'nobody';
    // Only dice take a label, so any other request was made by someone whose block has gone.
    if (!this.isDice(line)) return who === undefined ? 'nobody' : 'outsider';
    if (this.namesOutsider(phrase) || this.namesOutsider(comment)) return 'outsider';
    const label = who ?? '';
    if (this.game.party().length === 0 || this.namedIn(label).length > 0) return 'nobody';
    const isCreatures =
      HIT_POINTS.test(`${label} ${phrase}`) || (label !== '' && CREATURES_DICE.test(phrase));
    return isCreatures ? 'outsider' : 'nobody';
  }

  private isDice({ phrase }: SplitLine): boolean {
    const planning = new Script([{ phrase, depth: 0 }], this.game).plan(0);
    return !('fault' in planning) && planning.plan.topic?.kind === 'dice';
  }

  private isRivals(line: SplitLine, parent: ReadLine | undefined): boolean {
    const { phrase } = line;
    if (TRUTH_MAGIC.test(phrase)) return true;
    if (parent && !isDraw(parent) && this.isDice(line)) return this.sideOf(line) === 'outsider';
    return (
      COUNTER.test(phrase) &&
      !this.namedIn(parent?.phrase ?? '').some((name) => isInParty(this.game, name))
    );
  }

  /** A mark that is out of its place, as in `Morale (secret):`, was meant all the same. */
  private hintsAtSecret(line: SplitLine): boolean {
    const { who = '', phrase, comment = '' } = line;
    const says = (words: string): boolean => SECRET.test(keyOf(words));
    return (
      SECRET_REMARK.test(keyOf(comment)) ||
      (says(who) && !this.game.find(who)) ||
      (says(phrase) && this.isDice(line))
    );
  }

  private namesOutsider(text: string): boolean {
    return this.namedIn(text).some((name) => !isInParty(this.game, name));
  }

  /** Those of `Goblin 1-3`, and also of a label such as `Goblin's morale`. */
  private namedIn(who: string): string[] {
    const { game } = this;
    const words = keyOf(who)
      .replace(/'s\b|[,.:;!?()[\]]/g, ' ')
      .split(/\s+/);
    const runs = words.flatMap((_, from) =>
      words
        .slice(from, from + LONGEST_NAME)
        .map((_, more, run) => run.slice(0, more + 1).join(' ')),
    );
    return [...namesIn(who, game), ...runs, ...runs.map((run) => run.replace(/s$/, ''))].filter(
      (name) => game.find(name) !== undefined,
    );
  }
}

/** "Roll again" copies a request, but not the comment that may be what keeps it secret. */
function repeatsSecret({ who, phrase, depth }: SplitLine, previous: ReadLine | undefined): boolean {
  let above = previous;
  while (above && above.depth > depth) above = above.parent;
  return above !== undefined && above.isMarked && above.who === who && above.phrase === phrase;
}

function sideOfStep(line: SplitLine, parent?: ReadLine, previous?: ReadLine): Side {
  // A step that has been cut off from its line could be anyone's.
  if (!parent) return 'outsider';
  // All the dice in a table's result are rolled, a monster's hit dice and damage among them.
  if (isDraw(parent) && !isDraw(line) && !rollsAnAmount(line.phrase)) return 'outsider';
  for (
    let above: ReadLine | undefined = parent;
    above && BLOW.test(line.phrase);
    above = above.parent
  )
    if (DEFENCE.test(above.phrase)) return 'outsider';
  const followsOutsider = previous?.side === 'outsider' && previous.doer !== parent.doer;
  return followsOutsider ? 'outsider' : parent.side;
}
