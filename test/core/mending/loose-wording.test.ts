import assert from 'node:assert/strict';
import { character, roll } from '../fixture';
import { table } from '../table/cast';

describe('A loosely worded record', () => {
  for (const [request, faces, from, to, problem] of [
    ['Climb 15', [4], 'Climb 15', 'Climb 5', /10 reaches 5, but the record says failure/],
    ['Ref 15 half 7', [4], 'Ref 15', 'Ref 5', /8 reaches 5, but the record says failure/],
    ['takes 5 damage', [], 'takes 5', 'takes 9', /says "9"/],
  ] as const) {
    it(`is marked when ${from} becomes ${to}`, async () => {
      const notes = table();
      await notes.say(`Ann: ${request}`, ...faces);
      assert.deepEqual(await notes.problems(), []);
      notes.write(notes.text().replace(from, to));
      await notes.onlyProblem(problem);
    });
  }

  it('is marked when it heals again after a cast', async () => {
    const cleric = character('name: Cy', 'classes: { cleric: 1 }', 'wis: 14');
    const notes = table([], cleric, roll('Cy: casts Cure Light Wounds on Bo', 'Bo: regains 5'));
    await notes.play('Cy: casts', 4);
    await notes.onlyProblem(/has healed Bo already/);
  });

  it('is no step of the line above when it is a request to the party', async () => {
    const notes = table([], roll('Ann: Climb vs 10', 'award 3'));
    await notes.play('Ann: Climb', 9);
    await notes.play('award 3');
    assert.deepEqual(await notes.problems(), []);
  });
});
