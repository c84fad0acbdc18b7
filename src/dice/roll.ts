import type { Expression, Pool } from './expression';
import type { FaceSource } from './source';

export interface Die {
  face: number;
  /** What it counts for, where that is not its face. */
  as?: number;
  dropped?: true;
  exploded?: true;
}

export interface Rolled {
  readonly total: number;
  /** The dice of each pool, in the order rolled. */
  readonly pools: Die[][];
}

export function rollDice(expression: Expression, source: FaceSource): Rolled {
  const pools: Die[][] = [];
  const roll = (part: Expression): number => {
    switch (part.kind) {
      case 'constant':
        return part.value;
      case 'pool': {
        const dice = rollPool(part, source);
        pools.push(dice);
        return dice.reduce((sum, die) => sum + (die.dropped ? 0 : (die.as ?? die.face)), 0);
      }
      case 'sum':
        return part.terms.reduce((sum, { sign, value }) => sum + sign * roll(value), 0);
      case 'product': {
        const [left, right] = [roll(part.left), roll(part.right)];
        return part.operator === '*' ? left * right : Math.floor(left / right);
      }
    }
  };
  return { total: roll(expression) + 0, pools };
}

function rollPool({ count, sides, min, keep }: Pool, source: FaceSource): Die[] {
  const dice = Array.from({ length: count }, (): Die => {
    const face = source(1, sides);
    return min !== undefined && face < min ? { face, as: min } : { face };
  });
  if (keep) {
    const order = keep.end === 'highest' ? -1 : 1;
    const ranked = dice.toSorted((a, b) => order * (a.face - b.face));
    for (const die of ranked.slice(keep.count)) die.dropped = true;
  }
  return dice;
}
