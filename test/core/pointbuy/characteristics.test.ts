import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { ann, dice, under, withAnn } from './heroes';

/** Plays what a guide asks for, and gives it the answers in turn. */
async function guided(notes: Notes, guide, faces, ...answers) {
  const next = (await notes.view()).follow(guide);
  const offered = [];
  let turn = next(JSON.parse(/".*"/.exec(await notes.say(next('').request, ...faces))[0]));
  for (const answer of answers) {
    offered.push(turn.choices.map(({ label }) => label));
    turn = next(answer);
  }
  return { offered, text: turn.error ?? (await notes.say(turn.request)) };
}

const MATRIX = { name: 'Ann', title: 'Roll a 6×6 matrix' };
const SIX_DICE = { name: 'Ann', title: 'Roll 6d6 scores' };
const SIX = [1, 2, 3, 4, 5, 6];
/** Each cell comes to twice its row, and its column. */
const CELLS = SIX.flatMap((row) => SIX.flatMap((column) => [row, row, column]));
/** The best three come to 8, 10, 12, 14, 16 and 18. */
const POOLS = SIX.flatMap((face) => [1, face, 1, 6, 1, face]);
const scores = (str, dex, con, int, wis, cha) => ({ str, dex, con, int, wis, cha });

describe('The 6×6 matrix', () => {
  for (const [line, expected] of [
    ['Row 4', scores(9, 10, 11, 12, 13, 14)],
    ['Column 2, backwards', scores(14, 12, 10, 8, 6, 4)],
    ['Falling diagonal', scores(3, 6, 9, 12, 15, 18)],
    ['Rising diagonal', scores(13, 12, 11, 10, 9, 8)],
  ]) {
    it(`gives ${line}, for no points`, async () => {
      const notes = withAnn('points: 50', dice(1));
      const { offered } = await guided(notes, MATRIX, CELLS, line);
      assert.equal(offered[0].length, 14 * 2);
      await notes.has('Ann', { ...expected, 'points spent': 2 });
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('gives scores that can be bought up, and not sold', async () => {
    const notes = withAnn('points: 50', dice(1));
    await guided(notes, MATRIX, CELLS, 'Row 4');
    assert.match(await notes.say('Ann: sell cha'), /refused: Rolled scores cannot be sold/);
    await notes.say('Ann: buy str +2 at creation');
    await notes.has('Ann', { str: 11, 'points spent': 2 + 10 });
  });

  it('can be rolled before there is a block', async () => {
    const guide = { title: 'Roll a 6×6 matrix (point-buy)' };
    const { text } = await guided(under('', ''), guide, CELLS, 'Row 1');
    assert.match(text, /"str: 3, dex: 4, con: 5, int: 6, wis: 7, cha: 8"/);
  });
});

describe('Six times 6d6', () => {
  it('keeps the best three of each, in order', async () => {
    const notes = withAnn(dice(1));
    await guided(notes, SIX_DICE, POOLS, 'Keep them as rolled');
    await notes.has('Ann', { ...scores(8, 10, 12, 14, 16, 18), 'max vp': 4 + 1 });
  });

  it('can be rearranged, each roll once, and with lower dice kept', async () => {
    const notes = withAnn(dice(1));
    const answers = ['18', '16', '8', '14', '12', '4'];
    const { offered } = await guided(
      notes,
      SIX_DICE,
      POOLS,
      'Rearrange them, or keep other dice',
      ...answers,
    );
    assert.deepEqual(offered[3], ['14', '12', '10', '8']);
    await notes.has('Ann', scores(18, 16, 8, 14, 12, 4));
  });

  it('stays in order in a harsh campaign', async () => {
    const harsh = () => under('options: { rearrange scores: no }', ann(dice(1)));
    const { offered, text } = await guided(harsh(), SIX_DICE, POOLS, 'Keep other dice', '18');
    assert.deepEqual(offered[1], ['8']);
    assert.match(text, /No roll that is left gives Strength/);
    assert.match((await guided(harsh(), SIX_DICE, POOLS, 'Keep other dice', 'x')).text, /3 to 18/);
  });
});
