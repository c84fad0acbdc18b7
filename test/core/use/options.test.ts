import assert from 'node:assert/strict';
import { campaign, character, Notes } from '../fixture';
import { ann, OGRE, withAnn } from './heroes';

const under = (option, ...blocks) =>
  new Notes(campaign(`options: { ${option} }`) + blocks.join(''));

describe('"automatic skill results"', () => {
  const climber = ann('fighter: 4', 'skills: { Climb: skilled, Swim: expert }');

  it('fails a 1 and passes a 20, read from the die that is kept', async () => {
    const notes = under('automatic skill results: yes', climber);
    assert.match(await notes.say('Ann: Climb vs 40', 20), /24 success/);
    assert.match(await notes.say('Ann: Climb vs 2', 1), /5 failure/);
    assert.match(await notes.say('  reroll', 1), /8 failure/);
    assert.match(await notes.say('  reroll', 2), /9 success/);
  });

  it("leaves an Expert's 1 a 10", async () => {
    const notes = under('automatic skill results: yes', climber);
    assert.match(await notes.say('Ann: Swim vs 17', 1), /17 success/);
    assert.equal(await notes.chance('Ann: Swim vs 17'), 1);
    assert.match(await notes.say('Ann: Swim vs 40', 20), /27 success/);
  });

  it("leaves a spell's 20 only a number", async () => {
    const notes = under('automatic skill results: yes', climber);
    await notes.say('Ann: gain Invisibility');
    assert.match(await notes.say('Ann: Hide vs 22', 1), /22 success/);
    assert.match(await notes.say('Ann: Hide vs 23', 5), /22 failure/);
    assert.match(await notes.say('Ann: Hide vs 23', 20), /22 failure/);
  });
});

describe('"skill penalties"', () => {
  const knight = ann('fighter: 4', 'armour: chainmail');

  it('is off unless asked for', async () => {
    assert.match(await new Notes(knight).say('Ann: Climb', 10), /= 12$/);
  });

  it('takes armour off the skills that it hampers, twice off Swim', async () => {
    const notes = under('skill penalties: yes', knight);
    assert.match(await notes.say('Ann: Climb', 10), /- 5 armour = 7$/);
    assert.match(await notes.say('Ann: Swim', 10), /- 10 armour = 2$/);
    assert.match(await notes.say('Ann: Spot', 10), /= 12$/);
  });
});

describe('"trained only"', () => {
  it('keeps the untrained from a lock, but not from common knowledge', async () => {
    const notes = withAnn('fighter: 4');
    assert.match(await notes.say('Ann: Open Lock vs 20'), /Open Lock needs training/);
    assert.match(await notes.say('Ann: Open Lock vs 20 anyway', 18), /20 success/);
    assert.match(await notes.say('Ann: Knowledge (local) vs 10', 8), /10 success/);
    assert.match(await notes.say('Ann: Knowledge (local) vs 11'), /needs training/);
  });

  it('lets anyone try anything when off, except alchemy and poison', async () => {
    const notes = under('trained only: no', ann('fighter: 4'));
    assert.match(await notes.say('Ann: Open Lock vs 20', 18), /20 success/);
    assert.match(await notes.say('Ann: Craft (alchemy)'), /^refused/);
  });
});

describe('taking 10 and 20', () => {
  it('rolls no die, and so offers no re-roll', async () => {
    const notes = withAnn('fighter: 4', 'skills: { Climb: expert }');
    assert.match(await notes.say('Ann: take 20 Search'), /= 22$/);
    assert.match(await notes.say('Ann: take 10 Climb'), /= 17$/);
    assert.match(await notes.say('  reroll'), /^refused/);
  });
});

describe("the party's ability modifier average", () => {
  const party =
    ann('fighter: 2', 'abilities: { str: 12, dex: 9, con: 12, int: 16, wis: 15, cha: 13 }') +
    character(
      'name: Ben',
      'classes: { rogue: 2 }',
      'abilities: { str: 8, dex: 11, con: 12, int: 18, wis: 18, cha: 8 }',
    );

  it("takes 14/12, rounded down, off a monster's skills and nothing else", async () => {
    const guard = character('name: Guard', 'classes: { warrior: 2 }', 'skills: { Spot: skilled }');
    const notes = new Notes(campaign('party: [Ann, Ben]') + party + guard + OGRE);
    assert.match(await notes.say('Ogre: Spot', 10), /- 1 ama = 11$/);
    assert.match(await notes.say('Guard: Spot', 10), /2 level = 12$/);
    assert.doesNotMatch(await notes.say('Ogre: initiative', 10), /ama/);
  });

  it('gives way to "ama"', async () => {
    assert.match(await under('ama: 3', party, OGRE).say('Ogre: Spot', 10), /- 3 ama = 9$/);
    assert.match(await under('ama: 0', party, OGRE).say('Ogre: Spot', 10), /= 12$/);
  });
});
