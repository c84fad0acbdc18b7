import assert from 'node:assert/strict';
import { cy, monster, ring } from './cast';

async function locked(...others) {
  const notes = ring(...others);
  await notes.say('Troll: grapple check vs Ann', 10, 10);
  return notes;
}

describe('A grapple', () => {
  it('starts with a touch, an opposed check and an unarmed strike', async () => {
    await ring().writes(
      'Ann: grapple Bo',
      [4, 5, 10, 2],
      '[4] + 6 bab + 3 str = 13 hit "provokes an attack of opportunity"',
      '  grapple hold vs Bo => [5] + 6 bab + 3 str = 14 vs [10] + 3 bab = 13 success {+grappling [holds Bo]; Bo: +grappling [held by Ann]}',
      '  damage => [2] + 3 str = 5 {Bo: nonlethal +5}',
    );
  });

  it('ends at a missed touch, and at a lost check', async () => {
    const notes = ring();
    assert.match(await notes.say('Ann: grapple Bo', 3), /= 12 miss/);
    assert.match(await notes.say('Ann: grapple Bo', 4, 1, 10), /= 13 failure$/);
    assert.deepEqual(await notes.conditions('Bo'), []);
  });

  it('gives a tie to the higher modifier, and else rolls again', async () => {
    const notes = ring(cy());
    assert.match(await notes.say('Ann: grapple check vs Bo', 4, 10), /13 success/);
    await notes.say('Ann: release');
    assert.match(
      await notes.say('Ann: grapple Cy', 10, 7, 7, 8, 7, 1),
      /tiebreak .* success \{\+grappling.*\n {2}damage => \[1\] \+ 3 str/,
    );
  });

  it('uses the printed bonus, and what play has changed in it', async () => {
    const notes = ring();
    await notes.writes('Troll: grapple', [10], '[10] + 14 grapple = 24');
    await notes.say('Troll: gain fatigued');
    await notes.writes('Troll: grapple check', [10], '[10] + 14 grapple - 1 str = 23');
  });

  it('takes 4 for lethal damage, and gains 4 by Improved Grapple', async () => {
    const played = await ring(cy('feats: [Improved Grapple]')).say(
      'Cy: grapple Bo lethal',
      10,
      10,
      10,
      3,
    );
    assert.match(played, /\+ 4 improved grapple - 4 lethal = 19 vs/);
    assert.match(played, /\{Bo: hp -6\}/);
    assert.doesNotMatch(played, /provokes/);
  });

  it('cannot hold what is two sizes larger, or has no body', async () => {
    const notes = ring(
      monster('Shade', 'type: undead (incorporeal)', 'ac: 13', 'dex: 14', 'bab: +1'),
    );
    await notes.refuses('Ann: grapple Giant', /too large/);
    await notes.refuses('Ann: grapple Shade', /no body/);
    await notes.refuses('Ann: grapple Ann', /both sides/);
    await notes.refuses('Ann: grapple Horse', /no base attack bonus/);
  });

  it('deals only a rule’s own damage on a bare check, each time that it is won', async () => {
    const notes = ring();
    assert.match(await notes.say('Snake: grapple check vs Bo', 10, 10, 2), /\{Bo: hp -6\}/);
    assert.match(await notes.say('Snake: grapple check vs Bo', 10, 10, 3), /\{Bo: hp -7\}/);
    assert.match(await notes.say('Snake: grapple check vs Bo', 1, 10), /failure$/);
  });

  it('lets the winner of an open check choose', async () => {
    const notes = await locked();
    assert.match(await notes.say('Ann: grapple vs Troll', 16, 10), /= 25 vs .* 24 success/);
    await notes.say('  escape');
    assert.deepEqual(await notes.conditions('Troll'), []);
    await notes.say('Troll: grapple check vs Ann', 10, 10);
    await notes.say('Ann: grapple vs Troll', 1, 10);
    await notes.refuses('  pin', /was lost/);
  });

  it('pins for a round, and one escape ends only the pin', async () => {
    const notes = await locked();
    assert.match(await notes.say('Troll: pin', 10, 10), /Ann: \+pinned \[by Troll\] for 1 round/);
    await notes.refuses('Ann: pin Troll', /can only escape/);
    await notes.say('Ann: escape', 20, 1);
    assert.deepEqual(await notes.conditions('Ann'), ['grappling']);
    await notes.say('Ann: Escape Artist vs Troll: grapple', 20, 1);
    assert.deepEqual([await notes.conditions('Ann'), await notes.conditions('Troll')], [[], []]);
  });

  it('is joined with no touch, and escaped from one holder at a time', async () => {
    const notes = await locked();
    await notes.say('Bo: grapple Ann', 20, 1, 1);
    assert.match(
      await notes.say('Ann: escape from Troll', 20, 1, 1, 20),
      /Ann: escape vs Bo.*failure/,
    );
    assert.deepEqual(await notes.conditions('Troll'), []);
    assert.deepEqual(await notes.conditions('Ann'), ['grappling']);
  });

  for (const ending of [
    ['Troll: release'],
    ['Ann: lose grappled'],
    ['end battle'],
    ['Troll: take 80 fire damage', 'round'],
  ])
    it(`ends for both after "${ending[0]}"`, async () => {
      const notes = await locked();
      for (const line of ending) await notes.say(line);
      assert.deepEqual(await notes.conditions('Ann'), []);
      assert.ok(!(await notes.conditions('Troll')).includes('grappling'));
      assert.deepEqual(await notes.problems(), []);
    });
});
