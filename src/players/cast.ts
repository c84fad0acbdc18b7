// What following the records reads of the blocks and the rules, short of planning a line. Most edits leave it as it is.
import { keyOf } from '../record/names';
import { singulars } from '../record/prose';
import { isSameList } from '../record/same-list';
import { compiled } from '../state/compilation';
import { lineupOf, type Lineup } from '../state/lineup';
import type { Settings } from '../state/settings';
import type { Campaign } from '../workspace/campaign';
import type { Page } from '../workspace/page';
import { standAsUnder } from './standing-alone';

/** Another object whenever a block or a rule says something else. */
interface Edition {
  readonly wording: object;
  readonly settings: Settings;
}

const wordsOf = (text: string): string[] => keyOf(text.normalize('NFKC')).match(/\p{L}+/gu) ?? [];

function inOnlyOne(a: readonly string[], b: readonly string[]): string[] {
  const [inA, inB] = [new Set(a), new Set(b)];
  return [...a.filter((name) => !inB.has(name)), ...b.filter((name) => !inA.has(name))];
}

export class Cast {
  private readonly party: ReadonlySet<string>;
  private readonly fleeting = new Map<string, boolean>();
  /** A name with any other word has not been looked for. */
  private readonly words = new Set<string>();
  private newest: Edition | undefined;
  /** When it was last found to hold. */
  private checked: { readonly edition: Edition; readonly lineup: Lineup };

  constructor(readonly campaign: Campaign) {
    this.checked = { edition: this.edition, lineup: this.lineup };
    this.party = new Set(this.lineup.party.map(keyOf));
  }

  get edition(): Edition {
    const [{ wording }, { settings }] = [this.campaign.roster, this.campaign];
    if (this.newest?.wording !== wording || this.newest.settings !== settings)
      this.newest = { wording, settings };
    return this.newest;
  }

  isHero(name: string | undefined): boolean {
    return this.party.has(keyOf(name ?? ''));
  }

  /** Whether each battle finds it whole. */
  isFleeting(name: string): boolean {
    const isFleeting = this.fleeting.get(name) ?? this.isFleetingNow(name);
    this.fleeting.set(name, isFleeting);
    return isFleeting;
  }

  /** To be called with each text in which names are looked for. */
  hear(text: string): void {
    for (const word of wordsOf(text)) this.words.add(word);
  }

  /** Whether the blocks and the rules as they are now would give every answer that it has given. */
  holds(page: Page): boolean {
    const { edition, lineup, checked } = this;
    const isSame =
      edition === checked.edition ||
      (this.isAlikeIn(lineup, checked.lineup) &&
        standAsUnder(checked.edition.settings, page) &&
        [...this.fleeting].every(([name, was]) => was === this.isFleetingNow(name)));
    if (isSame) this.checked = { edition, lineup };
    return isSame;
  }

  private get lineup(): Lineup {
    return lineupOf(this.campaign.roster, this.campaign.settings);
  }

  private isAlikeIn(now: Lineup, was: Lineup): boolean {
    if (now === was) return true;
    const heard = new Set([...this.words].flatMap((word) => [word, ...singulars(word)]));
    const changed = [
      ...inOnlyOne(now.names, was.names),
      ...inOnlyOne(now.individuals, was.individuals),
    ];
    return (
      isSameList(now.party, was.party) &&
      !changed.some((name) => wordsOf(name).every((word) => heard.has(word)))
    );
  }

  private isFleetingNow(name: string): boolean {
    const { game } = this.campaign;
    const character = game.isStock(name) ? game.character(name) : undefined;
    return (
      character !== undefined &&
      compiled(character, this.campaign.settings).lasts('hp') === 'battle'
    );
  }
}
