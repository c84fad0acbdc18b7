// The expected effect of each option against each kind of enemy. Each is worked out once for a forecast.
import type { Combatant } from '../held/combatant';
import type { Moment } from '../held/fight-state';
import type { Table } from '../held/table';
import { CLEAVE, repertoireOf, type Option, type Repertoire } from './options';
import { aside, tryOut, type Trial } from './trials';

/** What a spell or a condition does to each round while it lasts. */
export interface Lasting {
  /** `user` and `target` stand for whoever is that. */
  readonly on: 'user' | 'target' | { readonly name: string };
  readonly effects: readonly string[];
  readonly rounds: number;
  /** The change in the harm that they deal in a turn, and that one enemy's turn deals them. */
  readonly dealt: number;
  readonly taken: number;
}

/** Harm is a share of someone's whole health. */
export interface Appraisal {
  readonly option: Option;
  readonly aim: 'enemy' | 'area' | 'ally' | 'nobody';
  /** For one that is aimed at an ally other than its user. */
  readonly ally?: string;
  readonly harm: number;
  readonly ownHarm: number;
  readonly lasting: readonly Lasting[];
  /** It takes a slot, a use or the like. */
  readonly isCostly: boolean;
  /** It is paid for from a store that each round refills, and so can be repeated while that lasts. */
  readonly repeats: boolean;
  /** How often a turn pays for it. */
  readonly times: number;
  /** It is only taken up, as a rage or a stance is, and so takes no action. */
  readonly isFree: boolean;
  readonly isSpell: boolean;
  readonly isFullAttack: boolean;
}

/** What outlasts a table, which is made afresh when it has grown too large. */
export class Appraisals {
  readonly repertoires = new Map<string, Repertoire>();
  readonly options = new Map<string, readonly Appraisal[]>();
  readonly heals = new Map<string, number>();
  readonly blows = new Map<string, number>();
}

export interface Healing {
  readonly option: Option;
  readonly share: number;
}

/** The share of its best that a blow counts for, when its mean does nothing. */
const LONG_SHOT = 0.2;

export function phraseOf({ phrase, joint }: Option, aim: Appraisal['aim'], target: string): string {
  return aim === 'nobody' ? phrase : `${phrase} ${joint} ${target}`;
}

export class Appraiser {
  private readonly kinds = new Map<Combatant, string>();

  /** `opening` is the start of a battle, before anyone has acted. */
  constructor(
    private readonly table: Table,
    private readonly opening: Moment,
    private readonly known: Appraisals,
  ) {}

  /** Copies of one creature are one kind. */
  kindOf(combatant: Combatant): string {
    let kind = this.kinds.get(combatant);
    if (kind === undefined) {
      kind = this.table.state.game.character(combatant.name)?.copyOf?.name ?? combatant.name;
      this.kinds.set(combatant, kind);
    }
    return kind;
  }

  repertoire(user: Combatant): Repertoire {
    return this.kept(this.known.repertoires, this.kindOf(user), () =>
      this.from([user], () => repertoireOf(this.table.state.game.actor(user.name))),
    );
  }

  /** Every option that does anything in a fight with this enemy. `friends` are the user's whole side. */
  against(user: Combatant, enemy: Combatant, friends: readonly Combatant[]): readonly Appraisal[] {
    return this.repertoire(user).options.flatMap((option) =>
      this.kept(this.known.options, this.keyOf(user, enemy, option), () =>
        this.appraise(option, user, enemy, friends),
      ),
    );
  }

  /** Tried on the first ally of that kind who needs it, as the unhurt show nothing. */
  heals(user: Combatant, ally: Combatant): readonly Healing[] {
    const { table } = this;
    const shareOf = (option: Option): number =>
      aside(table, (now) => {
        const line = table.request(user.name, phraseOf(option, 'ally', ally.name));
        return tryOut(table, now, user, line).bars.get(ally) ?? 0;
      });
    return this.repertoire(user).options.flatMap((option) => {
      if (option.purpose !== 'help') return [];
      const share = this.kept(this.known.heals, this.keyOf(user, ally, option), () =>
        shareOf(option),
      );
      return share > 0 ? { option, share } : [];
    });
  }

  private keyOf(user: Combatant, other: Combatant, option?: Option): string {
    return `${this.kindOf(user)}\n${this.kindOf(other)}\n${option?.phrase}`;
  }

  private kept<Value>(all: Map<string, Value>, key: string, work: () => Value): Value {
    if (!all.has(key)) {
      all.set(key, work());
      this.table.state.kept++;
      this.table.patience.check();
    }
    return all.get(key) as Value;
  }

  /** Works at the opening, or now if one of them was down then. */
  private from<Result>(needed: readonly Combatant[], work: (moment: Moment) => Result): Result {
    const { table, opening } = this;
    return aside(table, (now) => {
      table.state.restore(opening);
      const moment = needed.every(({ stands }) => stands) ? opening : now;
      table.state.restore(moment);
      return work(moment);
    });
  }

