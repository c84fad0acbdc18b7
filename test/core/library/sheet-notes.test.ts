import assert from 'node:assert/strict';
import { character, Notes } from '../fixture';

async function noteOn(label, ...lines) {
  const { sheet } = await new Notes(character('name: Ann', ...lines)).character('Ann');
  const rows = sheet.sections.flatMap((section) => section.rows);
  return rows.findLast((row) => row.label === label && row.note).note;
}

describe('A feature on the sheet', () => {
  it("gives its figures at the bearer's level, and no formula", async () => {
    assert.match(await noteOn('Trap Sense', 'classes: { barbarian: 7 }'), /^\+2 Ref against trap/);
  });

  it('leaves out what waits for a later feature', async () => {
    assert.doesNotMatch(await noteOn('Rage', 'classes: { barbarian: 5 }'), /Greater|Tireless|\+3/);
    assert.match(await noteOn('Rage', 'classes: { barbarian: 11 }'), /\+3 Will/);
  });
});
