// The parts of a weapon's name, and the other ways to say it.
import { keyOf } from '../../../record/names';
import { onceEach } from '../../../record/once-each';
import { unenchanted } from '../../common/effects/active-effects';
import { squash } from '../../contract/fields';

/** What follows the name of a weapon that a creature also uses with other numbers: `bite II`. */
export const VARIANTS = ['II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII'];

const VARIANT = new RegExp(` (?:${VARIANTS.join('|')})$`);

export function withoutVariant(name: string): string {
  return name.replace(VARIANT, '');
}

export function singular(name: string): string {
  return keyOf(name)
    .replace(/hooves$/, 'hoof')
    .replace(/(?<=ch|sh|ss)es$|(?<!s)s$/, '');
}

const stemOf = (text: string): string => squash(text).replace(/s$/, '');

interface Stemmed {
  readonly at: number;
  /** All of these must stand in a name. */
  readonly stems: readonly string[];
}

/** Each name is there twice, as one word and as its words, under the first stem of each. */
const byStem = onceEach((all: readonly { readonly name: string }[]) => {
  const index = new Map<string, Stemmed[]>();
  for (const [at, { name }] of all.entries())
    for (const stems of [[stemOf(name)], keyOf(name).split(/[ -]/).map(stemOf)])
      index.set(stems[0] ?? '', [...(index.get(stems[0] ?? '') ?? []), { at, stems }]);
  return index;
});

/** The known thing whose words all stand in a name, such as the axe in `+1 flaming greataxe`. */
export function baseOf<T extends { readonly name: string }>(
  name: string,
  all: readonly T[],
): T | undefined {
  const words = keyOf(name)
    .split(/[^\p{L}\p{M}]+/u)
    .map((word) => word.replace(/s$/, ''));
  const runs = new Set(words.flatMap((word, at) => [word, word + (words[at + 1] ?? '')]));
  const found = [...runs]
    .flatMap((run) => byStem(all).get(run) ?? [])
    .filter(({ stems }) => stems.every((stem) => runs.has(stem)))
    .sort((a, b) => a.at - b.at)
    .flatMap(({ at }) => all[at] ?? []);
  return found.sort((a, b) => b.name.length - a.name.length)[0];
}

export function enhancementOf(name: string): number {
  return Number(/(?:^|\s)\+(\d+)(?:\s|$)/.exec(name)?.[1] ?? 0);
}

/** The parts of a key such as `2 +1 daggers`. */
export function weaponKey(key: string): { count: string; title: string; name: string } {
  const [, count = '1', title = ''] = /^(?:(\d{1,2})\s+)?(.*)$/s.exec(key) ?? [];
  return { count, title, name: unenchanted(title) };
}
