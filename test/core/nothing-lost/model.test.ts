// Whatever a GM does, a workspace that has followed it all says what one that starts now would.
// ROLLBOOK_SEED and ROLLBOOK_RUNS search further.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Desk } from './desk';
import { allSaid, NOTES } from './mixed-table';
import { EDITS, PLAYS } from './steps';

const number = fc.noBias(fc.nat(9_999));
const commands = Object.entries({ ...EDITS, ...PLAYS }).flatMap(([name, step]) => {
  const command = fc.tuple(number, number, number).map(([a, b, c]) => ({
    check: () => true,
    async run(past, desk) {
      await step(desk, past, a, b, c);
      assert.deepEqual(await allSaid(desk), await allSaid(desk.cold()));
    },
    toString: () => `${name}(${a}, ${b}, ${c})`,
  }));
  return name in PLAYS ? [command, command] : [command];
});

const LONE = new Map([['/notes/all.md', [...NOTES.values()].join('\n')]]);

for (const [subject, notes, runs] of [
  ['A campaign', NOTES, 8],
  ['A lone note', LONE, 3],
] as const)
  describe(`${subject} that is played, edited, moved and merged`, () => {
    it('is at every step what a cold read makes of it', async function () {
      const { ROLLBOOK_SEED = 1, ROLLBOOK_RUNS } = process.env;
      if (ROLLBOOK_RUNS) this.timeout(0);
      const evening = fc.asyncProperty(
        fc.subarray([...notes.keys()], { minLength: notes === LONE ? 1 : 0 }),
        fc.commands(commands, { maxCommands: 24, size: 'max' }),
        async (open, steps) => {
          const desk = new Desk(new Map(notes));
          for (const path of open) desk.show(path);
          await allSaid(desk);
          const model = { edits: [], commits: [new Map(notes)] };
          await fc.asyncModelRun(() => ({ model, real: desk }), steps);
        },
      );
      await fc.assert(evening, {
        includeErrorInReport: true,
        endOnFailure: Boolean(ROLLBOOK_RUNS),
        seed: Number(ROLLBOOK_SEED),
        numRuns: Number(ROLLBOOK_RUNS ?? runs),
      });
    });
  });
