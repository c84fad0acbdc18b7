/** "+5", "+0" or "-2". */
export function signed(value: number): string {
  return value < 0 ? String(value) : `+${Math.abs(value)}`;
}

/** "1 upgrade" or "3 upgrades". */
export function plural(amount: number, one: string, many = `${one}s`): string {
  return `${amount} ${amount === 1 ? one : many}`;
}

/** "a, b or c". */
export function listed(items: readonly string[], word: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${word} ${items.at(-1) ?? ''}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A chance. Only what cannot happen is 0%, and only what must is 100%. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${Number((chance * 100 + 1e-9).toFixed(1))}%`;
}

/** "12,500", whatever the machine's language. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ies$/i, 'y'],
  [/ves$/i, 'f'],
  [/men$/i, 'man'],
];

/** What a word may be the plural of. */
export function singulars(word: string): string[] {
  return PLURALS.flatMap(([ending, one]) => (ending.test(word) ? word.replace(ending, one) : []));
}
