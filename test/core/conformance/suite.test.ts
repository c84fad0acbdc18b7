import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { SYSTEMS } from '../../../src/rules/systems/registry';
import { startsWell } from './starter';
import { conforms } from './suite';

const load = createRequire(__filename);
const sampled = readdirSync(join(__dirname, 'samples')).map((file) => basename(file, '.ts'));

describe('Conformance', () => {
  it('has a file in samples/ for each registered system, and no other', () => {
    assert.deepEqual(sampled.toSorted(), SYSTEMS.map(({ name }) => name).sort());
  });

  for (const system of SYSTEMS.filter(({ name }) => sampled.includes(name))) {
    describe(system.title, () => {
      startsWell(system);
      conforms(system, load(`./samples/${system.name}`).sample);
    });
  }
});
