import assert from 'node:assert/strict';
import { character, Notes } from '../fixture';

const hero = (...keys) => new Notes(character('name: Bob', ...keys));

/** The labels that a guide offers after these answers. */
async function offered(notes, title, ...answers) {
  const next = (await notes.view()).follow({ name: 'Bob', title });
  const { choices } = answers.reduce((_, answer) => next(answer), next());
  return choices.map(({ label }) => label);
}

describe('The features and feats of a USE level', () => {
  it('are offered to an ELO, less those that the character has', async () => {
    const notes = hero('classes: { paladin: 1 }', 'features: [Divine Grace]');
    assert.deepEqual(await offered(notes, 'ELO', 'Paladin', 'Feature'), [
      'Lay on Hands',
      'spellcasting',
    ]);
    assert.deepEqual(await offered(notes, 'ELO', 'Rogue', 'Feature'), [
      'Sneak Attack',
      'Trapfinding',
    ]);
  });

  it("include a monk's bonus feat at a level-up", async () => {
    const notes = hero('classes: { monk: 1 }', 'feats: [Combat Reflexes]', 'advancement: 3');
    assert.deepEqual(await offered(notes, 'Level up', 'Monk'), ['Decide later', 'Deflect Arrows']);
  });

  it('stay owed when they are left for later', async () => {
    const notes = hero('classes: { fighter: 2 }', 'advancement: 6');
    await notes.say('Bob: level up', 5);
    await notes.say('Bob: level up', 5);
    assert.match(
      await notes.say('Bob: take feat Improved Initiative'),
      /Improved Initiative feature 0 -> 1/,
    );
    assert.match(await notes.say('Bob: take feat Iron Will'), /Iron Will feat 0 -> 1/);
    await notes.has('Bob', { will: 1 + 2 });
    assert.match(await notes.say('Bob: take feat Toughness'), /^refused: No level owes/);
  });
});

describe("An ELO's re-roll", () => {
  it('waits for the weapon of a Weapon Focus', async () => {
    const notes = hero('classes: { rogue: 2 }', 'weapons: [dagger, shortbow]');
    await notes.say('Bob: elo rogue feat Weapon Focus (dagger)');
    assert.doesNotMatch(await notes.say('Bob: attack shortbow vs 25', 3), /reroll/);
    assert.match(await notes.say('Bob: attack dagger vs 25', 3, 4), /reroll/);
  });

  it('waits for a sneak attack', async () => {
    const notes = hero('classes: { fighter: 2 }', 'weapons: [longsword]');
    await notes.say('Bob: elo rogue feature sneak attack');
    assert.doesNotMatch(await notes.say('Bob: attack vs 10', 15, 4), /reroll/);
    assert.match(await notes.say('Bob: attack flanking vs 10', 15, 1, 1, 2, 2), /reroll/);
  });

  it('goes to a weapon that only the new class is trained in', async () => {
    const notes = hero('classes: { wizard: 5 }', 'weapons: [rapier, dagger]');
    await notes.say('Bob: elo rogue basics', 3);
    assert.doesNotMatch(await notes.say('Bob: attack dagger vs 30', 10), /reroll/);
    assert.match(await notes.say('Bob: attack rapier vs 30', 10, 2), /= 12 miss\n {2}reroll/);
  });
});
