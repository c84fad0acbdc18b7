import { pool } from '../../../dice/expression';
import type { Addend } from '../../contract/addend';

export const RANKS = ['untrained', 'skilled', 'expert'] as const;
export type Rank = (typeof RANKS)[number];

export const EXPERT = 2;

export function rankAt(steps: number): Rank {
  return RANKS[Math.max(0, Math.min(EXPERT, steps))] ?? 'untrained';
}

/** The die and bonus of a skill check. No ability modifier applies at any rank. */
export function skillSum(rank: Rank, level: number): Addend[] {
  const die: Addend = { amount: pool(1, 20), reason: 'The check die' };
  switch (rank) {
    case 'untrained': {
      const reason = `Untrained: half of level ${level}, rounded down`;
      return [die, { amount: Math.floor(level / 2), label: 'half level', reason }];
    }
    case 'skilled':
      return [die, { amount: level, label: 'level', reason: 'Skilled: the whole character level' }];
    case 'expert':
      return [
        { amount: pool(1, 20, { min: 10 }), reason: 'Expert: a die below 10 counts as 10' },
        { amount: level, label: 'level', reason: 'Expert: the whole character level' },
        { amount: 3, label: 'expert', reason: 'The Expert bonus' },
      ];
  }
}
