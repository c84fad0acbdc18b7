// What armour, a load and injuries take from movement.
import type { Body } from '../../d20/character/body';
import { checkPenalty } from '../../d20/combat/armour-class';
import { crippled, LAME, STRAINED } from './injuries';

const LOADS = ['light', 'medium', 'heavy', 'overloaded'] as const;

export interface Burden {
  readonly load: (typeof LOADS)[number];
  readonly maxDex: number;
  /** Armour's or the load's, whichever is worse. */
  readonly penalty: number;
  readonly speed: number;
}

export function burdenOf(body: Body): Burden {
  const { block } = body.context;
  const carried = LOADS.indexOf(block.get('load').choice(LOADS) ?? 'light');
  const step = Math.min(
    LOADS.length - 1,
    carried + Number(body.activeEffects.find(STRAINED) !== undefined),
  );
  const base = block.get('speed').number(0) ?? body.race.speed;
  const laden = [base, base - 5 * Math.floor(base / 15)][Math.min(step, 1)] ?? base;
  const isLame = body.activeEffects.find(LAME) !== undefined || crippled(body, 'leg') > 0;
  return {
    load: LOADS[step] ?? 'light',
    maxDex: [Infinity, 3, 1, 0][step] ?? Infinity,
    penalty: Math.min(checkPenalty(body), [0, -3, -6, -6][step] ?? 0),
    speed: step === 3 ? Math.min(5, base) : isLame ? 5 * Math.floor(laden / 10) : laden,
  };
}
