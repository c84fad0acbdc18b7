import assert from 'node:assert/strict';
import { hoverMarkdown } from '../../src/views/hover';
import { campaign, character, DIMWIT, Notes, roll } from './fixture';

describe('a bad request', () => {
  for (const [request, problem, mended] of [
    [
      'DimWt: Jump vs 15',
      /^error unknown-name "DimWt": Nobody is named "DimWt". Did you mean "DimWit"\?/,
      'DimWit',
    ],
    ['DimWit: Jmup vs 15', /^error bad-request "Jmup": .* Did you mean "Jump"\?/, 'Jump'],
    [
      'DimWit: Move Silnetly',
      /"Move Silnetly": .* Did you mean "Move Silently"\?/,
      'Move Silently',
    ],
    ['DimWit, Zed: Jump', /^error unknown-name "Zed"/],
    ['DimWit: Juggle vs 15', /^error bad-request "Juggle": "Juggle" is not a skill/],
    ['Jump vs 15', /Who does this\? Put a name before it, as in "DimWit: Jump vs 15"/],
    ['2d6 + * 3', /^error bad-dice "\*"/],
    ['reroll', /Who does this/],
  ]) {
    it(`is marked where it stands, and spoils only itself: ${request}`, async () => {
      const notes = new Notes(DIMWIT + roll(request, 'DimWit: Swim'));
      await notes.onlyProblem(problem);
      const before = notes.text();
      assert.match(await notes.play(request), /^refused/);
      assert.equal(notes.text(), before);
      assert.match(await notes.play('Swim', 3), /= 5$/);
      if (!mended) return;
      await notes.fix(`Change to "${mended}"`);
      assert.deepEqual(await notes.problems(), []);
    });
  }

  it('waits, when it is a step under an unplayed line', async () => {
    await new Notes(DIMWIT + roll('DimWit: Jump vs 15', '  reroll')).onlyProblem(/^info waiting/);
  });
});

describe('a bad character block', () => {
  const block = (...lines) => character('name: Ann', 'classes: { fighter: 1 }', ...lines);

  it('is marked at its YAML error, and refuses only its own rolls', async () => {
    const notes = new Notes(DIMWIT + block('skills: { Jump: skilled', 'hair: red'));
    await notes.onlyProblem(/^error bad-yaml/);
    assert.match(
      await notes.say('Ann: Jump'),
      /^refused: Ann's block \(note.md line 7\) has an error. This is not valid YAML/,
    );
    assert.match(await notes.say('DimWit: Jump', 1), /= 6$/);
  });

  it('refuses the one skill that is misspelt, and plays the others', async () => {
    const notes = new Notes(block('skills: { Jmup: skilled, Swim: skiled }'));
    assert.match(await notes.say('Ann: Jump'), /^refused: .*"Jmup" is not a skill/);
    assert.match(await notes.say('Ann: Swim'), /^refused: .*Did you mean "skilled"/);
    assert.match(await notes.say('Ann: Hide', 4), /= 4$/);
    await notes.fix('Change to "Jump"');
    await notes.fix('Change to "skilled"');
    await notes.has('Ann', { jump: 'skilled', swim: 'skilled' });
  });

  it('warns of a near miss of a key, and shows other keys on the sheet', async () => {
    const notes = new Notes(
      block('skils: {}', 'god: no', 'Abilities: { STR: 08, Dexterity: +14 }'),
    );
    await notes.onlyProblem(/^warning unknown-key "skils": .* Did you mean "skills"/);
    await notes.has('Ann', { str: 8, dex: 14 });
    assert.deepEqual((await notes.character('Ann')).sheet.sections.at(-1).rows.at(-1), {
      label: 'God',
      value: 'no',
    });
  });

  for (const name of [
    'Ann, the Bold',
    '"Ann: bold"',
    'Ann#2',
    'Ann vs Bob',
    '12',
    '2d6',
    'Party',
  ]) {
    it(`cannot be named ${name}`, async () => {
      await new Notes(character(`name: ${name}`)).onlyProblem(
        /^error bad-name .* cannot be a name, because/,
      );
    });
  }

  it('refuses play when another of the same name differs, and points at it', async () => {
    const notes = new Notes(`//- campaign.md\n${campaign()}${block()}//- a.md\n${block()}`);
    assert.deepEqual(await notes.problems(), []);
    notes.write(block('hair: red'));
    await notes.onlyProblem(/^error duplicate-name "Ann": .* campaign.md line 3/);
    await notes.onlyProblem(/^error duplicate-name "Ann": .* a.md line 1/, 'campaign.md');
    assert.match(await notes.say('Ann: Jump'), /^refused: Two different blocks/);
  });

  it('is an error when it is an alias bomb', async () => {
    const levels = [...'bcdefghi'].map(
      (key, at) => `${key}: &${key} [${Array(9).fill(`*${'abcdefgh'[at]}`)}]`,
    );
    await new Notes(block('a: &a [x, x]', ...levels)).onlyProblem(/^error bad-yaml .* alias count/);
  });
});

