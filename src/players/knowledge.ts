// What the players know at one moment: the state that the open records come to, and whom they have met.
import { planRequest } from '../play/script';
import { begin, end, ownedBy, TABLE, type Effect } from '../record/effect';
import { keyOf } from '../record/names';
import { onceEach } from '../record/once-each';
import { printStamp } from '../record/stamp';
import { unlessRefused } from '../rules/contract/plan';
import type { Fall } from '../rules/contract/system';
import { NONLETHAL } from '../rules/language/damage-types';
import { GameState } from '../state/game-state';
import { Ledger } from '../state/ledger';
import type { Cast } from './cast';
import type { PlayedLine } from './lines';

export type Look = 'unhurt' | 'hurt' | 'badly hurt' | 'down';

const BATTLE = 'battle';

export function isTables({ owner }: Effect): boolean {
  return keyOf(owner ?? '') === TABLE;
}

export function endsBattle(effect: Effect): boolean {
  return isTables(effect) && effect.kind === 'end' && effect.name === BATTLE;
}

function momentOf({ parts: { ledger } }: GameState): string {
  return ledger.last ? printStamp(ledger.last) : '';
}

/** Which of its names a creature goes by depends on this. */
function inPlayOf(ledger: Ledger): string {
  return ledger.ownersInPlay().sort().join('\n');
}

export class Knowledge {
  /** Nothing that is told comes from `truth` but a fall and the order of turns. */
  truth: GameState;
  known: GameState;
  /** The foes that may be shown, and whether `reveal` named them. */
  private met = new Map<string, { readonly name: string; readonly isRevealed: boolean }>();
  private atHand = new Set<string>();
  private aliases = new Map<string, string>();
  /** For each one whom a secret has touched, the truth when the players last saw a change in them. */
  private lastSeen = new Map<string, GameState>();
  /** The things that only a secret line has begun, as `owner:thing`. */
  private secretThings = new Set<string>();
  /** The stamps of the lines that only a mark on a copy makes secret. Their steps may be in later sessions. */
  private secretCopies = '';
  /** The cast's edition when its states were made. A state keeps the characters that it has read. */
  private readonly blocks: object;

  /** With `seesAll`, no line is secret and nobody is unmet. */
  constructor(
    readonly cast: Cast,
    readonly seesAll: boolean,
  ) {
    const { roster, settings } = cast.campaign;
    this.known = this.truth = new GameState(roster, settings, new Ledger(), planRequest);
    this.blocks = cast.edition;
  }

  copy(): Knowledge {
    const next = new Knowledge(this.cast, this.seesAll);
    const current = onceEach((state: GameState) =>
      next.blocks === this.blocks ? state : state.afresh(this.cast.edition.settings),
    );
    return Object.assign(next, {
      truth: current(this.truth),
      known: current(this.known),
      met: new Map(this.met),
      atHand: new Set(this.atHand),
      aliases: new Map(this.aliases),
      lastSeen: new Map([...this.lastSeen].map(([key, state]) => [key, current(state)])),
      secretThings: new Set(this.secretThings),
      secretCopies: this.secretCopies,
    });
  }

  /** Whether the two differ in nothing but their clocks, and what their accounts hold. */
  isInStepWith(other: Knowledge): boolean {
    return (
      this.acquaintance() === other.acquaintance() &&
      this.ledgersBeside(other).every(
        ([own, theirs]) => own.isInStepWith(theirs) && inPlayOf(own) === inPlayOf(theirs),
      )
    );
  }

  /** Whether two that are in step have the same time and accounts too. */
  isLike(other: Knowledge): boolean {
    return this.ledgersBeside(other).every(([own, theirs]) => own.isLike(theirs));
  }

  /** This, had it been `now` at the earlier point where it was `was`. Those two must be in step. */
  corrected(was: Knowledge, now: Knowledge): Knowledge {
    const next = this.copy();
    const truthFor = onceEach((state: GameState) => state.corrected(was.truth, now.truth));
    const isAgreed = this.known === this.truth && now.known === now.truth;
    next.truth = truthFor(next.truth);
    next.known = isAgreed ? next.truth : next.known.corrected(was.known, now.known);
    for (const [key, seen] of next.lastSeen) {
      const earlier = now.lastSeen.get(key);
      const isEarlier = earlier && momentOf(earlier) === momentOf(seen);
      next.lastSeen.set(key, isEarlier ? earlier : truthFor(seen));
    }
    return next;
  }

  isHero(name: string | undefined): boolean {
    return this.cast.isHero(name);
  }

  /** What the players call someone, if they may see them at all. */
  nameOf(name: string): string | undefined {
    const spelt = this.known.character(name);
    if (this.isHero(name)) return spelt?.name ?? name;
    if (!this.seesAll && !this.met.has(keyOf(name))) return undefined;
    const original = spelt?.copyOf?.name ?? '';
    const shared = this.aliases.get(keyOf(original));
    const own = this.aliases.get(keyOf(name));
    return (
      own ?? (shared && spelt ? shared + spelt.name.slice(original.length) : (spelt?.name ?? name))
    );
  }

  /** Whether the players know of someone under their own name. */
  isUnmasked(name: string): boolean {
    return keyOf(this.nameOf(name) ?? '') === keyOf(name);
  }

  /** The foes that have been seen since the last battle ended or the session began. */
  foesAtHand(): string[] {
    return [...this.atHand].flatMap((key) => this.met.get(key)?.name ?? []);
  }

  meet(name: string): void {
    const key = keyOf(name);
    if (!this.isHero(name) && !this.met.has(key)) this.met.set(key, { name, isRevealed: false });
    this.atHand.add(key);
  }

