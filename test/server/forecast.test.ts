import assert from 'node:assert/strict';
import { campaign, roll } from '../core/fixture';
import { encounter, fighter, WOLF } from '../core/forecast/cast';
import { folderWith } from '../folder';
import { Client } from './client';

describe('the language server, with an encounter', function () {
  this.timeout(60_000);
  let client: Client;
  afterEach(() => client.stop());

  async function opening(rollbookClient) {
    client = new Client(
      folderWith({
        'campaign.md': campaign('system: use') + fighter('Ann') + WOLF,
        'prep.md': encounter('name: Wolves', 'creatures:', '  - 2: Wolf'),
        'log.md': roll('new session 3 => @3.1-abc'),
      }),
    );
    await client.start({ rollbookClient });
    await client.open('prep.md');
  }
  const titles = async () =>
    (await client.lenses('prep.md', '')).map(({ command }) => command.title);

  it("forecasts it for any editor, and starts it in the session's note", async () => {
    await opening(false);
    await client.click((await client.lenses('prep.md', 'Forecast'))[0]);
    assert.ok(!client.requests.includes('workspace/applyEdit'));
    assert.match(
      (await titles()).join('\n'),
      /^Start\nForecast\nWin [\d.]+% ±[\d.]+ · a death .* rounds$/,
    );

    await client.click((await client.lenses('prep.md', 'Start'))[0]);
    assert.match(
      client.text('log.md'),
      /\nstart encounter Wolves => .*\n(?: {2}(?:Ann|Wolf [12]): initiative .*\n){3}```/,
    );
    assert.match((await titles())[2], /before the last change/);
  });

  it('answers other requests while a forecast runs, and cancels it', async () => {
    await opening(true);
    const ask = { encounters: ['Wolves'], fights: 1_000_000 };
    const running = client.connection.sendRequest('rollbook/forecast', {
      uri: client.uri('prep.md'),
      id: 1,
      ask,
    });
    const sample = () =>
      client.connection.sendRequest('rollbook/sampleFight', { id: 1, column: 0, fight: 1 });
    while ('error' in (await sample())) assert.deepEqual(await titles(), ['Start', 'Forecast']);
    await client.connection.sendRequest('rollbook/cancelForecast', { id: 1 });
    const { progress, columns } = await running;
    assert.ok(progress < 1 && columns[0].fights > 0);
    assert.match((await sample()).lines[0], /^battle => /);
  });
});
