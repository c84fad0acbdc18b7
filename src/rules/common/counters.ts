// `adjust`, for the values that a system lets move and for the GM's own counters, such as gold.
import { count, type Value } from '../../record/effect';
import { extended } from '../../record/extended';
import { keyOf, lowered, nearest } from '../../record/names';
import { capitalised, listed } from '../../record/prose';
import { addendsOf, type Addend } from '../contract/addend';
import { didYouMean, Field, findName } from '../contract/fields';
import { Refusal, type Args, type Plan, type Verb } from '../contract/plan';
import { amountButton, inSheetOrder, type SheetRow } from '../contract/sheet';
import type { Actor } from '../contract/system';
import type { Tally } from '../contract/tally';
import { VerbList } from '../contract/verb-list';
import { NONLETHAL } from '../language/damage-types';
import type { Values } from '../language/formula';
import { areCalled, FROM_NOTHING, stockOf, stockPlan } from './stocks';
import { TEMPORARY_HP } from './temporary-hp';

/** The number in an entry of a block that no rule reads, such as `gold: 120`. */
export function openingCount({ written }: Field): number | undefined {
  // A unit or a remark would be lost from the sheet.
  return typeof written === 'string' && !/[\p{L}(]/u.test(written)
    ? new Field(written).number()
    : undefined;
}

/** The counter of the rules that a block's key starts, if it starts one. */
export function ruleCounterOf(key: string): string | undefined {
  const name = keyOf(key)
    .replace(/^temp(?:orary)? (?:hp|hit points)$/, TEMPORARY_HP)
    .replace(/ level$/, ' levels');
  return /^(?:temporary hp|negative levels|nonlethal|(?:str|dex|con|int|wis|cha) (?:damage|drain))$/.test(
    name,
  )
    ? name
    : undefined;
}

/** A character's own counters: those of the block, and any other that no rule reads. */
class Counters {
  constructor(
    private readonly tally: Tally,
    private readonly opening: ReadonlyMap<string, number>,
  ) {}

  names(): string[] {
    return [...this.opening.keys(), ...this.tally.countedNames()];
  }

  /** `taken` are the names of the rules' own values. */
  all(taken: readonly string[]): Map<string, number> {
    const counters = new Map<string, [string, number]>();
    for (const name of this.names()) {
      const key = keyOf(name);
      // An item that is used up or given away leaves its count at 0.
      const isSpent = key.endsWith(' uses') && !this.opening.has(name) && this.value(name) === 0;
      if (!taken.includes(key) && !counters.has(key) && !isSpent)
        counters.set(key, [lowered(name), this.value(name)]);
    }
    return new Map(counters.values());
  }

  /** For when the rules' own values are not known yet, so that none of them is read as a counter's. */
  find(name: string): number | undefined {
    const own = [...this.opening.keys()].find((each) => lowered(each) === name);
    if (own !== undefined) return this.value(own);
    return this.tally.isCounted(name) ? this.value(name) : undefined;
  }

  private value(name: string): number {
    return Number(this.tally.changed(name, this.opening.get(name) ?? 0)) + this.tally.count(name);
  }
}

/** Each is one counter, by whichever name a character has it. */
const COINS = [
  ['gold', 'gp'],
  ['silver', 'sp'],
  ['copper', 'cp'],
  ['platinum', 'pp'],
];

/** Why a new counter of this name was surely meant for the rules, which would never read it. */
function ruleMissedBy(typed: string, ruled: readonly string[]): string | undefined {
  const key = keyOf(typed);
  if (/^(?:hp|hit points?)$/.test(key))
    return ' These rules have no hit points: play "take 8 damage" or "regain 8".';
  const [, about] = /^(?:ranks?|xp|points?|levels?) (?:in|of|to|on) (.+)$/.exec(key) ?? [];
  if (about !== undefined && findName(about, ruled)) return ` It would not change ${about}.`;
  const kinds = ruled.filter((each) => each.endsWith(` ${key}`) || each.endsWith(` ${key}s`));
  return /^(?:rerolls?|slots?|uses?)$/.test(key) && kinds.length > 0
    ? ` Say which, such as "${kinds.at(-1) ?? ''}".`
    : undefined;
}

function adjustPlan(
  actor: Actor,
  counters: Counters,
  typed: string,
  sum: readonly Addend[],
  sign: 1 | -1,
): Plan {
  const [ruled, adjustable] = [Object.keys(actor.values()), actor.adjustable()];
  const pools = ruled.filter(
    (name) => name === TEMPORARY_HP || name === NONLETHAL || name.endsWith(' uses'),
  );
  const own = counters.all(ruled);
  const known = [...adjustable, ...pools, ...own.keys()];
  const coin =
    COINS.find((names) => findName(typed.replace(/ (?:pieces?|coins?)$/i, ''), names)) ?? [];
  const spellings = [typed, ...coin, typed.replace(/ points?$/i, ''), `${typed}s`];
  const name =
    spellings.map((each) => findName(each, known)).find(Boolean) ??
    [...own.keys()].find((each) => areCalled(each, typed));
  if (name === undefined && findName(typed, ruled) !== undefined) {
    const message = `${actor.name}'s ${typed} follows from other values, so it cannot be adjusted.`;
    throw new Refusal(`${message} These can: ${listed(adjustable.slice(0, 12), 'and')}.`);
  }
  const stock = name === undefined && stockOf(actor, typed);
  if (stock) return stockPlan(stock, sum, sign);
  const fix = name === undefined && typed.length > 4 ? nearest(typed, known, 1) : undefined;
  const doubt = name === undefined ? didYouMean(fix) || ruleMissedBy(typed, ruled) : undefined;
  return {
    title: `Adjust ${name ?? typed}`,
    sum,
    notes: name === undefined ? [`This starts a new counter, "${typed}", at 0.`] : [],
    slip: fix === undefined ? undefined : { typed, meant: fix },
    forbidden: doubt && `This would start a new counter, "${typed}".${doubt}`,
    settle({ total }) {
      const effect = count(name ?? lowered(typed), sign * total + 0);
      const left = (name === undefined ? 0 : (own.get(name) ?? Infinity)) + sign * total;
      return {
        text: sign * total < 0 && left < 0 ? `${-left} short` : undefined,
        effects: [name === undefined ? { ...effect, detail: FROM_NOTHING } : effect],
      };
    },
  };
}

const signOf = (args: Args): 1 | -1 => (args.text('gain') === 'gain' ? 1 : -1);

function counterVerbs(actor: Actor, counters: Counters): Verb[] {
  const byNumber = (args: Args): Plan =>
    adjustPlan(
      actor,
      counters,
      args.text('counter') ?? '',
      [{ amount: args.number('n') ?? 0 }],
      signOf(args),
    );
  return [
    {
      pattern: 'adjust <counter:text> [by] <bonus>',
      plan: (args) =>
        adjustPlan(actor, counters, args.text('counter') ?? '', addendsOf(args.dice('bonus')), 1),
    },
    {
      pattern: 'gain|lose <n> <counter:text>',
      plan: byNumber,
    },
    {
      pattern: 'spend <n> <counter:text>',
      when(args): boolean {
        const typed = args.text('counter') ?? '';
        const known = [...actor.adjustable(), ...counters.all([]).keys()];
        return known.some((each) => areCalled(each, typed)) || stockOf(actor, typed) !== undefined;
      },
      plan: byNumber,
    },
    {
      pattern: 'gain|lose <dice>',
      plan(args): Plan {
        const sum = addendsOf(args.dice('dice'));
        const counter = sum.at(-1)?.label;
        if (counter === undefined) throw new Refusal('Say what is counted, as in "gain 2d6 gold".');
        return adjustPlan(actor, counters, counter, sum, signOf(args));
      },
    },
  ];
}

/** `lose an arrow`, where arrows are counted. It stands first, as a system would take that for one thing's name. */
function oneOfMany(actor: Actor, counters: Counters): Verb {
  const thingsIn = (args: Args): string | undefined => {
    const typed = args.text('counter') ?? '';
    const isPlural = (things: string): boolean =>
      areCalled(things, typed) && keyOf(things) !== keyOf(typed);
    // Telling the GM's counters from the rules' reads the whole sheet.
    const own = counters.names().some(isPlural)
      ? counters.all(Object.keys(actor.values())).keys()
      : [];
    return [...own, stockOf(actor, typed)?.things ?? ''].find(isPlural);
  };
  return {
    pattern: 'gain|lose|spend a|an|one <counter:text>',
    when: (args) => thingsIn(args) !== undefined,
    plan(args): Plan {
      const things = thingsIn(args) ?? '';
      const plan = adjustPlan(actor, counters, things, [{ amount: 1 }], signOf(args));
      return { ...plan, asGiven: () => ({ name: `1 ${things}` }) };
    },
  };
}

function counterRows(own: ReadonlyMap<string, number>): SheetRow[] {
  return [...own].map(([name, value]) => ({
    label: capitalised(name),
    value: String(value),
    buttons: [amountButton('Add', `adjust ${name} +`), amountButton('Spend', `adjust ${name} -`)],
  }));
}

/** The names that one build's values have been seen to have. Only a count can bring a new one. */
export interface ValueNames {
  readonly kinds: Map<string, 'ruled' | 'counter'>;
  /** Works out all the values now, which notes their names. */
  learn(): unknown;
}

/**
 * A system's actor with the counters that everyone has, and with any value of its sheet usable in dice.
 * `act` makes that actor, and is handed what each name stands for.
 */
export function withCounters(
  tally: Tally,
  opening: ReadonlyMap<string, number>,
  names: ValueNames,
  act: (value: Values, counter: Values) => Actor,
): Actor {
  const counters = new Counters(tally, opening);
  let all: Record<string, Value> | undefined;
  // While the actor or its values are being worked out, a rule that asks for one sees only counters.
  let isBusy = true;
  const values = (): Record<string, Value> => {
    if (all) return all;
    isBusy = true;
    try {
      const own = actor.values();
      const others = counters.all(Object.keys(own));
      for (const name of others.keys()) names.kinds.set(name, 'counter');
      for (const name in own) names.kinds.set(name, 'ruled');
      return (all = { ...own, ...Object.fromEntries(others) });
    } finally {
      isBusy = false;
    }
  };
  const value: Values = (name) => {
    if (isBusy) return counters.find(name);
    const own = actor.inDice(name);
    if (own !== undefined) return own;
    // Most words that are asked about are no value, and working out the whole sheet takes long.
    const counter = counters.find(name);
    if (!names.kinds.has(name) && (names.kinds.size === 0 || counter !== undefined)) names.learn();
    const kind = names.kinds.get(name);
    if (kind !== 'ruled') return kind && counter;
    const found = Object.hasOwn(values(), name) ? values()[name] : undefined;
    return typeof found === 'number' ? found : undefined;
  };
  const actor = act(value, (name) => counters.find(name));
  isBusy = false;
  let verbs: VerbList | undefined;
  return extended(actor, {
    values,
    inDice: value,
    verbs: () =>
      (verbs ??= new VerbList([
        () => [oneOfMany(actor, counters)],
        () => actor.verbs(),
        () => counterVerbs(actor, counters),
      ])),
    sections: (only) =>
      only
        ? inSheetOrder(actor.sections(only))
        : inSheetOrder([
            ...actor.sections(),
            {
              title: 'Counters',
              layout: 'list',
              rows: counterRows(counters.all(Object.keys(actor.values()))),
            },
          ]),
  });
}
