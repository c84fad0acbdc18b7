// The SRD's hit points: disabled at 0, dying below it, dead at -10.
import { pool } from '../../dice/expression';
import { printDuration, SECONDS_IN, seconds } from '../../record/duration';
import { begin, count } from '../../record/effect';
import { HEALTH_BUTTONS } from '../common/health';
import type { Hit } from '../crossing';
import type { Consequence, Outcome, Plan, Verb } from '../plan';
import type { Part, SheetRow } from '../sheet';
import type { TableEvent } from '../system';
import type { Body } from './body';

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
    plan(said): Plan {
      const time = said.duration('duration');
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

  constructor(
    private readonly body: Body,
    max: number,
    private readonly parts: readonly Part[] = [],
  ) {
    const { tally } = body.seat;
    this.max = max + tally.count('max hp');
    this.left = this.max - tally.missing('hp');
    this.isDead = this.left <= DEATH;
    this.isDying = this.left < 0 && !this.isDead && !body.belongings.find(STABLE);
  }

  /** Why no healing can help. */
  get beyondHelp(): string | undefined {
    return this.isDead ? `${this.body.name} is dead.` : undefined;
  }

  hit({ amount }: Hit): Consequence {
    return { effects: [count('hp', -amount), ...this.body.belongings.ending(STABLE)] };
  }

  /** Any healing stops the bleeding. */
  heal(amount: number): Consequence {
    const stable =
      this.left + amount >= 0
        ? this.body.belongings.ending(STABLE)
        : this.isDying
          ? [begin(STABLE)]
          : [];
    return { effects: [count('hp', amount), ...stable] };
  }

  at(event: TableEvent): Consequence {
    return this.isDying ? bleeding(event) : {};
  }

  verbs(): Verb[] {
    return [stabiliseVerb(this.body.name, 'hp', this.left, this.isDying)];
  }

  conditions(): string[] {
    if (this.isDead) return ['dead'];
    if (this.left < 0) return [this.isDying ? 'dying' : 'unconscious'];
    return this.left === 0 ? ['disabled'] : [];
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
        gauge,
        parts: this.parts,
        buttons: HEALTH_BUTTONS,
      },
    ];
  }
}
