import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { character, roll, withoutStamps } from '../core/fixture';
import { CLI, folderWith } from '../folder';
import { canLinkFiles, IS_POSIX } from '../platform';

const PROSE = 'The road goes on.\n'.repeat(2_000);
const BEFORE = PROSE + roll('1d6');
const AFTER = PROSE + roll('1d6 => [4] = 4');
const PLAY = [CLI, 'play', 'a.md', '--write', '--dice', '4', '--json'];

/** Runs a line of code before the nth call to the file system, counted from the making of a file. */
const mishap = (nth, code) => `
  const fs = require('node:fs');
  let calls = 0;
  for (const name of ['open', 'writeFile', 'write', 'fsync', 'close', 'chmod', 'rename']) {
    const real = fs[name + 'Sync'];
    fs[name + 'Sync'] = (...args) => {
      if ((calls > 0 || (name === 'open' && args[1] === 'w')) && ++calls === ${nth}) { ${code} }
      return real(...args);
    };
  }`;

function playWith(nth, code) {
  const cwd = folderWith({ 'a.md': BEFORE });
  const preload = path.join(folderWith({ 'mishap.cjs': mishap(nth, code) }), 'mishap.cjs');
  const run = spawnSync(process.execPath, ['-r', preload, ...PLAY], { cwd, encoding: 'utf8' });
  return { ...run, ...left(cwd) };
}

function left(cwd) {
  const files = readdirSync(cwd);
  const text = files.includes('a.md') ? readFileSync(path.join(cwd, 'a.md'), 'utf8') : '';
  return { files, text: withoutStamps(text) };
}

describe('rollbook play --write', () => {
  it('names a step that it has had to leave unplayed, and why', () => {
    const cwd = folderWith({
      'a.md':
        character('name: Mira', 'classes: { wizard: 5 }', 'int: 16') +
        character('name: Imp', 'system: srd', 'hp: 9') +
        roll('1d6', 'Mira: cast Fireball at Imp', 'Mira: cast Fireball at Imp 2'),
    });
    const { stderr } = spawnSync(process.execPath, PLAY, { cwd, encoding: 'utf8' });
    const lines = left(cwd).text.split('\n');
    const places = lines.flatMap((line, at) => (line.startsWith('  Imp') ? `a.md:${at + 1}` : []));
    assert.equal(places.length, 2);
    assert.deepEqual(stderr.match(/^\S+(?=: left unplayed. Imp.* has no Reflex save)/gm), places);
  });

  it('leaves the old note or the new one, whenever it is killed', () => {
    let nth = 0;
    let run;
    do {
      run = playWith(++nth, "process.kill(process.pid, 'SIGKILL')");
      assert.ok([BEFORE, AFTER].includes(run.text), `killed at call ${nth}`);
      // Nothing can tidy up after this signal, but what is left must not count as a note.
      assert.deepEqual(
        run.files.filter((name) => name.endsWith('.md')),
        ['a.md'],
      );
    } while (run.text === BEFORE);
    assert.ok(nth > 5, 'it was never killed in the middle of saving');
  });

  for (const [signal, nth] of [
    ['SIGINT', 1],
    ['SIGINT', 3],
    ['SIGTERM', 2],
    ['SIGTERM', 6],
    ['SIGHUP', 9],
  ]) {
    it(`leaves a whole note and no other file after ${signal} at step ${nth} of saving`, () => {
      const { text, files } = playWith(nth, `process.kill(process.pid, '${signal}')`);
      assert.ok([BEFORE, AFTER].includes(text));
      // On Windows every signal is a kill, which leaves no time to tidy up.
      assert.deepEqual(
        files.filter((name) => IS_POSIX || name.endsWith('.md')),
        ['a.md'],
      );
    });
  }

  if (IS_POSIX) {
    it('leaves the note as it was when there is room for only part of the new one', () => {
      const cwd = folderWith({ 'a.md': BEFORE });
      const script = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, ...PLAY];
      const { status, stderr } = spawnSync('sh', script, { cwd, encoding: 'utf8' });
      assert.deepEqual({ status, ...left(cwd) }, { status: 1, files: ['a.md'], text: BEFORE });
      assert.match(stderr, /could not be written, and is as it was/);
    });
  }

  it('keeps what someone else saves meanwhile', () => {
    const { status, stderr, text, files } = playWith(2, "fs.appendFileSync('a.md', 'Dawn.')");
    assert.deepEqual([status, text, files], [1, `${BEFORE}Dawn.`, ['a.md']]);
    assert.match(stderr, /changed while it was being played, so nothing was written/);
  });

  it('does not bring back a note that is deleted meanwhile', () => {
    const { status, files } = playWith(2, "fs.unlinkSync('a.md')");
    assert.deepEqual([status, files], [1, []]);
  });

  if (canLinkFiles()) {
    it('keeps a link, the mode, a byte-order mark and the end of each line', () => {
      const note = (line) => `\ufeffOne\rTwo\n\`\`\`roll\r\n${line}\r\n\`\`\``;
      const cwd = folderWith({ 'vault/real.md': note('1d6') });
      const real = path.join(cwd, 'vault/real.md');
      chmodSync(real, 0o660);
      symlinkSync(real, path.join(cwd, 'a.md'));
      assert.equal(spawnSync(process.execPath, PLAY, { cwd }).status, 0);
      assert.ok(lstatSync(path.join(cwd, 'a.md')).isSymbolicLink());
      assert.equal(statSync(real).mode & 0o777, IS_POSIX ? 0o660 : 0o666);
      assert.equal(withoutStamps(readFileSync(real, 'utf8')), note('1d6 => [4] = 4'));
      assert.deepEqual(readdirSync(path.dirname(real)), ['real.md']);
    });
  }
});

describe('A line that "play --write" refuses', () => {
  it('is named by its place in the saved note', () => {
    const text = character('name: Ann', 'system: 5e') + roll('party: gain rope', 'Nobody: rest');
    const cwd = folderWith({ 'a.md': text });
    const { stderr } = spawnSync(process.execPath, [CLI, 'play', 'a.md', '--write'], {
      cwd,
      encoding: 'utf8',
    });
    const saved = readFileSync(path.join(cwd, 'a.md'), 'utf8').split('\n');
    assert.match(saved[6], /^ {2}Ann: gain rope/);
    assert.match(stderr, new RegExp(`^a.md:${saved.indexOf('Nobody: rest') + 1}: `));
  });
});
