import assert from 'node:assert/strict';
import { applyEdits } from '../../../src/features';
import { character, Notes } from '../fixture';

const BLOCK = character(
  'name: Ann',
  'classes: { fighter: 4 }  # so far',
  'Strength: 16',
  'Hit Points: 30',
  'skills: { Jump: skilled }',
  'motto: "Onward"',
);

async function changed(path, was, text, block = BLOCK) {
  const writing = (await new Notes(block).view()).changeValue({ name: 'Ann', path, was, text });
  return 'error' in writing ? writing.error : applyEdits(block, writing.edits);
}

describe("a block's values", () => {
  it('are matched to the rows that they stand for, however their keys are spelt', async () => {
    const { build } = await (await new Notes(BLOCK).view()).sheet('Ann');
    const rows = Object.fromEntries(build.map(({ label, row }) => [label, row]));
    assert.deepEqual(
      [rows.Strength, rows['Hit Points'], rows['skills › Jump'], 'name' in rows],
      ['Str', 'HP', 'Jump', false],
    );
  });

  it('change one at a time, and leave every other byte', async () => {
    assert.equal(
      await changed(['classes', 'fighter'], '4', '12'),
      BLOCK.replace('fighter: 4', 'fighter: 12'),
    );
    const quoted = BLOCK.replace(/^(?=.)/gm, '> ').replaceAll('\n', '\r\n');
    assert.equal(await changed(['Strength'], '16', '8', quoted), quoted.replace('16', '8'));
  });

  it('are quoted where YAML would read more into them', async () => {
    const kin = BLOCK.replace('motto', 'kin: { aunt: Meg }\nmotto');
    assert.equal(
      await changed(['kin', 'aunt'], 'Meg', 'a, b: c', kin),
      kin.replace('Meg', '"a, b: c"'),
    );
  });

  it('are not overwritten from a stale sheet, nor with a line break', async () => {
    assert.match(await changed(['Strength'], '14', '18'), /has changed since/);
    assert.match(await changed(['motto'], 'Onward', 'a\n```'), /one line/);
  });
});
