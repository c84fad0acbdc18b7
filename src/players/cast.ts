// What following the records reads of the blocks, short of asking the rules. Most edits to a block leave it as it is.
import { keyOf } from '../record/names';
import { compiled } from '../state/loaded-character';
import type { Campaign } from '../workspace/campaign';

export class Cast {
  private readonly party: ReadonlySet<string>;
  private readonly names: readonly string[];
  private readonly fleeting = new Map<string, boolean>();
  /** The roster's wording when it was last found to hold. */
  private checked: object;

  constructor(readonly campaign: Campaign) {
    this.party = new Set(campaign.game.party().map(keyOf));
    this.names = campaign.game.names();
    this.checked = campaign.roster.wording;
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

  /** Whether the blocks as they are now would give every answer that it has given. */
  holds(): boolean {
    const { roster, game } = this.campaign;
    const isSame =
      roster.wording === this.checked ||
      (this.names === game.names() &&
        [...this.fleeting].every(([name, was]) => was === this.isFleetingNow(name)));
    if (isSame) this.checked = roster.wording;
    return isSame;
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
