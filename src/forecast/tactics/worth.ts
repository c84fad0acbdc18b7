// What each of one character's options is worth, as the fight stands now.
import type { Combatant } from '../held/combatant';
import type { Table } from '../held/table';
import type { Appraisal, Appraiser, Lasting } from './appraiser';
import type { Tactics } from './orders';

export interface Team {
  readonly members: readonly Combatant[];
  readonly tactics: Tactics;
}

/** What all who fight share. */
export interface Field {
  readonly table: Table;
  readonly appraiser: Appraiser;
  /** The abilities that each kind has used. */
  readonly used: Map<string, Set<string>>;
}

/** How many an area takes in, for want of a map. */
export const AREA = 4;
/** The most rounds for which a lasting effect counts. */
export const ROUNDS_AHEAD = 3;
/** What spends a slot or a use counts for this much of its effect. */
export const THRIFT = 0.8;
/** Harm beyond what is left counts a little, as it makes the blow surer. */
const OVERKILL = 0.02;

export function healthOfTeam({ members }: Team): number {
  let sum = 0;
  for (const { health } of members) sum += health;
  return sum / members.length;
}

export class Worth {
  private readonly appraisals = new Map<Combatant, readonly Appraisal[]>();
  /** The share of the other side's health that this one takes in a round, were they all like that enemy. */
  private readonly paces = new Map<Combatant, number>();

  constructor(
    private readonly field: Field,
    private readonly user: Combatant,
    private readonly own: Team,
    private readonly other: Team,
  ) {}

  against(enemy: Combatant): readonly Appraisal[] {
    let all = this.appraisals.get(enemy);
    if (!all) {
      const { tactics, members } = this.own;
      all = this.field.appraiser
        .against(this.user, enemy, members)
        .filter(
          ({ isCostly, option }) =>
            (tactics.spends || !isCostly) && !tactics.never.includes(option.ability),
        );
      this.appraisals.set(enemy, all);
    }
    return all;
  }

  /** The gain in the share of its health that one side has over the other. */
  of(appraisal: Appraisal, enemy: Combatant): number {
    const { aim, ownHarm, isCostly } = appraisal;
    let worth = -ownHarm / this.own.members.length;
    if (aim !== 'area') worth += this.worthOn(appraisal, enemy);
    else
      for (const each of this.caught(enemy)) {
        const own = this.against(each).find(({ option }) => option === appraisal.option);
        if (own) worth += this.worthOn(own, each);
      }
    return appraisal.times * (isCostly ? THRIFT * worth : worth);
  }

  private worthOn({ harm, lasting, aim, ally, isFree }: Appraisal, enemy: Combatant): number {
    const { own, other } = this;
    let worth = (Math.min(harm, enemy.health) + OVERKILL * harm) / other.members.length;
    if (lasting.length === 0) return worth;
    const ahead = this.roundsLeft(enemy) + Number(isFree);
    for (const part of lasting) {
      const { on, dealt, taken, rounds } = part;
      const name =
        typeof on === 'object'
          ? on.name
          : on === 'user'
            ? this.user.name
            : aim === 'ally'
              ? ally
              : enemy.name;
      const bearer = this.field.table.state.of(name ?? '');
      if (!bearer.stands || this.isInForce(part, bearer)) continue;
      const [ours, theirs] = bearer === enemy ? [other, own] : [own, other];
      const [size, enemies] = [ours.members.length, theirs.members.length];
      // Each of a side meets an even share of the other side's attacks.
      const gain = dealt / enemies - (taken * enemies) / size / size;
      worth += (bearer === enemy ? -gain : gain) * Math.min(rounds, ahead);
    }
    return worth;
  }

  /** How long the other side will last, less the half round that passes before a blessing is used. */
  roundsLeft(enemy: Combatant): number {
    let pace = this.paces.get(enemy);
    if (pace === undefined) {
      const { members } = this.own;
      const harms = members.map((each) =>
        Math.max(
          0,
          ...this.field.appraiser
            .against(each, enemy, members)
            .map(({ harm, isCostly }) => (isCostly ? 0 : harm)),
        ),
      );
      pace = harms.reduce((sum, each) => sum + each, 0) / this.other.members.length;
      this.paces.set(enemy, pace);
    }
    return Math.max(0, Math.min(ROUNDS_AHEAD, healthOfTeam(this.other) / pace - 0.5));
  }

  isInForce({ effects }: Lasting, bearer: Combatant): boolean {
    return bearer.effects.answer.some(({ name }) => effects.includes(name));
  }

  caught(enemy: Combatant): Combatant[] {
    const standing = this.other.members.filter(({ stands }) => stands);
    const from = Math.max(0, Math.min(standing.indexOf(enemy), standing.length - AREA));
    return standing.slice(from, from + AREA);
  }
}
