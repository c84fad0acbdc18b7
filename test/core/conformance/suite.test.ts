import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import { BUILT_IN } from '../../../src/rules/systems/shipped';
import { startsWell } from './starter';
import { conforms } from './suite';

const load = createRequire(__filename);
const sampled = readdirSync(join(__dirname, 'samples')).map((file) => basename(file, '.ts'));

describe('Conformance', () => {
  it('has a file in samples/ for each registered system, and no other', () => {
    assert.deepEqual(sampled.toSorted(), BUILT_IN.map(({ name }) => name).sort());
  });

  for (const system of BUILT_IN.filter(({ name }) => sampled.includes(name))) {
    describe(system.title, () => {
      startsWell(system);
      conforms(system, load(`./samples/${system.name}`).sample);
    });
  }
});
