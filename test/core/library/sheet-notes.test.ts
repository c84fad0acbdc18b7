import assert from 'node:assert/strict';
import { builtInsOf } from '../../../src/state/house-rules';
import { SYSTEMS } from '../../../src/rules/systems/registry';
import { character, Notes } from '../fixture';

describe("A built-in item's row on the sheet", () => {
  const notesOn = async (items) => {
    const notes = new Notes(
      character('name: Ann', 'classes: { fighter: 4 }', `items: ${JSON.stringify(items)}`),
    );
    const { sections } = (await notes.character('Ann')).sheet;
    return sections.find(({ title }) => title === 'Items').rows.map(({ note = '' }) => note);
  };

  it('gives the figure that its name has, or else its least', async () => {
    assert.deepEqual(await notesOn(['Ring of Protection +3', 'Gloves of Dexterity']), [
      '+3 AC (deflection)',
      '+2 Dex (enhancement)',
    ]);
  });

  it('has no formula in it', async () => {
    const items = builtInsOf(SYSTEMS[0]).filter(({ section }) => section === 'items');
    const notes = await notesOn(items.map(({ name }) => name));
    assert.deepEqual(
      notes.filter((note) => /\b(?:max|min|floor|ceil)\(|\bamount\b/.test(note)),
      [],
    );
  });
});