describe('a record that was edited by hand', () => {
  for (const [lines, problem] of [
    [['2d6+3 => [4, 2] + 3 = 10 @1.1-abc'], /^warning wrong-sum .* comes to 9, not 10/],
    [['2d6 => [4, 2] = 6 {hp} @1.1-abc'], /^error bad-record .* an effect such as/],
    [['Zed: Jump => [4] = 4 {hp -1} @1.1-abc'], /^error unknown-name "Zed"/],
    [
      ['DimWit: 1d6 => [4] = 4 {Zed: hp -4} @1.1-abc'],
      /^error unknown-name .* Nobody is named "Zed"/,
    ],
    [['1d6 => [4] = 4 {hp -4} @1.1-abc'], /^error unknown-name .* belong to nobody/],
    [
      ['DimWit: Swim => [1] = 1 @1.1-abc', '  reroll => [4] = 4, keep 13 @1.3-abc'],
      /^warning stranded-step/,
    ],
  ]) {
    it(`is marked: ${lines.at(-1)}`, () => new Notes(DIMWIT + roll(...lines)).onlyProblem(problem));
  }
});

describe('fences', () => {
  const RECORD = 'DimWit: Jump => [8] + 5 level = 13 {skill rerolls -1} @1.1-abc';

  it('are marked when left open, and the fix closes them', async () => {
    const notes = new Notes(`${DIMWIT}\n\`\`\`roll\nDimWit: Jump\n\nThe party goes on.\n`);
    await notes.onlyProblem(/^error unclosed-fence "```roll"/);
    assert.match(await notes.play('DimWit: Jump', 1), /= 6$/);
    await notes.fix('Close the block');
    assert.deepEqual(await notes.problems(), []);
  });

  it('get the blame for the records that they swallow', async () => {
    const notes = new Notes(`${DIMWIT}\`\`\`text\nA letter\n\n${roll(RECORD)}`);
    await notes.onlyProblem(
      /^warning stray-record "@1.1-abc": .* the fence on line 7 is never closed/,
    );
    await notes.has('DimWit', { 'skill rerolls': 1 });
  });

  it('hold only examples inside a longer fence or a comment', async () => {
    const notes = new Notes(
      `${DIMWIT}\`\`\`\`markdown\n${roll(RECORD)}\`\`\`\`\n\n<!--\n${roll(RECORD)}-->\n`,
    );
    assert.deepEqual(await notes.problems(), []);
    await notes.has('DimWit', { 'skill rerolls': 1 });
  });
});

describe('text from a note', () => {
  it('stays text in a hover', async () => {
    const label = '![x](command:a) <img src=x> $(zap) http\u200b';
    const notes = new Notes(
      roll(`1d6 => [1] ${JSON.stringify(label)} = 1 ${JSON.stringify(label)} @1.1-abc`),
    );
    const markdown = hoverMarkdown((await notes.view()).hover(1, 0));
    assert.doesNotMatch(markdown, /(?<!\\)(?:\[x|<img|\$\()/);
    assert.match(markdown, /\\<img/);
  });
});
