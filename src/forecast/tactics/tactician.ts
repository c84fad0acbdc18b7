// One character's turn: whom to attack, and the option with the best expected effect.
import { NO_TARGET } from '../../play/script';
import type { Combatant } from '../held/combatant';
import type { HeldLine } from '../held/held-line';
import type { Table } from '../held/table';
import { phraseOf, type Appraisal, type Appraiser, type Healing, type Lasting } from './appraiser';
import type { Option } from './options';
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
/** An ally is healed in a fight below this share of their health. */
export const HEAL_BELOW = 1 / 3;
/** What spends a slot or a use counts for this much of its effect. */
export const THRIFT = 0.8;
/** Bringing an ally back to their feet is worth more than the points. */
const RAISING = 3;
/** A boost must add this share to a turn's harm, or it is not worth its risks. */
const LEAST_GAIN = 0.1;
/** Harm beyond what is left counts a little, as it makes the blow surer. */
const OVERKILL = 0.02;
const MOST_ACTIONS = 20;

interface Choice {
  readonly option: Option;
  readonly line: HeldLine;
  readonly repeats: boolean;
}

export class Tactician {
  private readonly appraisals = new Map<Combatant, readonly Appraisal[]>();
  private readonly heals = new Map<Combatant, readonly Healing[]>();
  private readonly lines = new Map<Appraisal | Healing, Map<Combatant | string, HeldLine>>();
  /** The share of the other side's health that this one takes in a round, were they all like that enemy. */
  private readonly paces = new Map<Combatant, number>();
  private readonly used: Set<string>;
  private readonly helps: boolean;

  constructor(
    private readonly field: Field,
    readonly user: Combatant,
    private readonly own: Team,
    private readonly other: Team,
  ) {
    const kind = field.appraiser.kindOf(user);
    field.used.set(kind, (this.used = field.used.get(kind) ?? new Set()));
    this.helps =
      own.tactics.spends &&
      field.appraiser.repertoire(user).options.some(({ purpose }) => purpose === 'help');
  }

  /** `pick` gives a whole number in a range. With `isBrief` there is no time for a full attack. */
  act(pick: (lowest: number, highest: number) => number, isBrief = false): void {
    for (let actions = 0; actions < MOST_ACTIONS && this.user.stands; actions++) {
      const enemy = this.target(pick);
      if (!enemy) return;
      if (actions === 0) this.boost(enemy);
      const choice = this.choose(enemy, isBrief);
      if (!choice) return;
      this.take(choice.option, choice.line);
      this.aimAgain(pick);
      if (!choice.repeats) return;
    }
  }

  /** Outside a fight. Returns whether there was anything to heal them with. */
  tend(ally: Combatant): boolean {
    const missing = 1 - ally.status.answer.health;
    const waste = ({ share }: Healing): number => Math.abs(share - missing);
    const heal = this.healsFor(ally)
      .toSorted((a, b) => waste(a) - waste(b))
      .find((each) => this.lineFor(each, 'ally', ally).plan().isAllowed);
    if (heal) this.take(heal.option, this.lineFor(heal, 'ally', ally));
    return heal !== undefined;
  }

  against(enemy: Combatant): readonly Appraisal[] {
    let all = this.appraisals.get(enemy);
    if (!all) {
      const { tactics, members } = this.own;
      all = this.field.appraiser
        .against(this.user, enemy, members)
        .filter(({ isCostly }) => tactics.spends || !isCostly);
      this.appraisals.set(enemy, all);
    }
    return all;
  }

  private healsFor(ally: Combatant): readonly Healing[] {
    let all = this.heals.get(ally);
    if (!all)
      this.heals.set(ally, (all = this.helps ? this.field.appraiser.heals(this.user, ally) : []));
    return all;
  }

  private take({ ability }: Option, line: HeldLine): void {
    this.used.add(ability);
    this.field.table.play(line);
  }

  /** The rest of a full attack goes to the next target. */
  private aimAgain(pick: (lowest: number, highest: number) => number): void {
    const { table } = this.field;
    for (const { who, phrase } of table.unaimed) {
      const enemy = who === this.user.name && this.user.stands ? this.target(pick) : undefined;
      if (enemy)
        table.play(
          table.request(
            who,
            phrase.replace(NO_TARGET, () => enemy.name),
          ),
        );
    }
  }

