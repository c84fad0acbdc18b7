// Parsing and rolling, from text to a total.
import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { parseDice } from '../../../src/dice/parse';
import { rollDice } from '../../../src/dice/roll';
import { secureSource } from '../../../src/dice/source';
import { microseconds, race, report } from '../measure';

const source = secureSource();

function parseAndRoll(text: string): number {
  const parsed = parseDice(text);
  if ('fault' in parsed) throw new Error(parsed.fault.message);
  return rollDice(parsed.sum, source).total;
}

const races = ['1d20+5', '4d6kh3', '8d6', '2d20kh1+1d4+7'].map((text) =>
  race(
    text,
    9,
    () => microseconds(() => parseAndRoll(text)),
    () => microseconds(() => new DiceRoll(text).total),
  ),
);
report('Parse and roll, in µs', 'rpg-dice-roller', 10, races);
