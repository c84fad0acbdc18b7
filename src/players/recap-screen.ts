// The GM's screen: takes out of a line whatever the players are not to see.
import { namesIn } from '../play/group';
import { TABLE, type Effect } from '../record/effect';
import { withoutMarks } from '../record/line';
import { keyOf } from '../record/names';
import type { Operand, Step, Sum, Term } from '../record/record';
import type { GameState } from '../state/game-state';
import { DEFENCE, isDraw, isInParty, type ReadLine } from './recap-lines';
import {
  plain,
  TARGET,
  unlinked,
  withAmountsOnly,
  withoutNamedFigures,
  type Shown,
} from './recap-words';

const IS_TARGET = /(?<![\p{L}\p{N}])(?:dc|dv|ac)(?!\p{L})/iu;
const RIVALS_ROLL = /(\s(?:vs|versus|against)\b[^:：]*)[:：].*$/i;
const JOINS_A_NAME = /^(?:vs\.?|versus|against|on|to)$/i;
const LEFT_HANGING =
  /(?:\s(?:damage|half|negates|for|power|caster|level|take|at|range))+(?=\s(?:vs|versus|against|on)\b|$)/gi;
/** A label in dice, and a remark on something that is gained. */
const BRACKETED = /\[[^\]]*\]|(?<=^(?:gain|lose)\s.*\p{L}\s?)\([^)]*\)/giu;
/** What a draw tells the GM of a faulty table: a row that was not drawn, or a broken link. */
const TABLE_FAULT = / \(the rows overlap at .*|\[[^\]]*[.?]\]/g;

export class Screen {
  constructor(
    private readonly game: GameState,
    private readonly shows: Shown,
  ) {}

  /** Free text, with "DC 15" left as "DC ?". */
  text(text: string): string {
    return withoutNamedFigures(text, this.shows);
  }

  who(who: string): string {
    const isNames = namesIn(who, this.game).every((name) => this.game.find(name) !== undefined);
    return isNames ? who : withAmountsOnly(who, this.shows);
  }

  hides({ side }: ReadLine): boolean {
    return side === 'outsider' && !this.shows.monsters;
  }

  phrase(line: ReadLine): string {
    const { dcs, monsters } = this.shows;
    let phrase = plain(withoutMarks(line.phrase));
    if (!monsters) phrase = phrase.replace(RIVALS_ROLL, '$1');
    phrase = unlinked(phrase.replace(/\[\[[^\]#^|]*\]\]/g, 'a table'));
    const targets = dcs ? (phrase.match(TARGET) ?? []) : [];
    const bare = phrase.replace(TARGET, '').replace(/\s?\(\s?\)/g, '');
    const isTheirs = this.hides(line) || (!monsters && DEFENCE.test(phrase));
    if (isTheirs) return (this.numberless(bare) || 'roll') + targets.join('');
    return this.text(dcs ? phrase : bare)
      .replace(BRACKETED, (remark) => withAmountsOnly(remark, this.shows))
      .trim();
  }

  step(line: ReadLine, { sum, against, kept, verdict, text, effects }: Step): Step {
    const isOpen = !this.hides(line);
    return {
      ...(isOpen && sum && { sum: this.sum(sum, line) }),
      ...(isOpen && kept && { kept: this.sum(kept, line) }),
      ...(this.shows.monsters && against && { against: this.sum(against, line) }),
      verdict,
      text:
        text && (isDraw(line) ? this.drawn(text, isOpen) : this.text(this.clauses(text, isOpen))),
      effects: effects.flatMap((effect) => this.effect(effect, line.owner) ?? []),
    };
  }

  private isShown(name: string | undefined): boolean {
    return this.shows.monsters || (name !== undefined && isInParty(this.game, name));
  }

  /** A bonus goes with its label. The number of `Goblin 2` is part of a name, and stays. */
  private numberless(phrase: string): string {
    const words = phrase.replace(/\s?\+\s?|\s[-−–]\s?/g, ' +').split(/\s+/);
    let isInBonus = false;
    const kept = words.filter((each, at) => {
      if (JOINS_A_NAME.test(each)) isInBonus = false;
      if (each.startsWith('+')) isInBonus = true;
      if (isInBonus) return false;
      if (!/\p{N}/u.test(each)) return true;
      const from = words.findLastIndex((other, before) => before < at && JOINS_A_NAME.test(other));
      return from >= 0 && this.game.find(words.slice(from + 1, at + 1).join(' ')) !== undefined;
    });
    return kept.join(' ').replace(LEFT_HANGING, '').trim();
  }

  private drawn(result: string, isOpen: boolean): string {
    return isOpen ? withAmountsOnly(result.replace(TABLE_FAULT, ''), this.shows).trim() : '';
  }

  /** In "Ann: Bless ends; Ogre: rage ends", a name owns all up to the next name. */
  private clauses(text: string, isOpen: boolean): string {
    const kept = text.split('; ').filter((clause) => {
      const name = /^([^:]+): /.exec(clause)?.[1];
      // A monster's block may have gone since, and the rules' own words begin with a small letter.
      if (name !== undefined && (this.game.find(name) !== undefined || !/^\p{Ll}/u.test(name)))
        isOpen = this.isShown(name);
      return isOpen;
    });
    return kept.join('; ');
  }

  private effect(effect: Effect, actor: string | undefined): Effect | undefined {
    const owner = effect.owner ?? actor;
    // The clock and the turn are book-keeping, and the line's own words tell of them.
    if (keyOf(owner ?? '') === TABLE || !this.isShown(owner)) return undefined;
    const isFigure = effect.kind === 'count' || effect.kind === 'change';
    if (!this.shows.dcs && isFigure && IS_TARGET.test(effect.name)) return undefined;
    const name = isFigure
      ? this.text(effect.name)
      : this.text(effect.name).replace(/\([^)]*\)/g, (remark) =>
          withAmountsOnly(remark, this.shows),
        );
    if (effect.kind === 'begin')
      return { ...effect, name, detail: effect.detail && this.text(effect.detail) };
    if (effect.kind !== 'change') return { ...effect, name };
    const [from, to] = [this.text(String(effect.from)), this.text(String(effect.to))];
    return { ...effect, name, from, to };
  }

  /** Working with a DC among its terms would give it away, even with that term left out. */
  private sum({ terms, total }: Sum, { phrase }: ReadLine): Sum {
    const isTelling = (label: string): boolean =>
      /^(?:dc|dv|ac)$/i.test(label) ||
      plain(label) !==
        (phrase.includes(`[${label}]`) ? withAmountsOnly(label, this.shows) : this.text(label));
    return { terms: !this.shows.dcs && labelsIn(terms).some(isTelling) ? [] : terms, total };
  }
}

export function labelsIn(terms: readonly Term[]): string[] {
  return terms.flatMap(({ label, operand }) => [...(label ? [label] : []), ...labelsOf(operand)]);
}

function labelsOf(operand: Operand): string[] {
  if (operand.kind === 'group') return labelsIn(operand.terms);
  if (operand.kind === 'call') return operand.args.flatMap(labelsIn);
  if (operand.kind === 'product') return [operand.left, operand.right].flatMap(labelsOf);
  return operand.kind === 'faces' && operand.count ? labelsOf(operand.count) : [];
}
