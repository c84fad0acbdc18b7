// The second stage of a character: what their build comes to under its changes and the effects in force.
import { keyOf } from '../record/names';
import { isSameList } from '../record/same-list';
import type { ValueNames } from '../rules/common/counters';
import type { CompiledCharacter, DerivedCharacter, RuleSystem } from '../rules/contract/system';
import type { Changes } from '../rules/contract/tally';
import type { AccountTally, BuildReads } from './account-tally';
import type { BlockValue, Doubt } from './block-value';

export interface Derivation {
  readonly blockValues: ReadonlyMap<string, BlockValue>;
  readonly key: readonly unknown[];
  readonly valueNames: ValueNames['kinds'];
  readonly character: DerivedCharacter;
  readonly doubts: readonly Doubt[];
}

interface Derivable extends BuildReads {
  readonly character: CompiledCharacter;
  readonly system: RuleSystem;
  readonly derivations: Derivation[];
}

const KEPT_DERIVATIONS = 32;

export function derived(compilation: Derivable, tally: AccountTally): Derivation {
  const { character, derivations, buildCounters, ends, system } = compilation;
  const key = tally.changesKey(compilation);
  const known = derivations.find((each) => isSameList(each.key, key));
  if (known) return known;
  const changes: Changes = {
    count(counter) {
      // What is derived is kept while other counters move, so it would go stale unseen.
      if (!buildCounters.has(counter))
        throw new Error(`"${counter}" is not one of ${system.title}'s buildCounters.`);
      return tally.count(counter);
    },
    changed: (name, written, reckoning) => tally.changed(name, written, reckoning),
    started: (name, written) => tally.started(name, written),
    buildRecords: () => tally.buildRecords(),
    detail: (counter) => tally.detail(counter),
    changedNames: () => tally.changedNames(),
    activeEffects: () => tally.activeEffects(),
    ended(name) {
      // The keys of earlier derivations leave this one out.
      if (!ends.has(keyOf(name))) derivations.length = 0;
      ends.add(keyOf(name));
      return tally.ended(name);
    },
  };
  const derivation = {
    character: character.derive(changes),
    key: tally.changesKey(compilation),
    valueNames: new Map(),
    doubts: [...tally.doubts],
    blockValues: new Map(tally.blockValues),
  };
  derivations.splice(KEPT_DERIVATIONS - 1);
  derivations.unshift(derivation);
  return derivation;
}
