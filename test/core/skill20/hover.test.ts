import assert from 'node:assert/strict';
import { near } from '../fixture';
import { ann, earned, FACES, hoverOn } from './heroes';

const hero = () => ann('skills: { Climb: 4 }', 'hashes: { Climb: 3 }', 'weapons: { fist: 1d1 }');
const percentBefore = (hover, words) => Number(new RegExp(`([\\d.]+)% ${words}`).exec(hover)[1]);

describe('A Skill20 hover', () => {
  for (const [phrase, name, bonus] of [
    ['Climb', 'climb', 4],
    ['Climb taught by Mira', 'climb', 4],
    ['Str', 'str', 0],
    ['Will', 'will', 0],
    ['attack', 'bab', 0],
  ]) {
    it(`gives the chance of a hash that typing each face of "${phrase}" gives`, async () => {
      const notes = hero();
      for (const need of [5, 6, 17, 22]) {
        const request = `${phrase} vs ${need + bonus}`;
        let paying = 0;
        for (const face of FACES)
          if (await earned(notes, `${name} hashes`, `Ann: ${request} => [${face}]`)) paying++;
        const hover = await hoverOn(notes, request);
        if (need === 5) assert.equal(paying, 0);
        assert.match(
          hover,
          need === 5 ? /Trivial: / : new RegExp(`Not trivial: ${paying * 5}% to earn a hash`),
        );
      }
    });
  }

  it('gives both chances of an opposed check', async () => {
    const pairs = FACES.flatMap((own) => FACES.map((theirs) => [own, theirs + 2]));
    const trivial = pairs.filter(([, dc]) => 5 + 4 >= dc);
    const paying = pairs.filter(([own, dc]) => 5 + 4 < dc && own >= 15 && own + 4 >= dc);
    const hover = await hoverOn(hero(), 'Climb vs Ogre: Spot');
    near(percentBefore(hover, 'to be trivial'), trivial.length / 4, 0.051);
    near(percentBefore(hover, 'to earn a hash'), paying.length / 4, 0.051);
  });

  it('gives the progress so far, or why there is no hash to earn', async () => {
    assert.match(await hoverOn(hero(), 'Climb vs 15'), /Climb has 3 of 10 hashes\./);
    assert.match(await hoverOn(hero(), 'Climb +1'), /With no target, it earns no hash/);
    assert.match(await hoverOn(hero(), 'Climb take 10 vs 12'), /With no die rolled/);
  });

  it("marks a price that is Rollbook's own", async () => {
    assert.match(await hoverOn(hero(), 'Will vs 15'), /Rollbook's own; "save hashes"/);
    assert.match(await hoverOn(ann('will: 10'), 'Will vs 25'), /own; "high save hashes"/);
    const genius = ann('int: 30', 'skills: { Climb: 1 }');
    assert.match(await hoverOn(genius, 'Climb vs 15'), /own; "least rank price"/);
    assert.doesNotMatch(await hoverOn(hero(), 'Climb vs 15'), /Rollbook's own/);
  });
});
