import assert from 'node:assert/strict';
import { kara, tam } from './heroes';

async function injured(...faces) {
  const notes = kara();
  await notes.say('Kara: injury', ...faces);
  return notes;
}

describe('Tier injuries', () => {
  it('halve speed on a 1', async () => {
    await (await injured(1)).has('Kara', { speed: 15 });
  });

  it('take 5 from the checks that armour hampers on a 2, once', async () => {
    const notes = await injured(2);
    await notes.say('Kara: injury', 2);
    await notes.writes('Kara: Climb', [10], '[10] - 5 wrenched joint = 5');
    await notes.writes('Kara: Perception', [10], '[10] = 10');
  });

  it('make the load a step heavier on a 3', async () => {
    for (const [load, now, speed, climb, ac] of [
      ['light', 'medium', 20, 7, 13],
      ['medium', 'heavy', 20, 4, 11],
      ['heavy', 'overloaded', 5, 4, 10],
    ]) {
      const notes = tam('dex: 18', `load: ${load}`);
      await notes.say('Tam: injury', 3);
      await notes.has('Tam', { load: now, speed, ac });
      assert.match(await notes.say('Tam: Climb', 10), new RegExp(`= ${climb}$`));
    }
  });

  it('weaken blows on a 4, and more each time', async () => {
    const notes = await injured(4);
    await notes.say('Kara: injury', 4);
    assert.match(
      await notes.say('Kara: attack longsword vs 5', 10, 6),
      /- 2 str .*= 13 hit\n {2}damage => \[6\] - 2 str = 4/,
    );
  });

  it('lower AC and Reflex on a 5', async () => {
    await (await injured(5)).has('Kara', { dex: 12, ac: 13, ref: 2 });
  });

  it('lower later soaks on a 6', async () => {
    assert.match(await (await injured(6)).say('Kara: soak 1', 1, 1, 1), /\+ 1 fort = 4 /);
  });

  it('take 1 from attacks and double range penalties on a 7', async () => {
    const notes = await injured(7);
    assert.match(
      await notes.say('Kara: attack longsword vs 30', 10),
      /- 1 unsteady hand .*= 14 miss/,
    );
    assert.match(
      await notes.say('Kara: attack longbow -2 range vs 30', 10),
      /- 2 range - 2 doubled range = 13 miss/,
    );
  });

  it('take 4 from each mental score on an 8, but no skill points', async () => {
    const notes = await injured(8);
    await notes.has('Kara', { int: 12, wis: 6, cha: 6, will: -1, 'skill points': 21 });
    assert.match(await notes.say('Kara: cast Sleep power 1', 2, 5, 5, 5), /\+ 1 int = 6 failure/);
  });

  it('blind or deafen on a 9', async () => {
    const blind = await injured(9, 1);
    await blind.has('Kara', { ac: 10 });
    assert.match(await blind.say('Kara: Climb', 10), /- 4 blinded = 6/);
    const deaf = await injured(9, 2);
    assert.match(await deaf.say('Kara: initiative', 10), /- 4 deafened = 8/);
    assert.match(await deaf.say('Kara: Perception', 10), /- 4 deafened = 6/);
  });

  it('cripple a limb on a 10', async () => {
    const notes = kara();
    await notes.writes(
      'Kara: injury',
      [10, 2, 2],
      '[10] = 10 "crippled limb"',
      '  which limb => [2] = 2 "crippled right arm" {+crippled right arm [limp]}',
      '  limp or severed => [2] = 2 "severed" {+crippled right arm [severed]}',
    );
    await notes.refuses('Kara: attack longbow vs 30', /crippled arm/);
    assert.match(await notes.say('Kara: attack longsword vs 30', 2), /miss/);
    await notes.say('Kara: injury', 10, 1, 1);
    await notes.refuses('Kara: attack longsword vs 30', /crippled arm/);
    await (await injured(10, 3, 1)).has('Kara', { speed: 15 });
  });

  it('leave ability damage to rest, and a limb to a restoration', async () => {
    const notes = await injured(10, 4, 1);
    await notes.say('Kara: injury', 4);
    await notes.say('Kara: rest 8 hours');
    await notes.has('Kara', { str: 9, speed: 15 });
    await notes.say('Kara: adjust wagon damage +3');
    await notes.writes('Kara: restoration', [], '{-crippled right leg, str damage -1}');
  });

  it('do not take a blindness from a spell with them when they mend', async () => {
    const notes = await injured(2);
    await notes.say('Kara: gain blinded');
    await notes.writes('Kara: regain 1d8', [1], '[1] = 1 {-wrenched joint}');
  });
});
