// The ways in which leading dice can fall, for a rule that looks for ones or for doubles.
import { givenSource, seededSource } from '../dice/source';
import { printAddends, type Addend } from '../rules/contract/addend';
import { patternOf, rollOf } from '../rules/contract/plan';
import { rollSum } from './working';

interface Falls {
  /** One for all that a rule cannot tell apart. */
  readonly ways: readonly { natural?: number; faces?: readonly number[]; chance: number }[];
  readonly estimate: boolean;
}

const MOST_HANDS = 10_000;
const MOST_KEPT = 50;
const kept = new Map<string, Falls>();

type Hand = readonly [faces: readonly number[], chance: number];

/** Each set of faces, lowest first. Nothing, if the dice are too many or may be rolled again. */
function everyHand({ amount: pool }: Addend): Hand[] | undefined {
  if (typeof pool !== 'object' || pool.kind !== 'pool') return undefined;
  const { count, sides, explode, reroll, unique } = pool;
  if (typeof count !== 'number' || typeof sides !== 'number' || (explode ?? reroll ?? unique))
    return undefined;
  let hands: Hand[] = [[[], 1]];
  for (let dice = 1; dice <= count; dice++) {
    if (hands.length * (sides + dice - 1) > MOST_HANDS * dice) return undefined;
    hands = hands.flatMap(([faces, chance]) => {
      const least = faces.at(-1) ?? 1;
      return Array.from({ length: sides - least + 1 }, (_, above): Hand => {
        const next = [...faces, least + above];
        const alike = next.filter((face) => face === least + above).length;
        return [next, (chance * dice) / alike / sides];
      });
    });
  }
  return hands;
}

export function fallsOf(lead: Addend): Falls {
  const name = printAddends([lead]);
  const known = kept.get(name);
  if (known) return known;
  const [every, source] = [everyHand(lead), seededSource(1)];
  const hands = every ?? Array.from({ length: MOST_HANDS }, (): Hand => [[], 1 / MOST_HANDS]);
  const ways = new Map<string, Falls['ways'][number]>();
  for (const [given, chance] of hands) {
    const { natural, faces } = rollOf({ sum: rollSum([lead], givenSource([...given], source)) });
    const key = JSON.stringify([natural, patternOf(faces)]);
    ways.set(key, { natural, faces, chance: chance + (ways.get(key)?.chance ?? 0) });
  }
  const falls = {
    ways: [...ways.values()].sort((a, b) => (a.natural ?? 0) - (b.natural ?? 0)),
    estimate: !every,
  };
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(name, falls);
  return falls;
}
