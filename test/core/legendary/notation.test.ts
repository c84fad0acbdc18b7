import assert from 'node:assert/strict';
import { hal, OGRE, pip, table } from './heroes';

describe('Legendary Heroes notation', () => {
  it('plays each form of request', async () => {
    const notes = table(
      pip('Tinker: 5, Long Sword: 8, Leather: 0, Acid Arrow: 6, Craft (Potion): 6'),
      hal('Great Sword: 4, Mentour (Great Sword): 10'),
      OGRE,
    );
    for (const [request, faces, values] of [
      ['round', [], { stamina: 25, 'stamina per burst': 25 }],
      ['Pip: Tinker vs 15', [], { stamina: 15 }],
      ['Pip: attack Long Sword damage +1 vs Ogre', [1, 2, 3, 4], { stamina: 3 }],
      ['round', [], { stamina: 28 }],
      ['Pip: cast Acid Arrow damage +1 range +1', [1, 2], { stamina: 16 }],
      ['Pip: take 9 damage with Leather', [4], { stamina: 6, hp: 10, 'max hp': 15 }],
      ['end battle', [], { stamina: 25, hp: 10 }],
      ['Pip: craft minor healing vs 18', [], { 'minor healing made': 1 }],
      ['Hal: teach Pip Great Sword 4 hours vs 20', [], { 'great sword xp': 12 }],
      ['Pip: award 75 Tinker', [], { tinker: 6, 'tinker xp': 0 }],
    ] as const) {
      assert.doesNotMatch(await notes.say(request, ...faces), /^refused/);
      await notes.has('Pip', values);
    }
    assert.deepEqual(await notes.problems(), []);
  });
});
