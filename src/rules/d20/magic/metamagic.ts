// The feats that change a spell when a cast names them. Any feat with a `metamagic` rule is one.
import { onceEach } from '../../../record/once-each';
import { findName } from '../../contract/fields';
import type { Definition } from '../../language/rule';
import type { RuleBook } from '../../language/rule-book';

export interface Metamagic {
  readonly feat: Definition;
  /** What it adds to a spell's level. */
  readonly levels: number;
  /** As a GM says it before a spell: `empowered`, `silent`. */
  readonly word: string;
  readonly spellings: readonly string[];
}

interface MetamagicIndex {
  readonly all: readonly Metamagic[];
  /** For a pattern's slots. Only a word such as "empowered" may stand before a name that is not known. */
  readonly words: { readonly metamagic: string[]; readonly prefix: string[] };
}

function metamagicIn(feat: Definition): Metamagic[] {
  const { name, aliases = [], rules } = feat;
  const short = name.replace(/ spell$/i, '');
  const spellings = [short, name, ...aliases];
  return rules.flatMap((rule) =>
    rule.kind === 'modifier' && rule.number === 'metamagic'
      ? {
          feat,
          levels: Number(rule.amount) || 0,
          word: aliases[0] ?? short.toLowerCase(),
          spellings,
        }
      : [],
  );
}

export const metamagicIndex = onceEach((book: RuleBook): MetamagicIndex => {
  const all = book.all(['feats']).flatMap(metamagicIn);
  const metamagic = all.flatMap(({ spellings }) => spellings);
  return { all, words: { metamagic, prefix: metamagic.filter((word) => word.endsWith('ed')) } };
});

/** Each one that these words name, once. */
export function metamagicNamed(words: readonly string[], book: RuleBook): Metamagic[] {
  return metamagicIndex(book).all.filter(({ spellings }) =>
    words.some((word) => findName(word, spellings)),
  );
}

export function levelsAdded(metamagic: readonly Metamagic[]): number {
  return metamagic.reduce((sum, { levels }) => sum + levels, 0);
}

export function hasTag({ feat }: Metamagic, tag: string): boolean {
  return feat.rules.some((rule) => rule.kind === 'tag' && rule.tag === tag);
}
