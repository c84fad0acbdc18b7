import assert from 'node:assert/strict';
import { roll } from '../fixture';
import { evening } from './party';

const fight = async (notes) => (await (await notes.view()).overview()).fight;
const turn = async (notes) => (await fight(notes)).find(({ hasTurn }) => hasTurn)?.name;

async function lined() {
  const notes = evening();
  await notes.say('Ann, Bo, Goblin 1: initiative', 10, 12, 5);
  return notes;
}

describe('the order of a fight', () => {
  it('runs from the highest count, with a tie going to the higher bonus', async () => {
    assert.deepEqual(
      (await fight(await lined())).map(({ name, initiative }) => [name, initiative]),
      [
        ['Ann', 12],
        ['Bo', 12],
        ['Goblin 1', 5],
        ['Cy', undefined],
      ],
    );
  });

  it('opens round 1 with the first turn, and a new round after the last', async () => {
    const notes = await lined();
    assert.equal(await turn(notes), undefined);
    assert.equal(
      await notes.say('next turn'),
      'next turn => {table: +battle, rounds +1, +turn [Ann]}',
    );
    await notes.say('next turn');
    await notes.say('next turn');
    assert.equal(await turn(notes), 'Goblin 1');
    assert.equal(await notes.say('next turn'), 'next turn => {table: rounds +1, +turn [Ann]}');
  });

  it('passes over a fallen monster', async () => {
    const notes = await lined();
    await notes.say('Goblin 1: take 6 damage');
    for (let turns = 0; turns < 3; turns++) await notes.say('next turn');
    assert.equal(await turn(notes), 'Ann');
  });

  it('goes back to the top with "round", and is over with the battle', async () => {
    const notes = await lined();
    await notes.say('next turn');
    await notes.say('next turn');
    await notes.say('round');
    assert.equal(await turn(notes), 'Ann');
    await notes.say('end battle');
    assert.deepEqual(await fight(notes), []);
  });

  it('needs someone to have rolled', async () => {
    assert.match(await evening().say('next turn'), /^refused: Nobody has a place in the fight/);
  });

  it('may be prepared below an initiative that is not yet rolled', async () => {
    const notes = evening();
    notes.write(notes.text() + roll('party: initiative', 'next turn'));
    assert.deepEqual(
      (await (await notes.view()).problems()).map(({ severity }) => severity),
      ['info'],
    );
  });

  it('shows what is about to run out', async () => {
    const notes = await lined();
    await notes.say('Ann: gain shaken for 2 rounds');
    const shaken = async () => (await fight(notes))[0].conditions;
    assert.deepEqual(await shaken(), [{ name: 'shaken', left: '2 rounds', isEnding: false }]);
    await notes.say('round');
    assert.deepEqual(await shaken(), [{ name: 'shaken', left: '1 round', isEnding: true }]);
  });
});
