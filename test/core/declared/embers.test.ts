// A system that src/ has never heard of gets the whole editor from one note.
import assert from 'node:assert/strict';
import { character, near, Notes, roll } from '../fixture';
import { declaredIn } from './pages';

const ASH =
  declaredIn('systems/embers.md', 'embers').note +
  character('name: Ash', 'system: embers', 'grit: 2', 'wits: 1');

describe('Embers, as a note', () => {
  it('gets a lens that plays', async () => {
    const notes = new Notes(ASH + roll('Ash: grit vs 9'));
    assert.equal(
      await notes.click('Roll', 'grit vs 9', 3, 4),
      'Ash: grit vs 9 => [3, 4] + 2 grit = 9 success',
    );
  });

  it('gets exact odds, and a hover with them and the sum', async () => {
    const notes = new Notes(ASH + roll('Ash: grit vs 9'));
    near(await notes.chance('Ash: grit vs 9'), 21 / 36);
    const hover = await notes.hover('grit vs 9');
    assert.match(hover, /58\.3%/);
    assert.match(hover, /Ash's grit/);
  });

  it('gets the mean harm of a blow, and its chance to fell', async () => {
    // 2d6 + 2 against 8 deals 1 and its margin, and each 3 of that, or part of 3, is an ember.
    const notes = new Notes(
      ASH +
        character('name: Bo', 'system: embers', 'wits: 1', 'embers: 2') +
        roll('Ash: attack vs Bo'),
    );
    const hover = await notes.hover('attack vs Bo');
    // One ember in 16 rolls of 36, two in 9 and three in 1 come to 37/36.
    assert.match(hover, /1\.03\*\* damage on average/);
    assert.match(hover, /27\.8%\*\* to fell Bo/);
  });

  it('gets a sheet that follows play', async () => {
    const notes = new Notes(ASH);
    await notes.say('Ash: take 4 damage');
    const { system, sections } = (await notes.character('Ash')).sheet;
    assert.equal(system, 'Embers');
    assert.deepEqual(
      sections.flatMap(({ rows }) => rows).map(({ label, value }) => `${label} ${value}`),
      [
        'Grit +2',
        'Wits +1',
        'Embers 4 of 6',
        'Sparks 0',
        'Defence 8',
        'Attack +2',
        'Initiative +1',
      ],
    );
  });

  it('gets problems marked in its blocks and lines', async () => {
    await new Notes(ASH.replace('grit: 2\n', 'grit: lots\n')).onlyProblem(/takes a whole number/);
    await new Notes(ASH + roll('Ash: rekindel')).onlyProblem(/Did you mean "rekindle"/);
  });
});