  private appraise(
    option: Option,
    user: Combatant,
    enemy: Combatant,
    friends: readonly Combatant[],
  ): Appraisal[] {
    const { purpose, ability } = option;
    if (ability === CLEAVE) return [];
    const at = (aim: Appraisal['aim'], target: Combatant): Appraisal[] =>
      this.from(
        [user, enemy, target],
        (moment) => this.aimed(option, aim, { user, target, enemy, friends }, moment) ?? [],
      );
    if (purpose === 'act') return at('nobody', user);
    if (purpose !== 'help') return at('enemy', enemy);
    const own = at('ally', user);
    // A sheet cannot tell a curse with no save from a blessing. A spell with none is for the willing.
    if (
      own.some(
        ({ lasting, isSpell }) =>
          !isSpell && lasting.some(({ dealt, taken }) => dealt <= 0 && taken >= 0),
      )
    )
      return at('enemy', enemy);
    const champion = own.length > 0 ? this.hardestHitter(friends, enemy) : user;
    return champion === user ? own : [...own, ...at('ally', champion)];
  }

  private aimed(
    option: Option,
    aim: Appraisal['aim'],
    scene: Scene,
    moment: Moment,
  ): Appraisal[] | undefined {
    const { user, target } = scene;
    const line = this.table.request(user.name, phraseOf(option, aim, target.name));
    const { plan } = line.planned ?? {};
    // What takes minutes is not done in a fight.
    if (!plan || plan.takes) return undefined;
    const trial = tryOut(this.table, moment, user, line);
    const harmIn = ({ health }: Trial): number =>
      aim === 'enemy' ? -(health.get(target) ?? 0) : 0;
    // A high roll may get through reduction that stops the mean.
    const isStopped = option.purpose === 'attack' && harmIn(trial) <= 0;
    const harm = isStopped
      ? LONG_SHOT * harmIn(tryOut(this.table, moment, user, line, 'best'))
      : harmIn(trial);
    const lasting = this.lastingOf(trial, scene);
    if (harm <= 0 && lasting.length === 0) return undefined;
    const { lasts, system } = user.compilation;
    const refills = (counter: string): boolean => !system.stock && lasts(counter) === 'battle';
    this.table.state.restore(moment);
    const stores = [...trial.spends].flatMap(([counter, cost]) =>
      refills(counter)
        ? Math.floor((this.table.state.game.actor(user.name).inDice(counter) ?? 0) / cost)
        : [],
    );
    return [
      {
        isFree: aim === 'nobody' && !plan.topic,
        option,
        harm,
        lasting,
        aim: aim === 'enemy' && plan.isArea ? 'area' : aim,
        ally: aim === 'ally' && target !== user ? target.name : undefined,
        ownHarm: Math.max(0, -(trial.health.get(user) ?? 0)),
        isCostly: [...trial.spends.keys()].some((counter) => !refills(counter)),
        repeats: stores.length > 0,
        times: stores.length > 0 ? Math.max(1, Math.min(...stores)) : 1,
        isSpell: plan.topic?.kind !== 'power',
        isFullAttack: plan.topic?.deeds?.includes('full attack') ?? false,
      },
    ];
  }

  private lastingOf({ leftovers }: Trial, { user, target, enemy, friends }: Scene): Lasting[] {
    return [...leftovers].flatMap(([bearer, { effects, rounds, chance, moment }]): Lasting[] => {
      if (bearer !== enemy && !friends.includes(bearer)) return [];
      const other = bearer === enemy ? this.hardestHitter(friends, enemy) : enemy;
      const change = (from: Combatant, to: Combatant): number => {
        const usual = this.bestBlow(from, to);
        return usual ? chance * (this.harmOf(usual.option, from, to, moment) - usual.harm) : 0;
      };
      const [dealt, taken] = [change(bearer, other), change(other, bearer)];
      const on = bearer === user ? 'user' : bearer === target ? 'target' : { name: bearer.name };
      return dealt === 0 && taken === 0 ? [] : [{ on, effects, rounds, dealt, taken }];
    });
  }

  private hardestHitter(friends: readonly Combatant[], enemy: Combatant): Combatant {
    const harm = (friend: Combatant): number => this.bestBlow(friend, enemy)?.harm ?? 0;
    return friends.reduce((best, friend) => (harm(friend) > harm(best) ? friend : best));
  }

  /** Their best attack with a weapon, which is the measure of what helps or hinders them. */
  private bestBlow(
    user: Combatant,
    enemy: Combatant,
  ): { option: Option; harm: number } | undefined {
    const harmOf = (option: Option): number =>
      this.kept(this.known.blows, this.keyOf(user, enemy, option), () =>
        this.from([user, enemy], (moment) => this.harmOf(option, user, enemy, moment)),
      );
    return this.repertoire(user)
      .options.filter(({ isWeapon }) => isWeapon)
      .map((option) => ({ option, harm: harmOf(option) }))
      .sort((a, b) => b.harm - a.harm)
      .at(0);
  }

  private harmOf(option: Option, user: Combatant, enemy: Combatant, moment: Moment): number {
    const line = this.table.request(user.name, phraseOf(option, 'enemy', enemy.name));
    return -(tryOut(this.table, moment, user, line, 'rough').health.get(enemy) ?? 0);
  }
}

interface Scene {
  readonly user: Combatant;
  readonly target: Combatant;
  readonly enemy: Combatant;
  readonly friends: readonly Combatant[];
}
