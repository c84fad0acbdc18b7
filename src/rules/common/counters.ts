// `adjust`, for the values that a system lets move and for the GM's own counters, such as gold.
import { count } from '../../record/effect';
import { keyOf, lowered, nearest } from '../../record/names';
import { capitalised, listed } from '../../record/prose';
import { didYouMean, Field, findName } from '../contract/fields';
import { addendsOf, Refusal, type Addend, type Plan, type Verb } from '../contract/plan';
import type { SheetRow } from '../contract/sheet';
import type { Actor, ActorContext } from '../contract/system';

/** The number in an entry of a block that no rule reads, such as `gold: 120`. */
export function openingCount({ written }: Field): number | undefined {
  // A unit or a remark would be lost from the sheet.
  return typeof written === 'string' && !/[\p{L}(]/u.test(written)
    ? new Field(written).number()
    : undefined;
}

/** `others` are the entries of the block that the system does not read. */
export function withCounters(
  actor: Actor,
  { tally }: ActorContext,
  others: readonly Field[],
): Actor {
  const own = (taken: readonly string[]): Map<string, number> => {
    const opening = new Map(others.map((other) => [keyOf(other.key), openingCount(other)]));
    const written = others
      .filter((other) => openingCount(other) !== undefined)
      .map(({ key }) => key);
    const counters = new Map<string, [string, number]>();
    for (const name of [...written, ...tally.touched('count')]) {
      const key = keyOf(name);
      if (taken.includes(key) || counters.has(key)) continue;
      counters.set(key, [lowered(name), (opening.get(key) ?? 0) + tally.count(name)]);
    }
    return new Map(counters.values());
  };

  function adjust(typed: string, sum: readonly Addend[], sign: 1 | -1): Plan {
    const ruled = Object.keys(actor.values());
    const known = [...actor.adjustable, ...own(ruled).keys()];
    const name = findName(typed, known);
    if (name === undefined && findName(typed, ruled) !== undefined) {
      const message = `${actor.name}'s ${typed} follows from other values, so it cannot be adjusted.`;
      throw new Refusal(`${message} These can: ${listed(actor.adjustable.slice(0, 12), 'and')}.`);
    }
    const fix = name === undefined && typed.length > 4 ? nearest(typed, known, 1) : undefined;
    return {
      title: `Adjust ${name ?? typed}`,
      sum,
      notes: name === undefined ? [`This starts a new counter, "${typed}", at 0.`] : [],
      forbidden: fix && `This would start a new counter, "${typed}".${didYouMean(fix)}`,
      settle: ({ total }) => ({ effects: [count(name ?? lowered(typed), sign * total + 0)] }),
    };
  }

  const verbs: Verb[] = [
    {
      pattern: 'adjust <counter:text> [by] <bonus>',
      plan: (args) => adjust(args.text('counter') ?? '', addendsOf(args.dice('bonus')), 1),
    },
    {
      pattern: 'gain|lose <n> <counter:text>',
      plan: (args) =>
        adjust(
          args.text('counter') ?? '',
          [{ amount: args.number('n') ?? 0 }],
          args.text('gain') === 'gain' ? 1 : -1,
        ),
    },
    {
      pattern: 'gain|lose <dice>',
      plan(args): Plan {
        const sum = addendsOf(args.dice('dice'));
        const counter = sum.at(-1)?.label;
        if (counter === undefined) throw new Refusal('Say what is counted, as in "gain 2d6 gold".');
        return adjust(counter, sum, args.text('gain') === 'gain' ? 1 : -1);
      },
    },
  ];
  return {
    ...actor,
    verbs: [...actor.verbs, ...verbs],
    values(): ReturnType<Actor['values']> {
      const values = actor.values();
      return { ...values, ...Object.fromEntries(own(Object.keys(values))) };
    },
    sections(): ReturnType<Actor['sections']> {
      const rows = [...own(Object.keys(actor.values()))].map(([name, value]): SheetRow => ({
        label: capitalised(name),
        value: String(value),
        buttons: [
          { label: 'Add', request: `adjust ${name} +#` },
          { label: 'Spend', request: `adjust ${name} -#` },
        ],
      }));
      return [...actor.sections(), { title: 'Counters', layout: 'list', rows }];
    },
  };
}
