// Brute force: the roller is run on every way that the dice can fall.
import assert from 'node:assert/strict';
import type { Expression } from '../../../src/dice/expression';
import { parseDice } from '../../../src/dice/parse';
import { rollDice } from '../../../src/dice/roll';

export function dice(text) {
  const parsed = parseDice(text);
  if ('fault' in parsed) assert.fail(`${text}: ${parsed.fault.message}`);
  return parsed.sum;
}

/** The dice must come to an end: no re-roll or explosion without a limit. */
export function bruteForce(expression: Expression) {
  const chances = new Map<number, number>();
  const path: { face: number; highest: number }[] = [];
  do {
    let [thrown, chance] = [0, 1];
    const { total } = rollDice(expression, (lowest, highest) => {
      chance /= highest - lowest + 1;
      return (path[thrown++] ??= { face: lowest, highest }).face;
    });
    chances.set(total, (chances.get(total) ?? 0) + chance);
    while (path.length > 0 && path.at(-1).face === path.at(-1).highest) path.pop();
    if (path.length > 0) path.at(-1).face++;
  } while (path.length > 0);
  return [...chances].sort(([a], [b]) => a - b);
}

export function atLeast({ totals, chances }, target) {
  return chances.reduce((sum, chance, at) => (totals[at] >= target ? sum + chance : sum), 0);
}
