// The SRD: an incorporeal creature has a 50% chance to ignore any damage from a corporeal source,
// except positive energy, negative energy and force.
import assert from 'node:assert/strict';
import { alden, hoverOn, mira, monster, table, times } from './casters';

const haunt = (...lines) =>
  table(
    mira().replace('Haste', 'Scorching Ray, Shout'),
    alden(),
    monster('Shade', 'type: undead (incorporeal)', ...lines),
  );

describe('A spell at an incorporeal creature', () => {
  it('does no damage on 50 or less, and calls for its save on more', async () => {
    const notes = haunt();
    await notes.say('Mira: cast Fireball at Shade 1-2, Orc', ...times(7, 3), 50, 51, 2, 2);
    await notes.has('Shade 1', { hp: 60 });
    await notes.has('Shade 2', { hp: 60 - 21 });
    await notes.has('Orc', { hp: 60 - 21 });
    assert.deepEqual(await notes.problems(), []);
  });

  it('meets spell resistance first', async () => {
    const played = await haunt('sr: 10').say('Mira: cast Fireball at Shade', ...times(7, 3), 15, 9);
    assert.match(played, /SR vs Shade.* success\n.*harm chance vs Shade.*ignores the damage"$/);
  });

  it('still has its other effects', async () => {
    const notes = haunt();
    await notes.say('Mira: cast Shout at Shade', ...times(5, 3), 9, 2, 1, 1);
    await notes.has('Shade', { hp: 60 });
    assert.deepEqual(await notes.conditions('Shade'), ['deafened']);
    assert.deepEqual(await notes.problems(), []);
  });

  it('has a miss chance in place of that, if it is a ray', async () => {
    const notes = haunt();
    await notes.say('Mira: cast Scorching Ray at Shade', 15, 50, 15, 51, ...times(4, 2));
    await notes.has('Shade', { hp: 60 - 8 });
  });

  it('has it too where the damage of a ray waits for a save', async () => {
    const played = await haunt().say(
      'Mira: cast Disintegrate at Shade caster level 11 anyway',
      15,
      50,
    );
    assert.match(played, /miss chance => \[50\] = 50 miss$/);
  });

  it('always harms with force and with positive energy', async () => {
    const notes = haunt();
    await notes.say('Mira: cast Magic Missile at Shade', ...times(4, 1));
    await notes.has('Shade', { hp: 60 - 8 });
    const cure = await notes.say('Alden: cast Cure Light Wounds on Shade', 15, 2, 4);
    assert.doesNotMatch(cure, /chance|refused/);
    await notes.has('Shade', { hp: 60 - 8 - 7 });
  });

  it('says so in its hover', async () => {
    assert.match(
      await hoverOn(haunt(), 'Mira: cast Fireball at Shade'),
      /50% to ignore the damage/,
    );
  });
});
