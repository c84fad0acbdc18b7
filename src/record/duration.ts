/** Game time. The clock counts seconds. */
export const SECONDS_IN = {
  second: 1,
  round: 6,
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

export function seconds({ amount, unit }: Duration): number {
  return amount * SECONDS_IN[unit];
}

export function printDuration({ amount, unit }: Duration): string {
  return `${amount} ${unit}${amount === 1 ? '' : 's'}`;
}
