// A system that src/ has never heard of gets the whole editor from its place in the registry.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import markdownIt from 'markdown-it';
import { SYSTEMS } from '../../../src/rules/systems/registry';
import { startsWell } from '../conformance/starter';
import { conforms } from '../conformance/suite';
import { character, near, Notes, roll } from '../fixture';
import { embers } from './embers';
import { sample } from './sample';

const ASH = character('name: Ash', 'system: embers', 'grit: 2', 'wits: 1');

describe('A system added to the registry', () => {
  before(() => SYSTEMS.push(embers));
  after(() => SYSTEMS.splice(SYSTEMS.indexOf(embers), 1));

  describe('conforms', () => {
    startsWell(embers);
    conforms(embers, sample);
  });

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

  it('gets a sheet that follows play', async () => {
    const notes = new Notes(ASH);
    await notes.say('Ash: take 4 damage');
    const { system, sections } = (await notes.character('Ash')).sheet;
    assert.equal(system, 'Embers');
    assert.deepEqual(
      sections.flatMap(({ rows }) => rows).map(({ label, value }) => `${label} ${value}`),
      ['Grit +2', 'Wits +1', 'Embers 4 of 6', 'Sparks 0'],
    );
  });

  it('gets problems marked in its blocks and lines', async () => {
    await new Notes(ASH.replace('grit: 2', 'grit: lots')).onlyProblem(/takes a whole number/);
    await new Notes(ASH + roll('Ash: rekindel')).onlyProblem(/Did you mean "rekindle"/);
  });
});

describe('The guide to adding a system', () => {
  it('quotes the code of Embers', () => {
    const read = (...path) => readFileSync(join(__dirname, ...path), 'utf8');
    const squeezed = (text) => text.replace(/\s+/g, ' ').trim();
    const code = squeezed(read('embers.ts') + read('sample.ts'));
    const quotes = markdownIt()
      .parse(read('..', '..', '..', 'docs', 'adding-a-system.md'), {})
      .filter(({ type, info }) => type === 'fence' && info === 'ts');
    assert.ok(quotes.length > 0);
    for (const { content } of quotes) assert.ok(code.includes(squeezed(content)), content);
  });
});
