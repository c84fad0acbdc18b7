import assert from 'node:assert/strict';
import { ann, earned, FACES } from './heroes';

const HERO = ['skills: { Climb: 4 }', 'saves: { will: 4 }', 'str: 10'];

describe('Skill20 with real dice', () => {
  for (const [name, request] of [
    ['climb hashes', 'Ann: Climb vs 15'],
    ['will hashes', 'Ann: Will vs 15'],
  ]) {
    it(`earns the same ${name} from a rolled die, a typed face and a called total`, async () => {
      const notes = ann(...HERO);
      for (const face of FACES) {
        const rolled = await earned(notes, name, request, face);
        assert.equal(await earned(notes, name, `${request} => [${face}]`), rolled);
        assert.equal(await earned(notes, name, `${request} => ${face + 4}`), rolled);
      }
    });
  }

  it("takes no total beyond the sheet's reach for a 20 or a 1", async () => {
    assert.equal(await earned(ann(...HERO), 'climb hashes', 'Ann: Climb vs 18 => 26'), 1);
    assert.equal(await earned(ann(...HERO), 'will hashes', 'Ann: Will vs 18 => 3'), 0);
  });

  it('asks for the faces when a total would hide the d20', async () => {
    assert.match(await ann(...HERO).say('Ann: Climb +1d4 vs 18 => 22'), /^refused: .*each face/);
  });
});

describe('Skill20 opposed checks', () => {
  const hides = (...faces) => earned(ann(), 'hide hashes', 'Ann: Hide vs Ogre', ...faces);

  it("take the opponent's total as the DC", async () => {
    assert.equal(await hides(15, 4), 1);
    assert.equal(await hides(15, 3), 0);
    assert.equal(await hides(15, 14), 0);
  });

  it('pay either side', async () => {
    assert.equal(await earned(ann(), 'spot hashes', 'Ogre: Hide vs Ann', 10, 20), 2);
    assert.equal(await earned(ann(), 'spot hashes', 'Ann: Spot vs Ogre: Hide', 20, 10), 2);
  });

  it('pay each member of a party', async () => {
    const notes = ann();
    await notes.say('Ann, Mira: Spot vs 15', 20, 15);
    await notes.has('Ann', { 'spot hashes': 2 });
    await notes.has('Mira', { 'spot hashes': 1 });
  });
});
