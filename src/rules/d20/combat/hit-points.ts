// The SRD's hit points: disabled at 0, dying below it, dead at -10.
import { pool } from '../../../dice/expression';
import { printDuration, SECONDS_IN, seconds } from '../../../record/duration';
import { begin, count, counted, type Effect } from '../../../record/effect';
import { HEALTH_BUTTONS, NONLETHAL } from '../../common/health';
import type { Hit } from '../../contract/crossing';
import type { Addend, Consequence, Outcome, Plan, Verb } from '../../contract/plan';
import type { Part, SheetRow } from '../../contract/sheet';
import type { TableEvent } from '../../contract/system';
import type { Body } from '../character/body';

export const DEATH = -10;
export const STABLE = 'stable';

/** The rounds of an event in which someone who is dying goes on bleeding. */
export function bleeding(event: TableEvent): Consequence {
  const rounds =
    event.kind === 'time'
      ? Math.floor(event.seconds / SECONDS_IN.round)
      : Number(event.kind === 'round');
  return rounds > 0 ? { follows: [stabilising(Math.min(rounds, -DEATH))] } : {};
}

function stabilising(rounds: number): string {
  return rounds > 1
    ? `stabilise for ${printDuration({ amount: rounds, unit: 'round' })}`
    : 'stabilise';
}

/** One chance in ten each round. `pool` is what bleeds, and `left` how much of it there is. */
export function stabiliseVerb(
  name: string,
  value: string,
  left: number,
  isBleeding: boolean,
): Verb {
  return {
    pattern: 'stabilise|stabilize [for <duration>]',
    plan(args): Plan {
      const time = args.duration('duration');
      const rounds =
        time === undefined
          ? 1
          : time.unit === 'burst'
            ? time.amount
            : Math.floor(seconds(time) / SECONDS_IN.round);
      return {
        title: 'Stabilise',
        topic: { kind: 'stabilise' },
        sum: [{ amount: pool(1, 100), reason: '10 or less stops the bleeding' }],
        forbidden: isBleeding ? undefined : `${name} is not bleeding.`,
        settle({ total }): Outcome {
          if (total <= 10) return { verdict: 'success', effects: [begin(STABLE)] };
          const goesOn = rounds > 1 && left - 1 > DEATH;
          return {
            verdict: 'failure',
            effects: [count(value, -1)],
            follows: goesOn ? [stabilising(rounds - 1)] : [],
          };
        },
      };
    },
  };
}

export class HitPoints {
  readonly max: number;
  readonly left: number;
  readonly isDying: boolean;
  readonly isDead: boolean;
  readonly nonlethal: number;

  constructor(
    private readonly body: Body,
    max: number,
    private readonly parts: readonly Part[] = [],
    /** An hour mends this much nonlethal damage. */
    private readonly level = 1,
  ) {
    const { tally } = body.context;
    this.max = max + tally.count('max hp');
    this.left = this.max - tally.missing('hp');
    this.nonlethal = Math.max(0, tally.count(NONLETHAL));
    if (tally.count(NONLETHAL) < 0)
      tally.doubt(NONLETHAL, `This mends more nonlethal damage than ${body.name} had.`);
    this.isDead = this.left <= DEATH;
    this.isDying = this.left < 0 && !this.isDead && !body.activeEffects.find(STABLE);
  }

  /** Why no healing can help. */
  get beyondHelp(): string | undefined {
    return this.isDead ? `${this.body.name} is dead.` : undefined;
  }

  hit({ amount, nonlethal }: Hit): Consequence {
    if (nonlethal) return { effects: [count(NONLETHAL, amount)] };
    return { effects: [count('hp', -amount), ...this.body.activeEffects.ending(STABLE)] };
  }

  /** Any healing stops the bleeding. A cure, which has a `sum`, mends as much nonlethal damage. */
  heal(amount: number, sum: readonly Addend[] = []): Consequence {
    const stable =
      this.left + amount >= 0
        ? this.body.activeEffects.ending(STABLE)
        : this.isDying
          ? [begin(STABLE)]
          : [];
    return {
      effects: [count('hp', amount), ...this.eased(sum.length > 0 ? amount : 0), ...stable],
    };
  }

  at(event: TableEvent): Consequence {
    if (this.isDying) return bleeding(event);
    if (event.kind !== 'time' || this.isDead) return {};
    const { game, tally } = this.body.context;
    const since = game.clock + event.seconds - (tally.when(NONLETHAL) ?? 0);
    return { effects: this.eased(this.level * Math.floor(since / SECONDS_IN.hour)) };
  }

  private eased(amount: number): Effect[] {
    return counted(NONLETHAL, -Math.min(amount, this.nonlethal));
  }

  verbs(): Verb[] {
    return [stabiliseVerb(this.body.name, 'hp', this.left, this.isDying)];
  }

  conditions(): string[] {
    if (this.isDead) return ['dead'];
    if (this.left < 0) return [this.isDying ? 'dying' : 'unconscious'];
    if (this.nonlethal > this.left) return ['unconscious'];
    if (this.left === 0) return ['disabled'];
    return this.nonlethal === this.left ? ['staggered'] : [];
  }

  values(): Record<string, number> {
    return { hp: this.left, 'max hp': this.max };
  }

  rows(): SheetRow[] {
    const gauge = { left: this.left, max: this.max, style: 'bar' } as const;
    return [
      {
        label: 'HP',
        value: `${this.left} of ${this.max}`,
        note: this.nonlethal > 0 ? `${this.nonlethal} nonlethal` : undefined,
        gauge,
        parts: this.parts,
        buttons: HEALTH_BUTTONS,
      },
    ];
  }
}