  private target(pick: (lowest: number, highest: number) => number): Combatant | undefined {
    const { first, target: rule } = this.own.tactics;
    const { appraiser } = this.field;
    let [best, least, ties]: [Combatant | undefined, number, number] = [undefined, Infinity, 0];
    for (const enemy of this.other.members) {
      if (!enemy.stands) continue;
      let harm = 0;
      for (const each of this.against(enemy)) harm = Math.max(harm, each.harm);
      const named =
        first.length === 0
          ? -1
          : first.findIndex((name) => name === enemy.name || name === appraiser.kindOf(enemy));
      const turns = Math.min(1e3, enemy.health / harm);
      const usual = harm <= 0 ? 2e3 : rule === 'random' ? 0 : rule === 'weakest' ? turns : -turns;
      const rank = named < 0 ? usual : usual - 1e4 * (first.length - named);
      if (rank < least) [best, least, ties] = [enemy, rank, 1];
      else if (rank === least && rule === 'random' && pick(0, ties++) === 0) best = enemy;
    }
    return best;
  }

  /** A rage or a stance takes no action. Of several strengths of one, the best is taken. */
  private boost(enemy: Combatant): void {
    const all = this.against(enemy);
    for (const each of all) {
      if (!each.isFree) continue;
      const { ability } = each.option;
      const kin = all.filter(({ option }) => option.ability === ability);
      if (kin.some(({ lasting }) => lasting.some((part) => this.isInForce(part, this.user))))
        continue;
      const worth = this.worth(each, enemy);
      if (kin.some((other) => this.worth(other, enemy) > worth)) continue;
      const usual =
        Math.max(...all.map(({ harm, option }) => (option.isWeapon ? harm : 0))) /
        this.other.members.length;
      const line = this.lineFor(each, 'nobody', enemy);
      if (worth > LEAST_GAIN * (this.roundsLeft(enemy) + 1) * usual && line.plan().isAllowed)
        this.take(each.option, line);
    }
  }

  private choose(enemy: Combatant, isBrief: boolean): Choice | undefined {
    const all = this.against(enemy);
    const worths = all.map((each) =>
      each.isFree || (isBrief && each.isFullAttack) ? 0 : this.worth(each, enemy),
    );
    let best: Choice | undefined;
    let most = 0;
    // Planning is what takes time, so only the best is planned, unless the rules forbid it.
    while (!best && (most = Math.max(0, ...worths)) > 0) {
      const at = worths.indexOf(most);
      const each = all[at];
      if (!each) break;
      const { option, aim, repeats, ally } = each;
      const target = aim === 'ally' ? this.field.table.state.of(ally ?? this.user.name) : enemy;
      const line = this.lineFor(each, aim, target);
      if (line.plan().isAllowed) best = { option, line, repeats };
      worths[at] = 0;
    }
    if (!this.helps) return best;
    const { members } = this.own;
    for (const ally of members) {
      if (ally.health >= HEAL_BELOW || ally.isDead) continue;
      const bars = ally.status.answer.health;
      for (const each of this.healsFor(ally)) {
        const raises = !ally.stands && bars + each.share > 0;
        const worth =
          (THRIFT * Math.min(each.share, 1 - bars) * (raises ? RAISING : 1)) / members.length;
        const line = this.lineFor(each, 'ally', ally);
        if (worth > most && line.plan().isAllowed)
          [best, most] = [{ option: each.option, line, repeats: false }, worth];
      }
    }
    return best;
  }

  /** The gain in the share of its health that one side has over the other. */
  private worth(appraisal: Appraisal, enemy: Combatant): number {
    const { aim, ownHarm, isCostly } = appraisal;
    let worth = -ownHarm / this.own.members.length;
    if (aim !== 'area') worth += this.worthOn(appraisal, enemy);
    else
      for (const each of this.caught(enemy)) {
        const own = this.against(each).find(({ option }) => option === appraisal.option);
        if (own) worth += this.worthOn(own, each);
      }
    return isCostly ? THRIFT * worth : worth;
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
  private roundsLeft(enemy: Combatant): number {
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

  private isInForce({ effects }: Lasting, bearer: Combatant): boolean {
    return bearer.effects.answer.some(({ name }) => effects.includes(name));
  }

  private caught(enemy: Combatant): Combatant[] {
    const standing = this.other.members.filter(({ stands }) => stands);
    const from = Math.max(0, Math.min(standing.indexOf(enemy), standing.length - AREA));
    return standing.slice(from, from + AREA);
  }

  private lineFor(choice: Appraisal | Healing, aim: Appraisal['aim'], target: Combatant): HeldLine {
    const whom =
      aim === 'area'
        ? this.caught(target)
            .map(({ name }) => name)
            .join(', ')
        : target;
    let lines = this.lines.get(choice);
    if (!lines) this.lines.set(choice, (lines = new Map<Combatant | string, HeldLine>()));
    let line = lines.get(whom);
    if (!line) {
      const phrase = phraseOf(choice.option, aim, typeof whom === 'string' ? whom : whom.name);
      lines.set(whom, (line = this.field.table.request(this.user.name, phrase)));
    }
    return line;
  }
}

export function healthOfTeam({ members }: Team): number {
  let sum = 0;
  for (const { health } of members) sum += health;
  return sum / members.length;
}
