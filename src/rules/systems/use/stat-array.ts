import { pool } from '../../../dice/expression';
import { signed } from '../../../record/prose';
import type { Guide } from '../../contract/guide';
import type { Outcome, Verb } from '../../contract/plan';
import { modifier } from '../../d20/character/abilities';

const LEAST_MODIFIERS = 2;
const SCORE = { amount: pool(4, 6, { selections: [{ action: 'drop', end: 'lowest', count: 1 }] }) };

export const statArray: Verb = {
  pattern: '[stat] array',
  plan: () => ({
    title: 'A stat array',
    sum: Array.from({ length: 6 }, () => SCORE),
    needsFaces: true,
    notes: ["Six scores, each 4d6 less the lowest die. Anyone may use anyone's array."],
    settle({ parts }): Outcome {
      if (!parts) return {};
      const net = parts.reduce((sum, score) => sum + modifier(score), 0);
      return {
        text: `${parts.join(', ')}; modifiers ${signed(net)}${net < LEAST_MODIFIERS ? ', so it may be rolled again' : ''}`,
      };
    },
  }),
};

export const statArrayGuide: Guide = {
  title: 'Roll a stat array (USE)',
  *ask() {
    yield { request: 'stat array' };
  },
};
