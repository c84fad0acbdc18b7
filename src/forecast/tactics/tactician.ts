// One character's turn: whom to attack, and the option with the best expected effect.
import type { FaceSource } from '../../dice/source';
import { NO_TARGET } from '../../play/script';
import type { Combatant } from '../held/combatant';
import type { HeldLine } from '../held/held-line';
import { phraseOf, type Appraisal, type Healing } from './appraiser';
import { CLEAVE, type Option } from './options';
import { THRIFT, Worth, type Field, type Team } from './worth';

/** An ally is healed in a fight below this share of their health. */
export const HEAL_BELOW = 1 / 3;
/** Bringing an ally back to their feet is worth more than the points. */
const RAISING = 3;
/** A boost must add this share to a turn's harm, or it is not worth its risks. */
const LEAST_GAIN = 0.1;
const MOST_ACTIONS = 20;

interface Choice {
  readonly option: Option;
  readonly line: HeldLine;
  readonly repeats: boolean;
}

export class Tactician {
  readonly worth: Worth;
  private readonly heals = new Map<Combatant, readonly Healing[]>();
  private readonly lines = new Map<Appraisal | Healing, Map<Combatant | string, HeldLine>>();
  private readonly used: Set<string>;
  private readonly helps: boolean;
  private readonly cleaves: number;

  constructor(
    private readonly field: Field,
    readonly user: Combatant,
    private readonly own: Team,
    private readonly other: Team,
  ) {
    this.worth = new Worth(field, user, own, other);
    const kind = field.appraiser.kindOf(user);
    field.used.set(kind, (this.used = field.used.get(kind) ?? new Set()));
    const { options, cleaves } = field.appraiser.repertoire(user);
    this.helps = own.tactics.spends && options.some(({ purpose }) => purpose === 'help');
    this.cleaves = own.tactics.never.includes(CLEAVE) ? 0 : Math.min(cleaves, other.members.length);
  }

  /** `pick` is for the choices that are left to chance. With `isBrief` there is no time for a full attack. */
  act(pick: FaceSource, isBrief = false): void {
    let { cleaves } = this;
    for (let actions = 0; actions < MOST_ACTIONS && this.user.stands; actions++) {
      const enemy = this.target(pick);
      if (!enemy) return;
      const rises = this.mends('prone', 'lose prone');
      if (actions === 0) this.boost(enemy);
      const choice = this.choose(enemy, isBrief || rises);
      if (!choice) return void this.mends('grappling', 'escape');
      const weapon = cleaves > 0 ? choice.line.plan().weapon : undefined;
      const standing = weapon === undefined ? 0 : this.standing();
      this.take(choice.option, choice.line);
      this.aimAgain(pick);
      if (weapon !== undefined)
        while (
          cleaves > 0 &&
          standing - this.standing() > this.cleaves - cleaves &&
          this.cleave(weapon, pick)
        )
          cleaves--;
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

  /** Plays the way out of a condition, if they have it and are able to act. */
  private mends(condition: string, phrase: string): boolean {
    const { user, field } = this;
    if (!user.effects.answer.some(({ name }) => name === condition)) return false;
    const line = field.table.request(user.name, phrase);
    const isAble = user.isAble.answer && line.plan().isAllowed;
    if (isAble) field.table.play(line);
    return isAble;
  }

  private healsFor(ally: Combatant): readonly Healing[] {
    let all = this.heals.get(ally);
    if (!all)
      this.heals.set(
        ally,
        (all = this.helps
          ? this.field.appraiser
              .heals(this.user, ally)
              .filter(({ option }) => !this.own.tactics.never.includes(option.ability))
          : []),
      );
    return all;
  }

  private take({ ability }: { readonly ability: string }, line: HeldLine): void {
    this.used.add(ability);
    this.field.table.play(line);
  }

  private standing(): number {
    return this.other.members.filter(({ stands }) => stands).length;
  }

  /** Returns whether the rules allowed it. */
  private cleave(weapon: string, pick: FaceSource): boolean {
    const { user, field } = this;
    const enemy = user.stands ? this.target(pick) : undefined;
    const line =
      enemy && field.table.request(user.name, `${CLEAVE} with ${weapon} vs ${enemy.name}`);
    if (!line?.plan().isAllowed) return false;
    this.take({ ability: CLEAVE }, line);
    return true;
  }

  /** The rest of a full attack goes to the next target. */
  private aimAgain(pick: FaceSource): void {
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

  private target(pick: FaceSource): Combatant | undefined {
    const { first, target: rule } = this.own.tactics;
    const { appraiser } = this.field;
    let [best, least, ties]: [Combatant | undefined, number, number] = [undefined, Infinity, 0];
    for (const enemy of this.other.members) {
      if (!enemy.stands) continue;
      let harm = 0;
      for (const each of this.worth.against(enemy)) harm = Math.max(harm, each.harm);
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
    const all = this.worth.against(enemy);
    for (const each of all) {
      if (!each.isFree) continue;
      const { ability } = each.option;
      const kin = all.filter(({ option }) => option.ability === ability);
      if (kin.some(({ lasting }) => lasting.some((part) => this.worth.isInForce(part, this.user))))
        continue;
      const worth = this.worth.of(each, enemy);
      if (kin.some((other) => this.worth.of(other, enemy) > worth)) continue;
      const usual =
        Math.max(...all.map(({ harm, option }) => (option.isWeapon ? harm : 0))) /
        this.other.members.length;
      const line = this.lineFor(each, 'nobody', enemy);
      if (worth > LEAST_GAIN * (this.worth.roundsLeft(enemy) + 1) * usual && line.plan().isAllowed)
        this.take(each.option, line);
    }
  }

  private choose(enemy: Combatant, isBrief: boolean): Choice | undefined {
    const all = this.worth.against(enemy);
    const worths = all.map((each) =>
      each.isFree || (isBrief && each.isFullAttack) ? 0 : this.worth.of(each, enemy),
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

  private lineFor(choice: Appraisal | Healing, aim: Appraisal['aim'], target: Combatant): HeldLine {
    const whom =
      aim === 'area'
        ? this.worth
            .caught(target)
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
