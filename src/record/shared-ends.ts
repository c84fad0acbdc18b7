/** How many items two lists have in common at their start, and then at their end. An edit lies between. */
export function sharedEnds<Item>(
  old: readonly Item[],
  now: readonly Item[],
  isSame: (a: Item, b: Item) => boolean,
): [head: number, tail: number] {
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isSame(old[head] as Item, now[head] as Item)) head++;
  while (
    head + tail < shorter &&
    isSame(old[old.length - 1 - tail] as Item, now[now.length - 1 - tail] as Item)
  )
    tail++;
  return [head, tail];
}
