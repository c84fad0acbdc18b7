// All that can be asked about one character in a fight, and which answers each effect may change.
import { countIn, initiativeBonus, isOut } from '../../play/turns';
import type { Effect } from '../../record/effect';
import { keyOf } from '../../record/names';
import { isHitCount } from '../../rules/common/effects/active-effects';
import { prohibitionOf } from '../../rules/common/effects/deeds';
import { INITIATIVE } from '../../rules/common/initiative';
import type { Consequence } from '../../rules/contract/plan';
import type { Fall, TableEvent } from '../../rules/contract/system';
import type { ActiveEffect, Tally } from '../../rules/contract/tally';
import { Scope } from '../../rules/language/scope';
import type { AccountTally } from '../../state/account-tally';
import type { Compilation } from '../../state/compilation';
import type { GameState } from '../../state/game-state';
import type { Ledger } from '../../state/ledger';
import { healthOf } from '../health';
import type { Question } from './question';
import { readTally, type OwnQuestions } from './watched-state';

/** As much of a fight's state as its combatants use. */
export interface Surroundings {
  readonly ledger: Ledger;
  question<Answer>(ask: () => Answer, identify?: (answer: Answer) => unknown): Question<Answer>;
  /** A question that the rules answer. */
  worked<Answer>(
    work: (game: GameState) => Answer,
    onGist?: (gist: string) => void,
  ): Question<Answer>;
}

interface Status {
  readonly gist: string;
  readonly fall: Fall | undefined;
  /** At most 1, and below 0 for the dying. */
  readonly health: number;
}

/** Whoever stands has some, whatever their bars show. */
const LEAST_HEALTH = 0.02;

const identities = new WeakMap<object, number>();
let lastIdentity = 0;

function identityOf(part: unknown): unknown {
  if (typeof part !== 'object' || part === null) return part;
  if (!identities.has(part)) identities.set(part, ++lastIdentity);
  return `#${identities.get(part)}`;
}

function effectsKey(effects: readonly ActiveEffect[]): string {
  let key = '';
  for (const { name, detail, until, turn } of effects)
    key += name === INITIATIVE ? name : `\n${name}\0${detail}\0${until}\0${turn}\n`;
  return key;
}

/** What any rule may read of an effect, without the clock. */
function lastingParts(effect: ActiveEffect): unknown[] {
  const { name, detail, until } = effect;
  return isHitCount(effect) ? [] : [until === undefined, name, name === INITIATIVE ? '' : detail];
}

const printed = (answer: unknown): unknown =>
  typeof answer === 'object' ? JSON.stringify(answer) : answer;

export class Combatant implements OwnQuestions {
  readonly name: string;
  readonly derivation: Question;
  readonly effects: Question<readonly ActiveEffect[]>;
  readonly effectNames: Question;
  readonly hitCounts: Question;
  readonly initiative: Question<number | undefined>;
  readonly awaitsFirstTurn: Question<boolean>;
  readonly isInPlay: Question<boolean>;
  readonly status: Question<Status>;
  readonly gist: Question<string>;
  readonly fall: Question<Fall | undefined>;
  readonly isAble: Question<boolean>;
  readonly isOut: Question<boolean>;
  readonly initiativeBonus: Question<number>;
  readonly readings = new Map<string, Question>();
  /** The readings of each value, by its key. Those of the whole tally are under ''. */
  private readonly about = new Map<string, Question[]>();
  private readonly changed = new Map<string, (readonly Question[])[]>();
  private readonly events = new Map<string, Question<Consequence | undefined>>();
  private current: AccountTally | undefined;

