/**
 * `{ ...base, ...more }`, for code that runs on every line. V8 gives each object that is spread and then added
 * to a shape of its own, which slows all that reads it.
 */
export function extended<Base extends object, const More extends object>(
  base: Base,
  more: More & Partial<NoInfer<Base>>,
): NoInfer<Base extends unknown ? Omit<Base, keyof More> & More : never> {
  return Object.assign({}, base, more) as never;
}
