/** The ways to list and to look up some scores, from each one's key and its name in full. */
export function namedScores<Key extends string>(
  names: Readonly<Record<Key, string>>,
): [keys: Key[], words: string[], byName: Record<string, Key>] {
  const keys = Object.keys(names) as Key[];
  return [
    keys,
    keys.flatMap((key) => [key, names[key]]),
    Object.fromEntries(keys.map((key) => [names[key], key])),
  ];
}
