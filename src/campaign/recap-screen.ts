// The GM's screen: takes out of a line whatever the players are not to see.
import { TABLE, type Effect } from '../record/effect';
import { withoutMarks } from '../record/line';
import { keyOf } from '../record/names';
import type { Operand, Step, Sum, Term } from '../record/record';
import { isInParty, type Told } from './recap-lines';
import type { GameTable } from './table';

const word = (words: string): string => String.raw`(?<![\p{L}\p{N}])(?:${words})(?!\p{L})`;

const DIFFICULTY = word(
  String.raw`d\.?[cv]s?|a\.?cs?|tn|difficulty(?:\s+(?:class|value))?|armou?r\s+class|target(?:\s+number)?`,
);
const VERSUS = word('vs|versus|against');
/** What may stand between a word and its number, Markdown's emphasis included. */
const GAP = String.raw`(?:[\s:=.*_~${'`'}(\[|]|${word('of|is|an?')}){0,12}`;
const NUMBER = String.raw`[-+−–]?\s?(?!\d+(?:st|nd|rd|th)\b)\p{N}+(?:(?:[,./–-]|\s(?:or|to)\s|d)\p{N}+)*`;
const LEAD = String.raw`(?:${VERSUS}${GAP})?${DIFFICULTY}${GAP}|${VERSUS}${GAP}|(?:[<>]=?|[≥≤])\s?`;

const TARGET = new RegExp(String.raw`,?\s?(?:${LEAD})${NUMBER}`, 'giu');
/** Prose has more ways to put it than a request has: "Ref 15", "touch 8", "a 15 DC". */
const TARGET_IN_TEXT = new RegExp(
  String.raw`(${LEAD}|${word('fort|fortitude|ref|reflex|will|save|touch|flat-footed')}[\s:(]{1,3}(?=\p{N}))${NUMBER}|\p{N}+(?=\s?${word('dc|dv|ac')}(?!${GAP}${NUMBER}))`,
  'giu',
);
const HEALTH = word(String.raw`hp|hit\s+points?`);
const HEALTH_IN_TEXT = new RegExp(
  String.raw`(${HEALTH}[\s:]{0,3})\p{N}+|(?<=[(,]\s?)\p{N}+(?=\s?${HEALTH})`,
  'giu',
);
const IS_TARGET = new RegExp(word('dc|dv|ac'), 'iu');
const RIVALS_ROLL = /(\s(?:vs|versus|against)\b[^:：]*)[:：].*$/i;
const JOINS_A_NAME = /^(?:vs\.?|versus|against|on|to)$/i;
const LEFT_HANGING =
  /(?:\s(?:damage|half|negates|for|power|caster|level|take|at|range))+(?=\s(?:vs|versus|against|on)\b|$)/gi;

/** Full-width letters and unseen marks read as a DC in a request, so they must here too. */
const plain = (text: string): string =>
  text
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?<=[ -~])\p{Cf}+/gu, '');

/** A link names the note that it leads to, so only its own words stay. */
const unlinked = (text: string): string =>
  text
    .replace(/!?\[\[(?:[^[\]]*[#^|])?([^[\]#^|]*)\]\]/g, '$1')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1');

const blank = (_: string, lead: string | undefined): string => `${lead ?? ''}?`;

export class Screen {
  constructor(
    private readonly table: GameTable,
    private readonly shows: { readonly dcs: boolean; readonly monsters: boolean },
  ) {}

  /** Free text, with "DC 15" left as "DC ?". */
  text(text: string): string {
    const { dcs, monsters } = this.shows;
    const words = unlinked(text);
    const rest = dcs ? words : plain(words).replace(TARGET_IN_TEXT, blank);
    return monsters ? rest : rest.replace(HEALTH_IN_TEXT, blank);
  }

  hides({ side }: Told): boolean {
    return side === 'outsider' && !this.shows.monsters;
  }

  phrase(line: Told): string {
    const { dcs, monsters } = this.shows;
    let phrase = plain(withoutMarks(line.phrase));
    if (!monsters) phrase = phrase.replace(RIVALS_ROLL, '$1');
    phrase = unlinked(phrase.replace(/\[\[[^\]#^|]*\]\]/g, 'a table'));
    const targets = dcs ? (phrase.match(TARGET) ?? []) : [];
    const bare = phrase.replace(TARGET, '');
    const isTheirs = this.hides(line) || (!monsters && /^defend\b/i.test(phrase));
    if (isTheirs) return (this.numberless(bare) || 'roll') + targets.join('');
    return this.text(dcs ? phrase : bare).trim();
  }

  step(line: Told, { sum, against, kept, verdict, text, effects }: Step): Step {
    const isOpen = !this.hides(line);
    return {
      ...(isOpen && sum && { sum: this.sum(sum) }),
      ...(isOpen && kept && { kept: this.sum(kept) }),
      ...(this.shows.monsters && against && { against: this.sum(against) }),
      verdict,
      text: text && this.text(this.clauses(text, isOpen)),
      effects: effects.flatMap((effect) => this.effect(effect, line.owner) ?? []),
    };
  }

  private isShown(name: string | undefined): boolean {
    return this.shows.monsters || (name !== undefined && isInParty(this.table, name));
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
      return from >= 0 && this.table.find(words.slice(from + 1, at + 1).join(' ')) !== undefined;
    });
    return kept.join(' ').replace(LEFT_HANGING, '').trim();
  }

  /** In "Ann: Bless ends; Ogre: rage ends", a name owns all up to the next name. */
  private clauses(text: string, isOpen: boolean): string {
    const kept = text.split('; ').filter((clause) => {
      const name = /^([^:]+): /.exec(clause)?.[1];
      if (name !== undefined && this.table.find(name) !== undefined) isOpen = this.isShown(name);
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
    const name = this.text(effect.name);
    if (effect.kind === 'begin')
      return { ...effect, name, detail: effect.detail && this.text(effect.detail) };
    if (effect.kind !== 'change') return { ...effect, name };
    const [from, to] = [this.text(String(effect.from)), this.text(String(effect.to))];
    return { ...effect, name, from, to };
  }

  /** Working with a DC among its terms would give it away, even with that term left out. */
  private sum({ terms, total }: Sum): Sum {
    const isTelling = (label: string): boolean =>
      this.text(label) !== plain(label) || /^(?:dc|dv|ac)$/i.test(label);
    return { terms: !this.shows.dcs && labelsIn(terms).some(isTelling) ? [] : terms, total };
  }
}

function labelsIn(terms: readonly Term[]): string[] {
  return terms.flatMap(({ label, operand }) => [...(label ? [label] : []), ...labelsOf(operand)]);
}

function labelsOf(operand: Operand): string[] {
  if (operand.kind === 'group') return labelsIn(operand.terms);
  if (operand.kind === 'call') return operand.args.flatMap(labelsIn);
  if (operand.kind === 'product') return [operand.left, operand.right].flatMap(labelsOf);
  return operand.kind === 'faces' && operand.count ? labelsOf(operand.count) : [];
}
