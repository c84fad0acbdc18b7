import assert from 'node:assert/strict';
import { character } from '../fixture';
import { arena, brute, rules } from './arena';

const EFFECTS = rules(
  'conditions:',
  '  burning: { at turn start: take 2 fire damage }',
  '  oozing: { at turn end: take 1 damage }',
  'features:',
  '  Fury: { uses: 2 a day, lasts: (3 + con) rounds, con: +4, then: fatigued }',
);
const CY = character('name: Cy', 'classes: fighter 2', 'hp: 20', 'features: [Fury]');

/** The order is Ann, Brute, Cy. */
async function battle(...keys) {
  const notes = arena(brute(...keys), CY, EFFECTS);
  await notes.plays('battle', 'Ann, Brute, Cy: initiative # 18,10,2');
  return notes;
}
const turns = (count) => Array.from({ length: count }, () => 'next turn');

describe('A timed effect in a fight', () => {
  for (const [turn, whose] of ['Ann', 'Brute', 'Cy'].entries())
    for (const rounds of [1, 2])
      it(`lasts ${rounds * 3} turns for ${rounds} rounds from ${whose}'s`, async () => {
        const notes = await battle();
        await notes.plays(...turns(3 + turn + 1), `Ann: gain stunned for ${rounds} rounds`);
        await notes.plays(...turns(rounds * 3 - 1));
        assert.deepEqual(await notes.conditions('Ann'), ['stunned']);
        assert.match(await notes.plays('next turn'), /Ann: stunned ends/);
        assert.deepEqual(await notes.conditions('Ann'), []);
      });

  it('takes a bare number after a condition for its rounds', async () => {
    const notes = await battle();
    assert.match(await notes.plays('Ann: gain shaken 2'), /\{\+shaken for 2 rounds\}/);
  });

  it('leaves no step to lose what is not held', async () => {
    const notes = arena(rules('conditions:', '  brave: { at start: lose shaken }'));
    assert.equal(await notes.plays('Ann: gain brave'), 'Ann: gain brave => {+brave}');
    assert.match(
      await notes.plays('Ann: lose brave', 'Ann: gain shaken', 'Ann: gain brave'),
      /\{-shaken\}/,
    );
  });

  it('does not change the order of two who tied', async () => {
    const quick = character('name: Zed', 'classes: fighter 2', 'abilities: { dex: 14 }');
    const notes = arena(CY, quick, EFFECTS);
    await notes.plays('battle', 'Zed, Cy: initiative # 8,10');
    assert.match(await notes.plays('next turn'), /turn \[Zed\]/);
    await notes.plays('Zed: gain paralyzed');
    assert.match(await notes.plays('next turn'), /\{table: \+turn \[Cy\]\}/);
  });

  it('is saved against no more once it has ended', async () => {
    const notes = await battle();
    await notes.plays('end battle', 'Ann: gain Hold Person caster level 9 DC 15');
    const played = await notes.plays('wait 5 rounds # 2,20');
    assert.equal(played.match(/Will vs/g).length, 2);
    assert.doesNotMatch(
      await notes.plays('Ann: gain Hold Person caster level 9 DC 15', 'wait 1 hour'),
      /Will/,
    );
  });

  it('keeps its turn when the note is read afresh', async () => {
    const notes = await battle();
    const played = await notes.plays(...turns(5), 'Ann: gain stunned for 1 round');
    assert.match(played, /\{\+stunned for 1 round from turn \[Brute\]\}/);
    const again = arena();
    again.write(notes.text());
    assert.deepEqual(
      (await again.problems()).filter((each) => each.includes('turn')),
      [],
    );
    await again.plays(...turns(2));
    await again.refuses('Ann: attack longsword vs Brute', /stunned/);
    assert.match(await again.plays('next turn'), /stunned ends/);
  });

  it('ends on time though the one whose turn began it is dead', async () => {
    const notes = await battle();
    await notes.plays(...turns(5), 'Ann: gain stunned for 1 round', 'Brute: take 50 damage');
    await notes.plays(...turns(2));
    assert.deepEqual(await notes.conditions('Ann'), ['stunned']);
    assert.match(await notes.plays('next turn'), /stunned ends.*turn \[Cy\]/);
  });

  for (const [condition, each] of [
    ['burning', 2],
    ['oozing', 1],
  ] as const)
    for (const passing of [turns(12), ['wait 1 minute']])
      it(`hurts the ${condition} once in each of its rounds, by "${passing[0]}"`, async () => {
        const notes = await battle();
        await notes.plays('next turn', `Cy: gain ${condition} for 2 rounds`, ...passing);
        await notes.has('Cy', { hp: 20 - 2 * each });
      });

  it('regenerates on its own turn only', async () => {
    const notes = await battle('regeneration: 5');
    await notes.plays('Brute: take 20 damage');
    for (const nonlethal of [20, 15, 15, 15, 10]) {
      await notes.plays('next turn');
      await notes.has('Brute', { nonlethal });
    }
  });
});

describe('Someone whose first turn has not come', () => {
  const ATTACK = 'Ann: attack longsword vs Brute';

  it('is flat-footed until then, and again in the next battle', async () => {
    const notes = await battle();
    for (const ac of [14, 17, 17, 17]) {
      await notes.plays('next turn');
      assert.equal(await notes.acAgainst(ATTACK), ac);
    }
    await notes.plays('end battle', 'Ann, Brute: initiative # 18,10', 'next turn');
    assert.deepEqual(await notes.conditions('Brute'), ['flat-footed']);
    assert.deepEqual(await notes.conditions('Ann'), []);
  });

  for (const [keys, requests] of [
    [[], []],
    [[], ['round']],
    [[], ['next turn', 'round']],
    [[], ['next turn', 'Brute: lose flat-footed']],
    [['qualities: uncanny dodge'], ['next turn']],
  ] as const)
    it(`keeps their Dexterity after: ${['initiative', ...keys, ...requests].join(', ')}`, async () => {
      const notes = await battle(...keys);
      await notes.plays(...requests);
      assert.equal(await notes.acAgainst(ATTACK), 17);
    });
});

describe('A feature with daily uses', () => {
  it('is spent, runs its time, tires, and comes back with a night of rest', async () => {
    const notes = arena(CY, EFFECTS);
    assert.match(await notes.plays('Cy: gain Fury'), /\+Fury for 5 rounds, fury uses -1/);
    await notes.plays('wait 5 rounds');
    assert.deepEqual(await notes.conditions('Cy'), ['fatigued']);
    await notes.plays('Cy: gain Fury', 'Cy: rest 4 hours');
    await notes.refuses('Cy: gain Fury', /no use of Fury left/);
    await notes.plays('Cy: rest 8 hours');
    await notes.has('Cy', { 'fury uses': 2 });
  });
});
