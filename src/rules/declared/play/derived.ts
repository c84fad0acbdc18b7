// What stays the same of a declared character until their build or their effects change.
import { keyOf } from '../../../record/names';
import { ActiveEffects } from '../../common/effects/active-effects';
import type { Changes } from '../../contract/tally';
import type { Declaration } from '../../language/declaration';
import { holdingNamed, type Holding } from '../../language/holding';
import { roleOf } from '../../language/roles';
import { RuleSet } from '../../language/rule-set';
import type { MechanicsIndex } from '../mechanics-index';
import { listedArm, type Arm } from './arms';
import type { Build } from './build';
import { Figures } from './figures';

export interface Cast {
  readonly name: string;
  readonly declaration: Declaration;
  readonly index: MechanicsIndex;
  readonly build: Build;
  readonly isMonster: boolean;
}

/** What stays the same until a record changes the build or what is in force. */
export interface Derived extends Cast {
  readonly activeEffects: ActiveEffects;
  readonly rules: RuleSet;
  readonly listed: RuleSet;
  readonly arms: readonly Arm[];
}

export const isStanding = ({ definition }: Holding): boolean =>
  definition.section !== 'spells' && roleOf(definition) === 'standing';

export function derive(
  cast: Cast,
  listed: RuleSet,
  tags: readonly string[],
  changes: Changes,
): Derived {
  const { build, declaration, index } = cast;
  const { book } = build.names;
  const activeEffects = new ActiveEffects(
    build.names,
    changes,
    build.items,
    build.arms.map(({ name }) => name),
  );
  const rules = new RuleSet(
    book,
    [...build.holdings.filter(isStanding), ...activeEffects.holdings()],
    tags,
  );
  const gained = [
    ...activeEffects.held.map(({ name }) => name),
    declaration.attack?.unarmed ?? '',
  ].flatMap((name) => listedArm(name, index, book.vocabulary) ?? []);
  const kept = build.arms.filter(({ name }) => activeEffects.gear.includes(name));
  return {
    ...cast,
    activeEffects,
    rules,
    listed,
    arms: [
      ...kept,
      ...gained.filter(({ name }) => !kept.some((each) => keyOf(each.name) === keyOf(name))),
    ],
  };
}

/** The features that come with a level, or with any other stat. */
export function granted({ build, index }: Derived, figures: Figures): Holding[] {
  const { book } = build.names;
  return build.holdings.flatMap(({ definition }) =>
    definition.rules.flatMap((rule) => {
      const figure = rule.kind === 'grant' ? index.figure(rule.value) : undefined;
      const level =
        figure && ('stat' in figure ? figures.score(figure.stat) : figures.get(figure.key));
      const holding =
        rule.kind === 'grant' && (level ?? 0) >= rule.level
          ? holdingNamed(rule.name, (name) => book.find(name))
          : undefined;
      return holding ?? [];
    }),
  );
}
