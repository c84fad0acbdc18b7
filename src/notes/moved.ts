// When a line is added or removed, all that was read below it is the same but for its line numbers.

const LINE_NUMBERS = new Set(['line', 'next', 'swallowedBy']);
/** These hold no position, and keep their identity. */
const PLACELESS = new Set(['data', 'path', 'stamp', 'die', 'ranges', 'columns', 'identity']);

export function moved<T>(value: T, lines: number): T {
  if (lines === 0 || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => moved(item, lines)) as T;
  const copy: Record<string, unknown> = { ...(value as object) };
  for (const key in copy) {
    const part = copy[key];
    if (typeof part === 'number' && LINE_NUMBERS.has(key)) copy[key] = part + lines;
    else if (typeof part === 'object' && !PLACELESS.has(key)) copy[key] = moved(part, lines);
  }
  return copy as T;
}
