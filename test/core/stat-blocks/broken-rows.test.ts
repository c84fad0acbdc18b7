import assert from 'node:assert/strict';
import { Notes } from '../fixture';
import { lines, MUDGRUB, mudgrub, PAIR } from './creatures';

/** Checks the bonus of each attack that a request makes. */
async function swings(notes, request, expected) {
  const played = await notes.say(`${request} vs 40`, ...expected.map(() => 2));
  const totals = [...played.matchAll(/\[2\].* = (-?\d+) miss/g)];
  assert.deepEqual(
    totals.map(([, total]) => Number(total) - 2),
    expected,
  );
}

describe('A stat block that was badly copied', () => {
  it('is read where a row has run into the one above', async () => {
    const notes = new Notes(
      mudgrub({ Attack: undefined, 'Base Attack/Grapple': '+2/+9 Attack:Tusk +7 melee (1d6)' }),
    );
    await swings(notes, 'Mudgrub: attack tusk', [7]);
  });

  it('is read where the end of a value stands as a label', async () => {
    const notes = new Notes(
      mudgrub().replace(
        '+6 natural), touch 8, flat-footed 14 |',
        '+6 |\n| natural), touch 8, flat-footed 14 | |',
      ),
    );
    await notes.has('Mudgrub', { ac: 14, touch: 8, 'flat-footed': 14 });
  });

  it('takes a second Attack for its Full Attack', async () => {
    const notes = new Notes(mudgrub().replace('Full Attack', 'Attack'));
    await swings(notes, 'Mudgrub: full attack', [5, 5, 0]);
  });

  it('is read where a row is finished on the next', async () => {
    const notes = new Notes(`${PAIR}| Attack: | Oar +1 melee (1) | |\n| | Gaff +4 melee (1) | |\n`);
    await swings(notes, 'Fenwight: attack', [1]);
    await swings(notes, 'Fenwight 2nd-Level Rogue: attack', [4]);
  });

  it('is read where each value goes on in the next row', async () => {
    const notes = new Notes(`${PAIR}| Saves: | Fort +1, | Fort +2, |\n| | Ref +3 | Ref +4 |\n`);
    await notes.has('Fenwight', { fort: 1, ref: 3 });
    await notes.has('Fenwight 2nd-Level Rogue', { fort: 2, ref: 4 });
  });

  it('is read where a count is left in the cell before', async () => {
    const notes = new Notes(`${PAIR}| Full Attack: | Oar +1 melee (1) 3 | fists +4 melee (1) |\n`);
    await swings(notes, 'Fenwight: full attack', [1]);
    await swings(notes, 'Fenwight 2nd-Level Rogue: full attack', [4, 4, 4]);
  });

  it('is not named by subtypes on a row of their own', async () => {
    const notes = new Notes(PAIR.replace('| Hit Dice', '| | (Aquatic) | (Aquatic) |\n| Hit Dice'));
    await notes.has('Fenwight 2nd-Level Rogue', { hp: 20 });
  });

  it('takes its size from its AC when it has lost its kind', async () => {
    const notes = new Notes(`## Mudgrub\n\n${lines(MUDGRUB)}`);
    assert.match(JSON.stringify((await notes.character('Mudgrub')).sheet), /Large creature/);
  });
});
