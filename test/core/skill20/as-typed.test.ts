import assert from 'node:assert/strict';
import { ann, earned } from './heroes';

describe('Skill20, as a GM types it', () => {
  for (const [weapons, attack, dealt, ...flame] of [
    ['{ ray of frost: 1d6 }', 'ray of frost', 0],
    ['{ chill: 1d6 }', 'chill touch', 0],
    ['{ grasp: +0 touch 1d6 }', 'grasp', 0],
    ['{ zap: 1d6 electricity }', 'zap', 0],
    ['{ cleaver: 1d6 }', 'cleaver', 5 + 2],
    ['[flaming longsword]', 'longsword touch', 5 + 2, 6],
  ]) {
    it(`counts ${dealt} physical damage for "attack ${attack}"`, async () => {
      const notes = ann('abilities: { str: 14 }', `weapons: ${weapons}`);
      assert.equal(
        await earned(notes, 'damage dealt', `Ann: attack ${attack} vs 15`, 15, 5, ...flame),
        dealt,
      );
    });
  }

  it('gains hashes as it is awarded them, rises and all', async () => {
    const notes = ann('skills: { Climb: 4 }');
    for (const line of ['gain 1 Climb hash', 'gain 10 hashes in Climb'])
      await notes.say(`Ann: ${line}`);
    await notes.has('Ann', { climb: 5, 'climb hashes': 1, 'str hashes': 1 });
  });

  it('counts a nonlethal blow as a hit, but not as hit points lost', async () => {
    const notes = ann('hp: 8', 'bab: 3');
    for (const line of ['battle', 'Ann: take 9 nonlethal damage', 'end battle', 'wait 1 hour'])
      await notes.say(line);
    await notes.has('Ann', { 'hits taken': 1, 'max hp': 8, nonlethal: 9 - 3 });
  });
});