  reveal(name: string, alias: string | undefined): void {
    if (this.isHero(name)) return;
    const spelt = this.known.character(name);
    this.met.set(keyOf(name), { name, isRevealed: true });
    this.atHand.add(keyOf(name));
    if (alias !== undefined || spelt?.copyOf) this.aliases.set(keyOf(name), alias ?? name);
    else this.aliases.delete(keyOf(name));
  }

  conceal(name: string): void {
    this.met.delete(keyOf(name));
  }

  hasSecrets(name: string): boolean {
    return this.lastSeen.has(keyOf(name));
  }

  holdsInSecret(name: string, thing: string): boolean {
    return this.secretThings.has(`${keyOf(name)}:${keyOf(thing)}`);
  }

  /** A fall cannot be hidden once an open blow has caused it, whatever secret helped it along. */
  fallen(name: string): Fall | undefined {
    return (this.lastSeen.get(keyOf(name)) ?? this.known).fallOf(name);
  }

  lookOf(name: string): Look | undefined {
    if (this.fallen(name) !== undefined) return 'down';
    const loaded = unlessRefused(() => this.known.loaded(name));
    const gauge = loaded?.actor.health().find((row) => row.gauge)?.gauge;
    if (!loaded || !gauge) return undefined;
    // A troll takes most blows as nonlethal damage, and looks no better for it.
    const left = gauge.left - loaded.tally.count(NONLETHAL);
    return left >= gauge.max ? 'unhurt' : 2 * left > gauge.max ? 'hurt' : 'badly hurt';
  }

  /** Takes in the next record, of which the players may know the `open` effects. */
  post({ line, record, actor, isSecret }: PlayedLine, open: readonly Effect[]): void {
    const { stamp, effects } = record;
    const isNewSession = stamp.session !== this.truth.session;
    if (isSecret && !line.isSecret) this.secretCopies += printStamp(stamp);
    if (effects.length === 0 && open.length === 0 && !isNewSession) return;
    const isAgreed = this.truth === this.known && open === effects;
    // No step looks back past its session, and each look back replays all the past that is kept.
    if (isNewSession)
      [this.truth, this.known] = [this.truth.withoutPast(), this.known.withoutPast()];
    const before = this.truth;
    this.truth = before.after(record, actor);
    this.known = isAgreed
      ? this.truth
      : this.known.after({ stamp, effects: [...this.catchingUp(open, before), ...open] }, actor);

    const ownerOf = (effect: Effect): string => keyOf(effect.owner ?? actor ?? TABLE);
    for (const owner of open.map(ownerOf))
      if (this.lastSeen.has(owner)) this.lastSeen.set(owner, this.truth);
    for (const effect of effects) {
      const owner = ownerOf(effect);
      const [isOpen, thing] = [open.includes(effect), `${owner}:${keyOf(effect.name)}`];
      if (owner === TABLE) continue;
      if (!isOpen && !this.lastSeen.has(owner)) this.lastSeen.set(owner, before);
      if (effect.kind === 'begin' && !isOpen) this.secretThings.add(thing);
      else if (effect.kind === 'begin' || effect.kind === 'end') this.secretThings.delete(thing);
    }
    for (const [owner, seen] of this.lastSeen)
      if (seen === this.truth && this.isCaughtUp(owner)) this.lastSeen.delete(owner);
    if (open.some(endsBattle)) this.forget(true);
    else if (isNewSession && !this.known.inBattle) this.forget(false);
  }

  /** Whether what secrets did to a hero has all worn off. Their later lines then need no second look. */
  private isCaughtUp(owner: string): boolean {
    // The end of a secret thing must stay unseen, though its time is over.
    const holdsAny = [...this.secretThings].some((thing) => thing.startsWith(`${owner}:`));
    const loaded = this.isHero(owner) && !holdsAny ? this.truth.sound(owner) : undefined;
    const outcomeIn = ({ parts: { ledger } }: GameState): string =>
      ledger
        .account(owner)
        .outcome(ledger.clock, (key) => loaded?.compilation.ends.has(key) === true);
    return loaded !== undefined && outcomeIn(this.truth) === outcomeIn(this.known);
  }

  private acquaintance(): string {
    const seen = [...this.lastSeen].map(([key, state]) => [key, momentOf(state)]);
    const all = [this.met, this.atHand, this.aliases, this.secretThings].map((each) => [...each]);
    return JSON.stringify([seen, all, this.secretCopies]);
  }

  private ledgersBeside(other: Knowledge): [Ledger, Ledger][] {
    const [own, theirs] = [this, other].map(({ truth, known, lastSeen }) =>
      [truth, known, ...lastSeen.values()].map(({ parts }) => parts.ledger),
    ) as [Ledger[], Ledger[]];
    return own.map((ledger, at) => [ledger, theirs[at] as Ledger]);
  }

  /** A battle that began or ended on a secret line shows in the first open round after it. */
  private catchingUp(open: readonly Effect[], truth: GameState): Effect[] {
    const tables = open.filter(isTables);
    if (tables.length === 0 || truth.inBattle === this.known.inBattle || open.some(endsBattle))
      return [];
    const isRound = tables.some(({ name }) => /^(?:rounds|bursts|turn|battle)$/.test(name));
    return isRound ? ownedBy(TABLE, [truth.inBattle ? begin(BATTLE) : end(BATTLE)]) : [];
  }

  /** The next `Goblin 1` is another goblin, and may be lying in wait. */
  private forget(hasFought: boolean): void {
    this.atHand.clear();
    for (const [key, { name, isRevealed }] of this.met) {
      const isCopy = this.known.character(name)?.copyOf !== undefined;
      if (isCopy || (hasFought && !isRevealed && this.cast.isFleeting(name))) this.met.delete(key);
    }
    for (const key of this.lastSeen.keys())
      if (this.cast.isFleeting(key)) this.lastSeen.delete(key);
  }
}
