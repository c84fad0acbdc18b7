import { squash } from '../rules/contract/fields';

/**
 * A verb's pattern is made of words (`rest`, `round|burst`), slots (`<dice>`, `<hours:n>`,
 * `<skill...>` for a list) and optional groups (`[with care]`). Optional groups that stand side by
 * side may come in any order.
 */
export type Element =
  | { readonly kind: 'word'; readonly spellings: readonly string[] }
  | { readonly kind: 'slot'; readonly name: string; readonly type: string; readonly many: boolean }
  | { readonly kind: 'optional'; readonly groups: readonly (readonly Element[])[] };

interface Pattern {
  readonly elements: readonly Element[];
  /** Its words, squashed. Free text and dice stop before them. */
  readonly keywords: ReadonlySet<string>;
  /** The words that it can begin with, squashed. Absent when a slot can come first. */
  readonly leads?: readonly string[];
}

const compiled = new Map<string, Pattern>();

export function compile(source: string): Pattern {
  let pattern = compiled.get(source);
  if (!pattern) {
    const keywords = new Set(['vs', 'versus', 'dc', 'dv', 'ac']);
    const pieces: string[] = source.match(/[[\]]|[^\s[\]]+/g) ?? [];
    const isOnce = (word: string): boolean => pieces.indexOf(word) === pieces.lastIndexOf(word);
    const elements = sequence([...pieces], keywords);
    // The verb itself is behind every slot, so a label may hold it: `attack -2 power attack`.
    const verb = elements.find(({ kind }) => kind !== 'optional');
    if (verb?.kind === 'word' && isOnce(verb.spellings.join('|')))
      for (const spelling of verb.spellings) keywords.delete(squash(spelling));
    pattern = { elements, keywords, leads: leadsOf(elements) };
    compiled.set(source, pattern);
  }
  return pattern;
}

function leadsOf(elements: readonly Element[]): string[] | undefined {
  const leads: string[] = [];
  for (const element of elements) {
    if (element.kind === 'slot') return undefined;
    if (element.kind === 'word') return [...leads, ...element.spellings.map(squash)];
    for (const group of element.groups) {
      const own = leadsOf(group);
      if (!own) return undefined;
      leads.push(...own);
    }
  }
  return leads;
}

function sequence(pieces: string[], keywords: Set<string>): Element[] {
  const elements: Element[] = [];
  for (let piece = pieces.shift(); piece && piece !== ']'; piece = pieces.shift()) {
    const slot = /^<(?:([\w-]+):)?([\w-]+)(\.\.\.)?>$/.exec(piece);
    if (piece === '[') {
      const last = elements.at(-1);
      const before = last?.kind === 'optional' && elements.pop() ? last.groups : [];
      elements.push({ kind: 'optional', groups: [...before, sequence(pieces, keywords)] });
    } else if (slot) {
      const [, name, type = '', many] = slot;
      elements.push({ kind: 'slot', name: name ?? type, type, many: many !== undefined });
    } else {
      const spellings = piece.split('|');
      for (const spelling of spellings) keywords.add(squash(spelling));
      elements.push({ kind: 'word', spellings });
    }
  }
  return elements;
}
