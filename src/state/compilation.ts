// The first stage of a character: their block, read under the campaign's rules.
import type { YamlValue } from '../notes/yaml-block';
import { sameName } from '../record/names';
import { openingCount, ruleCounterOf } from '../rules/common/counters';
import { INITIATIVE } from '../rules/common/initiative';
import { Field, type Fault } from '../rules/contract/fields';
import type { CompiledCharacter, Fall, RuleSystem } from '../rules/contract/system';
import type { ActiveEffect, Lifetime } from '../rules/contract/tally';
import type { Account } from './account';
import type { AccountTally, BuildReads } from './account-tally';
import { FROM_PLAY, readHistory, STARTS_AFTER, type BlockHistory } from './block-history';
import type { Doubt } from './block-value';
import type { When } from './cell';
import type { Character } from './character';
import { systemIn } from './character-system';
import type { Derivation } from './derivation';
import { Kept } from './kept';
import type { Settings } from './settings';

export interface Compilation extends BuildReads {
  readonly character: CompiledCharacter;
  readonly name: string;
  readonly block: YamlValue;
  readonly system: RuleSystem;
  /** How long the effects on a value count. */
  readonly lasts: (value: string) => Lifetime;
  /** What is wrong with the block as it is written. */
  readonly faults: readonly Fault[];
  /** The entries of the block that neither a rule nor a counter reads. */
  readonly others: readonly Field[];
  readonly history: BlockHistory;
  /** Who the block describes, in a few words. Known once it has been asked for. */
  likeness?: string;
  /** The last account that it was read against. */
  standing?: Standing;

  /** The GM's own counters, as the block starts them. */
  readonly opening: ReadonlyMap<string, number>;
  /** The same for the counters that rules read, such as temporary hit points. */
  readonly starts: ReadonlyMap<string, number>;
  /** The newest first. A hover, an Undo or a rolled-out fight goes back to an earlier one. */
  readonly derivations: Derivation[];
}

/** What one account makes of a character, which holds while records touch only others. */
export interface Standing {
  readonly account: Account;
  readonly clock: number;
  readonly periods: When['periods'];
  readonly tally: AccountTally;
  readonly effects: readonly ActiveEffect[];
  readonly derivation: Derivation;
  /** Known once it has been asked for. */
  fall?: { readonly is: Fall | undefined };
  doubts?: readonly Doubt[];
}

const compilations = new Kept<WeakMap<object, Map<string, Compilation>>>();

/** A monster that travels with the party is not made whole after each battle. */
function lifetimes(
  name: string,
  character: CompiledCharacter,
  system: RuleSystem,
  { party }: Settings,
): Compilation['lasts'] {
  const isKept = system.stock && party?.some((member) => sameName(member.text() ?? '', name));
  return (value) => (value === INITIATIVE ? 'battle' : isKept ? 'ever' : character.lasts(value));
}

function copied({ name, copyOf }: Character, settings: Settings): Compilation | undefined {
  const original = copyOf && compiled(copyOf, settings);
  const character = original?.character.copy?.(name);
  if (!original || !character) return undefined;
  const lasts = lifetimes(name, character, original.system, settings);
  const fresh: Pick<Compilation, 'standing' | 'likeness' | 'derivations' | 'ends'> = {
    standing: undefined,
    likeness: undefined,
    derivations: [],
    ends: new Set(),
  };
  return Object.assign({}, original, fresh, { name, character, lasts });
}

function compile({ name, source }: Character, settings: Settings): Compilation {
  const block = new Field(source.data);
  const system = systemIn(block, settings);
  const rules = settings.rulesOf(system);
  const unread = block.others([
    'name',
    'system',
    FROM_PLAY,
    STARTS_AFTER,
    ...system.fields,
    ...(rules.fields ?? []),
  ]);
  const history = readHistory(block);

  const character = rules.compile(name, block);
  const counters = unread.flatMap((other) => {
    const count = openingCount(other);
    return count === undefined ? [] : [[other.key, count] as const];
  });
  return {
    name,
    system,
    character,
    block: source.data,
    lasts: lifetimes(name, character, system, settings),
    history,
    buildCounters: new Set(system.buildCounters),
    faults: [...block.faults, ...settings.mistakesNamedIn(block)],
    opening: new Map(counters.filter(([key]) => !ruleCounterOf(key))),
    starts: new Map(
      counters.flatMap(([key, count]) => {
        const own = ruleCounterOf(key);
        return own ? [[own, count] as const] : [];
      }),
    ),
    others: unread.filter((other) => openingCount(other) === undefined),
    derivations: [],
    ends: new Set(),
  };
}

export function compiled(character: Character, settings: Settings): Compilation {
  const {
    name,
    source: { data },
  } = character;
  const byBlock = compilations.on(settings, () => new WeakMap());
  const byName = byBlock.get(data) ?? new Map<string, Compilation>();
  let compilation = byName.get(name);
  if (!compilation) {
    byBlock.set(data, byName);
    byName.set(name, (compilation = copied(character, settings) ?? compile(character, settings)));
  }
  return compilation;
}
