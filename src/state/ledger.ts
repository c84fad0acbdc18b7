import { ROUND_UNITS, SECONDS_IN, TIME_UNITS } from '../record/duration';
import { TABLE, type Effect } from '../record/effect';
import { keyOf } from '../record/names';
import { printStamp, type Stamp } from '../record/stamp';
import { FLAT_FOOTED } from '../rules/common/initiative';
import { Account } from './account';
import type { Cell, When } from './cell';
import { byFirstPosting, isSince } from './corrected-cells';

export interface Posting {
  readonly stamp: Stamp;
  readonly actor: string | undefined;
  readonly effects: readonly Effect[];
}

const SECONDS_BY_NAME = new Map(TIME_UNITS.map((unit) => [`${unit}s`, SECONDS_IN[unit]]));
const ROUND_NAMES = ROUND_UNITS.map((unit) => `${unit}s`);

export function secondsIn(effect: Effect): number {
  if (effect.kind !== 'count' || effect.owner === undefined || keyOf(effect.owner) !== TABLE)
    return 0;
  return effect.by * (SECONDS_BY_NAME.get(keyOf(effect.name)) ?? 0);
}

const NO_ACCOUNT = new Account();

/** The table holds this effect, with a name as its detail. */
export const TURN = 'turn';

/** Records folded in the order of play. */
export class Ledger implements When {
  last: Stamp | undefined;
  clock = 0;
  inBattle = false;
  round = 0;
  /** The session, and the time on the clock, in which the battle last moved on. */
  fought = { session: 1, clock: 0 };
  /** Whether `next turn` began this round, so that its turns are played one by one. */
  takesTurns = false;
  /** The name that the last `next turn` gave. */
  turn: string | undefined;
  /** A battle's period is named after what began it, so adding or deleting an old battle renames no later one. */
  periods = { ever: 0, session: 1, battle: '' };
  /** The record with which the battle last moved on. */
  private foughtAt: Stamp | undefined;
  /** The keys of those who have come to act in the first round. */
  private ready: readonly string[] = [];
  private accounts = new Map<string, Account>();
  /** The accounts that no other ledger shares, and which may therefore change in place. */
  private own: Set<Account> | undefined;

  account(owner: string): Account {
    return this.accounts.get(keyOf(owner)) ?? NO_ACCOUNT;
  }

  owners(): string[] {
    return [...this.accounts.keys()];
  }

  /** Those whom a record has touched since monsters were last made whole. */
  ownersInPlay(): string[] {
    const owners: string[] = [];
    for (const [owner, account] of this.accounts) if (account.isInPlay(this)) owners.push(owner);
    return owners;
  }

  /** Only a round whose turns are played one by one can tell. */
  awaitsFirstTurn(owner: string): boolean {
    return this.round === 1 && this.takesTurns && !this.ready.includes(keyOf(owner));
  }

  /** A ledger that goes on from here, and leaves this one as it is. */
  fork(): Ledger {
    this.own = undefined;
    const next = new Ledger();
    next.last = this.last;
    next.clock = this.clock;
    next.inBattle = this.inBattle;
    next.round = this.round;
    next.fought = this.fought;
    next.foughtAt = this.foughtAt;
    next.takesTurns = this.takesTurns;
    next.turn = this.turn;
    next.ready = this.ready;
    next.periods = this.periods;
    next.accounts = this.accounts;

    return next;
  }

  /** Whether later records will do the same in both, though their accounts and their clocks may differ. */
  isInStepWith(other: Ledger): boolean {
    return (
      this.inBattle === other.inBattle &&
      this.round === other.round &&
      this.takesTurns === other.takesTurns &&
      this.turn === other.turn &&
      this.periods.session === other.periods.session &&
      this.periods.battle === other.periods.battle &&
      this.ready.join('\n') === other.ready.join('\n')
    );
  }

