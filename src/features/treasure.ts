// `treasure CR 9`: a draw on each of the GM's treasure tables for that level.
import { asTyped } from '../rules/contract/action';
import { Refusal, type Plan, type Verb } from '../rules/contract/plan';
import type { TableScope } from '../workspace/table-scope';
import { drawRequest } from './draws';

const PARTS = ['Coins', 'Goods', 'Items'];

function ordinal(level: number): string {
  const suffix =
    level % 100 > 10 && level % 100 < 14 ? undefined : ['th', 'st', 'nd', 'rd'][level % 10];
  return `${level}${suffix ?? 'th'}`;
}

export function treasureVerb(tableScope: TableScope): Verb {
  return {
    pattern: 'treasure [for] [cr|el|level] <n>',
    plan(args): Plan {
      const level = args.number('n') ?? 0;
      const stem = `Treasure ${ordinal(level)}`;
      const found = (names: readonly string[]): string[] =>
        names.flatMap((name) => {
          const place = tableScope.lookUp({ name });
          return place ? drawRequest(tableScope, place) : [];
        });
      const parts = found(PARTS.map((part) => `${stem} ${part}`));
      const draws =
        parts.length > 0
          ? parts
          : found([stem, `Treasure ${level}`, `Treasure CR ${level}`]).slice(0, 1);
      if (draws.length === 0)
        throw new Refusal(
          `No table is called "${stem} Coins" or "Treasure ${level}". Put the SRD's treasure table, or your own, in a note of this campaign.`,
        );
      return {
        title: `Treasure of level ${level}`,
        sum: [],
        settle: () => ({ follows: draws.map(asTyped) }),
      };
    },
  };
}
