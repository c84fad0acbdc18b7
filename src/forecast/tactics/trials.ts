// What an option comes to on average, found by playing it a number of times and taking it back.
import { SECONDS_IN } from '../../record/duration';
import type { Combatant } from '../held/combatant';
import type { Moment } from '../held/fight-state';
import type { Dice } from '../held/dice';
import type { HeldLine } from '../held/held-line';
import type { Table } from '../held/table';

/** Something that an option leaves on someone who still stands. */
export interface Leftover {
  readonly effects: readonly string[];
  readonly rounds: number;
  /** A moment at which it is in force. */
  readonly moment: Moment;
  chance: number;
}

export interface Trial {
  /** The mean change in each one's health, where the fallen have none. */
  readonly health: Map<Combatant, number>;
  /** The same in their bars, whether or not they stand. */
  readonly bars: Map<Combatant, number>;
  readonly leftovers: Map<Combatant, Leftover>;
  /** The mean that it takes from each counter of its user's. */
  readonly spends: Map<string, number>;
}

/** With the `best`, every amount is its highest. A `rough` one is always rounded up, so that few states are met. */
type Luck = 'even' | 'rough' | 'best';

/** One try for each face of a d20. */
const TRIES = 20;
/** How far each roll of a try is moved on from the one before, so that they do not all fall alike. */
const STRIDE = 7;
/** A rough trial has no roll above this share of its range, as critical hits take long and tell little. */
const ROUGH_TOP = 0.875;

/** Dice with no luck in them: over the tries a verdict meets each face once, and an amount is its mean. */
function evenDice(dice: Dice, attempt: number, luck: Luck, onRoll: () => void): void {
  let [verdicts, amounts] = [0, attempt];
  dice.source = (lowest, highest): number => {
    onRoll();
    const share = (((attempt + STRIDE * verdicts++) % TRIES) + 0.5) / TRIES;
    return (
      lowest +
      Math.floor(Math.min(share, luck === 'rough' ? ROUGH_TOP : 1) * (highest - lowest + 1))
    );
  };
  dice.amounts = (lowest, highest): number =>
    luck === 'best'
      ? highest
      : Math.floor((lowest + highest + (luck === 'rough' ? 1 : amounts++ % 2)) / 2);
}

function add<Key>(sums: Map<Key, number>, key: Key, amount: number): void {
  if (amount !== 0) sums.set(key, (sums.get(key) ?? 0) + amount);
}

/** Runs `work` with nothing noted or written down, and then puts the table back as it was. */
export function aside<Result>(table: Table, work: (now: Moment) => Result): Result {
  const { state, dice, transcript, reacts, unaimed, onWeapon } = table;
  const [now, { source, amounts }, { onEffect }] = [state.save(), dice, state];
  [table.transcript, table.reacts, state.onEffect] = [undefined, (): boolean => false, undefined];
  table.onWeapon = undefined;
  try {
    return work(now);
  } finally {
    state.restore(now);
    Object.assign(table, { transcript, reacts, unaimed, onWeapon });
    [dice.source, dice.amounts, state.onEffect] = [source, amounts, onEffect];
  }
}

/** Call it within `aside`. */
export function tryOut(
  table: Table,
  from: Moment,
  user: Combatant,
  line: HeldLine,
  luck: Luck = 'even',
): Trial {
  const { state } = table;
  const trial: Trial = {
    health: new Map(),
    bars: new Map(),
    leftovers: new Map(),
    spends: new Map(),
  };
  const before = new Map<
    Combatant,
    { health: number; bars: number; derivation: number; effects: readonly string[] }
  >();
  const touched = new Set<Combatant>();
  state.onEffect = ({ combatant, name, spent }): void => {
    touched.add(combatant);
    if (combatant === user) add(trial.spends, name, spent);
  };
  let [tries, rolls] = [0, false];
  do {
    evenDice(table.dice, tries, luck, () => (rolls = true));
    state.restore(from);
    touched.clear();
    table.play(line);
    for (const each of touched) {
      let was = before.get(each);
      if (!was) {
        const after = state.save();
        state.restore(from);
        const effects = each.effects.answer.map(({ name }) => name);
        was = {
          health: each.health,
          bars: each.status.answer.health,
          derivation: each.derivation.number,
          effects,
        };
        before.set(each, was);
        state.restore(after);
      }
      add(trial.health, each, each.health - was.health);
      add(trial.bars, each, each.status.answer.health - was.bars);
      if (!each.stands || each.derivation.number === was.derivation) continue;
      const leftover = trial.leftovers.get(each) ?? leftoverOn(table, each, was.effects);
      leftover.chance++;
      trial.leftovers.set(each, leftover);
    }
  } while (++tries < TRIES && rolls);
  for (const sums of [trial.health, trial.bars])
    for (const [each, sum] of sums) sums.set(each, sum / tries);
  for (const [counter, sum] of trial.spends) trial.spends.set(counter, sum / tries);
  for (const leftover of trial.leftovers.values()) leftover.chance /= tries;
  state.onEffect = undefined;
  return trial;
}

function leftoverOn({ state }: Table, combatant: Combatant, old: readonly string[]): Leftover {
  const begun = combatant.effects.answer.filter(({ name }) => !old.includes(name));
  const ends =
    begun.length === 0 ? Infinity : Math.max(...begun.map(({ until = Infinity }) => until));
  return {
    effects: begun.map(({ name }) => name),
    rounds: (ends - state.clock) / SECONDS_IN[state.roundUnit],
    moment: state.save(),
    chance: 0,
  };
}
