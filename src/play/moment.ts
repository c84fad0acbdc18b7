// Whether play has moved on too far for a line to take another step.
import { TABLE, type Effect } from '../record/effect';
import { keyOf } from '../record/names';
import { compareStamps, printStamp } from '../record/stamp';
import type { GameState } from '../state/game-state';
import { secondsIn } from '../state/ledger';
import { actorOf, headingOf, stepsUnder } from './result';
import type { ScriptLine } from './script-line';

/** A player may ask for a re-roll a few turns late. */
const LONGEST_WAIT = 60;

function valueOf({ owner, name }: Effect, actor: string | undefined): string {
  return keyOf(`${owner ?? actor}:${name}`);
}

/**
 * Why no step can be added to a played line any more. One that `revises` the line, as a re-roll does,
 * also needs all that the line changed to be as it left it.
 */
export function whyPassed(
  lines: readonly ScriptLine[],
  index: number,
  game: GameState,
  revises: boolean,
): string | undefined {
  const first = lines[index]?.record?.stamp;
  if (!first || (first.session === game.session && first.entry === game.entry)) return undefined;
  const heading = headingOf(lines, index);
  const action = lines.slice(heading, index + 1 + stepsUnder(lines, index).length);
  const own = new Set(action.flatMap(({ record }) => (record ? printStamp(record.stamp) : [])));
  const changed = new Set(
    action.flatMap(({ record }, at) =>
      revises && record && !record.kept && compareStamps(record.stamp, first) >= 0
        ? record.effects.map((effect) => valueOf(effect, actorOf(lines, heading + at)))
        : [],
    ),
  );

  let waited = 0;
  for (const { stamp, actor, effects } of game.recordsFrom(first)) {
    if (effects.length === 0 || own.has(printStamp(stamp))) continue;
    for (const effect of effects) {
      const { kind, name, owner = actor } = effect;
      if (owner === TABLE && kind === 'end' && name === 'battle')
        return 'The moment has passed: that battle is over.';
      if (revises && (waited += secondsIn(effect)) > LONGEST_WAIT)
        return 'The moment has passed: more than a minute has gone by.';
      if (owner !== TABLE && changed.size > 0 && changed.has(valueOf(effect, actor)))
        return `The moment has passed: ${owner}'s ${name} has changed since.`;
    }
  }
  return undefined;
}
