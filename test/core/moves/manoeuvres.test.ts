import assert from 'node:assert/strict';
import { character } from '../fixture';
import { ring } from './cast';

// Tier 4 gives a BCB of 2 and +1 to each score, so the CMB is +5 and the CMD 17.
const kit = (...lines) =>
  character(
    'name: Kit',
    'system: tier',
    'tier: 4',
    'abilities: { str: 15, dex: 13 }',
    'weapons: [longsword]',
    ...lines,
  );

describe('Tier manoeuvres', () => {
  it('are one roll against the CMD', async () => {
    // The guard's is 10 + 2 + 1 + 2.
    const notes = ring(kit());
    assert.match(await notes.say('Kit: trip Guard', 9), /2 bab \+ 3 str = 14 failure/);
    assert.match(await notes.say('Kit: trip Guard', 10), /= 15 success .*Guard: \+prone/);
    assert.match(await notes.say('Troll: grapple Kit', 5), /= 16 failure/);
    assert.match(await notes.say('Troll: grapple Kit', 6), /= 17 success .*held by Troll\]\}$/);
    assert.match(await notes.say('Troll: pin', 2), /\+ 5 hold = 18 success/);
  });

  it('fell whoever fails a trip by 10', async () => {
    // The troll's is 10 + 4 + 6 + 2 + 1.
    assert.doesNotMatch(await ring(kit()).say('Kit: trip Troll', 9), /prone/);
    assert.match(await ring(kit()).say('Kit: trip Troll', 8), /= 13 failure .*\{\+prone\}/);
  });

  it('gain 2 on each side by the feat', async () => {
    const notes = ring(kit('feats: [Improved Trip]'));
    assert.match(await notes.say('Troll: trip Kit', 7), /= 18 failure/);
    assert.match(
      await notes.say('Kit: trip Guard', 8),
      /2 improved trip = 15 success \{Guard: \+prone\}$/,
    );
  });

  it('let the player roll against a monster', async () => {
    const notes = ring(kit());
    assert.match(await notes.say('Kit: defend trip vs Troll', 14), /\+ 7 cmd = 21 success/);
    assert.match(await notes.say('Kit: defend trip vs Troll', 13), /= 20 failure .*\+prone/);
  });
});