  constructor(
    readonly compilation: Compilation,
    readonly healthCounters: ReadonlySet<string | undefined>,
    private readonly state: Surroundings,
  ) {
    const { name } = compilation;
    this.name = name;
    this.derivation = state.question(() =>
      this.tally.changesKey(compilation, lastingParts).map(identityOf).join('\0'),
    );
    this.effects = state.question<readonly ActiveEffect[]>(
      () => this.tally.activeEffects(),
      effectsKey,
    );
    this.effectNames = state.question(() => this.effects.answer.flatMap(lastingParts).join('\0'));
    this.hitCounts = state.question(() =>
      this.effects.answer
        .filter(isHitCount)
        .map(({ name, detail }) => name + detail)
        .join(),
    );
    this.effects.dependents.push(this.effectNames, this.hitCounts);
    this.initiative = state.question(() => countIn(this.tally.activeEffects()));
    this.awaitsFirstTurn = state.question(() => state.ledger.awaitsFirstTurn(name));
    this.isInPlay = state.question(() => state.ledger.account(name).isInPlay(state.ledger));
    let gist = '';
    this.status = state.worked(
      (game) => {
        gist = '';
        const actor = game.actor(name);
        const health = healthOf(actor, game.loaded(name).tally);
        return { fall: actor.fallen(), health, gist };
      },
      (part) => (gist += part),
    );
    this.gist = state.question(() => this.status.answer.gist);
    this.fall = state.question(() => this.status.answer.fall);
    this.status.dependents.push(this.gist, this.fall);
    this.isAble = state.worked((game) => {
      const { bearer } = game.actor(name);
      return !bearer || prohibitionOf(new Scope(bearer), ['act']) === undefined;
    });
    this.isOut = state.worked((game) => isOut(game, name));
    this.initiativeBonus = state.worked((game) => initiativeBonus(game, name));
  }

  get tally(): AccountTally {
    const { name, lasts, history } = this.compilation;
    const { ledger } = this.state;
    return (this.current ??= ledger.account(name).tally(ledger, lasts, history));
  }

  get stands(): boolean {
    return this.fall.answer === undefined;
  }

  get isDead(): boolean {
    const { fall } = this.status.answer;
    return fall === 'dead' || fall === 'destroyed';
  }

  /** From 0 to 1. The fallen have none. */
  get health(): number {
    const { fall, health } = this.status.answer;
    return fall === undefined ? Math.max(LEAST_HEALTH, health) : 0;
  }

  reading(method: keyof Tally, args: readonly unknown[]): Question {
    const key = args.length > 1 ? method + JSON.stringify(args) : `${method} ${String(args[0])}`;
    let question = this.readings.get(key);
    if (!question) {
      question = this.state.question((): unknown => readTally(this.tally, method, args), printed);
      this.readings.set(key, question);
      this.questionsAbout(typeof args[0] === 'string' ? keyOf(args[0]) : '').push(question);
    }
    return question;
  }

  at(event: TableEvent): Consequence | undefined {
    return this.hearing(event).answer;
  }

  /** What an event brings them, if anything. */
  hearing(event: TableEvent): Question<Consequence | undefined> {
    const isPlain =
      event.kind === 'round' || ('times' in event && event.times === 1 && !event.without?.length);
    return this.heard(isPlain ? event.kind : JSON.stringify(event), (game) =>
      game.actor(this.name).at?.(event),
    );
  }

  ended(effect: ActiveEffect, ago: number): Consequence | undefined {
    return this.heard(effectsKey([effect]) + ago, (game) =>
      game.actor(this.name).ended?.(effect, ago),
    ).answer;
  }

  /** What an effect on them may change. Questions that are first asked later join these lists. */
  changedBy({ kind, name, detail }: Effect): (readonly Question[])[] {
    const key = keyOf(name);
    const isPlain =
      kind === 'count' && detail === undefined && !this.compilation.buildCounters.has(key);
    const lists = this.changed.get(`${isPlain} ${key}`) ?? [
      this.questionsAbout(key),
      this.questionsAbout(''),
      ...(isPlain ? [] : [[this.effects, key === INITIATIVE ? this.initiative : this.derivation]]),
    ];
    this.changed.set(`${isPlain} ${key}`, lists);
    return lists;
  }

  /** After the clock has moved. */
  aged(): void {
    this.current = undefined;
    if (this.effects.known && this.effects.answer.every(({ until }) => until === undefined)) return;
    this.effects.forget();
    this.derivation.forget();
  }

  /** After their account has changed. */
  moved(): void {
    this.current = undefined;
  }

  private questionsAbout(key: string): Question[] {
    const list = this.about.get(key) ?? [];
    this.about.set(key, list);
    return list;
  }

  private heard(
    key: string,
    work: (game: GameState) => Consequence | undefined,
  ): Question<Consequence | undefined> {
    let question = this.events.get(key);
    if (!question) {
      question = this.state.worked((game) => {
        const own = work(game);
        return own?.text || own?.effects?.length || own?.follows?.length ? own : undefined;
      });
      this.events.set(key, question);
    }
    return question;
  }
}
