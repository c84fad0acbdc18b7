// The command, installed as a user would, from a copy of the files as they stand.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import ignore from 'ignore';
import { version } from '../../package.json';
import { libraryPages } from '../../scripts/library';
import { root } from '../../scripts/project';
import { folderWith } from '../folder';
import { roll } from '../notes';

const WINDOWS = process.platform === 'win32';

/** `npm test` names the checkout in these, and a git hook its repository. The registry's stay. */
const OF_THE_CHECKOUT = /^(npm_(package|lifecycle)_|npm_config_local_prefix$|GIT_|INIT_CWD$)/i;
const env = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !OF_THE_CHECKOUT.test(name))
    .map(([name, value]) => [name, /^path$/i.test(name) ? withoutCheckout(value) : value]),
);

function withoutCheckout(folders) {
  return folders
    .split(path.delimiter)
    .filter((folder) => !folder.startsWith(root + path.sep))
    .join(path.delimiter);
}

function run(cwd, program, ...args) {
  // Windows starts a .cmd file only through a shell, which then needs the quotes.
  const words = WINDOWS ? args.map((word) => `"${word}"`) : args;
  return execFileSync(program, words, {
    cwd,
    env,
    shell: WINDOWS,
    encoding: 'utf8',
    stdio: 'pipe',
  });
}

const install = (cwd, ...args) =>
  run(cwd, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', ...args);

/** What a fresh clone would hold if everything were committed. */
function freshCopy() {
  const copy = folderWith({});
  const ignored = ignore().add(
    ['.git', readFileSync(path.join(root, '.gitignore'), 'utf8')].join('\n'),
  );
  const kept = (file) => file === root || !ignored.ignores(`${path.relative(root, file)}/`);
  cpSync(root, copy, { recursive: true, filter: kept });
  return copy;
}

function assertInstalled(modules, bin) {
  assert.deepEqual(
    readdirSync(modules).filter((name) => !name.startsWith('.')),
    ['rollbook'],
  );
  const files = readdirSync(path.join(modules, 'rollbook'), { recursive: true, encoding: 'utf8' });
  assert.deepEqual(
    files.map((file) => file.replaceAll(path.sep, '/')).sort(),
    [
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'dist',
      'dist/cli.js',
      'dist/cli.lsp.js',
      'dist/cli.lsp.notices.txt',
      'dist/cli.notices.txt',
      'dist/library',
      'dist/library/d20',
      ...libraryPages().map(({ name }) => `dist/library/${name}.md`),
      'package.json',
    ].sort(),
  );

  const notes = folderWith({ 'session.md': roll('2d6+3') });
  const rollbook = (...args) => run(notes, path.join(bin, 'rollbook'), ...args);
  assert.equal(rollbook('--version').trim(), version);
  rollbook('play', 'session.md', '--dice', '4,2', '--write');
  assert.match(readFileSync(path.join(notes, 'session.md'), 'utf8'), /=> \[4, 2\] \+ 3 = 9 @1\.1-/);
  assert.deepEqual(JSON.parse(rollbook('check', '--json')), []);
}

function itInstalls(source) {
  it('runs in a project, with no other package and no spare file', () => {
    const project = folderWith({ 'package.json': '{}' });
    install(project, '--omit=dev', source());
    assertInstalled(path.join(project, 'node_modules'), path.join(project, 'node_modules/.bin'));
  });

  it('runs when installed globally', () => {
    const prefix = folderWith({});
    install(folderWith({}), '--global', '--prefix', prefix, source());
    const [modules, bin] = WINDOWS ? ['node_modules', '.'] : ['lib/node_modules', 'bin'];
    assertInstalled(path.join(prefix, modules), path.join(prefix, bin));
  });
}

describe('The rollbook command', function () {
  // Only a guard against a registry that never answers.
  this.timeout(10 * 60_000);

  describe('from the tarball that npm packs in a fresh clone', () => {
    let tarball;
    before(() => {
      const clone = freshCopy();
      run(clone, 'npm', 'pack', '--prefer-offline');
      tarball = path.join(clone, `rollbook-${version}.tgz`);
    });
    itInstalls(() => tarball);
  });

  describe('from a git URL', () => {
    let url;
    before(() => {
      const repository = freshCopy();
      const settings = [
        'user.name=Test',
        'user.email=test@example.invalid',
        'commit.gpgsign=false',
      ];
      const git = (...args) =>
        run(repository, 'git', ...settings.flatMap((s) => ['-c', s]), ...args);
      git('init');
      git('add', '--all');
      git('commit', '--no-verify', '--message', 'The files as they stand');
      url = `git+${pathToFileURL(repository)}`;
    });
    itInstalls(() => url);
  });

  it('lets a production install of the clone finish, and fetches no build tool for it', () => {
    const clone = freshCopy();
    run(clone, 'npm', 'ci', '--omit=dev', '--no-audit', '--no-fund');
    assert.ok(!existsSync(path.join(clone, 'node_modules/esbuild')));
  });
});
