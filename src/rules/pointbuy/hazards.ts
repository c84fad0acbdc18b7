// Damage that does not wait for vitality to run out.
import { pool } from '../../dice/expression';
import { harmOf, harmPlan } from '../common/health';
import { Refusal, type Plan, type Verb } from '../plan';
import type { Vitality } from './vitality';

const VITALITY_DICE = 2;
const MOST_DICE = 20;

function fall(vitality: Vitality, feet: number): Plan {
  const dice = Math.min(MOST_DICE, Math.floor(feet / 10));
  const sum = [
    {
      amount: pool(Math.min(dice, VITALITY_DICE), 6),
      label: 'vitality',
      reason: 'The first 20 ft',
    },
    { amount: pool(dice - VITALITY_DICE, 6), label: 'wounds', reason: 'Each 10 ft after that' },
  ].filter(({ amount }) => Number(amount.count) > 0);
  return {
    title: `Fall ${feet} ft`,
    topic: { kind: 'harm' },
    sum,
    needsFaces: sum.length > 1 || undefined,
    settle({ total, parts: [, wounds = 0] = [] }) {
      return total > 0 ? { effects: vitality.suffer(total - wounds, wounds) } : { text: 'unhurt' };
    },
  };
}

export function hazardVerbs(vitality: Vitality): Verb[] {
  return [
    { pattern: 'fall <n> [ft|feet]', plan: (said) => fall(vitality, said.number('n') ?? 0) },
    {
      pattern: 'take <dice> wp|wound|wounds [points] [damage]',
      plan: (said) => harmPlan(harmOf(said), (total) => ({ effects: vitality.suffer(0, total) })),
    },
    {
      pattern: 'take <dice> vp|vitality [points] [damage]',
      plan: (said) => harmPlan(harmOf(said), (total) => ({ effects: vitality.suffer(total) })),
    },
    {
      pattern: 'take <dice> [damage] split <vp:n> to <wp:n>',
      plan(said): Plan {
        const [vp = 0, wp = 0] = [said.number('vp'), said.number('wp')];
        if (vp + wp === 0)
          throw new Refusal('Give the shares of vitality and of wounds, as in "split 2 to 1".');
        const share = (total: number): number => Math.floor((total * wp) / (vp + wp));
        return {
          ...harmPlan(harmOf(said), (total) => ({
            effects: vitality.suffer(total - share(total), share(total)),
          })),
          notes: [`${wp} in every ${vp + wp} go to wounds, rounded down.`],
        };
      },
    },
  ];
}
