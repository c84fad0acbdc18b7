// Plays one action, and holds it to what every play promises.
import assert from 'node:assert/strict';
import { applyEdits, seededSource, splitLines } from '../../../src/features';
import { readNote } from '../../../src/notes/note';
import { compareStamps, printStamp } from '../../../src/record/stamp';

export const recordsIn = (text) =>
  readNote(text).rolls.flatMap(({ lines }) => lines.filter(({ record }) => record));

export function chance(seed) {
  const source = seededSource(seed);
  return { dice: source, stamps: source };
}

const wordsIn = (text) => text.replace(/[:\s]+/g, ' ').trim();

/** Every old line is still there, in order. One with no record may have gained one, and its actor's colon. */
export function assertOnlyAdded(before, after) {
  const lines = splitLines(after);
  let at = 0;
  for (const old of splitLines(before)) {
    const [request] = old.split(/=>|#\s|#$/);
    const comment = /#\s[^"]*$/.exec(old)?.[0] ?? '';
    const isPlayed = (line) =>
      wordsIn(line).startsWith(wordsIn(request)) && line.endsWith(comment) && /=>.*@\d/.test(line);
    while (at < lines.length && lines[at] !== old && !isPlayed(lines[at])) at++;
    assert.ok(at++ < lines.length, `play lost the line "${old}"`);
  }
  const kept = new Set(recordsIn(after).map(({ record }) => JSON.stringify(record)));
  for (const { record } of recordsIn(before))
    assert.ok(kept.has(JSON.stringify(record)), `play changed ${printStamp(record.stamp)}`);
}

/** Whoever asks, the play is the one that a cold read would make, and pays only with what is left. */
export async function play(desk, path, action, line, seed) {
  const before = desk.text(path);
  const cold = await desk.cold().workspace.view(path);
  const played = (await desk.workspace.view(path)).play(action, line, chance(seed));
  const expected = cold.play(action, line, chance(seed));
  assert.deepEqual({ ...played, game: 0 }, { ...expected, game: 0 });
  if ('error' in played) return;

  const after = applyEdits(before, played.edits);
  assertOnlyAdded(before, after);
  const old = recordsIn(before).map(({ record }) => record.stamp);
  const fresh = recordsIn(after)
    .map(({ record }) => record)
    .filter(({ stamp }) => !old.some((each) => compareStamps(each, stamp) === 0));
  for (const { stamp } of fresh)
    assert.ok(
      old.every((each) => compareStamps(each, stamp) < 0),
      `${printStamp(stamp)} is not the latest`,
    );

  // Only Ulf has re-rolls, unless an edit has given his name or his system to someone else.
  const { values } = cold.character('Ulf') as { values? };
  if (values && /^Ulf:|^\s*reroll/.test(played.text) && action.kind !== 'all') {
    for (const effect of fresh.flatMap(({ effects }) => effects))
      if (effect.kind === 'count' && effect.name.endsWith('rerolls') && effect.by < 0)
        assert.ok(values[effect.name] >= -effect.by, `${effect.name} was spent twice`);
  }
  desk.write(path, after);
}
