// What many fights add up to.
import { ENDINGS, type Ending } from './fight';

/** One of the party's side at the end of a fight, or of a day. */
export interface MemberEnd {
  readonly name: string;
  readonly isHero: boolean;
  readonly isDown: boolean;
  readonly isDead: boolean;
  /** A share of their whole health. */
  readonly healthLost: number;
}

export interface FightEnd {
  readonly ending: Ending;
  readonly rounds: number;
  readonly members: readonly MemberEnd[];
  /** How each encounter ended, as far as the party came. */
  readonly stages: readonly Ending[];
}

export interface MemberForecast {
  readonly name: string;
  readonly isHero: boolean;
  /** The chance to fall at some point, and to be dead at the end. */
  readonly down: number;
  readonly dead: number;
  readonly healthLost: number;
  /** The mean that is taken from each of their slots, uses and re-rolls. */
  readonly spent: Readonly<Record<string, number>>;
  readonly margins: { readonly down: number; readonly dead: number; readonly healthLost: number };
}

export interface Sample {
  /** From 1. */
  readonly fight: number;
  readonly about: string;
}

/** Chances run from 0 to 1. A margin is half the width of a 95% interval. */
export interface Figures {
  readonly fights: number;
  readonly win: number;
  readonly anyDeath: number;
  /** The mean. */
  readonly rounds: number;
  readonly members: readonly MemberForecast[];
  readonly margins: { readonly win: number; readonly anyDeath: number; readonly rounds: number };
  readonly endings: Readonly<Record<Ending, number>>;
  /** The chance of each number of rounds, from 0. */
  readonly roundChances: readonly number[];
  /** The chance to win each encounter and all before it. */
  readonly winsThrough: readonly number[];
  readonly samples: readonly Sample[];
}

const Z = 1.96;

/** To the further end of Wilson's interval, which stays honest near 0 and 1. */
export function marginOf(count: number, all: number): number {
  if (all === 0) return 1;
  const [chance, spread] = [count / all, (Z * Z) / all];
  const centre = (chance + spread / 2) / (1 + spread);
  const half = (Z * Math.sqrt((chance * (1 - chance)) / all + spread / (4 * all))) / (1 + spread);
  return Math.abs(centre - chance) + half;
}

class Mean {
  private sum = 0;
  private squares = 0;

  add(value: number): void {
    this.sum += value;
    this.squares += value * value;
  }

  of(count: number): number {
    return this.sum / Math.max(1, count);
  }

  margin(count: number): number {
    return count < 2
      ? 0
      : Z * Math.sqrt(Math.max(0, this.squares / count - this.of(count) ** 2) / (count - 1));
  }
}

class MemberSums {
  isHero = false;
  down = 0;
  dead = 0;
  readonly healthLost = new Mean();
}

export function isWon(ending: Ending): boolean {
  return ending === 'won' || ending === 'foes fled';
}

const SAMPLE_TITLES: Readonly<Record<Ending, string>> = {
  won: 'A win',
  'foes fled': 'The foes flee',
  'party fled': 'The party flees',
  lost: 'A defeat',
  draw: 'A draw',
};

export class Results {
  fights = 0;
  /** By name, and then by counter. */
  private readonly spent = new Map<string, Map<string, number>>();
  private deaths = 0;
  private readonly endings = new Map<Ending, number>();
  private readonly rounds = new Mean();
  private readonly byRounds: number[] = [];
  private readonly winsThrough: number[];
  private readonly members = new Map<string, MemberSums>();
  private readonly samples = new Map<string, number>();

  constructor(encounters: number) {
    this.winsThrough = Array.from({ length: encounters }, () => 0);
  }

  add({ ending, rounds, members, stages }: FightEnd): void {
    this.fights++;
    this.endings.set(ending, (this.endings.get(ending) ?? 0) + 1);
    this.rounds.add(rounds);
    this.byRounds[rounds] = (this.byRounds[rounds] ?? 0) + 1;
    stages.forEach(
      (each, at) => (this.winsThrough[at] = (this.winsThrough[at] ?? 0) + Number(isWon(each))),
    );
    let [anyDown, anyDead] = [false, false];
    for (const { name, isHero, isDown, isDead, healthLost } of members) {
      let sums = this.members.get(name);
      if (!sums) this.members.set(name, (sums = Object.assign(new MemberSums(), { isHero })));
      sums.down += Number(isDown);
      sums.dead += Number(isDead);
      sums.healthLost.add(healthLost);
      anyDown ||= isHero && isDown;
      anyDead ||= isHero && isDead;
    }
    this.deaths += Number(anyDead);
    const about =
      ending !== 'won' || !anyDown
        ? SAMPLE_TITLES[ending]
        : anyDead
          ? 'A win with a death'
          : 'A win with a hero down';
    if (!this.samples.has(about)) this.samples.set(about, this.fights);
  }

  spend(name: string, counter: string, amount: number): void {
    const own = this.spent.get(name) ?? new Map<string, number>();
    this.spent.set(name, own.set(counter, (own.get(counter) ?? 0) + amount));
  }

  get figures(): Figures {
    const { fights, deaths, rounds } = this;
    const share = (count = 0): number => count / Math.max(1, fights);
    const wins = this.winsThrough.at(-1) ?? 0;
    return {
      fights,
      win: share(wins),
      anyDeath: share(deaths),
      rounds: rounds.of(fights),
      members: [...this.members].map(([name, { isHero, down, dead, healthLost }]) => ({
        name,
        down: share(down),
        dead: share(dead),
        isHero,
        healthLost: healthLost.of(fights),
        spent: Object.fromEntries(
          [...(this.spent.get(name) ?? [])].sort().map(([counter, sum]) => [counter, share(sum)]),
        ),
        margins: {
          down: marginOf(down, fights),
          dead: marginOf(dead, fights),
          healthLost: healthLost.margin(fights),
        },
      })),
      margins: {
        win: marginOf(wins, fights),
        anyDeath: marginOf(deaths, fights),
        rounds: rounds.margin(fights),
      },
      endings: Object.fromEntries(
        ENDINGS.map((each) => [each, share(this.endings.get(each))]),
      ) as Record<Ending, number>,
      roundChances: Array.from(this.byRounds, share),
      winsThrough: this.winsThrough.map(share),
      samples: [...this.samples].map(([about, fight]) => ({ fight, about })),
    };
  }
}
