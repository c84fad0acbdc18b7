// A d20 block with what play has changed in it: what it wears, holds and has learnt.
import { ActiveEffects } from '../../common/effects/active-effects';
import { findName } from '../../contract/fields';
import type { Changes } from '../../contract/tally';
import type { Holding } from '../../language/holding';
import { acts, roleOf } from '../../language/roles';
import type { Section } from '../../language/rule';
import { RuleSet } from '../../language/rule-set';
import { Arms } from '../combat/arms';
import { ABILITIES, eachAbility, SAVES, type Scores } from './abilities';
import type { BodyBuild } from './body-build';
import type { Feat } from './feats';
import { gathered } from './gathered';
import { grantedBy, holdingOfFeat, notListed } from './learnt';
import { LIVING, NEGATIVE_LEVELS } from './vocabulary';

import type { Size } from './races';
import { inShape, rulesOfShape, shapeIn } from './shape';
import { SHIELD_ASIDE, takesAHand, wornNow, type Worn } from './worn';

/** The values that `Body.bonuses` takes `adjust` into. */
export const ADJUSTABLE = [...ABILITIES, 'ac', 'bab', ...SAVES];

/** Damage mends with rest, and drain does not. */
export const ABILITY_LOSSES = ABILITIES.flatMap((each) => [`${each} damage`, `${each} drain`]);

export const BODY_COUNTERS = [...ADJUSTABLE, ...ABILITY_LOSSES, NEGATIVE_LEVELS];

/** What a system tells the shared rules of one character. */
export interface Figures {
  /** The values that formulas can name: `level`, `bab`, and each class. */
  readonly values: Readonly<Record<string, number>>;
  /** What else is always so of it. */
  readonly tags?: readonly string[];
  /** It stands for the block alone, without the rules for everyone. */
  readonly isAsWritten?: true;
  /** The classes whose features it has by its levels in them. */
  readonly classes?: readonly string[];

  /** The features that everyone has in this system. */
  readonly innate?: readonly string[];
}

export interface DerivedBody {
  readonly build: BodyBuild;
  /** That of any form that it has taken. */
  readonly size: Size;
  readonly figures: Figures;
  readonly activeEffects: ActiveEffects;
  readonly feats: readonly Feat[];
  readonly features: readonly Feat[];
  /** The powers and options among its feats, features, qualities and items. */
  readonly usable: readonly Holding[];
  /** Every name of those that a request can use. */
  readonly powerNames: readonly string[];
  readonly worn: readonly Worn[];
  readonly arms: Arms;
  /** The block's scores, with the rises that play has given. */
  readonly permanent: Scores;
  /** Each of `BODY_COUNTERS` that is not 0. */
  readonly counts: ReadonlyMap<string, number>;
  readonly rules: RuleSet;
}

export function derivedBody(written: BodyBuild, changes: Changes, figures: Figures): DerivedBody {
  const shape = shapeIn(changes.activeEffects());
  const build = shape ? inShape(written, shape) : written;
  const permanent = eachAbility((ability) =>
    Number(changes.changed(ability, build.scores[ability])),
  );
  const { catalogue } = build;
  const { book } = catalogue;
  const gear = [...build.weapons, ...build.armour].map(({ name }) => name);
  const activeEffects = new ActiveEffects(catalogue.effects, changes, build.items, gear);
  const feats = gathered(build.feats, changes, 'feat', catalogue.feats);
  const listed = gathered(build.features, changes, 'feature', catalogue.feats);
  const { classes = [], values } = figures;
  const training = classes.map((name) => book.find(name, ['class levels']));
  const origins = [...training, book.find(build.race.name, ['racial traits'])].filter(
    (each) => each !== undefined,
  );
  const givers = [
    ...origins,
    ...build.magic.domains.flatMap((domain) => book.find(`${domain} domain`, ['features']) ?? []),
    ...[...feats, ...listed].flatMap((feat) => holdingOfFeat(feat, catalogue)?.definition ?? []),
  ];
  const features = [
    ...listed,
    ...notListed(grantedBy(givers, values, catalogue), [...feats, ...listed], catalogue),
  ];
  const isAside = activeEffects.find(SHIELD_ASIDE) !== undefined;
  const worn = (shape ? [] : wornNow(build.armour, activeEffects, changes, catalogue)).filter(
    (each) => !(isAside && takesAHand(each)),
  );
  const counts = new Map(
    BODY_COUNTERS.flatMap((name) =>
      changes.count(name) === 0 ? [] : [[name, changes.count(name)] as const],
    ),
  );
  const learnt = [...feats, ...features].flatMap((feat) => holdingOfFeat(feat, catalogue) ?? []);
  const named = (names: readonly string[], section: Section): Holding[] =>
    names.flatMap((name) => {
      const definition = book.find(name, [section]);
      return definition ? { definition } : [];
    });
  // A shield in the pack hinders nobody.
  const carried = activeEffects.holdings().filter(
    ({ definition }) =>
      !(shape && definition.section === 'items') &&
      !findName(
        definition.name,
        catalogue.armour.map(({ name }) => name),
      ),
  );
  const holdings = [
    ...named(figures.innate ?? [], 'features'),
    ...build.innate,
    ...origins.map((definition) => ({ definition })),
    // A class that says nothing of its weapons may be trained in any.
    ...named(
      training.length > 0 && training.every(Boolean) ? ['not proficient', 'untrained armour'] : [],
      'features',
    ),
    ...learnt.filter(({ definition }) => roleOf(definition) === 'standing'),
    ...named(
      worn.map(({ name }) => name),
      'items',
    ),
    ...worn.flatMap(({ properties }) => properties),
    ...carried,
    ...(shape ? [rulesOfShape(shape, permanent)] : []),
    ...named((counts.get(NEGATIVE_LEVELS) ?? 0) > 0 ? ['energy drained'] : [], 'conditions'),
  ];
  const tags = [
    ...(figures.tags ?? []),
    build.size,
    build.race.name,
    ...build.alignment,
    build.innate.some(({ definition }) => ['undead', 'construct'].includes(definition.name))
      ? ''
      : LIVING,
    worn.some(({ isShield }) => !isShield) ? 'armoured' : '',
    ...worn.map(({ weight, isShield }) => (isShield ? 'shield' : (weight ?? ''))),
    ...[...feats, ...features]
      .filter((feat) => !holdingOfFeat(feat, catalogue))
      .map(({ name }) => name),
  ];
  const usable = [
    ...learnt,
    ...build.qualities.flatMap(({ definition }) => (definition ? { definition } : [])),
    ...carried.filter(({ definition }) => definition.section === 'items'),
    ...book.all(['actions']).map((definition) => ({ definition })),
  ].filter((holding) => roleOf(holding.definition) !== 'standing');
  // What follows a hit can also be asked for, as in `rend Grok`.
  const special = build.specialAttacks.flatMap(({ holding, isReminder }) =>
    isReminder || acts(holding.definition) || roleOf(holding.definition) !== 'standing'
      ? holding
      : [],
  );
  usable.unshift(...special);
  const powers = usable.filter(
    ({ definition }) => roleOf(definition) === 'power' || definition.section === 'special attacks',
  );
  return {
    usable,
    powerNames: powers.flatMap(({ definition: { name, aliases = [] } }) => [name, ...aliases]),
    build: written,
    size: build.size,
    figures,
    activeEffects,
    feats,
    features,
    worn,
    counts,

    arms: new Arms(build, activeEffects, changes),
    permanent,
    rules: new RuleSet(book, holdings, tags.filter(Boolean), figures.isAsWritten && []),
  };
}
