// What armour, a load and injuries take from movement.
import { checkPenalty } from '../../d20/combat/armour-class';
import { LOADS, type Derived, type Load } from './build';
import { crippled, LAME, STRAINED } from './injuries';

interface Burden {
  readonly load: Load;
  readonly maxDex: number;
  /** Armour's or the load's, whichever is worse. */
  readonly penalty: number;
  readonly speed: number;
}

export function burdenOf({ body, written }: Derived): Burden {
  const carried = LOADS.indexOf(written.load);
  const step = Math.min(
    LOADS.length - 1,
    carried + Number(body.activeEffects.find(STRAINED) !== undefined),
  );
  const base = written.speed ?? body.race.speed;
  const laden = [base, base - 5 * Math.floor(base / 15)][Math.min(step, 1)] ?? base;
  const isLame = body.activeEffects.find(LAME) !== undefined || crippled(body, 'leg') > 0;
  return {
    load: LOADS[step] ?? 'light',
    maxDex: [Infinity, 3, 1, 0][step] ?? Infinity,
    penalty: Math.min(checkPenalty(body), [0, -3, -6, -6][step] ?? 0),
    speed: step === 3 ? Math.min(5, base) : isLame ? 5 * Math.floor(laden / 10) : laden,
  };
}
