// Notes that would take all the memory there is, read with little of it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { campaign, character, roll } from '../core/fixture';
import { CLI, folderWith } from '../folder';

const list = (item, length) => `[${Array(length).fill(item).join(',')}]`;
const bomb = (seed) =>
  Array.from({ length: 12 }, (_, at) => `a${at}: &a${at} ${at ? list(`*a${at - 1}`, 9) : seed}`);

const BLOCKS = {
  'aliases of aliases': [bomb(list('x', 9)), /alias count/],
  'aliases of empty lists': [bomb('[]'), /more than 20,000 values/],
  'such aliases as a key': [[`? { ${bomb('[]').join(', ')} }`, ': x'], /more than 20,000 values/],
  'many aliases of a long list': [
    [`a: &a ${list('x', 9_000)}`, `b: ${list('*a', 90)}`],
    /more than 20,000 values/,
  ],
  'an alias of itself': [['a: &a [*a, *a]'], /nested more than 32 deep/],
  'deep nesting': [[`a: ${'['.repeat(20_000)}${']'.repeat(20_000)}`], /nested .*deep/],
  'megabytes of keys': [
    [Array.from({ length: 90_000 }, (_, at) => `key ${at}: ${'x'.repeat(30)}`).join('\n')],
    /over 100,000 characters/,
  ],
};

function refuses(text, args, reason) {
  const cwd = folderWith({ 'a.md': text });
  const { status, stderr } = spawnSync(
    process.execPath,
    ['--max-old-space-size=128', CLI, ...args],
    { cwd, encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] },
  );
  assert.match(stderr, reason);
  assert.equal(status, 1);
  assert.ok(readFileSync(path.join(cwd, 'a.md'), 'utf8') === text);
}

const PLAY = ['play', 'a.md', '--write'];
const ANN = ['name: Ann', 'classes: { fighter: 1 }'];
const JUMP = roll('Ann: Jump vs 15');

describe('In 128 MB, rollbook refuses', () => {
  for (const [title, [lines, reason]] of Object.entries(BLOCKS)) {
    it(`a character block or a campaign block with ${title}`, () => {
      refuses(character(...ANN, ...lines) + JUMP, PLAY, reason);
      refuses(campaign(...lines) + character(...ANN) + JUMP, PLAY, reason);
    });
  }

  for (const [title, prose, reason] of [
    ['over 5 MB', `${'word '.repeat(1_100_000)}\n`, /a\.md: This note is over 5 MB/],
    [
      'of millions of empty lines',
      '\n'.repeat(4_000_000),
      /a\.md: This note has over 100,000 lines/,
    ],
  ]) {
    it(`a note ${title}`, () => {
      for (const args of [PLAY, ['sheet', 'Ann', 'a.md']])
        refuses(prose + character(...ANN) + JUMP, args, reason);
    });
  }
});
