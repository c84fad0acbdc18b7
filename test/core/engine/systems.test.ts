import assert from 'node:assert/strict';
import { sample as legendary } from '../conformance/samples/legendary';
import { sample as pointbuy } from '../conformance/samples/pointbuy';
import { sample as skill20 } from '../conformance/samples/skill20';
import { sample as tier } from '../conformance/samples/tier';
import { sample as use } from '../conformance/samples/use';
import { character } from '../fixture';
import { arena } from './arena';

describe('A hero of any system', () => {
  for (const [system, { block, attack }] of Object.entries({
    use,
    tier,
    skill20,
    pointbuy,
    legendary,
  })) {
    const hero = (...keys) =>
      arena(character('name: Hero', `system: ${system}`, ...block, ...keys));

    it(`has the defences that a block gives, in ${system}`, async () => {
      const notes = hero('dr: 5/magic', 'resist: fire 10');
      await notes.plays('Hero: gain 9 temporary hp', 'Hero: take 8 slashing + 12 fire damage');
      await notes.has('Hero', { 'temporary hp': 9 - 3 - 2 });
    });

    it(`cannot attack while stunned, in ${system}`, async () => {
      const notes = hero();
      await notes.plays('Hero: gain stunned for 1 minute');
      await notes.refuses(`Hero: ${attack}`, /Hero is stunned/);
      await notes.plays('wait 1 minute');
      assert.deepEqual(await notes.conditions('Hero'), []);
    });
  }
});
