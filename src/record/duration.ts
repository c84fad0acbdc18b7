/** Game time. The clock counts seconds. */
export const SECONDS_IN = {
  second: 1,
  round: 6,
  burst: 15,
  minute: 60,
  hour: 3_600,
  day: 86_400,
  week: 604_800,
} as const;

export type TimeUnit = keyof typeof SECONDS_IN;

export interface Duration {
  readonly amount: number;
  readonly unit: TimeUnit;
}

export const TIME_UNITS = Object.keys(SECONDS_IN) as TimeUnit[];

/** The most of any unit that one request may name. */
export const LONGEST_TIME = 1e6;

export function seconds({ amount, unit }: Duration): number {
  return amount * SECONDS_IN[unit];
}

/** Both together, in the smaller of their units. */
export function added(a: Duration, b: Duration): Duration {
  const whole = seconds(a) + seconds(b);
  const smaller = SECONDS_IN[a.unit] < SECONDS_IN[b.unit] ? a.unit : b.unit;
  const unit = whole % SECONDS_IN[smaller] === 0 ? smaller : 'second';
  return { amount: whole / SECONDS_IN[unit], unit };
}

export function printDuration({ amount, unit }: Duration): string {
  return `${amount} ${unit}${amount === 1 ? '' : 's'}`;
}

const SHORT_UNITS = new Map<string, TimeUnit>([
  ['sec', 'second'],
  ['min', 'minute'],
  ['hr', 'hour'],
  ['h', 'hour'],
]);

export function unitOf(word: string): TimeUnit | undefined {
  const one = word.toLowerCase().replace(/s$/, '');
  return TIME_UNITS.find((unit) => unit === one) ?? SHORT_UNITS.get(one);
}

/** A span of the clock in the largest unit that it fills twice, rounded up. */
export function roughly(span: number, roundUnit: TimeUnit): Duration {
  const unit =
    (['day', 'hour', 'minute'] as const).find((each) => span >= 2 * SECONDS_IN[each]) ?? roundUnit;
  return { amount: Math.ceil(span / SECONDS_IN[unit]), unit };
}

/** The units in which a system may count its rounds. A request may say either. */
export const ROUND_UNITS: readonly TimeUnit[] = ['round', 'burst'];

/** A round lasts as long as the table's own does. */
export function atTable(unit: TimeUnit, roundUnit: TimeUnit): TimeUnit {
  return ROUND_UNITS.includes(unit) ? roundUnit : unit;
}

/** So many seconds, in the largest unit that holds them exactly. */
export function inLargestUnit(total: number): Duration {
  const units = ['day', 'hour', 'minute', 'round'] as const;
  const unit = units.find((each) => total % SECONDS_IN[each] === 0) ?? 'second';
  return { amount: total / SECONDS_IN[unit], unit };
}
