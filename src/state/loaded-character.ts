// A character block in its three stages: compiled, derived, and acting at one moment.
import { openingCount, withCounters } from '../rules/common/counters';
import { INITIATIVE } from '../rules/common/initiative';
import { Field, type Fault } from '../rules/contract/fields';
import type {
  Actor,
  CompiledCharacter,
  DerivedCharacter,
  GameView,
  RuleSystem,
} from '../rules/contract/system';
import type { Changes, Lifetime, Tally } from '../rules/contract/tally';
import { readSystem } from '../rules/systems/registry';
import type { AccountTally, Doubt } from './account';
import type { Ledger } from './ledger';
import type { Character } from './roster';
import type { Settings } from './settings';

export interface LoadedCharacter {
  readonly actor: Actor;
  readonly system: RuleSystem;
  readonly tally: Tally;
  /** How long the effects on a value count. */
  readonly lasts: (value: string) => Lifetime;
  /** What is wrong with the block as it is written. */
  readonly faults: readonly Fault[];
  /** The entries of the block that neither a rule nor a counter reads. */
  readonly others: readonly Field[];
  /** What the rules do not allow in the build, and the records that play could not have written. */
  review(): Review;
}

export interface Review {
  readonly faults: readonly Fault[];
  readonly doubts: readonly Doubt[];
}

interface Derivation {
  readonly key: readonly unknown[];
  readonly character: DerivedCharacter;
  readonly doubts: readonly Doubt[];
}

interface Compilation extends Pick<LoadedCharacter, 'system' | 'lasts' | 'faults' | 'others'> {
  readonly character: CompiledCharacter;
  readonly buildCounters: ReadonlySet<string>;
  /** The GM's own counters, as the block starts them. */
  readonly opening: ReadonlyMap<string, number>;
  /** The newest first. A hover, an Undo or a rolled-out fight goes back to an earlier one. */
  readonly derivations: Derivation[];
}

const KEPT_DERIVATIONS = 4;

const compilations = new WeakMap<Settings, WeakMap<object, Map<string, Compilation>>>();
const namedSystems = new WeakMap<object, RuleSystem | null>();

export function systemOf(character: Character, settings: Settings): RuleSystem {
  if (character.printed) return character.printed.system;
  const { data } = character.source;
  if (!namedSystems.has(data))
    namedSystems.set(data, readSystem(new Field(data).get('system')) ?? null);
  return namedSystems.get(data) ?? settings.system;
}

function compile({ name, source }: Character, settings: Settings): Compilation {
  const block = new Field(source.data);
  const system = readSystem(block.get('system')) ?? settings.system;
  const unread = block.others(['name', 'system', ...system.fields]);
  const character = settings.rulesOf(system).compile(name, block);
  const counters = unread.flatMap((other) => {
    const count = openingCount(other);
    return count === undefined ? [] : [[other.key, count] as const];
  });
  return {
    system,
    character,
    lasts: (value) => (value === INITIATIVE ? 'battle' : character.lasts(value)),
    buildCounters: new Set(system.buildCounters),
    faults: [...block.faults, ...settings.mistakesNamedIn(block)],
    opening: new Map(counters),
    others: unread.filter((other) => openingCount(other) === undefined),
    derivations: [],
  };
}

function compiled(character: Character, settings: Settings): Compilation {
  const {
    name,
    source: { data },
  } = character;
  const byBlock = compilations.get(settings) ?? new WeakMap<object, Map<string, Compilation>>();
  const byName = byBlock.get(data) ?? new Map<string, Compilation>();
  let compilation = byName.get(name);
  if (!compilation) {
    compilation = compile(character, settings);
    compilations.set(settings, byBlock.set(data, byName.set(name, compilation)));
  }
  return compilation;
}

function derived(
  { character, derivations, buildCounters, system }: Compilation,
  tally: AccountTally,
): Derivation {
  const key = tally.changesKey(buildCounters);
  const known = derivations.find(
    (each) => each.key.length === key.length && each.key.every((part, at) => part === key[at]),
  );
  if (known) return known;
  const changes: Changes = {
    count(counter) {
      // What is derived is kept while other counters move, so it would go stale unseen.
      if (!buildCounters.has(counter))
        throw new Error(`"${counter}" is not one of ${system.title}'s buildCounters.`);
      return tally.count(counter);
    },
    changed: (name, written) => tally.changed(name, written),
    changedNames: () => tally.changedNames(),
    activeEffects: () => tally.activeEffects(),
    ended: (name) => tally.ended(name),
  };
  const derivation = { key, character: character.derive(changes), doubts: [...tally.doubts] };
  derivations.splice(KEPT_DERIVATIONS - 1);
  derivations.unshift(derivation);
  return derivation;
}

/** Reads any block, sound or not. */
export function loadCharacter(
  character: Character,
  settings: Settings,
  ledger: Ledger,
  game: GameView,
): LoadedCharacter {
  const compilation = compiled(character, settings);
  const { system, lasts, faults, others, opening } = compilation;
  const tally = ledger.account(character.name).tally(ledger, lasts);
  const derivation = derived(compilation, tally);
  const actor = withCounters(tally, opening, (value) =>
    derivation.character.act({ tally, game, value }),
  );
  let review: Review | undefined;
  const reviewed = (): Review => {
    const block = new Field(character.source.data);
    actor.check?.(block);
    const isNew = (fault: Fault): boolean =>
      !faults.some(
        ({ message, path }) => message === fault.message && path.join() === fault.path.join(),
      );
    return {
      faults: [...faults, ...block.faults.filter(isNew)],
      doubts: [...derivation.doubts, ...tally.doubts],
    };
  };
  return { actor, system, tally, lasts, faults, others, review: () => (review ??= reviewed()) };
}
