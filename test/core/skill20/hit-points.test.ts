import assert from 'node:assert/strict';
import { ann, sheetRow } from './heroes';

async function battle(notes, ...phrases) {
  await notes.say('battle');
  for (const phrase of phrases) await notes.say(`Ann: ${phrase}`);
  return notes.say('end battle');
}

describe('Skill20 hit points after a battle', () => {
  for (const [why, phrases, gained] of [
    ['unhurt', [], 0],
    ['hurt', ['take 1 damage'], 1],
    ['exactly half lost', ['take 6 damage'], 1],
    ['over half lost', ['take 7 damage'], 2],
    ['over half lost, with healing between', ['take 4 damage', 'regain 4', 'take 3 damage'], 2],
    ['down to 0, and healed', ['take 12 damage', 'regain 5'], 3],
    ['dead', ['take 22 damage'], 0],
  ]) {
    it(`gives ${gained} when ${why}`, async () => {
      const notes = ann('hp: 12');
      await battle(notes, ...phrases);
      await notes.has('Ann', { 'max hp': 12 + gained, 'hp gained': gained });
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('pays at the end, to current hit points too, and says so', async () => {
    const notes = ann('hp: 12');
    await notes.say('round');
    await notes.say('Ann: take 7 damage');
    await notes.has('Ann', { hp: 5, 'max hp': 12 });
    assert.match(await notes.say('end battle'), /gains 2 hit points/);
    await notes.has('Ann', { hp: 7, 'max hp': 14 });
  });

  it('counts no damage from outside the battle, or from the one before', async () => {
    const notes = ann('hp: 12');
    await notes.say('Ann: take 7 damage');
    await battle(notes);
    await notes.has('Ann', { 'max hp': 12 });
    await battle(notes, 'take 5 damage');
    await notes.has('Ann', { 'max hp': 14 });
    await battle(notes);
    await notes.has('Ann', { 'max hp': 14 });
  });

  for (const [con, bonus] of [
    [14, 2],
    [10, 0],
    [8, -1],
  ]) {
    it(`adds ${bonus} for Constitution ${con} at the tenth point gained`, async () => {
      const notes = ann('hp: 20', `con: ${con}`, 'hashes: { hp gained: 8 }');
      await battle(notes, 'take 1 damage');
      await notes.has('Ann', { 'max hp': 21 });
      await battle(notes, 'take 11 damage');
      await notes.has('Ann', { 'max hp': 23 + bonus, 'hp gained': 11, 'con hp': bonus });
      await notes.say('Ann: adjust con +4');
      await notes.has('Ann', { 'max hp': 23 + bonus });
    });
  }

  it("keeps base and Constitution's hit points apart on the sheet", async () => {
    const notes = ann('hp: 20', 'con: 16', 'hashes: { hp gained: 9 }');
    await battle(notes, 'take 1 damage');
    assert.deepEqual(
      (await sheetRow(notes, 'HP')).parts.map(({ amount, label }) => `${amount} ${label}`),
      ['+21 base', '+3 con'],
    );
  });
});
