// A character block in its three stages: compiled, derived, and acting at one moment.
import type { YamlValue } from '../notes/yaml-block';
import { printBasis, type Basis } from '../record/details';

import { keyOf, sameName } from '../record/names';
import { openingCount, ruleCounterOf, withCounters } from '../rules/common/counters';
import { INITIATIVE } from '../rules/common/initiative';
import { Field, type Fault } from '../rules/contract/fields';
import { unlessRefused } from '../rules/contract/plan';
import type {
  Actor,
  CompiledCharacter,
  Fall,
  GameView,
  RuleSystem,
} from '../rules/contract/system';
import type { ActiveEffect, Lifetime, Tally } from '../rules/contract/tally';
import type { Account, AccountTally, BuildReads, Death } from './account';
import { FROM_PLAY, isAfter, readHistory, STARTS_AFTER, type BlockHistory } from './block-history';
import type { BlockValue, Doubt } from './block-value';
import type { When } from './cell';
import { systemIn } from './character-system';
import { derived, type Derivation } from './derivation';
import { Kept, type Keeper } from './kept';
import { Ledger } from './ledger';
import type { Character } from './roster';
import type { Settings } from './settings';

interface Review {
  readonly faults: readonly Fault[];
  readonly doubts: readonly Doubt[];
  /** The numbers of the block that may mean several things. */
  readonly unclear: readonly BlockValue[];
}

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
interface Standing {
  readonly account: Account;
  readonly clock: number;
  readonly periods: When['periods'];
  readonly tally: AccountTally;
  readonly effects: readonly ActiveEffect[];
  readonly derivation: Derivation;
  /** Known once it has been asked for. */
  fall?: { readonly is: Fall | undefined };
  doubts?: Review['doubts'];
}

const SCORES = /^(?:str|dex|con|int|wis|cha)$/;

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

/** Reads any block, sound or not. */
function standingIn(compilation: Compilation, ledger: Ledger): Standing {
  const [account, { clock, periods }, last] = [
    ledger.account(compilation.name),
    ledger,
    compilation.standing,
  ];
  const isTimeless =
    last?.effects.every(({ until }) => until === undefined) === true && clock >= last.clock;
  if (last?.account === account && last.periods === periods && (last.clock === clock || isTimeless))
    return last;
  const tally = account.tally(ledger, compilation.lasts, compilation.history, compilation.starts);
  return (compilation.standing = {
    account,
    clock,
    periods,
    tally,
    effects: tally.activeEffects(),
    derivation: derived(compilation, tally),
  });
}

/** Any block, sound or not, at one moment. */
export class LoadedCharacter implements Keeper {
  kept: Keeper['kept'];
  private readonly standing: Standing;
  private acting: Actor | undefined;
  private reviewed: Review | undefined;

  constructor(
    readonly compilation: Compilation,
    ledger: Ledger,
    private readonly game: GameView,
    private readonly handed = (tally: Tally): Tally => tally,
  ) {
    this.standing = standingIn(compilation, ledger);
  }

  get system(): RuleSystem {
    return this.compilation.system;
  }

  get tally(): Tally {
    return this.handed(this.standing.tally);
  }

  get effects(): readonly ActiveEffect[] {
    return this.standing.effects;
  }

  /** The same object for as long as what is derived stays the same. */
  get derived(): object {
    return this.standing.derivation;
  }

  get actor(): Actor {
    return (this.acting ??= this.act(this.tally));
  }

  get fall(): Fall | undefined {
    return (this.standing.fall ??= { is: this.actor.fallen() }).is;
  }

  /** Those of the review. They outlast every record that is about someone else. */
  get doubts(): Review['doubts'] {
    return (this.standing.doubts ??= this.review().doubts);
  }

  /** The block as it is written: its summary and its scores. */
  get likeness(): string {
    const { compilation, game } = this;
    if (compilation.likeness !== undefined) return compilation.likeness;
    const { actor } = new LoadedCharacter(compilation, new Ledger(), game);
    const scores = Object.entries(actor.values()).filter(([name]) => SCORES.test(name));
    const figures = scores.map(([, score]) => score).join('/');
    return (compilation.likeness = `${actor.summary()} ${figures}`.trim());
  }

  /** The death on record, if the block has described someone else since. */
  get predecessor(): Death | undefined {
    const { death } = this.standing.account;
    const counts = death && isAfter(death.stamp, this.compilation.history.startsAfter);
    return counts && !sameName(death.as, this.likeness) ? death : undefined;
  }

  /** What a count should say of the block: nothing that the last one said, unless `again`. */
  basisToRecord(counter: string, again: boolean): Basis | undefined {
    const { tally, derivation } = this.standing;
    const key = keyOf(counter);
    const read = tally.blockValues.get(key) ?? derivation.blockValues.get(key);
    if (!read || read.meanings || this.compilation.lasts(key) !== 'ever') return undefined;
    const basis = { start: read.start, block: read.written, isUsual: read.isUsual };
    const last = tally.basis(counter);
    return again || !last || printBasis(last) !== printBasis(basis) ? basis : undefined;
  }

  /** What the rules do not allow in the build, and the records that play could not have written. */
  review(): Review {
    if (this.reviewed) return this.reviewed;
    const { faults } = this.compilation;
    const { tally, derivation } = this.standing;
    const block = new Field(this.compilation.block);
    this.actor.check?.(block);
    // Counters are read against the block only as they are asked for.
    if (faults.every(({ severity }) => severity !== 'error'))
      unlessRefused(() => this.actor.values());
    const values = new Map([...derivation.blockValues, ...tally.blockValues]);
    const isNew = (fault: Fault): boolean =>
      !faults.some(
        ({ message, path }) => message === fault.message && path.join() === fault.path.join(),
      );
    return (this.reviewed = {
      faults: [...faults, ...block.faults.filter(isNew)],
      doubts: [...derivation.doubts, ...tally.doubts],
      unclear: [...values.values()].filter(({ meanings }) => meanings),
    });
  }

  private act(tally: Tally): Actor {
    const { standing, game } = this;
    const { character, valueNames: kinds } = standing.derivation;
    // Learning the names reads every value, which a tally that is watched must not be told.
    const learn = (): unknown =>
      (tally === standing.tally && this.acting ? this.acting : this.act(standing.tally)).values();
    return withCounters(tally, this.compilation.opening, { kinds, learn }, (value, counter) =>
      character.act({ tally, game, value, counter }),
    );
  }
}