  /** Whether two that are in step have the same time, and the same records in every account. */
  isLike(other: Ledger): boolean {
    return (
      this.clock === other.clock &&
      this.fought.clock === other.fought.clock &&
      this.fought.session === other.fought.session &&
      this.accounts.size === other.accounts.size &&
      [...this.accounts].every(([key, account]) => account.isLike(other.account(key)))
    );
  }

  /** This ledger, had it been `now` at the point where it was `was`. Those two must be in step. */
  corrected(was: Ledger, now: Ledger): Ledger {
    const parting = { since: was.last, delay: now.clock - was.clock };
    const isLater = (stamp?: Stamp): boolean => isSince(stamp && { stamp }, parting.since);
    const next = this.fork();
    next.clock += parting.delay;
    if (!isLater(this.last)) next.last = now.last;
    if (isLater(this.foughtAt))
      next.fought = { ...this.fought, clock: this.fought.clock + parting.delay };
    else [next.fought, next.foughtAt] = [now.fought, now.foughtAt];
    const accounts: [string, Account, Cell][] = [];
    for (const key of new Set([...this.accounts.keys(), ...now.accounts.keys()])) {
      const account = this.account(key).corrected(was.account(key), now.account(key), parting);
      const { oldest } = account;
      if (oldest) accounts.push([key, account, oldest]);
    }
    accounts.sort(([, , a], [, , b]) => byFirstPosting(a, b));
    next.accounts = new Map(accounts.map(([key, account]) => [key, account]));
    return next;
  }

  /** Postings must come in stamp order. */
  post({ stamp, actor, effects }: Posting): void {
    if (stamp.session !== this.periods.session) {
      const battle = this.inBattle ? this.periods.battle : String(stamp.session);
      this.periods = { ever: 0, session: stamp.session, battle };
      if (!this.inBattle) this.turn = undefined;
    }
    this.last = stamp;
    const { round, inBattle, turn } = this;
    // What a line does, it does at the end of the time that it takes.
    for (const effect of effects) this.clock += secondsIn(effect);
    for (const effect of effects) {
      const owner = effect.owner ?? actor;
      if (owner === undefined) continue;
      const key = keyOf(owner);
      if (key === TABLE) this.postToTable(effect, stamp);
      else this.writable(key).post(effect, effects, stamp, this);
      if (this.round === 1 && effect.kind === 'end' && effect.name === FLAT_FOOTED)
        this.ready = [...this.ready, key];
    }
    if (this.round !== round || this.inBattle !== inBattle || this.turn !== turn)
      [this.fought, this.foughtAt] = [{ session: stamp.session, clock: this.clock }, stamp];
    if (this.round !== round)
      this.takesTurns = effects.some(({ kind, name }) => kind === 'begin' && name === TURN);
  }

  private postToTable(effect: Effect, stamp: Stamp): void {
    const name = keyOf(effect.name);
    if (effect.kind === 'count') {
      if (this.inBattle && ROUND_NAMES.includes(name)) this.round += effect.by;
    } else if (name === TURN) {
      this.turn = effect.kind === 'begin' ? effect.detail : undefined;
      if (this.round <= 1) this.ready = [...this.ready, keyOf(this.turn ?? '')];
    } else if (name === 'battle') {
      this.inBattle = effect.kind === 'begin';
      if (this.inBattle) return;
      [this.round, this.turn, this.ready] = [0, undefined, []];
      const [{ battle }, ended] = [this.periods, printStamp(stamp)];
      // The records of a trial may share one stamp.
      this.periods = { ...this.periods, battle: battle.startsWith(ended) ? `${battle}+` : ended };
    }
  }

  private writable(key: string): Account {
    const found = this.accounts.get(key);
    if (found && this.own?.has(found)) return found;
    // The list of accounts is shared too, until one of them changes.
    if (!this.own) [this.own, this.accounts] = [new Set(), new Map(this.accounts)];
    const account = found?.copy() ?? new Account();
    this.accounts.set(key, account);
    this.own.add(account);
    return account;
  }
}
