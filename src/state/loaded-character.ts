// A compiled character at one moment: derived, and acting.
import { printBasis, type Basis } from '../record/details';
import { keyOf, sameName } from '../record/names';
import { withCounters } from '../rules/common/counters';
import { Field, type Fault } from '../rules/contract/fields';
import { unlessRefused } from '../rules/contract/plan';
import type { Actor, Fall, GameView, RuleSystem } from '../rules/contract/system';
import type { ActiveEffect, Tally } from '../rules/contract/tally';
import type { Death } from './account';
import { isAfter } from './block-history';
import type { BlockValue, Doubt } from './block-value';
import type { Compilation, Standing } from './compilation';
import { derived } from './derivation';
import type { Keeper } from './kept';
import { Ledger } from './ledger';

interface Review {
  readonly faults: readonly Fault[];
  readonly doubts: readonly Doubt[];
  /** The numbers of the block that may mean several things. */
  readonly unclear: readonly BlockValue[];
}

const SCORES = /^(?:str|dex|con|int|wis|cha)$/;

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
    const { standing } = this;
    if (!standing.doubts) {
      // Only a change can put a value in doubt, and reading every value takes long.
      if (standing.tally.changedNames().length > 0) this.review();
      else this.actor.check?.(new Field(this.compilation.block));
      standing.doubts = [...standing.derivation.doubts, ...standing.tally.doubts];
    }
    return standing.doubts;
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
    for (const key of this.compilation.opening.keys())
      if (this.standing.derivation.valueNames.get(keyOf(key)) === 'ruled')
        block
          .get(key)
          .warn(
            `The rules work out "${key}", so this line changes nothing. To move it, play "adjust ${key} +1".`,
            { code: 'unknown-key', on: 'key' },
          );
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
