import assert from 'node:assert/strict';
import { near } from '../fixture';
import { ANN, hal, OGRE, pip, plays, rowOf, table } from './heroes';

describe('A Legendary hero at a mixed table', () => {
  it('strikes a monster or a USE character, whatever their AC', async () => {
    const notes = table(pip('Dagger: 0'), OGRE, ANN);
    await notes.say('Pip: attack vs Ogre', 5);
    await notes.say('Pip: attack vs Ann', 4);
    await notes.has('Ogre', { hp: 24 });
    await notes.has('Ann', { hp: 26 });
  });

  it("is hit on AC 10, which is Rollbook's own, or on the block's", async () => {
    const notes = table(pip(), hal('', 'ac: 14'), OGRE, ANN);
    near(await notes.chance('Ogre: attack vs Pip'), 19 / 20);
    assert.match((await rowOf(notes, 'Pip', 'AC')).parts[0].reason, /Rollbook's own; "ac"/);
    assert.match(await notes.say('Ann: attack vs Hal', 9), /miss/);
    await notes.say('Ann: attack vs Hal', 10, 6);
    await notes.has('Hal', { hp: 19 });
  });

  it("blocks an ogre's club", async () => {
    const notes = table(pip('Leather: 0'), OGRE);
    await notes.say('round');
    await notes.say('Ogre: attack vs Pip', 10, 1, 2);
    await notes.click('Block with Leather', 'take 10 damage', 4);
    await notes.has('Pip', { hp: 9, stamina: 15 });
  });

  it("answers the party's d20 rolls with the nearest skill", async () => {
    const notes = table(hal(), ANN);
    assert.match(await notes.say('party: Spot vs 10', 8), /Hal: Spot vs 10 => 10 effort/);
    await plays(notes, 'Hal: Fort vs 14', [], '14 effort = 14 success');
    await plays(notes, 'Hal: Will vs 11', [], '11 effort = 11 success');
    await plays(notes, 'Hal: Ref vs 10 half 9', [], '10 effort = 10 success {hp -4}');
  });

  it('takes a blast in full with no stamina to dodge it', async () => {
    const notes = table(hal());
    for (const line of ['round', 'Hal: adjust stamina -27']) await notes.say(line);
    await plays(notes, 'Hal: Ref vs 10 half 9', [], 'failure "cannot try" {hp -9}');
  });

  it('sneaks past Spot, and watches for Hide', async () => {
    const notes = table(pip(), OGRE, ANN);
    const record = '[3] + 13 effort = 16 vs [15] + 2 spot = 17 failure';
    await plays(notes, 'Pip: Stealth vs Ogre', [3, 15], record);
    assert.match(await notes.say('Ann: Hide vs Pip', 18, 1), /= 14 success/);
    assert.match(await notes.say('Pip: Perception vs Ann', 1, 18), /failure/);
  });
});
