import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { campaign, character, DIMWIT, near, roll, withoutStamps } from '../core/fixture';
import { CLI, folderWith } from '../folder';

function inFolder(files) {
  const cwd = folderWith(files);
  const run = (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
      cwd,
      encoding: 'utf8',
    });
    return {
      status,
      stdout,
      stderr,
      json: args.includes('--json') && stdout ? JSON.parse(stdout) : undefined,
    };
  };
  return { run, read: (name) => readFileSync(path.join(cwd, name), 'utf8') };
}

const HOME = { 'campaign.md': campaign('system: use'), 'people/dimwit.md': DIMWIT };

describe('rollbook odds, for a draw', () => {
  const gems = '## Gems\n\n| d4 | Gem |\n| - | - |\n| 1-3 | Agate |\n| 4 | [[#Gems]] |\n\n^gems\n';

  it('finds a table by a link, as play does', () => {
    const { run } = inFolder({ 'loot/Hoard.md': gems, 'inn.md': '# Inn\n' });
    for (const link of ['[[Hoard^gems]]', '[[Hoard#Gems]]', '[](loot/Hoard.md#gems)'])
      for (const where of ['inn.md', '.'])
        near(run('odds', `draw ${link}`, where, '--json').json.outcomes[0].chance, 0.75);
  });
});

describe('rollbook play', () => {
  const note = roll('DimWit: Jump vs 15', '  reroll', 'DimWit: Jmup', '2d6');

  it('plays in order, reports the lines of the input, and saves only with --write', () => {
    const { run, read } = inFolder({ ...HOME, 'a.md': note });
    const { status, json } = run('play', 'a.md', '--dice', '8,4,6,6', '--json');
    assert.equal(status, 1);
    assert.deepEqual(
      json.map(({ line, total, verdict }) => [line, total, verdict]),
      [
        [2, 13, 'failure'],
        [3, 16, 'success'],
        [4, undefined, undefined],
        [5, 12, null],
      ],
    );
    assert.match(json[2].error, /Did you mean "Jump"/);
    assert.equal(read('a.md'), note);
    const { stdout } = run('play', 'a.md', '--write');
    assert.equal(read('a.md'), stdout);
    assert.equal(run('sheet', 'dimwit', '--json').json.values['skill rerolls'], 0);
  });

  it('keeps a byte-order mark and CRLF, and plays one line with --line', () => {
    const windows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
    const { run, read } = inFolder({ ...HOME, 'a.md': windows(roll('1d6', 'party: Swim')) });
    assert.equal(run('play', 'a.md', '--line', '3', '--dice', '5', '--write').status, 0);
    assert.equal(
      withoutStamps(read('a.md')),
      windows(roll('1d6', 'party: Swim =>', '  DimWit: Swim => [5] + 2 half level = 7')),
    );
  });

  it('rolls the same for the same seed', () => {
    const { run } = inFolder({ 'a.md': roll('20d20') });
    const [first, again, other] = ['1', '1', '2'].map(
      (seed) => run('play', 'a.md', '--seed', seed).stdout,
    );
    assert.equal(first, again);
    assert.notEqual(withoutStamps(first), withoutStamps(other));
  });

  it('will not rewrite a note that is not UTF-8', () => {
    const { run } = inFolder({ 'a.md': Buffer.from(`Café\n${roll('1d6')}`, 'latin1') });
    const { status, stderr } = run('play', 'a.md', '--write');
    assert.deepEqual([status, /not saved as UTF-8/.test(stderr)], [1, true]);
  });
});

describe('rollbook check', () => {
  it('lists problems, and fails only for errors', () => {
    const { run } = inFolder({
      ...HOME,
      'a.md': roll('1d6 => [2]'),
      'log/b.md': roll('Zed: Jump'),
    });
    const { status, json } = run('check', '--json');
    assert.equal(status, 1);
    assert.deepEqual(
      json.map(({ file, line, severity, code }) => [file, line, severity, code]),
      [
        ['a.md', 2, 'warning', 'unstamped'],
        [path.join('log', 'b.md'), 2, 'error', 'unknown-name'],
      ],
    );
    assert.equal(run('check', 'a.md').status, 0);
  });
});

describe('rollbook sheet', () => {
  it('finds a character in a lone note of the folder', () => {
    const { run } = inFolder({ 'a.md': '# Nothing', 'b.md': DIMWIT });
    const { name, system, values, conditions } = run('sheet', 'DimWit', '--json').json;
    assert.deepEqual(
      [name, system, values.str, values.jump, conditions],
      ['DimWit', 'use', 18, 'skilled', []],
    );
    assert.match(run('sheet', 'DimWit').stdout, /Survival +\+8 \(expert\)/);
    assert.match(run('sheet', 'DimWt').stderr, /Did you mean "DimWit"/);
  });

  it('will not choose between lone notes that disagree', () => {
    const { status, stderr } = inFolder({ 'a.md': DIMWIT, 'b.md': DIMWIT.replace('18', '16') }).run(
      'sheet',
      'DimWit',
    );
    assert.deepEqual([status, /a\.md, b\.md/.test(stderr)], [1, true]);
  });
});

describe('rollbook odds', () => {
  it('gives the distribution, and the chance where there is a target', () => {
    const { run } = inFolder(HOME);
    assert.deepEqual(run('odds', '-1d2', '--json').json, {
      mean: -1.5,
      min: -2,
      max: -1,
      success: null,
      distribution: [
        [-2, 0.5],
        [-1, 0.5],
      ],
    });
    near(run('odds', 'DimWit: Jump vs 15', '--json').json.success, 0.55);
    assert.equal(run('odds', '2d').status, 1);
  });

  it("gives each target's chance to save", () => {
    const cast =
      character('name: Mira', 'classes: { wizard: 7 }', 'int: 18') +
      character('name: Rat', 'system: srd', 'hp: 3', 'ac: 11', 'saves: { will: +1 }');
    const { run } = inFolder({ 'cast.md': cast });
    // It needs a 16 to reach DC 17.
    assert.deepEqual(run('odds', 'Mira: cast Slow at Rat 1-2', '--json').json.resistances, [
      { name: 'Rat 1', saves: 0.25 },
      { name: 'Rat 2', saves: 0.25 },
    ]);
  });

  it('gives the mean damage of a blow, and the chance to fell its target', () => {
    const rat = character('name: Rat', 'system: srd', 'hp: 3', 'ac: 11', 'weapons: { bite: +0 2 }');
    const { json } = inFolder({ 'rats.md': rat }).run('odds', 'Rat attack Rat 2', '--json');
    // It hits half of the time, and only a confirmed 20 doubles its 2 and fells.
    near(json.damage, 0.5 * 2 + 0.025 * 2);
    near(json.fells, 0.025);
  });
});

describe('wrong usage', () => {
  for (const args of [
    [],
    ['frobnicate'],
    ['play'],
    ['play', 'missing.md'],
    ['play', '.'],
    ['play', 'campaign.md', '--dice', 'x'],
    ['check', '--loud'],
  ]) {
    it(`exits with 2: rollbook ${args.join(' ')}`, () =>
      assert.equal(inFolder(HOME).run(...args).status, 2));
  }
});
