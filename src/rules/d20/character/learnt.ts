// The feats and features that someone has: listed, or given by a class, a race or another feature.
import { squash } from '../../contract/fields';
import { holdingNamed, isSameThing, type Holding } from '../../language/holding';
import type { Definition } from '../../language/rule';
import type { Catalogue } from './catalogue';
import { featOf, printFeat, type Feat } from './feats';

export function holdingOfFeat(feat: Feat, { book }: Catalogue): Holding | undefined {
  return holdingNamed(printFeat(feat), (name) => book.find(name, ['feats', 'features']));
}

/** The features that these definitions give at these levels, and those that they give in turn. */
export function grantedBy(
  givers: readonly Definition[],
  values: Readonly<Record<string, number>>,
  catalogue: Catalogue,
): Feat[] {
  const [granted, all] = [new Map<string, Feat>(), new Set(givers)];
  for (const { rules } of all)
    for (const rule of rules) {
      if (rule.kind !== 'grant' || (values[rule.value] ?? 0) < rule.level) continue;
      const feat = featOf(rule.name, catalogue.feats);
      granted.set(squash(rule.name), feat);
      const definition = holdingOfFeat(feat, catalogue)?.definition;
      if (definition) all.add(definition);
    }
  return [...granted.values()];
}

/** What is granted, less what the block lists already, by whatever name or amount. */
export function notListed(
  granted: readonly Feat[],
  listed: readonly Feat[],
  catalogue: Catalogue,
): Feat[] {
  const held = listed.flatMap((feat) => holdingOfFeat(feat, catalogue) ?? []);
  return granted.filter((feat) => {
    const own = holdingOfFeat(feat, catalogue);
    return !held.some(
      (each) =>
        each.definition === own?.definition && (own.choice === undefined || isSameThing(each, own)),
    );
  });
}
