// What `next turn` comes to, held for each pair of neighbours in the order.
import { advance, type TurnState } from '../../play/clock';
import { nextPlace } from '../../play/turns';
import { SECONDS_IN } from '../../record/duration';
import type { Combatant } from './combatant';
import type { FightState, HeldEffects, HeldPlace } from './fight-state';
import { pending, type Pending } from './held-line';
import { Memo, type Listener } from './memo';

interface Passing {
  readonly effects: HeldEffects;
  readonly follows: readonly Pending[];
}

export class HeldTurns {
  /** By whose turn ends, and then by whose begins. */
  private readonly withinRound = new Map<Combatant, Map<Combatant, Memo<Passing>>>();
  private readonly intoNextRound = new Map<Combatant, Map<Combatant, Memo<Passing>>>();

  constructor(private readonly state: FightState) {}

  /** Nothing when nobody is left to take a turn. */
  next(): Passing | undefined {
    const { state } = this;
    const order = state.order();
    const next = nextPlace(state, order);
    if (!next) return undefined;
    const now = order.find(({ name }) => name === state.turn);
    const isNewRound = now !== undefined && order.indexOf(next) <= order.indexOf(now);
    // The rest of the order matters only to an effect that ends, and to someone who has no place.
    const then = state.clock + (isNewRound ? SECONDS_IN[state.roundUnit] : 0);
    if (
      !now ||
      !state.takesTurns ||
      state.nextEnding.answer <= then ||
      order.length < state.present().length
    )
      return this.passing(state, next);

    const byFirst = isNewRound ? this.intoNextRound : this.withinRound;
    let bySecond = byFirst.get(now.combatant);
    if (!bySecond) byFirst.set(now.combatant, (bySecond = new Map<Combatant, Memo<Passing>>()));
    let memo = bySecond.get(next.combatant);
    if (!memo) bySecond.set(next.combatant, (memo = this.memoFor(next.combatant)));
    return memo.get();
  }

  private memoFor(combatant: Combatant): Memo<Passing> {
    const { state } = this;
    return new Memo(state, (listener) => {
      listener(state.inPlay);
      listener(combatant.effectNames);
      return this.passing(this.watched(listener), nextPlace(state, state.order()));
    });
  }

  private passing(view: TurnState, next: HeldPlace | undefined): Passing {
    const { effects = [], follows = [] } = advance(view, this.state.order(), next);
    return { effects: this.state.hold(effects, undefined), follows: follows.map(pending) };
  }

  private watched(listener: Listener): TurnState {
    const { state } = this;
    const { clock, inBattle, round, roundUnit, turn, takesTurns } = state;
    return {
      ...{ clock, inBattle, round, roundUnit, turn, takesTurns },
      present: () => state.present(),
      activeEffects: (name) => state.activeEffects(name),
      actor: (name) => ({
        at(event) {
          const question = state.of(name).hearing(event);
          listener(question);
          return question.answer;
        },
      }),
    };
  }
}
