// Something worked out from a short-lived object, and kept on that object. A `WeakMap` would do the same, but
// its values outlive the quick collections of garbage, which then took a quarter of the time of play.

export interface Keeper {
  kept: Map<object, unknown> | undefined;
}

export class Kept<Value> {
  on(keeper: Keeper, make: () => Value): Value {
    const all = (keeper.kept ??= new Map<object, unknown>());
    if (!all.has(this)) all.set(this, make());
    return all.get(this) as Value;
  }
}
