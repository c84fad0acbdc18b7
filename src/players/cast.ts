// What following the records reads of the blocks, short of asking the rules. Most edits to a block leave it as it is.
import { keyOf } from '../record/names';
import { compiled } from '../state/loaded-character';
import type { Campaign } from '../workspace/campaign';

export class Cast {
  private readonly party: ReadonlySet<string>;
  private readonly members: string;
  private readonly fleeting = new Map<string, boolean>();
  /** The roster's names when it was last found to hold. They are another list after any edit to a block. */
  private checked: readonly string[];

  constructor(readonly campaign: Campaign) {
    this.party = new Set(campaign.game.party().map(keyOf));
    this.members = this.membersNow();
    this.checked = campaign.roster.names();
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
    const names = this.campaign.roster.names();
    const isSame =
      names === this.checked ||
      (this.members === this.membersNow() &&
        [...this.fleeting].every(([name, was]) => was === this.isFleetingNow(name)));
    if (isSame) this.checked = names;
    return isSame;
  }

  private membersNow(): string {
    const { game } = this.campaign;
    return JSON.stringify([
      game.party(),
      game.names(),
      game.names().map((name) => game.isStock(name)),
    ]);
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
