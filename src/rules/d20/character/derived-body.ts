// A d20 block with what play has changed in it: what it wears, holds and has learnt.
import { ActiveEffects } from '../../common/effects/active-effects';
import { findName } from '../../contract/fields';
import type { Changes } from '../../contract/tally';
import type { Definition, Section } from '../../language/rule';
import { isActivated } from '../../language/rule-book';
import { RuleSet, type Holding } from '../../language/rule-set';
import { Arms } from '../combat/arms';
import { ABILITIES, eachAbility, SAVES, type Scores } from './abilities';
import type { BodyBuild } from './body-build';
import type { Catalogue } from './catalogue';
import type { Feat } from './feats';
import { gathered } from './gathered';
import { NEGATIVE_LEVELS } from './vocabulary';
import { wornNow, type Worn } from './worn';

/** The values that `Body.bonuses` takes `adjust` into. */
export const ADJUSTABLE = [...ABILITIES, 'ac', 'bab', ...SAVES];

/** Damage mends with rest, and drain does not. */
export const ABILITY_LOSSES = ABILITIES.flatMap((each) => [`${each} damage`, `${each} drain`]);

export const BODY_COUNTERS = [...ADJUSTABLE, ...ABILITY_LOSSES, NEGATIVE_LEVELS];

/** What a system tells the shared rules of one character. */
export interface Figures {
  /** The values that formulas can name: `level`, `bab`, and each class. */
  readonly values: Readonly<Record<string, number>>;
  /** The features that everyone has in this system. */
  readonly innate?: readonly string[];
}

export interface DerivedBody {
  readonly build: BodyBuild;
  readonly figures: Figures;
  readonly activeEffects: ActiveEffects;
  readonly feats: readonly Feat[];
  readonly features: readonly Feat[];
  /** Those of them that are begun with `gain`, and items that have uses. */
  readonly activated: readonly Definition[];
  readonly worn: readonly Worn[];
  readonly arms: Arms;
  /** The block's scores, with the rises that play has given. */
  readonly permanent: Scores;
  /** Each of `BODY_COUNTERS` that is not 0. */
  readonly counts: ReadonlyMap<string, number>;
  readonly rules: RuleSet;
}

export function definitionOf({ name }: Feat, { book }: Catalogue): Definition | undefined {
  return book.find(name, ['feats', 'features']);
}

export function derivedBody(build: BodyBuild, changes: Changes, figures: Figures): DerivedBody {
  const { catalogue } = build;
  const { book } = catalogue;
  const gear = [...build.weapons, ...build.armour].map(({ name }) => name);
  const activeEffects = new ActiveEffects(catalogue.effects, changes, build.items, gear);
  const feats = gathered(build.feats, changes, 'feat', catalogue.feats);
  const features = gathered(build.features, changes, 'feature', catalogue.feats);
  const worn = wornNow(build.armour, activeEffects, changes, catalogue);
  const counts = new Map(
    BODY_COUNTERS.flatMap((name) =>
      changes.count(name) === 0 ? [] : [[name, changes.count(name)] as const],
    ),
  );
  const learnt = [...feats, ...features].flatMap((feat): Holding[] => {
    const definition = definitionOf(feat, catalogue);
    return definition ? [{ definition, choice: feat.choice }] : [];
  });
  const named = (names: readonly string[], section: Section): Holding[] =>
    names.flatMap((name) => {
      const definition = book.find(name, [section]);
      return definition ? { definition } : [];
    });
  // A shield in the pack hinders nobody.
  const carried = activeEffects.holdings().filter(
    ({ definition }) =>
      !findName(
        definition.name,
        catalogue.armour.map(({ name }) => name),
      ),
  );
  const holdings = [
    ...named(figures.innate ?? [], 'features'),
    ...build.innate,
    ...learnt.filter(({ definition }) => !isActivated(definition)),
    ...named(
      worn.map(({ name }) => name),
      'items',
    ),
    ...carried,
    ...named((counts.get(NEGATIVE_LEVELS) ?? 0) > 0 ? ['energy drained'] : [], 'conditions'),
  ];
  const tags = [
    build.size,
    build.race.name,
    ...build.alignment,
    ...worn.map(({ weight, isShield }) => (isShield ? 'shield' : (weight ?? ''))),
    ...[...feats, ...features]
      .filter((feat) => !definitionOf(feat, catalogue))
      .map(({ name }) => name),
  ];
  return {
    build,
    figures,
    activeEffects,
    feats,
    features,
    worn,
    counts,
    activated: [...learnt, ...build.qualities].flatMap(({ definition }) =>
      definition && isActivated(definition) ? definition : [],
    ),
    arms: new Arms(build, activeEffects, changes),
    permanent: eachAbility((ability) => Number(changes.changed(ability, build.scores[ability]))),
    rules: new RuleSet(book, holdings, tags.filter(Boolean)),
  };
}
