// A blow reads the same few formulas for each total that it may roll, and parsing is what takes the time.

export type Values = (name: string) => number | undefined;

/** The first name that a reading asks for, and what follows from each answer. */
interface Step<Result> {
  name?: string;
  next?: Map<number | undefined, Step<Result>>;
  end?: { readonly result: Result };
}

const MOST_KEPT = 20_000;

/** `work` must depend on nothing but its formula and the values that it asks for. Those are asked for each time. */
export function remembering<Result>(
  work: (formula: string, values: Values) => Result,
): (formula: string, values: Values) => Result {
  const known = new Map<string, Step<Result>>();
  let kept = 0;
  return (formula, values) => {
    let step = known.get(formula);
    while (step?.name !== undefined) step = step.next?.get(values(step.name));
    if (step?.end) return step.end.result;

    if (++kept % MOST_KEPT === 0) known.clear();
    const answers: [string, number | undefined][] = [];
    const result = work(formula, (name) => {
      const value = values(name);
      answers.push([name, value]);
      return value;
    });
    let last = known.get(formula) ?? {};
    known.set(formula, last);
    for (const [name, value] of answers) {
      const next = last.next?.get(value) ?? {};
      last.name = name;
      (last.next ??= new Map()).set(value, next);
      last = next;
    }
    last.end = { result };
    return result;
  };
}
