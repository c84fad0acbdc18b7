import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { campaign, roll, withoutStamps } from '../core/fixture';
import { encounter, fighter, OGRE } from '../core/forecast/cast';
import { CLI, folderWith } from '../folder';

describe('rollbook forecast', function () {
  this.timeout(60_000);
  let cwd;
  before(() => {
    cwd = folderWith({
      'campaign.md': campaign('system: use') + fighter('Ann') + fighter('Bo') + OGRE,
      'prep.md': encounter('name: The Ford', 'creatures:', '  - 2: Ogre'),
    });
  });
  const run = (...args) => spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: 'utf8' });
  const forecast = (...args) =>
    run('forecast', 'the ford', '--seed', '3', '--fights', '50', ...args);

  it('prints chances as JSON, and as text with its what-ifs', () => {
    const { fights, win, anyDeath, rounds, members } = JSON.parse(forecast('--json').stdout);
    assert.deepEqual([fights, members.map(({ name }) => name)], [50, ['Ann', 'Bo']]);
    assert.ok(win > 0 && win < 1 && rounds > 1);
    assert.ok(
      members.every(({ down, dead }) => dead <= anyDeath && dead <= down && down >= 1 - win - 1e-9),
    );
    const { stdout } = forecast('--more', '--fewer', 'Ogre', '--risk', '10%');
    assert.match(stdout, /As written +-1 Ogre +\+1 Ogre\n/);
    assert.match(stdout, new RegExp(`\nWin +${Math.round(100 * win)}% ±`));
    assert.match(stdout, /× Ogre .*the chance of a death at 10% or less[^]*There is no map/);
  });

  it('prints a fight that plays again to the same records', () => {
    const lines = forecast('--sample', '2').stdout.trim().split('\n').slice(1, -1);
    const faces = lines.flatMap((line) =>
      [...line.matchAll(/(?<==> .*)(?<!\{.*)\[([\d, ]+)\]/g)].map(([, each]) => each),
    );
    // Every other step follows by itself.
    const requests = lines
      .filter((line) => /^(?:\S| +reroll)/.test(line))
      .map((line) => line.split(' =>')[0]);
    writeFileSync(path.join(cwd, 'again.md'), roll(...requests));
    const again = run('play', 'again.md', '--dice', faces.join());
    assert.equal(withoutStamps(again.stdout.trim()), withoutStamps(roll(...lines).trim()));
  });

  it('says what is wrong', () => {
    for (const [args, status, message] of [
      [['The Fort'], 1, /No encounter is named "The Fort". Did you mean "The Ford"/],
      [['The Ford', '--fights', '0'], 2, /Fights count from 1/],
      [['The Ford', '--risk', '150%'], 2, /between 0% and 100%/],
    ] as const) {
      const result = run('forecast', ...args);
      assert.equal(result.status, status);
      assert.match(result.stderr, message);
    }
  });
});
