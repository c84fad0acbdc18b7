// A GM's first character must not greet them with a warning.
import assert from 'node:assert/strict';
import { startersFor } from '../../../src/features';
import type { RuleSystem } from '../../../src/rules/contract/system';
import { campaign, character } from '../fixture';
import { SeededNotes } from './seeded-play';

const DUMMY = character('name: Dummy', 'system: srd', 'hp: 50', 'ac: 12');

export function startsWell(system: RuleSystem, note = '') {
  const starter = () =>
    startersFor({ name: 'Hero', text: note, line: 0, isTaken: false }).find(
      (each) => each.system === system.name,
    );

  it('says in one line what it is like', () => assert.match(system.about, /^.{20,90}$/));

  for (const host of new Set([system.name, 'use'])) {
    it(`has a starter that checks clean, and plays a check and an attack, in a campaign of ${host}`, async () => {
      const { characterBlock, requests } = starter();
      const notes = new SeededNotes(
        `${note}${campaign(`system: ${host}`)}${characterBlock}\n${DUMMY}`,
      );
      assert.deepEqual(await notes.problems(), []);
      assert.match((await notes.ask(`Hero: ${requests[0]}`)).verdict, /^(?:success|failure)$/);
      assert.match((await notes.ask(`Hero: ${requests[1]} vs Dummy`)).verdict, /^(?:hit|miss)$/);
      assert.deepEqual(await notes.faults(), []);
    });
  }
}
