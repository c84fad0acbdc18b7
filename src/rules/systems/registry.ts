import type { Field } from '../contract/fields';
import type { HouseEntries, RuleSystem } from '../contract/system';
import type { Vocabulary } from '../language/vocabulary';
import { legendary } from './legendary/system';
import { pointbuy } from './pointbuy/system';
import { skill20 } from './skill20/system';
import { srd } from './srd/system';
import { tier } from './tier/system';
import { use } from './use/system';

/** Those that are written in TypeScript. The first is the default. */
export const SYSTEMS: readonly [RuleSystem, ...RuleSystem[]] = [
  use,
  legendary,
  tier,
  skill20,
  pointbuy,
  srd,
];

export function readSystem(field: Field, systems: readonly RuleSystem[]): RuleSystem | undefined {
  const name = field.choice(systems.map((system) => system.name));
  return systems.find((system) => system.name === name);
}

/** The words of a family's rules, with those that each of its systems adds. */
export function vocabularyOf(family: string, house: HouseEntries): Vocabulary | undefined {
  const kin = SYSTEMS.filter((system) => system.family === family);
  const shared = kin[0]?.vocabulary?.(house);
  return (
    shared && {
      ...shared,
      values: [...shared.values, ...kin.flatMap(({ ruleWords }) => ruleWords?.values ?? [])],
      kinds: kin.flatMap(({ ruleWords }) => ruleWords?.kinds ?? []),
    }
  );
}
